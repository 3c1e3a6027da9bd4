import codecs
import json
import re
from dataclasses import replace

import pytest

from llm_town.errors import TownError
from llm_town.host.restore import restore
from llm_town.record.lines import Call, Sent
from llm_town.record.transcript import MAX_LINE, Transcript, TranscriptError, read_transcript
from llm_town.rules.events import Speech
from tests.show.staged import staged
from tests.stored import bots_game, dumped

GAME = staged("Zoë said “no”.")
DATA = dumped(GAME)
HEAD, REST = DATA.split(b"\n", 1)
ID = re.compile(rb'(?<=":")(?<!viewer":")(header|town|all|jail|bot|speech)"')


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        (path := tmp_path / "game.jsonl").write_bytes(data)
        return read_transcript(path)

    return read_bytes


def headed(**changes):
    return json.dumps(json.loads(HEAD) | changes).encode() + b"\n" + REST


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_a_game_reads_back_as_it_was_written(read, rules):
    assert read(dumped(bots_game(rules))) == bots_game(rules)


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_the_stored_answers_give_the_whole_game_with_its_cut_ins(rules):
    game = bots_game(rules)
    assert "cut_in" in [speech.occasion for speech in game.of(Speech)]
    assert list(restore(game).events) == game.events


def test_a_line_separator_in_a_speech_does_not_end_its_line(read):
    game = staged("one\u2028two\x85three\r\nfour")
    assert read(dumped(game)) == game


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(codecs.BOM_UTF8 + DATA, id="bom"),
        pytest.param(DATA.replace(b"\n", b"\r\n"), id="crlf"),
        pytest.param(b"\n" + DATA.replace(b"\n", b"\n \t\n"), id="blank lines"),
        pytest.param(ID.sub(lambda id: id[0].upper(), DATA), id="case"),
        pytest.param(HEAD.replace(b'"mafia"', b'"Mafia "') + b"\n" + REST, id="a retyped role"),
        pytest.param(DATA.rstrip(), id="no last newline"),
        pytest.param(DATA.decode().encode("utf-16"), id="utf-16"),
        pytest.param(DATA.decode().encode("cp1252"), id="windows"),
        pytest.param(DATA.replace(b'"type":"out"', b'"later":1,"type":"out"'), id="a later release's field"),
    ],
)
def test_a_file_as_an_editor_saved_it_reads_like_a_clean_one(read, data):
    assert read(data) == GAME


def test_a_file_cut_at_any_byte_of_a_line_reads_up_to_that_line(read):
    start = DATA.rfind(b"\n", 0, DATA.rindex("Zoë".encode())) + 1
    whole = read(DATA[:start])
    assert not whole.cut
    for end in range(start + 1, DATA.index(b"\n", start)):
        assert read(DATA[:end]) == replace(whole, cut=True)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"name,role\n", "not an LLM Town transcript"),
        (b"\x89PNG\x00\xff", "not an LLM Town transcript"),
        (b"[" * 100_000, "not an LLM Town transcript"),
        (REST, "first line is no header"),
        (HEAD[:40], "cut off or damaged in its header"),
        (headed(format=2, seats="anything"), "format 2.*upgrade"),
        (headed(seed="soon"), "damaged header: seed"),
        (headed(viewer="Zed"), "its viewer, 'Zed'"),
        (headed(seats=[]), "0 seats"),
        (headed(seats=[{"name": f"P{n}", "role": "user"} for n in range(31)]), "31 seats"),
        (headed(seats=[{"name": name, "role": "user"} for name in ("Ada", "ADA")]), "named 'ADA'"),
        (headed(seats=[{"name": "Judge", "role": "user"}]), "named 'Judge'"),
        (headed(seats=[{"name": "A\nJudge", "role": "user"}]), "cannot be named"),
        (HEAD + b"\n{oops\n" + REST, "line 2 is damaged"),
        (HEAD + b"\n" + b"[" * 100_000 + b"\n" + REST, "line 2 is damaged"),
        (HEAD + b'\n\n{"type":"\\u001b[2J\\n"}\n', "line 3 is damaged"),
        (HEAD + b'\n{"type":"end","winner":"town"}\n', "line 2 is damaged.*audience"),
        (HEAD + b'\n{"type":"end","winner":"town","audience":["Zed"]}\n', "nobody named 'Zed'"),
        (DATA.replace(b'"victim":"Fay"', b'"victim":"Zed"'), "nobody named 'Zed'"),
        (DATA.replace(b"I suspect Dev.", b"la " * 7000), "limit of 20,000 characters"),
        (HEAD + b"\n" + b"x" * (MAX_LINE + 1), "line 2: longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_wrong_with_a_file_is_named(read, data, complaint):
    with pytest.raises(TownError, match=complaint) as caught:
        read(data)
    assert str(caught.value).isprintable()


def call(number, *messages):
    counts = dict.fromkeys(["prompt_tokens", "cached_tokens", "completion_tokens", "seconds", "retries"], 0)
    texts = dict.fromkeys(["question", "purpose", "digest", "model", "draft"], "")
    return Call(number=number, seat=None, messages=messages, sampling={}, **counts, **texts)


def test_the_exact_prompts_are_recovered_from_their_shared_beginnings():
    calls = [
        call(1, Sent("user", "Rules. Day 1. Ada?")),
        call(2, Sent("user", "Day 2. Bo?", base=1, shared=14)),
        call(3, Sent("user", "Cy?", base=2, shared=21)),
    ]
    assert [texts for _, texts in Transcript(GAME.header, calls).prompts()][1:] == [
        ["Rules. Day 1. Day 2. Bo?"],
        ["Rules. Day 1. Day 2. Cy?"],
    ]
    with pytest.raises(TranscriptError, match="call 1, which is missing"):
        list(Transcript(GAME.header, calls[1:]).prompts())
