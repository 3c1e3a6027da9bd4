"""Doubt, declared claims, and the second reader. Bo is a Citizen, and Ada is Mafia."""

import asyncio
import json

import pytest

from llm_town.players.model import ModelPlayer
from llm_town.players.prompting import Prompter
from llm_town.players.style import Style
from llm_town.rules.statements import Statement
from llm_town.talk.pack import default_pack
from llm_town.talk.readers import EMBEDDED, Readers
from llm_town.talk.reading import CERTAIN, FAINT, LIKELY, SURE, Point
from llm_town.talk.town import Persona
from tests.players.scripted import Scripted
from tests.position import first_morning
from tests.talk.hearing import Fixed, review

SPEECH = "What a morning. My bag is packed."


def nurse(seat, confidence):
    return Point("role", seat, "nurse", "My bag is packed.", confidence)


def play(seat, *replies, readers=EMBEDDED):
    model = Scripted(*map(json.dumps, replies))
    player = ModelPlayer(model, Prompter(default_pack(), Persona(name=seat), Style()), 1, readers=readers)
    return asyncio.run(player.play(*first_morning(seat))), model


@pytest.mark.parametrize(("confidence", "fault"), [(SURE, "breach"), (LIKELY, "doubt"), (FAINT, None)])
def test_doubt_costs_a_retry_and_never_a_reputation(confidence, fault):
    verdict = review(*first_morning("Bo"), SPEECH, readers=Readers(Fixed(nurse("Bo", confidence))))
    assert getattr(verdict, "fault", None) == fault
    assert getattr(verdict, "is_slip", False) == (fault == "breach")


@pytest.mark.parametrize("seat", ["Ada", "Eve"])
def test_a_doubt_that_is_no_breach_is_published_and_states_nothing(seat):
    turn, _ = play(seat, {"speech": SPEECH}, readers=Readers(Fixed(nurse(seat, LIKELY))))
    assert (turn.answer.text, turn.answer.statements) == (SPEECH, ())
    assert (turn.unread, turn.reader) == (("My bag is packed.",), "fixed")


def test_the_retry_shows_the_draft_and_the_words_and_asks_for_the_least_change():
    turn, model = play("Bo", {"speech": "Good morning. I am the Nurse."}, {"speech": "Good morning."})
    retry = model.requests[1].messages[-1].content
    assert 'Your draft: "Good morning. I am the Nurse."\nThe words at fault: "I am the Nurse."' in retry
    assert "Change as little as you can" in retry
    assert turn.answer.text == "Good morning."


def test_a_declared_breach_is_sent_back_though_the_reader_missed_it():
    sly, plain = {"speech": SPEECH, "claims": ["role:Bo:nurse"]}, {"speech": "What a morning.", "claims": []}
    turn, _ = play("Bo", sly, plain, readers=Readers(Fixed()))
    assert ([rejection.fault for rejection in turn.rejections], turn.answer.text) == (
        ["doubt"],
        "What a morning.",
    )


@pytest.mark.parametrize("claims", [["role:Ada:nurse"], "role:me:Doc", None, [7, {"a": 1}, "x:y"], {}])
def test_declared_claims_are_never_published_and_never_spoil_a_reply(claims):
    turn, _ = play("Ada", {"speech": SPEECH, "claims": claims}, readers=Readers(Fixed()))
    assert (turn.answer.text, turn.answer.statements, turn.rejections) == (SPEECH, (), ())


@pytest.mark.parametrize(
    ("first", "claims", "is_read_again"),
    [
        ([], {}, False),
        ([], {"claims": []}, False),
        ([nurse("Ada", CERTAIN)], {}, False),
        ([nurse("Ada", CERTAIN)], {"claims": ["role:Ada:nurse"]}, False),
        ([nurse("Ada", CERTAIN)], {"claims": []}, True),
        ([], {"claims": ["role:Ada:nurse"]}, True),
        ([nurse("Ada", SURE)], {}, True),
        ([Point("foreign", "all")], {}, True),
    ],
)
def test_a_second_reader_settles_doubt_and_disagreement(first, claims, is_read_again):
    second = Fixed(Point("trust", "Gus"), name="second")
    turn, _ = play("Ada", {"speech": SPEECH, **claims}, readers=Readers(Fixed(*first), second))
    assert second.texts == [SPEECH] * is_read_again
    assert (
        (turn.answer.statements == (Statement("trust", "Gus"),)) == is_read_again == (turn.reader == "second")
    )


@pytest.mark.parametrize("seat", ["Bo", "Cy", "Dev"])
def test_a_promise_is_never_refused(seat):
    assert review(*first_morning(seat), "I will vote for Ada.").answer.statements == (
        Statement("intends", "Ada"),
    )
