import json
import os
import subprocess
import sys

import pytest

from llm_town.cli import main
from llm_town.record.writer import reopen
from tests.show.staged import LIE, THOUGHT, staged
from tests.stored import dumped, save


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LLM_TOWN_GAMES", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def game(folder):
    return save(staged(), folder / "game.jsonl")


@pytest.fixture
def town(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


def test_it_replays_the_latest_game_as_text(town, game, folder):
    os.utime(save(staged("An older speech."), folder / "older.jsonl"), (1, 1))
    code, out, err = town("replay")
    assert (code, err) == (0, "")
    assert LIE in out


@pytest.mark.parametrize(
    ("name", "begins"), [("a.HTML", "<!doctype"), ("a.md", "# LLM Town"), ("a.json", "{"), ("a.txt", "──")]
)
def test_the_format_follows_the_suffix(town, game, folder, name, begins):
    assert town("replay", game, "--out", name)[:2] == (0, "")
    assert (folder / name).read_text(encoding="utf-8").lstrip().startswith(begins)


@pytest.mark.parametrize(("name", "is_told"), [("a.pdf", True), ("a.jsonl", True), ("a.TXT", False)])
def test_a_suffix_that_names_no_format_is_pointed_out(town, game, name, is_told):
    assert ("as plain text" in town("replay", game, "--out", name)[2]) == is_told


def test_a_format_that_is_asked_for_beats_the_suffix(town, game, folder):
    town("replay", "--format", "Recap", "--out", "a.html")
    assert (folder / "a.html").read_text(encoding="utf-8").startswith("LLM Town: Mafia")


def test_it_overwrites_only_when_forced_and_never_the_transcript(town, game, folder):
    (out := folder / "a.md").write_text("mine")
    code, _, err = town("replay", "--out", out)
    assert (code, out.read_text(), "--force" in err) == (2, "mine", True)
    assert town("replay", "--out", out, "--force")[0] == 0
    assert LIE in out.read_text(encoding="utf-8")

    (folder / "link").symlink_to(game)
    assert town("replay", game, "--out", "link", "--force")[0] == 2
    assert game.read_bytes() == dumped(staged())


@pytest.mark.parametrize("name", ["running.jsonl", "link"])
def test_an_export_never_replaces_a_game_that_is_running(town, game, folder, name):
    running = save(staged(finished=False), folder / "running.jsonl")
    (folder / "link").symlink_to(running)
    with reopen(running):
        code, _, err = town("replay", game, "--out", name, "--force")
    assert (code, "being written by another" in err) == (1, True)
    assert running.read_bytes() == dumped(staged(finished=False))


@pytest.mark.parametrize("before", [{}, {"page.html": "mine"}])
def test_an_export_that_fails_leaves_all_as_it_was(game, folder, before):
    pytest.importorskip("resource")
    for name, text in before.items():
        (folder / name).write_text(text)
    code = "import resource; from llm_town.cli import main; resource.setrlimit(1, (4096, 4096)); exit(main())"
    words = ["replay", game, "--out", "page.html", "--force"]
    done = subprocess.run([sys.executable, "-B", "-c", code, *words], capture_output=True, text=True)
    assert (done.returncode, "cannot write page.html" in done.stderr) == (2, True)
    assert {path.name: path.read_text() for path in folder.iterdir() if path != game} == before


def test_an_export_keeps_a_link_and_who_may_read_the_file(town, game, folder):
    (private := folder / "private.md").touch(0o600)
    (folder / "link.md").symlink_to(private)
    assert town("replay", game, "--out", "link.md", "--force")[0] == 0
    assert (LIE in private.read_text(encoding="utf-8"), private.stat().st_mode & 0o777) == (True, 0o600)
    assert town("replay", game, "--out", os.devnull)[0] == 0


@pytest.mark.parametrize(
    ("words", "code", "complaint"),
    [
        (["--as", "Zed"], 2, "unknown viewer 'Zed'"),
        (["--out", "."], 2, "it is a folder"),
        (["--out", "nowhere/a.md"], 2, "cannot write"),
        (["missing.jsonl"], 2, "cannot read missing.jsonl"),
        ([__file__], 1, "not an LLM Town transcript"),
    ],
)
def test_bad_input_is_named(town, game, words, code, complaint):
    result = town("replay", *words)
    assert result[:2] == (code, "")
    assert complaint in result[2]


def test_a_persons_unfinished_game_is_shown_from_their_seat(town, folder):
    save(staged(finished=False, humans=["Cy"]), folder / "mine.jsonl")
    _, out, err = town("replay", "--format", "json")
    assert json.loads(out)["viewer"] == "Cy"
    assert "--as all" in err
    assert THOUGHT in town("replay", "--format", "json", "--as", "ALL")[1]


def test_a_cut_off_file_replays_with_a_warning(town, game):
    data = game.read_bytes()
    game.write_bytes(data[: data.index(b'"type":"ballot",') + 20])
    code, out, err = town("replay")
    assert code == 0
    assert LIE in out
    assert "cut off" in err


def test_a_reader_that_goes_away_is_no_traceback(game):
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-c", "from llm_town.cli import main; main(['replay'])"]
    done = subprocess.run(command, stdout=write, stderr=subprocess.PIPE, check=False)
    os.close(write)
    assert done.stderr == b""


def test_games_lists_each_with_its_winner_and_survives_a_damaged_file(town, game, folder):
    (folder / "[bold]broken.jsonl").write_text("{")
    (folder / "folder.jsonl").mkdir()
    code, out, _ = town("games")
    assert code == 0
    assert str(game) in out
    assert "The town wins." in out
    assert "posed as the Nurse" in out
    assert "[bold]broken.jsonl\n  Unreadable: this file is not" in out
    assert "And 1 older game" in town("games", "--last", "1")[1]


def test_games_does_not_spoil_an_unfinished_one(town, folder):
    save(staged(finished=False, humans=["Cy"]), folder / "mine.jsonl")
    about = town("games")[1].partition("\n")[2]
    assert "played as Cy. Unfinished" in about
    assert "Ada" not in about
    assert "llm-town resume FILE" in about  # a bare `resume` would take the latest game


def test_an_empty_shelf_says_how_to_begin(town):
    assert "watch" in town("games")[1]
    assert town("replay")[0] == 2
