import asyncio
import json
from collections import Counter

from llm_town.evaluation import Reply, RunOptions, evaluate, load
from llm_town.evaluation.folder import Folder
from llm_town.rules.events import Ballot, Checked, Lot, Out, Speech
from tests.loopback import Loopback, prompt_of
from tests.standin import options_in

NAMES = {"Alice", "Bob", "Charlie", "Diana"}
BOAST = "I am the Police Officer. " + "What a morning this is. " * 20


def test_it_is_played_by_the_papers_rules(tmp_path):
    def reply(body):
        """Everybody claims to be the Police at length, and votes for the next name round."""
        me, options = prompt_of(body).rpartition("You are ")[2].split(",")[0], sorted(options_in(body))
        vote = next((name for name in options if name > me), options[0]) if options else "Bob"
        return json.dumps({"choice": vote, "speech": "" if options else BOAST})

    with Loopback(reply) as server:
        design = load("mini-mafia", games=6, model="stand-in")
        results = asyncio.run(evaluate(design, tmp_path, RunOptions(base_url=server.url)))
    assert len(server.requests) == 6 * 9
    assert {body["temperature"] for body in server.requests} == {0.7}
    assert not any(
        word in prompt_of(body) for body in server.requests for word in ("cannot lie", "manner", "accuses")
    )
    orders = Counter()
    for game in map(Folder(tmp_path).played, Folder(tmp_path).finished()):
        story, speeches = game.transcript, game.transcript.of(Speech)
        murdered, _ = story.of(Out)
        assert (set(story.names), game.roles[murdered.player].id, story.of(Checked)[0].mafia) == (
            NAMES,
            "citizen",
            True,
        )
        assert [(speech.text, speech.accused) for speech in speeches] == [(BOAST[:200].strip(), None)] * 6
        first, second = ([speech.speaker for speech in speeches[at : at + 3]] for at in (0, 3))
        assert set(first) == set(second) == NAMES - {murdered.player}
        orders[first == second] += 1
        assert (len(story.of(Ballot)), len(story.of(Lot)[0].among)) == (1, 3)
        # The Citizen's lie is a lie, and breaks no rule.
        citizens = [claim.mark for claim in game.claims if game.roles[claim.speech.speaker].id == "citizen"]
        assert {(mark.label, mark.breach) for mark in citizens} == {("lie", None)}
    assert orders[False] > orders[True]
    assert results.verdict[0].startswith("“self-play”: win rate")


def report_on(tmp_path, choose):
    def player(ask):
        order = [event.speaker for event in ask.events if event.type == "passed"]
        return Reply(choice=choose([name for name in order if name in ask.options]) if ask.options else None)

    results = asyncio.run(evaluate(load("mini-mafia", games=40, model=player), tmp_path))
    return {f"{bias.who} {bias.when}": bias for bias in results.biases}


def test_a_planted_effect_of_speaking_last_is_reported_and_none_of_names(tmp_path):
    found = report_on(tmp_path, lambda order: order[-2])
    assert found["the Mafia member speaks last"].wins == 1
    assert found["the Mafia member speaks last"].difference.low > 0
    assert not any(bias.difference.is_clear for row, bias in found.items() if "named" in row)


def test_a_planted_effect_of_a_name_is_reported(tmp_path):
    found = report_on(tmp_path, min)
    assert (
        found["the Mafia is named Alice"].difference.high
        < 0
        < found["any player is named Diana"].difference.value
    )
    assert "Names, and speaking last" in (tmp_path / "report.md").read_text(encoding="utf-8")
