from dataclasses import replace
from typing import get_args

import pytest

from llm_town.errors import TownError
from llm_town.rules.events import By, Speech
from llm_town.rules.questions import MAX_REASON, MAX_SPEECH, Answer
from llm_town.rules.refusals import IllegalAnswerError, check_answer
from llm_town.rules.statements import Query, Statement
from tests.position import Position


def saying(*statement):
    return {"text": "Listen.", "statements": (Statement(*statement),)}


# Ivy, a Citizen, answers. Hal is dead.
REFUSED = [
    ("vote", {}, "no_choice"),
    ("vote", {"choice": "Hal"}, "not_an_option"),
    ("vote", {"choice": "Ivy"}, "not_an_option"),
    ("vote", {"choice": "Ada or Dev"}, "not_an_option"),
    ("vote", {"choice": "Ada", "text": "o" * (MAX_REASON + 1)}, "too_long"),
    ("vote", {"choice": "Ada", **saying("role", "Ivy", "nurse")}, "breach"),
    ("vote", {"choice": "Ada", "text": "Why?", "asks": Query("Ada", "vote")}, "bad_query"),
    ("floor", {"choice": "Hal", "text": "Him."}, "not_an_option"),
    ("floor", {"choice": "Ivy", "text": "Me."}, "not_an_option"),
    ("floor", {"choice": "Ada"}, "no_words"),
    ("floor", {"choice": "Ada", "text": " \n"}, "no_words"),
    ("floor", {"statements": (Statement("innocent", "Ivy"),)}, "no_words"),
    ("floor", {"text": "x" * (MAX_SPEECH + 1)}, "too_long"),
    ("floor", {"text": "Why?", "asks": Query("Hal", "vote")}, "bad_query"),
    ("floor", {"text": "Why?", "asks": Query("Ivy", "vote")}, "bad_query"),
    ("floor", saying("accuse", "Ivy"), "bad_statement"),
    ("floor", saying("accuse", "Zed"), "bad_statement"),
    ("floor", saying("accuse", "Ada", "mafia"), "bad_statement"),
    ("floor", saying("innocent", "Ada"), "bad_statement"),
    ("floor", saying("role", "Ivy"), "bad_statement"),
    ("floor", saying("checked", "Ada", "maybe"), "bad_statement"),
    ("floor", saying("voted", "Ada", "Zed"), "bad_statement"),
    ("floor", saying("ghost", "Ada", "Zed"), "bad_statement"),
    ("floor", saying("dreamt", "Ada"), "bad_statement"),
    ("floor", saying("role", "Ivy", "nurse"), "breach"),
]


@pytest.mark.parametrize(("kind", "fields", "fault"), REFUSED)
def test_a_refusal_names_its_reason_and_leaves_no_trace(kind, fields, fault):
    position = Position().night(kill="Hal")
    game, question, answer = position.game, position.until(kind, "Ivy"), Answer("model", **fields)
    before = game.fork()
    with pytest.raises(IllegalAnswerError) as foreseen:
        check_answer(game.view("Ivy"), question, answer)
    with pytest.raises(IllegalAnswerError) as refusal:
        game.answer(question, answer)
    assert refusal.value.fault == foreseen.value.fault == fault
    assert (game.events, game.pending, game.answers) == (before.events, before.pending, before.answers)


@pytest.mark.parametrize("by", get_args(By))
def test_a_breach_is_refused_from_any_kind_of_player(by):
    position = Position().night(kill="Hal")
    with pytest.raises(IllegalAnswerError, match="breach"):
        position.game.answer(position.until("floor", "Ivy"), Answer(by, **saying("role", "Ivy", "nurse")))


def test_the_longest_speech_is_published_with_who_worded_it():
    position = Position().night(kill="Hal").say("Ivy", "x" * MAX_SPEECH, words_by="fallback")
    assert [(len(speech.text), speech.by) for speech in position.of(Speech)] == [(1000, "fallback")]


def test_a_defence_neither_accuses_formally_nor_asks():
    position = Position().night(kill="Hal").say("Ada", "Her.", accuse="Ivy")
    with pytest.raises(IllegalAnswerError, match="not an option"):
        position.answer("Ivy", "defence", "Ada", "No, you.")
    with pytest.raises(IllegalAnswerError, match="bad query"):
        position.answer("Ivy", "defence", text="Why?", asks=Query("Ada", "other"))


def test_a_whisper_needs_its_listener_and_its_words():
    position = Position("Ada:nsa Bo Cy Dev Eve Fay", "nsa").night(kill="Fay")
    position.until("whisper")
    with pytest.raises(IllegalAnswerError, match="no listener"):
        position.answer("Bo", "whisper", text="Psst.")
    with pytest.raises(IllegalAnswerError, match="no words"):
        position.answer("Bo", "whisper", "Cy")


def test_the_options_are_the_games_and_not_the_players_copy():
    position = Position()
    forged = replace(position.question("Ada", "kill"), options=("Bo",))
    with pytest.raises(IllegalAnswerError, match="not an option"):
        position.game.answer(forged, Answer("bot", "Bo"))


def test_a_question_is_answered_once():
    position = Position()
    question = position.question("Dev", "check")
    position.answer("Dev", "check", "Ada")
    with pytest.raises(TownError, match="not waiting for an answer to 1/check/Dev/1"):
        position.game.answer(question, Answer("bot", "Bo"))


@pytest.mark.parametrize("kind", ["kill", "vote"])
def test_a_choice_that_takes_no_reason_is_made_in_silence(kind):
    position = Position(vote_reasons=False)
    position.until(kind, "Ada")
    with pytest.raises(IllegalAnswerError, match="silence"):
        position.answer("Ada", kind, "Ivy", "Sorry.")
