"""`watch`, `resume` and `simulate`, as they are typed."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from llm_town.cli import main
from llm_town.record.saved import latest
from llm_town.record.transcript import read_transcript
from llm_town.record.writer import reopen
from tests.loopback import Loopback, error
from tests.standin import townsperson

KEY = "sk-test-0123456789abcdefghij"
SMALL = "--players 6 --seed 1 --set max_days=1"


@pytest.fixture
def town(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return run


def unfinish(name="game.jsonl", keep=30):
    path = Path(name)
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:keep]))
    return path


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 4", "5 to 30"),
        ("--rules nsa --players 31", "6 to 30"),
        ("--rules chess", "unknown rules 'chess'"),
        ("--roles citizen=6", "no killer"),
        ("--roles godmother=2,citizen=6", "at most one Godmother"),
        ("--roles mafia=3,citizen=3 --set ending=parity", "has won"),
        ("--roles mafia=1,nurce=4", "Did you mean 'nurse'"),
        ("--roles mafia=two", "whole number"),
        ("--roles mafia=1,citizen=5 --players 9", "add up to 6"),
        ("--set round=2", "Did you mean 'rounds'"),
        ("--set rounds=many", "rounds"),
        ("--set rounds", "KEY=VALUE"),
        ("--set whispers=2", "unknown Mafia option"),
        ("--set mode=loud", "mode"),
        ("--set theme=nope", "theme"),
        ("--model bot:clever", "unknown bot"),
        ("--model ''", "cannot be empty"),
        ("--model \udcff", "not UTF-8"),
        ("--model gpt-unnamed", "gpt-unnamed"),
        ("--model local:./missing.gguf", "missing.gguf"),
        ("--narrator bot:sharp", "cannot narrate"),
        ("--cast snowden=bot:sharp", "unknown side, role or name"),
        ("--prompts nowhere", "no prompt pack"),
        ("--as Nobody", "unknown viewer"),
        ("--out missing/game.jsonl", "no folder"),
        ("--out .", "is a folder"),
    ],
)
def test_a_bad_request_is_named_before_any_download_or_call(town, tmp_path, monkeypatch, options, cause):
    monkeypatch.setattr("llm_town.models.Models.open", lambda *_: pytest.fail("a model was opened"))
    status, out, err = town(f"watch {options}")
    assert (status, out) == (2, "")
    assert cause in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "cause", "help"),
    [
        ("wach", "Did you mean 'watch'?", "llm-town"),
        ("watch --playrs=6", "Did you mean --players?", "llm-town watch"),
        ("play role porky", "Did you mean --role?", "llm-town play"),
        ("watch nsa", "watch does not take 'nsa'.\n", "llm-town watch"),
        ("watch --players many", "--players", "llm-town watch"),
    ],
)
def test_a_slip_on_the_command_line_gets_two_lines(line, cause, help, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    err = capsys.readouterr().err
    assert cause in err
    assert err.splitlines()[1:] == [f"For help: {help} --help"]


@pytest.mark.parametrize(("line", "shown"), [("help", "list the saved games"), ("help play", "--persona")])
def test_help_is_a_command_too(line, shown, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(line.split())
    assert shown in capsys.readouterr().out


def test_a_game_saved_under_the_name_of_a_page_says_how_to_get_the_page(town):
    assert "export" not in town(f"watch {SMALL} --model bot:sharp --out game.jsonl")[2]
    advice = town(f"watch {SMALL} --model bot:sharp --out game.html")[2].splitlines()[-1]
    assert town(advice.strip().removeprefix("llm-town"))[0] == 0
    assert Path("replay.html").read_text(encoding="utf-8").startswith("<!doctype")


def test_resume_points_past_a_finished_game_to_the_one_that_was_left(town):
    town(f"watch {SMALL} --model bot:sharp")
    assert "earlier" not in town("resume")[1]
    left = unfinish(latest())
    town(f"watch {SMALL} --model bot:sharp")
    assert town("resume")[1].endswith(f"unfinished: llm-town resume {left}\n")


def test_a_file_is_overwritten_only_when_asked(town):
    Path("game.jsonl").write_text("mine")
    assert town(f"watch {SMALL} --model bot:sharp --out game.jsonl")[0] == 2
    assert Path("game.jsonl").read_text() == "mine"
    assert town(f"watch {SMALL} --model bot:sharp --out game.jsonl --force")[0] == 0
    assert read_transcript("game.jsonl").winner


def test_the_transcript_keeps_its_contract(town):
    town("watch --seed 1 --model bot:sharp --out game.jsonl")
    header, *lines = map(json.loads, Path("game.jsonl").read_text(encoding="utf-8").splitlines())
    assert (header["type"], header["format"], header["rules"], header["seed"]) == ("header", 1, "mafia", 1)
    assert all(seat["name"] and seat["role"] for seat in header["seats"])
    assert all(line["audience"] == "all" or isinstance(line["audience"], list) for line in lines)
    speech = next(line for line in lines if line["type"] == "speech" and line["statements"])
    assert speech["by"] == "bot"
    assert set(speech["statements"][0]) == {"kind", "about", "value"}
    assert (lines[-1]["type"], lines[-1]["winner"]) == ("end", read_transcript("game.jsonl").winner)


def test_resume_takes_the_latest_game_and_drops_a_line_that_was_cut(town):
    _, _, err = town(f"watch {SMALL} --model bot:sharp")
    path = Path(err.split("Saved as ")[1].strip())
    whole = read_transcript(path)
    path.write_bytes(path.read_bytes()[:-700])
    assert town("resume")[0] == 0
    assert read_transcript(path).events == whole.events


def test_a_strangers_transcript_cannot_choose_a_model_or_a_pack(town, tmp_path, monkeypatch):
    (tmp_path / "sly").mkdir()
    (tmp_path / "sly/deceive.j2").write_text("Lie.")
    with Loopback(townsperson) as server:
        endpoint = f"--model dear --base-url {server.url} --prompts sly"
        town(f"watch {SMALL} {endpoint} --narrator none --out game.jsonl")
        stored, calls = unfinish().read_bytes(), len(server.requests)
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        status, _, err = town("resume game.jsonl")
        assert status == 2
        assert "llm-town resume game.jsonl --model dear --base-url URL --prompts DIR" in err
        assert (Path("game.jsonl").read_bytes(), len(server.requests)) == (stored, calls)
        assert town(f"resume game.jsonl {endpoint}")[0] == 0


@pytest.mark.parametrize("model", ["local:stranger/model", "local:/etc/passwd"])
def test_a_strangers_transcript_cannot_name_weights(town, model):
    town(f"watch {SMALL} --model bot:sharp --out game.jsonl")
    path = unfinish()
    path.write_text(path.read_text().replace('"bot:sharp"', json.dumps(model)))
    status, _, err = town("resume game.jsonl")
    assert status == 2
    assert "Name them again" in err


def test_a_diverged_game_is_left_as_it_is(town):
    town(f"watch {SMALL} --model bot:sharp --out game.jsonl")
    path = unfinish()
    path.write_text(damaged := path.read_text().replace('"number":1', '"number":5') + '{"type": "spe')
    status, _, err = town("resume game.jsonl")
    assert (status, path.read_text()) == (1, damaged)
    assert "left as it is" in err


def test_two_processes_cannot_write_one_transcript(town):
    town(f"watch {SMALL} --model bot:sharp --out game.jsonl")
    with reopen(unfinish()):
        second = subprocess.run(
            [sys.executable, "-m", "llm_town", "resume", "game.jsonl"], capture_output=True
        )
    assert second.returncode == 1
    assert b"another llm-town" in second.stderr


def test_a_full_disk_stops_the_game_and_it_goes_on_later(town):
    limited = "import resource, sys; from llm_town.cli import main; resource.setrlimit(1, (12000, 12000)); "
    command = [sys.executable, "-c", limited + "sys.exit(main())", "watch", "--model", "bot:sharp"]
    stopped = subprocess.run([*command, "--seed", "1", "--out", "game.jsonl"], capture_output=True, text=True)
    assert stopped.returncode == 1
    assert "cannot write game.jsonl" in stopped.stderr
    assert town("resume game.jsonl")[0] == 0
    assert read_transcript("game.jsonl").winner


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_game_keeps_every_line_and_goes_on(town, stop):
    with Loopback(townsperson, delay=0.05) as server:
        endpoint = f"--model stand-in --base-url {server.url} --narrator none"
        command = [
            sys.executable,
            "-m",
            "llm_town",
            *shlex.split(f"watch {SMALL} {endpoint} --out game.jsonl"),
        ]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            while len(server.requests) < 6 and process.poll() is None:
                time.sleep(0.005)
            process.send_signal(stop)
            said = process.stderr.read()
        before = read_transcript("game.jsonl")
        assert not before.winner
        assert stop == signal.SIGKILL or ("llm-town resume game.jsonl" in said and "Traceback" not in said)
        assert town(f"resume game.jsonl {endpoint}")[0] == 0
    assert read_transcript("game.jsonl").lines[: len(before.lines)] == before.lines


def advised(err):
    return err.splitlines()[-1].strip().removeprefix("llm-town ")


def test_the_advised_command_works_and_keeps_the_view_the_cap_and_the_secrets(town):
    def failing_once(body):
        return error(402, "Pay up.") if len(server.requests) == 1 else townsperson(body)

    with Loopback(failing_once) as server:
        flags = f"--base-url {server.url} --max-tokens 900000 --cast mafia=sly"
        _, _, err = town(f"watch {SMALL} --model bot:sharp {flags} --as public --out game.jsonl")
        assert advised(err) == f"resume game.jsonl {flags} --as public"
        status, out, _ = town(advised(err))
    assert status == 0
    assert "in secret" not in out


@pytest.mark.parametrize("viewer", ["public", "Oscar"])
def test_a_bare_resume_or_replay_keeps_the_view_that_the_game_began_in(town, viewer):
    watched = town(f"watch --seed 1 --model bot:sharp --as {viewer}")[1].partition("The end")[0]
    assert town("resume")[1].endswith(f" --as {viewer}\n")

    unfinish(latest(), keep=60)
    assert watched.startswith(town("replay")[1].rpartition("\n\n")[0])
    assert town("resume")[1].partition("The end")[0] == watched

    unfinish(latest(), keep=60)
    assert " checks " not in watched
    assert " checks " in town("resume --as all")[1]


def test_the_advice_asks_for_a_larger_budget_and_repeats_no_address_that_may_hold_a_key(town):
    with Loopback(townsperson) as server:
        _, _, err = town(f"watch {SMALL} --model dear --base-url {server.url}?key=hush --max-tokens 1")
    assert advised(err).endswith("--model dear --base-url URL --max-tokens MORE")


def test_being_asked_to_name_the_models_again_gives_no_role_away(town):
    with Loopback(townsperson) as server:
        town(f"watch {SMALL} --model plain --cast mafia=sly --base-url {server.url} --out game.jsonl")
    assert "--model plain --cast WHO=sly --base-url URL" in town(f"resume {unfinish()}")[2]


def test_a_strangers_transcript_cannot_raise_the_budget(town):
    with Loopback(townsperson) as server:
        endpoint = f"--model dear --base-url {server.url}"
        town(f"watch {SMALL} {endpoint} --narrator none --out game.jsonl")
        path, calls = unfinish(), len(server.requests)
        path.write_text(path.read_text().replace('"prompt_tokens":', '"prompt_tokens":-9999'))
        assert town(f"resume game.jsonl {endpoint} --max-tokens 100")[0] != 0
    assert len(server.requests) == calls


def test_a_closed_output_is_named(town, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        status, _, err = town("games")
    assert (status, err) == (1, "llm-town: standard output is closed\n")


def test_running_out_of_memory_is_named(town, monkeypatch):
    monkeypatch.setattr("llm_town.cli.games.saved_games", lambda: bytes(1 << 62))
    assert town("games") == (1, "", "llm-town: out of memory\n")


def test_the_key_reaches_no_file_log_or_screen(town, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    caplog.set_level("DEBUG")

    def telltale(body):
        return townsperson(body) if len(server.requests) < 8 else error(401, f"Incorrect API key: {KEY}")

    with Loopback(telltale, key=KEY) as server:
        status, out, err = town(f"watch {SMALL} --model stand-in --base-url {server.url} --out game.jsonl")
    assert status == 1
    assert KEY in str(server.headers)
    stored = Path("game.jsonl").read_text()
    assert KEY not in out + err + caplog.text + stored
    assert "127.0.0.1" not in stored


def test_a_game_full_of_fallbacks_says_so(town):
    with Loopback(lambda body: "Banana.") as server:
        status, out, _ = town(f"watch {SMALL} --model stand-in --base-url {server.url}")
    assert status == 0
    assert "warning" in out.casefold()


def test_a_closed_pipe_is_no_traceback():
    command = f"{shlex.quote(sys.executable)} -m llm_town watch --model bot:sharp --players 16 | true"
    said = subprocess.run(command, shell=True, capture_output=True, text=True).stderr
    assert "Traceback" not in said
    assert "Exception" not in said


def test_simulate_counts_the_wins_and_repeats_itself_with_a_seed(town):
    line = "simulate --games 50 --model bot:random --seed 3 --json"
    result = json.loads(town(line)[1])
    assert (result["games"], list(result["wins"])) == (50, ["town", "mafia", "draw"])
    assert sum(result["wins"].values()) == 50
    assert 0 < result["wins"]["town"] < 50
    assert json.loads(town(line)[1]) == result


def test_simulate_shows_its_bill_and_keeps_the_count_when_the_budget_stops_it(town):
    with Loopback(townsperson) as server:
        endpoint = f"--model stand-in --base-url {server.url}"
        status, _, err = town(f"simulate --games 9 {SMALL} {endpoint} --max-tokens 9000")
    assert status == 1
    assert f"Spent: {len(server.requests)} calls" in err
    assert "Wins so far: town 0, mafia 0, draw 0" in err


@pytest.mark.parametrize("games", [0, 10**400], ids=["none", "endless"])
def test_simulate_names_its_limit(town, games):
    assert town(f"simulate --games {games}") == (2, "", "llm-town: --games must be from 1 to 10,000,000\n")


def test_simulate_can_seat_a_model(town):
    with Loopback(townsperson) as server:
        _, out, _ = town(f"simulate {SMALL} --games 3 --cast mafia=stand-in --base-url {server.url} --json")
    assert server.requests
    assert sum(json.loads(out)["wins"].values()) == 3


def test_help_loads_nothing_heavy():
    code = "import sys; from llm_town.cli.dispatch import build_parser; build_parser(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"openai", "pydantic", "rich", "numpy"} & set(loaded.split())


@pytest.mark.parametrize("module", ["argparse", "difflib", "pydantic"])
def test_ctrl_c_during_an_import_is_no_traceback(module):
    code = f"""
import signal, sys

class Impatient:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as a compiled module reports it")

sys.meta_path.insert(0, Impatient)
from llm_town.cli import main
sys.exit(main(["games"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "llm-town: stopped\n")
