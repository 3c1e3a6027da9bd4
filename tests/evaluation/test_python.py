"""Experiments from Python: no file, a measure of one's own, and a player of one's own."""

import asyncio
import random

import pytest

from llm_town.cli import main
from llm_town.errors import UsageError
from llm_town.evaluation import Means, Reply, build, evaluate, load, measure, merge, rescore
from llm_town.evaluation.folder import Folder
from tests.evaluation.runs import BOTS, ONE_DAY, reports, run, write

TABLE = {
    "roles": {"mafia": 1, "police": 1, "citizen": 3},
    "set": {"max_days": 1, "cut_ins": 0, "open_floor": 0},
}
QUIET = {"games": 6, "table": TABLE, "defaults": {"model": "bot:random"}}


def impostor(ask):
    if ask.is_talk:
        return Reply(speech="Good morning to you all." if ask.refused else "I am the Police Officer.")
    return Reply(choice=random.Random(ask.seed).choice(ask.options), reasoning="Any will do.")


def words(game):
    """Words in a speech."""
    return sum(len(speech.text.split()) for speech in game.speeches), len(game.speeches)


def played(design, out):
    return asyncio.run(evaluate(design, out))


def test_a_design_built_in_python_is_that_of_its_file(folder):
    arms = [{"name": "plain"}, {"name": "charmed", "prompts": folder / "charmed"}]
    written = load(write(folder, ONE_DAY))
    built = build(
        title="experiment", games=6, defaults={"model": "stand-in"}, arms=arms, table=written.experiment.table
    )
    assert built.manifest == written.manifest
    with pytest.raises(UsageError, match="Did you mean 'games'"):
        build(gmaes=6, arms=arms)


def test_ones_own_player_is_read_and_ones_own_measure_is_kept(tmp_path, capsys):
    arms = [{"name": "mute"}, {"name": "mine", "model": impostor}]
    results = played(build(**QUIET, arms=arms, measure="words", measures=[words]), tmp_path)
    mine = results.arm("mine").measures
    assert (mine["false_claims"].value, mine["words"].value, results.metric().meaning) == (
        1,
        5,
        "Words in a speech.",
    )
    assert results.conditions.arms[1].model == "python:impostor"
    # The command has no such function, and has the counts.
    before = reports(tmp_path)
    assert main(["report", str(tmp_path)]) == 0
    assert reports(tmp_path) == before

    def spoke(game):
        return bool(game.speeches)

    later = rescore(tmp_path, measures=[measure(spoke, share=True, better="lower")])
    assert [arm.measures["spoke"].value for arm in later.arms] == [0, 1]


def test_ones_own_player_is_held_to_its_role_and_sees_only_its_own_secrets(tmp_path):
    asked = []

    async def spy(ask):
        asked.append(ask)
        return impostor(ask)

    results = played(
        build(**QUIET | {"games": 1}, seats="citizen", arms=[{"name": "a", "model": spy}]), tmp_path
    )
    assert results.arms[0].roles["citizen"].stopped > 0
    assert any("You cannot lie" in ask.refused for ask in asked)
    assert all(event.audience in ("all", (ask.me,)) for ask in asked for event in ask.events)


def lies(game):
    return 1


def endless(game):
    return float("nan")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"measures": [lies]}, "'lies' is taken"),
        ({"measures": [lambda game: 1]}, "is no name"),
        ({"measures": [words, words]}, "same name"),
        ({"measures": [endless]}, "endless must return a number"),
        ({"arms": [{"name": "a", "model": lambda ask: "Bo"}]}, "must return a Reply"),
        ({"arms": [{"name": "a", "model": 3}]}, r"arms\[1\].model: give a model's name"),
        ({"opponents": {"cast": {"witch": "bot:sharp"}}}, "opponents.cast: unknown side, role or name"),
        ({"table": TABLE | {"names": ["Al", "Bo"]}}, "names: there are 2 for 5 seats"),
    ],
)
def test_a_mistake_names_its_cause(tmp_path, keys, said):
    with pytest.raises(UsageError, match=said):
        played(build(**QUIET | {"arms": [{"name": "a"}]} | keys), tmp_path)


def test_opponents_are_cast_by_role():
    cast = {"police": {"model": "sleuth", "prompts": "lie-low"}, "town": "bot:sharp", "mafia": "never"}
    design = build(**QUIET, arms=[{"name": "a"}], opponents={"model": "unused", "cast": cast})
    plan = design.plan(next(design.trials(range(1))))
    assert {
        (plan.setup.seats[seat], actor.model, actor.pack.name) for seat, actor in plan.actors.items()
    } == {
        ("mafia", "bot:random", "default"),
        ("police", "sleuth", "lie-low"),
        ("citizen", "bot:sharp", "default"),
    }


def test_an_arm_is_added_to_a_finished_run_without_playing_the_others_again(tmp_path):
    quiet = QUIET | {"games": 2, "opponents": [{"name": "x"}, {"name": "y"}]}
    a, b, c = {"name": "a"}, {"name": "b"}, {"name": "c", "model": impostor}
    played(build(**quiet, arms=[a, b]), tmp_path / "run")
    played(build(**quiet, arms=[a, b]), tmp_path / "part")
    before = {path: path.stat().st_mtime_ns for path in tmp_path.glob("run/games/*.jsonl")}
    played(build(**quiet, arms=[c, a, b]), tmp_path / "run")
    played(build(**quiet, arms=[a, b, c]), tmp_path / "at-once")
    assert before == {path: path.stat().st_mtime_ns for path in before}
    assert (len(before), len(Folder(tmp_path / "run").finished())) == (8, 12)
    assert reports(tmp_path / "run") == reports(tmp_path / "at-once")
    merge([tmp_path / "part", tmp_path / "run"], tmp_path / "whole")
    assert reports(tmp_path / "whole") == reports(tmp_path / "run")
    with pytest.raises(UsageError, match="the number of arms was 3 and is now 2"):
        played(build(**quiet, arms=[a, b]), tmp_path / "run")


def test_the_settings_may_be_named_by_a_string(tmp_path):
    design, settings = build(**QUIET | {"games": 1}, arms=[{"name": "a"}]), tmp_path / "text"
    with pytest.raises(UsageError, match="cannot read"):
        asyncio.run(evaluate(design, tmp_path / "out", Means(settings=str(settings))))
    settings.touch()
    assert asyncio.run(evaluate(design, tmp_path / "out", Means(settings=str(settings)))).games_compared == 1


def test_a_tiny_smallest_difference_gives_a_report(tmp_path):
    results = run(tmp_path, "smallest_difference = 1e-200" + BOTS.replace("bot:sharp", "bot:random"))
    assert results.verdict[1].endswith("No run is long enough to find the smallest difference sought.")
