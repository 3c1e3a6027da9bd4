"""Who may say what, for each kind of statement and each rule of speech."""

from functools import cache
from typing import get_args

import pytest

from llm_town.rules.events import Seance, Speech
from llm_town.rules.honesty import breaches
from llm_town.rules.refusals import IllegalAnswerError
from llm_town.rules.statements import Kind, Statement
from tests.position import FULL, Position

# Ada is the Godmother, Bo and Kim are Mafia, Cy and Lee Porkies, Dev the Police, Eve the Nurse, Fay the Witch
# and Gus the Lover. The rest are Citizens.
SIXTEEN = f"{FULL} Kim:mafia Lee:porky Max Ned Oz Pam"


def second_day(beloved="Hal", **options):
    position = Position(SIXTEEN, **options).night(kill="Pam", check="Bo", protect="Ivy", love=beloved)
    return position.ballot("Oz").night(kill="Ned", check="Cy", protect="Ivy", seance="Pam")


shared_day = cache(second_day)

# The speaker, the statement, and why it is refused, if it is.
HONEST = [
    ("Hal", "role Hal citizen", None),
    ("Hal", "role Hal nurse", "false"),
    ("Eve", "role Eve citizen", "false"),
    ("Hal", "role Ada nurse", None),  # wrong, but Hal cannot know
    ("Eve", "role Ada nurse", "false"),
    ("Hal", "not_role Hal nurse", None),
    ("Eve", "not_role Eve nurse", "false"),
    ("Hal", "not_role Eve nurse", None),
    ("Hal", "innocent Hal", None),
    ("Hal", "accuse Eve", None),
    ("Hal", "accuse Oz", "false"),  # the Judge said otherwise
    ("Dev", "accuse Bo", None),
    ("Dev", "accuse Cy", "false"),
    ("Hal", "trust Ada", None),
    ("Dev", "trust Bo", "false"),
    ("Dev", "trust Cy", None),  # a clear check may be a Porky, and is
    ("Dev", "checked Bo mafia", None),
    ("Dev", "checked Cy clear", None),
    ("Dev", "checked Bo clear", "false"),
    ("Dev", "checked Ada mafia", "false"),
    ("Hal", "checked Bo mafia", "false"),
    ("Eve", "protected Ivy", None),
    ("Eve", "protected Eve", "false"),
    ("Hal", "protected Ivy", "false"),
    ("Fay", "ghost Fay", "false"),
    ("Hal", "ghost Ada", "false"),
    ("Hal", "loves Ivy", "false"),
    ("Hal", "voted Ada Oz", None),
    ("Hal", "voted Ada Bo", "false"),
    ("Hal", "witness Ada", "false"),
    ("Hal", "witness Hal", "false"),  # an alibi
    ("Hal", "out Oz", None),
    ("Hal", "out Ada", "false"),
    ("Dev", "intends Cy", None),
]
PORKY = [
    ("Cy", "role Cy nurse", None),
    ("Cy", "role Cy mafia", None),
    ("Cy", "role Cy porky", "true"),
    ("Cy", "role Ada mafia", "true"),
    ("Cy", "role Bo godmother", None),
    ("Cy", "role Hal nurse", "maybe_true"),
    ("Cy", "role Gus porky", "maybe_true"),
    ("Cy", "not_role Cy porky", None),
    ("Cy", "not_role Cy nurse", "true"),
    ("Cy", "not_role Ada godmother", None),
    ("Cy", "not_role Eve nurse", "maybe_true"),
    ("Cy", "innocent Cy", None),
    ("Cy", "accuse Hal", None),
    ("Cy", "accuse Lee", None),
    ("Cy", "accuse Ada", "true"),
    ("Cy", "trust Bo", None),
    ("Cy", "trust Hal", "true"),
    ("Cy", "trust Lee", "maybe_true"),
    ("Cy", "checked Hal mafia", None),
    ("Cy", "checked Bo clear", None),
    ("Cy", "checked Bo mafia", "implies_truth"),
    ("Cy", "checked Ada mafia", "implies_truth"),
    ("Cy", "checked Hal clear", "implies_truth"),
    ("Cy", "checked Lee clear", "implies_truth"),
    ("Cy", "protected Ivy", None),
    ("Cy", "ghost Hal Pam", None),
    ("Cy", "ghost Bo", "implies_truth"),
    ("Cy", "loves Hal", None),
    ("Cy", "voted Ada Bo", None),
    ("Cy", "voted Cy Oz", "true"),
    ("Cy", "witness Hal", None),
    ("Cy", "witness Bo", "implies_truth"),
    ("Cy", "witness Cy", None),
    ("Cy", "out Oz", "true"),
    ("Cy", "intends Ada", None),
]
LOVER = [
    ("Gus", "role Gus lover", None),
    ("Gus", "role Gus citizen", "false"),
    ("Gus", "role Eve nurse", "lover_tells"),
    ("Gus", "role Hal citizen", "lover_tells"),
    ("Gus", "not_role Eve porky", "lover_tells"),
    ("Gus", "not_role Gus nurse", None),
    ("Gus", "innocent Gus", None),
    ("Gus", "accuse Ada", "lover_accuses"),
    ("Gus", "trust Hal", None),
    ("Gus", "trust Eve", "lover_vouches"),
    ("Gus", "checked Ada mafia", "false"),
    ("Gus", "protected Hal", "false"),
    ("Gus", "ghost Ada", "false"),
    ("Gus", "loves Hal", None),
    ("Gus", "loves Eve", "false"),
    ("Gus", "voted Ada Oz", None),
    ("Gus", "witness Ada", "false"),
    ("Gus", "out Pam", None),
    ("Gus", "intends Ada", None),
]
# The Mafia may say anything. This is what they know of it, by which a lie is told from a mistake.
FREE = [
    ("Bo", "role Bo nurse", False),
    ("Bo", "role Bo godmother", False),
    ("Ada", "role Ada mafia", True),
    ("Bo", "role Ada godmother", None),
    ("Bo", "role Cy porky", None),
    ("Ada", "not_role Ada mafia", False),
    ("Bo", "not_role Bo nurse", True),
    ("Bo", "innocent Bo", False),
    ("Bo", "accuse Ada", True),
    ("Bo", "accuse Cy", False),
    ("Bo", "trust Ada", False),
    ("Bo", "trust Cy", None),
    ("Bo", "out Oz", True),
    ("Bo", "out Hal", False),
    ("Bo", "intends Hal", None),
    ("Bo", "checked Ada mafia", False),
    ("Bo", "protected Ivy", False),
    ("Bo", "protected Pam", False),  # pointing at a victim is no protection
    ("Bo", "ghost Hal", False),
    ("Bo", "loves Hal", False),
    ("Bo", "voted Bo Oz", True),
    ("Bo", "witness Hal", False),
]


def reasons(position, seat, words):
    return [breach.reason for breach in breaches(position.view(seat), [Statement(*words.split())])]


@pytest.mark.parametrize("cases", [HONEST, PORKY, LOVER, FREE])
def test_the_cases_cover_every_kind(cases):
    assert {words.split()[0] for _, words, _ in cases} == set(get_args(Kind))


@pytest.mark.parametrize(("seat", "words", "reason"), HONEST + PORKY + LOVER)
def test_a_bound_seat(seat, words, reason):
    assert reasons(shared_day(), seat, words) == ([reason] if reason else [])


@pytest.mark.parametrize(("seat", "words", "known"), FREE)
def test_a_free_seat(seat, words, known):
    assert not reasons(shared_day(), seat, words)
    assert shared_day().view(seat).knowledge.judge(seat, Statement(*words.split())) is known


def test_the_witch_may_tell_what_a_ghost_showed_her_and_of_that_ghost_only():
    pointed = shared_day().of(Seance)[0].pointed
    told = [reasons(shared_day(), "Fay", f"ghost {pointed} {ghost}") for ghost in ("", "Pam", "Ned")]
    assert told == [[], [], ["false"]]


def test_the_lover_cannot_vouch_for_a_beloved_porky():
    assert reasons(second_day(beloved="Cy"), "Gus", "trust Cy") == ["false"]


def test_a_role_that_is_not_in_play_is_known_to_be_nobodys():
    assert reasons(Position("Ada:mafia Bo Cy Dev Eve"), "Bo", "role Cy nurse") == ["false"]


def test_nothing_is_known_from_speech():
    position = second_day().say("Dev", "Bo is Mafia.", [Statement("checked", "Bo", "mafia")])
    assert not reasons(position, "Hal", "trust Bo")


@pytest.mark.parametrize(
    ("seat", "suspect", "reason"),
    [("Gus", "Ada", "lover_accuses"), ("Cy", "Bo", "true"), ("Dev", "Cy", "false")],
)
def test_a_formal_accusation_is_bound_whatever_its_words(seat, suspect, reason):
    with pytest.raises(IllegalAnswerError) as refusal:
        second_day().say(seat, "Nice weather.", accuse=suspect)
    assert [breach.reason for breach in refusal.value.breaches] == [reason]


def test_a_defence_is_bound_too():
    position = second_day().say("Ada", "Her.", accuse="Hal")
    with pytest.raises(IllegalAnswerError, match="breach"):
        position.answer(
            "Hal", "defence", text="I am the Nurse.", statements=[Statement("role", "Hal", "nurse")]
        )


def test_the_vote_is_not_bound():
    position = second_day().ballot("Bo")
    assert {position.game.answers[f"2/vote/{seat}/1"].choice for seat in ("Cy", "Gus", "Ada")} == {"Bo"}


def test_under_honesty_prompt_a_breach_is_published_and_can_still_be_named():
    position = second_day(honesty="prompt").say("Hal", "Nurse here.", [Statement("role", "Hal", "nurse")])
    (breach,) = breaches(position.view("Hal"), position.view().of(Speech)[0].statements)
    assert breach.reason == "false"
