import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from itertools import pairwise

import pytest
from distributed import Client, LocalCluster

from llm_town.cli import main
from llm_town.errors import TownError, UsageError
from llm_town.evaluation import RunOptions, UnfinishedError, build, evaluate
from llm_town.evaluation.folder import Folder
from llm_town.evaluation.workers import messages
from llm_town.evaluation.workers.channel import Channel
from llm_town.models import Request
from llm_town.models.dialect import schema_format
from llm_town.players.replies import _short_reply
from tests.evaluation.planted import planted, write_charmed_pack
from tests.evaluation.runs import BOTS, ONE_DAY, reports, run, write
from tests.loopback import Loopback, prompt_of

KEY = "sk-a-key-that-stays-at-home"


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    run(folder, BOTS, games=20)
    return reports(folder / "run")


def after_some_games(out, deed, games=4):
    """Does the deed in the middle of a run, and notes the games that were finished by then."""
    finished = {}

    def watch():
        deadline = time.monotonic() + 120
        while len(out.receipts()) < games and time.monotonic() < deadline:
            time.sleep(0.02)
        finished.update({out.game(trial): out.game(trial).stat().st_mtime_ns for trial in out.receipts()})
        deed()

    threading.Thread(target=watch, daemon=True).start()
    return finished


def test_a_cluster_that_loses_one_of_two_workers_gives_the_results_of_one_process(tmp_path, alone, capsys):
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster, set_as_default=False) as client:
        client.run(exec, "import llm_town.evaluation.workers.cluster")  # so that both begin together
        victim, _ = client.run(os.getpid).values()
        finished = after_some_games(
            Folder(tmp_path / "run"), lambda: os.kill(victim, signal.SIGKILL), games=14
        )
        command = ["eval", str(write(tmp_path, BOTS)), "--games=20", f"--out={tmp_path / 'run'}"]
        assert main([*command, "--cluster", cluster.scheduler_address]) == 0
        # Its long tasks have ended, and left the threads to others.
        assert client.submit(abs, -1).result(timeout=60) == 1
    assert capsys.readouterr().err.count("A worker was lost") == 1
    assert reports(tmp_path / "run") == alone
    assert 14 <= len(finished) < 40
    assert finished == {path: path.stat().st_mtime_ns for path in finished}


def test_workers_share_one_budget_and_one_rate_limit_and_are_sent_no_key(tmp_path, monkeypatch):
    """A worker is killed on the way too, and still no call is paid for twice."""
    write_charmed_pack(tmp_path)
    arrivals, sent, send = [], [], Channel.send

    def reply(body):
        arrivals.append(time.monotonic())
        if len(arrivals) == 8:
            multiprocessing.active_children()[0].kill()
        return planted(0.25)(body)

    def spy(channel, message):
        sent.append(repr(message))
        send(channel, message)

    monkeypatch.setattr(Channel, "send", spy)
    monkeypatch.setenv("TOWN_KEY", KEY)
    with Loopback(reply, key=KEY, delay=0.02) as server:
        settings = tmp_path / "settings.toml"
        settings.write_text(
            f'[endpoints.here]\nbase_url = "{server.url}"\n'
            'key_variable = "TOWN_KEY"\nrequests_per_minute = 3000'
        )
        text, options = (
            ONE_DAY.replace('"stand-in"', '"here:stand-in"'),
            {"settings": str(settings), "games": 3},
        )
        with pytest.raises(UnfinishedError, match="budget of 20,000 tokens"):
            run(tmp_path, text, workers=2, concurrency=3, max_tokens=20_000, **options)
        assert len(arrivals) > 8
        assert sum(len(prompt_of(body)) // 4 for body in server.requests) <= 20_000
        assert server.most_in_flight <= 3
        assert sum(b - a for a, b in pairwise(arrivals)) > 0.9 * 0.02 * (len(arrivals) - 2)
        run(tmp_path, text, **options)
        in_sittings = len(server.requests)
        run(tmp_path, text, "at-once", **options)
    assert len(server.requests) == 2 * in_sittings
    assert reports(tmp_path / "run") == reports(tmp_path / "at-once")
    assert [message for message in sent if KEY in message or "127.0.0.1" in message] == []
    assert len(sent) > 8
    assert multiprocessing.active_children() == []


def test_ctrl_c_stops_the_workers_quietly_and_the_run_goes_on_later(tmp_path, alone):
    out = Folder(tmp_path / "run")
    command = [sys.executable, "-c", HEEDING, "eval", write(tmp_path, BOTS), "--out", out.path, "--games=20"]
    with subprocess.Popen(
        [*command, "--workers=2"], stderr=subprocess.PIPE, text=True, process_group=0
    ) as child:
        after_some_games(out, lambda: os.killpg(child.pid, signal.SIGINT))
        said = child.stderr.read()  # to its end, which comes when the workers have gone too
    assert (child.returncode, "Traceback" in said) == (130, False)
    run(tmp_path, BOTS, games=20)
    assert reports(out.path) == alone


HEEDING = (
    "import signal, sys; from llm_town.cli import main; "
    "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
)


def test_a_players_fault_in_a_worker_comes_back_with_its_traceback(tmp_path):
    def played_by(player):
        design = build(games=1, table={"players": 5}, defaults={"model": player}, arms=[{"name": "a"}])
        asyncio.run(evaluate(design, tmp_path / player.__name__.strip("<>"), RunOptions(workers=2)))

    with pytest.raises(UsageError, match="define it at the top of a module"):
        played_by(lambda ask: None)
    with pytest.raises(TownError, match=r"(?s)Traceback.*TypeError: int"):
        played_by(int)


def test_a_schema_made_on_the_spot_is_worded_the_same_after_its_journey():
    schema = _short_reply(("Ada", "Bo"), 100)
    request = Request(messages=(), max_tokens=1, temperature=0, seed=0, schema=schema)
    assert schema_format(messages.Calling.of(0, None, "m", request).request.schema) == schema_format(schema)


@pytest.mark.parametrize(
    "flags", [["--workers=0"], ["--workers=2", "--cluster=tcp://127.0.0.1:1"], ["--cluster="]]
)
def test_a_bad_choice_of_workers_is_a_usage_error(tmp_path, flags):
    assert main(["eval", "smoke", "--out", str(tmp_path / "run"), *flags]) == 2
    assert not (tmp_path / "run").exists()
