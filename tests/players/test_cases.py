"""Reasons are checked against the record, and a player's standing follows how their word turned out."""

import pytest

from llm_town.players.bots import play_out, sharp_bot
from llm_town.players.deduction import suspicion
from llm_town.players.deduction.memory import public_opinion
from llm_town.rules.events import Night
from llm_town.rules.statements import Appeal, Statement
from llm_town.rules.view import View
from tests.players.test_bots import NAMES, set_up
from tests.position import Position


def second_day():
    """Bo, of the Mafia, was jailed with every vote but Ada's and his own. Jo and Fay were murdered."""
    game = Position(rounds=6).night(kill="Jo", love="Hal", check="Ivy")
    for _ in range(3):
        game.say("Cy", "Well, well.")
    game.ballot(dict.fromkeys(game.view().alive, "Bo") | {"Ada": "Ivy", "Bo": "Ivy"})
    return game.night(kill="Fay", check="Hal")


def argue(game, speaker, suspect, reason, *said):
    game.say(speaker, "Hear me.", said, accuse=suspect, appeals=(Appeal("reason", suspect, reason),))
    return public_opinion(game.view()).cases[-1]


def standing(game, name):
    return public_opinion(game.view()).standing[name]


@pytest.mark.parametrize(
    ("suspect", "reason", "merit"),
    [
        ("Ada", "vote", "sound"),
        ("Eve", "silence", "sound"),
        ("Eve", "vote", "empty"),
        ("Ada", "hunch", "empty"),
        ("Cy", "conduct", "sound"),
        ("Eve", "conduct", "empty"),
        ("Ada", "claim", "false"),
        ("Ada", "evidence", "false"),
        ("Eve", "contradiction", "false"),
    ],
)
def test_a_reason_is_checked_against_the_record(suspect, reason, merit):
    assert argue(second_day(), "Hal", suspect, reason).merit == merit


def test_a_talker_cannot_be_called_silent():
    game = second_day().say("Cy", "I suspect Eve.", accuse="Eve")
    assert argue(game, "Hal", "Cy", "silence").merit == "false"


def test_a_vote_that_never_was_is_false_whatever_reason_it_is_given_as():
    assert argue(second_day(), "Ada", "Eve", "hunch", Statement("voted", "Eve", "Hal")).merit == "false"


def test_a_case_keeps_its_merit_when_the_record_moves_on():
    game = second_day()
    argue(game, "Hal", "Eve", "silence")
    game.answer("Eve", "defence", text="Here I am.").say("Eve", "And again.")
    assert [case.merit for case in public_opinion(game.view()).cases] == ["sound"]


def test_a_point_counts_once_a_day():
    game = second_day()
    vote = Statement("voted", "Ada", "Ivy")
    weights = [argue(game, "Hal", "Ada", "vote", vote).weight for _ in range(2)]
    assert weights[0] > 0.5
    assert weights[1] == 0


def test_a_true_reason_raises_suspicion_and_a_false_one_turns_on_the_speaker():
    odds = {}
    for reason in ("vote", "hunch", "claim"):
        argue(game := second_day(), "Hal", "Ada", reason)
        odds[reason] = suspicion(game.view("Ivy"))
    assert odds["vote"]["Ada"] > odds["hunch"]["Ada"] > odds["claim"]["Ada"]
    assert odds["claim"]["Hal"] > 1.5 * odds["hunch"]["Hal"]
    assert standing(game, "Hal") < 1


def test_standing_follows_the_verdict_and_weighs_the_next_case():
    game = Position(rounds=6).night(kill="Jo", love="Hal", check="Ivy")
    game.say("Hal", "Bo.", accuse="Bo").say("Ivy", "Not Bo.", [Statement("trust", "Bo")])
    game.ballot(dict.fromkeys(game.view().alive, "Bo") | {"Ada": "Ivy", "Bo": "Ivy"}).night(kill="Fay")
    assert standing(game, "Hal") > standing(game, "Eve") == 1 > standing(game, "Ivy")
    assert argue(game, "Hal", "Ada", "vote").weight > argue(second_day(), "Hal", "Ada", "vote").weight


@pytest.mark.parametrize(("claims", "is_blamed"), [(False, True), (True, False)])
def test_a_broken_promise_is_held_against_its_maker_unless_its_target_claimed_a_power(claims, is_blamed):
    game = Position(rounds=6).night(kill="Jo", love="Hal", check="Ivy")
    game.say("Ivy", "Eve has my vote.", [Statement("intends", "Eve")])
    game.say("Eve", "Wait.", [Statement("role", "Eve", "nurse")] * claims)
    game.ballot("Fay").night(kill="Dev")
    assert (standing(game, "Ivy") < 1) is is_blamed
    assert ("broke" in [it.sort for it in public_opinion(game.view()).findings("Ivy")]) is is_blamed


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_the_reasons_that_bots_give_pass_the_check(rules):
    merits = set()
    for seed in range(6):
        view = play_out(set_up(rules, 10, seed), dict.fromkeys(NAMES, sharp_bot)).view(None)
        for end in (place for place, event in enumerate(view.events) if isinstance(event, Night)):
            cases = public_opinion(View(view.rulebook, None, view.events[:end])).cases
            merits |= {(case.reason == "hunch", case.merit) for case in cases}
    assert merits == {(True, "empty"), (False, "sound")}
