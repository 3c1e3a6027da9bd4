import io
import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

from llm_town.cli import main
from llm_town.record.lines import Answered
from llm_town.record.transcript import read_transcript
from llm_town.rules import RULEBOOKS
from llm_town.rules.events import Speech

ROLES = [(book.id, role) for book in RULEBOOKS.values() for role in book.roles]
BOTS = ["--model", "bot:sharp", "--name", "Zoë"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def typing(monkeypatch, capsys):
    """Run a command with this standard input. Returns its status, its output and its errors."""

    def run(typed, *words):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


def own_answers(path):
    return [line for line in read_transcript(path).of(Answered) if line.by == "human"]


@pytest.mark.parametrize(("rules", "role"), ROLES)
def test_a_whole_game_in_every_role(typing, path, rules, role):
    table = ["--rules", rules, "--role", role, "--seed", 5, "--out", path]
    status, out, _ = typing(b"/hint\n/notebook\n1\n" + b"1\n" * 500, "play", *BOTS, *table)
    game = read_transcript(path)

    assert (status, game.humans) == (0, ("Zoë",))
    assert game.winner
    assert {seat.name: seat.role for seat in game.header.seats}["Zoë"] == role
    assert any(speech.speaker == "Zoë" for speech in game.of(Speech))
    for part in ("Zoë, you are", "What happened in the night", "Who lied to you", "Your votes"):
        assert part in out


def test_the_end_of_input_saves_and_resume_asks_the_same_question(typing, path):
    status, before, errors = typing(b"1\n\n\n", "play", *BOTS, "--role", "police", "--seed", 5, "--out", path)
    assert status == 0
    assert f"llm-town resume {path}" in errors
    answered = own_answers(path)

    _, after, _ = typing(b"/quit\n", "resume", path)
    assert after.rpartition("▶")[2].startswith(before.rpartition("▶")[2])
    assert "Zoë, you are the Police Officer" in after
    assert own_answers(path) == answered

    assert typing(b"1\n" * 500, "resume", path)[0] == 0
    assert read_transcript(path).winner


def test_resume_does_not_show_a_player_the_cards(typing, path):
    typing(b"", "play", *BOTS, "--out", path)
    status, _, errors = typing(b"", "resume", path, "--as", "all")
    assert status == 2
    assert "you play Zoë" in errors


def test_answers_may_come_from_a_file_saved_on_windows(typing, path):
    typing(b"\xef\xbb\xbf2\r\n", "play", *BOTS, "--role", "police", "--out", path)
    others = [seat.name for seat in read_transcript(path).header.seats if seat.name != "Zoë"]
    assert [answer.choice for answer in own_answers(path)] == [others[1]]


@pytest.mark.parametrize(("choice", "has_secrets"), [(b"1", True), (b"2", False)])
def test_once_out_one_may_watch_on_or_skip(typing, path, choice, has_secrets):
    table = ["--role", "citizen", "--set", "spare_human=false", "--out", path, "--force"]
    for seed in range(100):
        if "You are out" in typing(b"", "play", *BOTS, *table, "--seed", seed)[1]:
            break
    _, out, _ = typing(choice + b"\n", "play", *BOTS, *table, "--seed", seed)
    rest = out.partition("You are out")[2].partition("The end")[0]
    assert ("Godmother" in rest, "  │ " in rest) == (has_secrets, has_secrets)
    assert "You cast none." in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--role", "jester"], "jester"), (["--name", "Judge"], "Judge"), (["--persona", "Nemo"], "Nemo")],
)
def test_a_bad_seat_is_refused_before_anything_is_saved(typing, path, words, cause):
    status, _, errors = typing(b"", "play", *words, "--out", path)
    assert (status, path.exists()) == (2, False)
    assert cause in errors


class Terminal:
    """The real command, on a real pseudo-terminal."""

    def __init__(self, folder, *words, term="xterm-256color"):
        pty = pytest.importorskip("pty")
        self.master, slave = pty.openpty()
        ours = {"LLM_TOWN_GAMES": folder, "LLM_TOWN_CACHE": folder / "cache", "COLUMNS": 80, "LINES": 24}
        env = {"TERM": term, "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONUTF8": "1", "HOME": str(folder)}
        self.process = subprocess.Popen(
            [sys.executable, "-c", "import sys, llm_town.cli as cli; sys.exit(cli.main())", *words],
            **dict.fromkeys(("stdin", "stdout", "stderr"), slave),
            env=env | {key: str(value) for key, value in ours.items()},
            cwd=Path(__file__).parents[2],
        )
        os.close(slave)
        self.raw, self.place = b"", 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def type(self, keys):
        os.write(self.master, keys.encode())

    def expect(self, pattern):
        deadline = time.monotonic() + 60
        while True:
            text = re.sub(r"\x1b\[[0-?]*[ -/]*[@-~]", "", self.raw.decode(errors="ignore"))
            if found := re.compile(pattern, re.DOTALL).search(text, self.place):
                self.place = found.end()
                return found
            assert time.monotonic() < deadline, f"no {pattern!r} in {text[-2000:]}"
            if select.select([self.master], [], [], 1)[0]:
                self.raw += os.read(self.master, 1 << 16)

    def question(self):
        return self.expect(r"▶ (.*?)[\r\n]>")[1]


def test_a_first_game_on_a_real_terminal(tmp_path):
    with Terminal(tmp_path, "play", "--name", "Zoë", "--role", "citizen", "--seed", "5") as terminal:
        assert "Download the embedded" in terminal.question()
        terminal.type("7\r")
        terminal.expect("from 1 to 3")
        terminal.question()
        terminal.type("2\r")
        terminal.expect("skip ahead")
        terminal.type("s")
        has_spoken = False
        while "Another game?" not in (question := terminal.question()):
            if "You have the floor" in question and not has_spoken:
                has_spoken = True
                terminal.type("I am the Nurse.\r")
                terminal.expect("You cannot lie")
                terminal.question()
                terminal.type("\x1b[A\x15Good morning from zo\t.\r")
            else:
                terminal.type("1\r")
        terminal.type("1\r")
        terminal.expect("LLM Town: Mafia.*skip ahead")
        terminal.type("s")
        terminal.question()
        terminal.type("\x03")
        terminal.expect("llm-town resume")
        assert terminal.process.wait(30) == 130

    first, second = sorted(tmp_path.glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
    assert "Good morning from Zoë." in [speech.text for speech in read_transcript(first).of(Speech)]
    assert "I am the Nurse." not in [s.text for s in read_transcript(first).of(Speech) if s.speaker == "Zoë"]
    assert read_transcript(first).winner
    assert not read_transcript(second).winner


def test_another_game_is_offered_after_a_resumed_one(typing, tmp_path, path):
    typing(b"1\n" * 500, "play", *BOTS, "--players", 5, "--set", "ending=parity", "--seed", 5, "--out", path)
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-2]))
    with Terminal(tmp_path, "resume") as terminal:
        assert "Another game?" in terminal.question()
        terminal.type("1\r")
        terminal.expect("LLM Town: Mafia.*skip ahead")
        terminal.type("\x03")
        terminal.expect("The game is saved")

    (second,) = set(tmp_path.glob("*.jsonl")) - {path}
    old, new = read_transcript(path), read_transcript(second)
    assert (new.names, new.humans, new.header.options) == (old.names, ("Zoë",), old.header.options)
    assert new.header.seed != old.header.seed


def test_a_terminal_with_no_live_view_still_shows_where_to_type(tmp_path):
    with Terminal(tmp_path, "play", *BOTS, "--role", "mafia", "--seed", "5", term="dumb") as terminal:
        assert "murder" in terminal.question()
        terminal.type("/quit\r")
        assert terminal.process.wait(30) == 0


def test_one_key_cuts_in(tmp_path):
    with Terminal(tmp_path, "play", *BOTS, "--role", "citizen", "--seed", "5") as terminal:
        terminal.expect("skip ahead")
        terminal.type("+++++")
        terminal.expect("c cut in")
        terminal.type("c")
        assert "You cut in" in terminal.question()
        terminal.type("\x04")
        terminal.expect("llm-town resume")
        assert terminal.process.wait(30) == 0


def test_a_person_sees_what_the_table_took_from_their_words_and_nobody_else_does(typing, path):
    table = [
        "--roles",
        "mafia=1,citizen=5",
        "--role",
        "mafia",
        "--set",
        "cut_ins=0",
        "--seed",
        5,
        "--out",
        path,
    ]
    _, out, _ = typing(b"1\n" + b"im the doc, protect me tonight\n1\n" * 8, "play", *BOTS, *table)
    assert "│ im the doc, protect me tonight\n    The table heard: Zoë is the Nurse" in out
    assert "The table heard" in typing(b"", "replay", path, "--as", "Zoë", "--format", "md")[1]
    assert "The table heard" not in typing(b"", "replay", path, "--as", "public", "--format", "md")[1]
