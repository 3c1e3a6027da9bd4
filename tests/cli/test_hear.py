import argparse
import io
import json

import pytest

from llm_town.cli import hear
from llm_town.errors import UsageError

TABLE = ("--speaker", "ada", "--names", "Ada, Bo,Dev")
LINE = {"speaker": "Ada", "names": ["Ada", "Dev"], "text": "Dev is sus", "game": 1}
ACCUSED = [{"kind": "accuse", "about": "Dev", "value": None}]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        parser = argparse.ArgumentParser()
        hear.configure(parser)
        hear.run(parser.parse_args(arguments))
        return capsys.readouterr().out

    return run


def test_json(run):
    assert json.loads(run("Dev is sus", *TABLE, "--json")) == ACCUSED


def test_text(run):
    assert run("I'm the cop. Bo, whom do you suspect?", *TABLE).splitlines() == [
        "role        Ada: police",
        "(asks)      Bo: suspect",
    ]
    assert run("Привет \x1b[2J всем", *TABLE) == "(foreign)   Привет  [2J всем\n"
    assert run("Hello", *TABLE) == "no statements\n"


def test_rules(run):
    assert run("I'm the seer", *TABLE, "--rules", "nsa") == "role        Ada: snowden\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lines(run, tmp_path, encoding):
    path = tmp_path / "talk.jsonl"
    path.write_bytes(f"{json.dumps(LINE)}\r\n\r\n{json.dumps(LINE | {'text': ''})}\r\n".encode(encoding))
    assert [json.loads(line) for line in run("--lines", str(path)).splitlines()] == [ACCUSED, []]


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(LINE).encode())))
    assert json.loads(run("--lines", "-")) == ACCUSED


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[]", "expected an object"),
        ('{"speaker": "Ada", "names": ["Ada"]}', "text: Field required"),
        (json.dumps(LINE | {"names": []}), "the speaker and the names must not be empty"),
        (json.dumps(LINE | {"text": "a" * 10_001}), "the text is longer than"),
    ],
    ids=range(6),
)
def test_a_bad_line_is_named(run, tmp_path, line, cause):
    path = tmp_path / "talk.jsonl"
    path.write_text(f"{json.dumps(LINE)}\n{line}\n")
    with pytest.raises(UsageError, match=f"line 2: {cause}"):
        run("--lines", str(path))


@pytest.mark.parametrize("arguments", [(), ("Hello",), ("Hello", "--lines", "-")])
def test_incomplete_arguments(run, arguments):
    with pytest.raises(UsageError, match="--lines"):
        run(*arguments)
