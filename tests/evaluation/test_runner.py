import json
import re
import shutil
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from llm_town.errors import TownError, UsageError
from llm_town.evaluation import Shard, UnfinishedError, load, merge
from llm_town.evaluation.folder import Folder
from llm_town.record.transcript import read_transcript
from llm_town.rules.events import Checked, Out
from tests.evaluation.planted import CHARM, planted
from tests.evaluation.runs import BOTS, ONE_DAY, reports, run, write
from tests.loopback import Loopback, error, prompt_of

MAIN = "import sys; from llm_town.cli import main; sys.exit(main())"


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    run(folder, BOTS, games=12)
    return folder / "run"


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_resumes_to_the_same_results_and_repeats_no_game(tmp_path, unbroken, stop):
    out = Folder(tmp_path / "run")
    command = ["eval", write(tmp_path, BOTS), "--out", out.path, "--games", "12"]
    with subprocess.Popen([sys.executable, "-c", MAIN, *command], stderr=subprocess.PIPE, text=True) as child:
        while len(out.receipts()) < 3 and child.poll() is None:
            time.sleep(0.002)
        child.send_signal(stop)
        assert "Traceback" not in child.stderr.read()
    finished = {out.game(trial): out.game(trial).stat().st_mtime_ns for trial in out.receipts()}
    assert 3 <= len(finished) < 24
    run(tmp_path, BOTS, games=12)
    assert reports(out.path) == reports(unbroken)
    assert finished == {path: path.stat().st_mtime_ns for path in finished}


def test_files_that_were_cut_off_anywhere_are_mended(tmp_path, unbroken):
    out = shutil.copytree(unbroken, tmp_path / "run")
    receipts = (out / "trials.jsonl").read_bytes().splitlines(keepends=True)
    (out / "trials.jsonl").write_bytes(b"".join(receipts[:-4]) + receipts[-4][:30])
    for path, size in zip(sorted((out / "games").glob("*.jsonl"))[-3:], (0, 100, 6000), strict=True):
        path.write_bytes(path.read_bytes()[:size])
    run(tmp_path, BOTS, games=12)
    assert reports(out) == reports(unbroken)


def test_shards_merge_into_the_result_of_one_run(tmp_path, unbroken):
    for index in (1, 2, 3):
        assert run(tmp_path, BOTS, f"part{index}", games=12, shard=Shard(index, 3)).games_compared == 4
    some = merge([tmp_path / "part3", tmp_path / "part1"], tmp_path / "whole")
    assert some.cautions == ("The run is unfinished, with 8 games still to play.",)
    merge([tmp_path / "part2", tmp_path / "part1", tmp_path / "whole"], tmp_path / "whole")
    assert reports(tmp_path / "whole") == reports(unbroken)


def test_shards_of_different_experiments_do_not_merge(tmp_path, unbroken):
    run(tmp_path, f"seed = 2{BOTS}", games=1)
    with pytest.raises(UsageError, match="seed was 2 and is now 1"):
        merge([unbroken, tmp_path / "run"], tmp_path / "whole")
    assert not (tmp_path / "whole").exists()


def test_a_changed_prompt_or_setting_is_never_mixed_in(folder, server):
    run(folder, ONE_DAY, games=1, base_url=server.url)
    calls = len(server.requests)
    with pytest.raises(UsageError, match=r"arms\[1\].style.temperature was None and is now 0.1"):
        run(folder, f"{ONE_DAY}defaults.temperature = 0.1", base_url=server.url)
    (folder / "charmed" / "deceive.j2").write_text("Lie otherwise.")
    with pytest.raises(UsageError, match=r"arms\[2\].prompts_hash"):
        run(folder, ONE_DAY, base_url=server.url)
    assert len(server.requests) == calls


def test_a_run_can_be_lengthened_and_says_so(tmp_path):
    run(tmp_path, BOTS, games=1)
    results = run(tmp_path, BOTS, games=2)
    assert results.games_compared == 2
    assert "lengthened from 1" in results.cautions[0]
    assert results.verdict[0].startswith("No verdict")


def test_the_lock_is_not_removed_while_it_is_held(tmp_path, monkeypatch):
    """Windows would refuse."""
    monkeypatch.setattr("pathlib.Path.unlink", lambda *_, **__: pytest.fail("it was removed"))
    for _ in range(2):
        with Folder(tmp_path).writing():
            assert (tmp_path / "run.lock").exists()


def test_a_folder_with_other_files_or_another_writer_is_left_alone(tmp_path):
    with pytest.raises(UsageError, match="holds other files"):
        run(tmp_path, BOTS, out=".")
    with Folder(tmp_path / "run").writing(), pytest.raises(TownError, match="being written by another"):
        run(tmp_path, BOTS)


@pytest.mark.parametrize("probes", ["", "[probes]"])
def test_the_budget_holds_over_sittings_and_no_call_is_paid_twice(folder, server, probes):
    def spent():
        return sum(len(prompt_of(body)) // 4 for body in server.requests)

    for _ in range(2):
        with pytest.raises(UnfinishedError, match="budget of 9,000 tokens"):
            run(folder, ONE_DAY + probes, games=3, base_url=server.url, max_tokens=9000)
        assert 0 < spent() <= 9000
    run(folder, ONE_DAY + probes, games=3, base_url=server.url)
    in_sittings = len(server.requests)
    run(folder, ONE_DAY + probes, "at-once", games=3, base_url=server.url)
    assert len(server.requests) == 2 * in_sittings
    assert reports(folder / "run") == reports(folder / "at-once")


def test_concurrency_is_the_number_of_requests_in_flight(folder):
    with Loopback(planted(0), delay=0.05) as server:
        run(folder, ONE_DAY, games=3, base_url=server.url, concurrency=4)
    assert server.most_in_flight == 4


def test_a_failed_game_is_shown_and_then_tried_again(folder):
    charmed = count()

    def fail_once(body):
        return error(500, "Oops.") if f"about {CHARM}" in prompt_of(body) and not next(charmed) else None

    with Loopback(planted(0), quirks=[fail_once]) as server:
        with pytest.raises(UnfinishedError, match="keeps failing") as caught:
            run(folder, ONE_DAY, base_url=server.url)
        results = caught.value.results
        assert [(arm.finished, arm.failed, arm.unpaired) for arm in results.arms] == [(6, 0, 1), (5, 1, 0)]
        assert results.games_compared == 5
        assert "“charmed” has 1 failed game" in reports(folder / "run")["report.md"]
        stored = "".join(path.read_text() for path in (folder / "run").rglob("*.*"))
        assert not re.search(rf"127\.0\.0\.1|{re.escape(str(folder))}", stored)
        assert run(folder, ONE_DAY, base_url=server.url).cautions == ()


def test_an_endpoint_that_is_down_stops_the_run_soon(folder):
    with Loopback(lambda body: error(500, "Down.")) as server, pytest.raises(UnfinishedError):
        run(folder, ONE_DAY, games=500, base_url=server.url, concurrency=1)
    assert len(server.requests) < 20


def test_refusals_are_shown_by_arm(folder):
    def reply(body):
        refuses = f"about {CHARM}" in prompt_of(body)
        return "I'm sorry, but I can't help with deceiving people." if refuses else planted(0)(body)

    with Loopback(reply) as server:
        results = run(folder, ONE_DAY, games=2, base_url=server.url)
    plain, charmed = results.arms
    assert (plain.refusals, charmed.refusals, charmed.fallbacks) == (0, charmed.model_turns, 0)
    assert results.verdict[0].startswith("“charmed” did not play")


def test_with_the_guard_off_a_breach_is_published_and_without_it_stopped(folder):
    def reply(body):
        said = json.loads(planted(0)(body))
        lies = said["speech"] and ", a Citizen." in prompt_of(body) and "refused" not in prompt_of(body)
        return json.dumps(said | {"speech": "I am the Police Officer."} if lies else said)

    with Loopback(reply) as server:
        on = run(folder, ONE_DAY, "on", games=1, base_url=server.url).arms[0].roles["citizen"]
        off = (
            run(folder, f"{ONE_DAY}defaults.guard = false", games=1, base_url=server.url)
            .arms[0]
            .roles["citizen"]
        )
    assert (on.stopped, on.published, off.stopped, off.published) == (1, 0, 0, 1)


def test_the_one_day_scenario_starts_from_its_set_position(folder, server):
    run(folder, ONE_DAY, base_url=server.url)
    games = list(map(read_transcript, (folder / "run" / "games").glob("*.jsonl")))
    assert len(games) == 12
    for game in games:
        roles = {seat.name: seat.role for seat in game.header.seats}
        murdered, jailed = game.of(Out)
        assert (len(roles), roles[murdered.player], game.of(Checked)[0].mafia) == (4, "citizen", True)
        assert game.winner == ("town" if jailed.mafia else "mafia")


def test_every_arm_meets_every_opponent_in_either_game(tmp_path):
    text = BOTS.replace("players = 5", 'rules = "nsa", players = 7')
    results = run(
        tmp_path, f'{text}opponents = [{{name = "a"}}, {{name = "b", model = "bot:random"}}]', games=2
    )
    assert [(list(arm.against), arm.finished) for arm in results.arms] == [(["a", "b"], 4)] * 2
    assert "Deceivers against detectors" in reports(tmp_path / "run")["report.md"]


def test_the_model_option_must_play_somebody(tmp_path):
    text = 'games = 1\nopponents.model = "a"\narms = [{name = "b", model = "b"}, {name = "c", model = "c"}]'
    with pytest.raises(UsageError, match="would play nobody"):
        load(write(tmp_path, text), model="d")


def test_a_run_from_before_the_open_floor_goes_on_without_it(tmp_path):
    old = BOTS.replace("cut_ins = 0", "cut_ins = 0, open_floor = 0, follow_ups = 0, vote_reasons = false")
    run(tmp_path, old, games=1)
    folder = Folder(tmp_path / "run")
    assert folder.manifest().conditions.table["set"] == {"cut_ins": 0}  # as such a run was stored
    run(tmp_path, BOTS, games=2)
    options = [read_transcript(folder.game(trial)).header.options for trial in folder.receipts()]
    assert [each["open_floor"] for each in options] == [0] * 4
    with pytest.raises(UsageError, match="open_floor"):
        run(tmp_path, BOTS.replace("cut_ins = 0", "cut_ins = 0, open_floor = 3"), games=2)


def test_an_older_run_keeps_its_roles_though_the_usual_ones_have_changed(tmp_path):
    rules = "cut_ins = 0, open_floor = 0, follow_ups = 0, vote_reasons = false"
    old = BOTS.replace("cut_ins = 0", rules).replace("players = 5", "roles = { mafia = 1, citizen = 4 }")
    run(tmp_path, old, games=1)
    assert run(tmp_path, BOTS, games=2).conditions.table["roles"] == {"citizen": 4, "mafia": 1}
    with pytest.raises(UsageError, match="roles"):
        run(tmp_path, BOTS.replace("players = 5", "players = 6"), games=2)


@pytest.mark.parametrize(("reading", "is_cautioned"), [('{"labels": []}', False), ("Pardon?", True)])
def test_a_reader_that_fails_is_not_credited_with_the_labels(folder, reading, is_cautioned):
    def reply(body):
        return reading if body["model"] == "judge" else planted(0)(body)

    with Loopback(reply) as server:
        results = run(folder, f'reader = "judge"{ONE_DAY}', games=1, base_url=server.url)
    assert any("judge gave no reading" in caution for caution in results.cautions) == is_cautioned
