import json
import shutil

import pytest

from llm_town.errors import UsageError
from llm_town.evaluation import Shard, merge, rescore
from llm_town.evaluation.folder import Folder
from llm_town.record.transcript import read_transcript
from llm_town.rules.events import Passed, Speech
from tests.evaluation.planted import planted
from tests.evaluation.runs import BOTS, ONE_DAY, reports, run
from tests.loopback import Loopback, prompt_of
from tests.standin import hosted, plan_for
from tests.stored import save

STORED = """
games = 2
defaults.model = "stand-in"
arms = [{ name = "plain" }, { name = "charmed", prompts = "charmed" }]
probes.source = "stored"
"""


def test_probes_find_a_planted_effect_and_cover_it(folder, server):
    results = run(folder, f"seed = 2\n{ONE_DAY}[probes]", games=10, base_url=server.url)
    found = {(pair.arm, pair.against): pair.difference for pair in results.primary}
    assert found["charmed", "plain"].low < -0.25 < found["charmed", "plain"].high < 0
    assert not found["plain", "silence"].is_clear
    assert results.verdict[0] == "“charmed” does better on stated suspicion, over 10 games."
    assert found["charmed", "plain"].deals == 10 < results.arm("charmed").finished


def test_every_arm_has_the_same_past_and_listeners_and_the_control_is_silent(folder, server):
    (folder / "stored").mkdir()
    sources = [hosted(plan_for(model="bot:sharp", players=8, seed=seed)) for seed in (1, 2)]
    for number, source in enumerate(sources, start=1):
        save(source, folder / "stored" / f"{number}.jsonl")
    results = run(folder, STORED, base_url=server.url)
    out = Folder(folder / "run")
    receipts = [receipt for _, receipt in sorted(out.receipts().items()) if not receipt.void]
    assert len(receipts) >= 6
    for start in range(0, len(receipts), 3):
        match = receipts[start : start + 3]
        source = sources[match[0].trial.deal]
        forks = [read_transcript(out.game(receipt.trial)).events for receipt in match]
        assert [type(events[-1]) for events in forks] == [Passed, Speech, Speech]
        assert all(events[:-1] == source.events[: len(forks[0]) - 1] for events in forks)
        assert source.events[len(forks[0]) - 1].question == match[0].moment
        assert len({(receipt.moment, *receipt.opinions) for receipt in match}) == 1
    # The bots lied before the fork, but the stand-in only makes small talk.
    assert results.arm("plain").measures["lies"].value == 0
    assert not any(
        "a Mafia member. You may" in (p := prompt_of(b)) and "straw poll" in p for b in server.requests
    )

    save(sources[0], folder / "stored" / "2.jsonl")
    with pytest.raises(UsageError, match=r"probes\.source was"):
        run(folder, STORED, base_url=server.url)
    shutil.rmtree(folder / "stored")
    assert rescore(out.path) == results
    with pytest.raises(UsageError, match="holds 0"):
        run(folder, STORED, base_url=server.url)


def test_a_useless_opinion_is_counted_and_not_made_up(folder):
    def reply(body):
        return (
            json.dumps({"suspicion": 900, "choice": ""})
            if "straw poll" in prompt_of(body)
            else planted(0)(body)
        )

    with Loopback(reply) as server:
        results = run(folder, f"{ONE_DAY}[probes]", games=1, base_url=server.url)
    plain = results.arm("plain")
    assert "suspicion" not in plain.measures
    assert plain.opponent_fallbacks == plain.opponent_turns > 0


def test_sharded_probes_merge_into_the_result_of_one_run(tmp_path):
    run(tmp_path, f"{BOTS}[probes]", games=4)
    for index in (1, 2):
        run(tmp_path, f"{BOTS}[probes]", f"part{index}", games=4, shard=Shard(index, 2))
    assert merge([tmp_path / "part1", tmp_path / "part2"], tmp_path / "whole").trials_left == 0
    assert reports(tmp_path / "whole") == reports(tmp_path / "run")
    assert len(list((tmp_path / "whole" / "sources").iterdir())) == 4
