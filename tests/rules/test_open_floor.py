from dataclasses import replace

import pytest

from llm_town.rules.debate import CALL_FOR_THE_VOTE
from llm_town.rules.events import Ballot, FloorOpened, Passed, Speech, VoteCalled
from llm_town.rules.questions import HAND, RAISE, Answer
from llm_town.rules.statements import Appeal, Query, Statement
from tests.position import Position

TABLE = "Ada:mafia Bo:police Cy Dev Eve Fay Gus Hal"
SMALL_TALK = Answer("bot", text="Hm.")
CALL = Answer("bot", text="Let's vote.", appeals=(CALL_FOR_THE_VOTE,))


def saying(*points, accuse=None, asks=None):
    statements = tuple(point for point in points if isinstance(point, Statement))
    appeals = tuple(point for point in points if isinstance(point, Appeal))
    return Answer("bot", accuse, "Listen.", statements, asks, appeals=appeals)


def claim(seat, role="police"):
    return saying(Statement("role", seat, role))


def day(script, hands=(), seats=TABLE, **options):
    """Play to the first ballot, with Ada to speak first and Gus last, and return who was asked what.

    `script` gives answers by seat and kind, and the rest pass. `hands` go up for the (seat, cause) in it.
    """
    for seed in range(99):
        position = Position(seats, seed=seed, honesty="prompt", cut_ins=0, **options).night(kill="Hal")
        if position.pending[0].seat == "Ada":
            break
    asked = []
    while (question := position.pending[0]).kind != "vote":
        if question.kind == HAND:
            answer = Answer("bot", RAISE if (question.seat, question.cause) in hands else None)
        else:
            asked.append(question)
            answer = script.get((question.seat, question.kind), Answer("bot"))
        position.game.answer(question, answer)
    return position, asked


def open_floor(*args, **options):
    return [(q.seat, q.cause, q.to) for q in day(*args, **options)[1] if q.kind == "open_floor"]


@pytest.mark.parametrize(
    ("point", "cause"),
    [
        (Appeal("reason", "Ada", "contradiction"), "contradicted"),
        (Appeal("asks", "Ada", "vote"), "asked"),
        (Statement("accuse", "Ada"), "accused"),
        (Statement("checked", "Ada", "mafia"), "accused"),
        (Appeal("propose", "Ada", "vote"), "accused"),
        (Statement("role", "Ada", "nurse"), "named"),
    ],
)
def test_the_floor_goes_to_whoever_has_a_cause_and_then_closes(point, cause):
    assert open_floor({("Gus", "floor"): saying(point)}) == [("Ada", cause, "Gus")]


def test_a_turn_of_ones_own_was_the_chance_to_answer():
    assert open_floor({("Ada", "floor"): saying(Statement("accuse", "Gus"))}) == []


def test_a_question_in_a_defence_is_answered_on_the_open_floor():
    script = {
        ("Gus", "floor"): saying(accuse="Ada"),
        ("Ada", "defence"): saying(Appeal("asks", "Cy", "role")),
    }
    assert open_floor(script) == [("Cy", "asked", "Ada")]


def test_a_rival_claim_contradicts_only_where_the_cards_run_out():
    assert open_floor({("Ada", "floor"): claim("Ada"), ("Gus", "floor"): claim("Gus")}) == [
        ("Ada", "contradicted", "Gus")
    ]
    assert not open_floor({(seat, "floor"): claim(seat, "citizen") for seat in ("Ada", "Gus")})


def test_an_accuser_hears_the_claim_of_the_accused_as_news():
    script = {("Ada", "floor"): saying(accuse="Bo"), ("Bo", "defence"): claim("Bo")}
    assert open_floor(script) == [("Ada", "news", "Bo")]


def test_the_last_word_answers_the_second_accuser():
    _, asked = day({(seat, "floor"): saying(accuse="Ada") for seat in ("Fay", "Gus")})
    assert [q.kind for q in asked if q.seat == "Ada"] == ["floor", "defence", "last_word"]


BUSY = {
    ("Gus", "floor"): saying(
        Statement("loves", "Ada"),
        Statement("accuse", "Bo"),
        Appeal("asks", "Cy", "vote"),
        Appeal("reason", "Dev", "contradiction"),
    )
}


@pytest.mark.parametrize("cap", [1, 3, 30])
def test_causes_are_taken_in_their_order_up_to_the_cap(cap):
    turns = open_floor(BUSY, [("Eve", "hand")], open_floor=cap)
    assert [seat for seat, *_ in turns] == ["Dev", "Cy", "Bo", "Eve", "Ada"][:cap]


def test_roles_do_not_change_who_gets_the_floor():
    other = "Ada Bo Cy:police Dev:mafia Eve Fay Gus Hal"
    hands = [(seat, "hand") for seat in ("Ada", "Bo", "Cy", "Dev")]
    script = {("Gus", "floor"): SMALL_TALK}
    assert open_floor(script, hands) == open_floor(script, hands, other) != []


def test_a_round_in_which_everybody_passes_ends_the_talk():
    position, asked = day({}, [("Eve", "hand")], rounds=3)
    assert (len(asked), position.of(FloorOpened)) == (7, [])


def test_a_role_claimed_in_a_last_word_can_be_answered_and_so_can_the_answer():
    script = {(seat, "floor"): saying(accuse="Ada") for seat in ("Fay", "Gus")}
    script |= {("Ada", "last_word"): claim("Ada"), ("Bo", "open_floor"): claim("Bo")}
    turns = open_floor(script, [("Ada", "claim"), ("Bo", "claim")])
    assert turns == [("Bo", "claim", "Ada"), ("Ada", "claim", "Bo")]


def test_in_nsa_a_role_claimed_between_the_ballots_can_be_answered():
    position = Position("Ada:nsa Bo:snowden Cy Dev Eve Fay", "nsa").night(kill="Fay").ballot("Ada")
    position.game.answer(position.question("Ada", "defence"), claim("Ada", "snowden"))
    assert {(q.seat, q.cause, q.to) for q in position.pending} == {
        (seat, "claim", "Ada") for seat in ("Bo", "Cy", "Dev", "Eve")
    }


def test_a_person_follows_up_at_once_as_often_as_the_rules_allow():
    asking = saying(asks=Query("Ada", "other"))
    script = {("Cy", "floor"): asking, ("Cy", "open_floor"): asking, ("Ada", "reply"): SMALL_TALK}
    _, asked = day(script, humans=["Cy"], follow_ups=2)
    assert [q.kind for q in asked[2:9]] == ["floor", *["reply", "open_floor"] * 2, "reply", "floor"]
    assert not open_floor(script)


def test_to_leave_an_answer_there_is_no_silence_and_costs_no_turn():
    script = {("Cy", "floor"): saying(asks=Query("Ada", "other")), ("Ada", "reply"): SMALL_TALK}
    position, asked = day(script, [("Cy", "hand")], humans=["Cy"], follow_ups=1)
    assert [q.cause for q in asked if q.kind == "open_floor"] == ["answered", "hand"]
    assert [passed.speaker for passed in position.of(Passed)].count("Cy") == 1


def test_a_person_goes_first_and_outside_the_count():
    turns = open_floor(BUSY, humans=["Ada"], open_floor=1)
    assert [seat for seat, *_ in turns] == ["Ada", "Dev"]


def test_a_persons_call_for_the_vote_lets_the_round_and_the_last_words_finish():
    script = (
        BUSY | {("Ada", "floor"): CALL} | {(seat, "floor"): saying(accuse="Bo") for seat in ("Eve", "Fay")}
    )
    position, asked = day(script, humans=["Ada"], rounds=2)
    assert [called.speaker for called in position.of(VoteCalled)] == ["Ada"]
    assert sorted(q.kind for q in asked) == ["defence", *["floor"] * 7, "last_word"]


def test_one_persons_call_does_not_silence_another():
    assert open_floor(BUSY | {("Ada", "floor"): CALL}, humans=["Ada", "Cy"]) == [("Cy", "asked", "Gus")]


@pytest.mark.parametrize(("callers", "carries"), [("Ada Bo Cy", False), ("Ada Bo Cy Dev", True)])
def test_among_the_townsfolk_the_call_needs_a_majority(callers, carries):
    assert bool(open_floor(BUSY | {(seat, "floor"): CALL for seat in callers.split()})) is not carries


def test_without_an_open_floor_a_day_is_only_its_rounds():
    script = BUSY | {("Ada", "floor"): replace(CALL, statements=claim("Ada").statements)}
    position, asked = day(script, [("Bo", "claim")], humans=["Ada"], open_floor=0, rounds=2)
    assert ([q.kind for q in asked], position.of(VoteCalled)) == (["floor"] * 14, [])


def test_reasons_come_out_with_the_ballot_and_not_before():
    position, _ = day({})
    before = position.view("Cy")
    position.answer("Bo", "vote", "Ada", "I checked.", [Statement("checked", "Ada", "mafia")])
    assert position.view("Cy") == before
    (ballot,) = position.ballot("Ada").of(Ballot)
    assert [(said.speaker, said.text, len(said.statements)) for said in ballot.reasons] == [
        ("Bo", "I checked.", 1)
    ]


def test_after_the_reveal_both_sides_speak_unbound_and_people_are_not_asked():
    seats = "Ada:mafia Bo:police Cy:nurse Dev:porky Eve Fay"
    position = Position(seats, humans=["Cy"], afterwords=3).night(kill="Fay").ballot("Ada")
    assert [(q.seat, q.kind) for q in position.pending] == [(s, "afterword") for s in ("Ada", "Bo", "Dev")]
    position.answer("Dev", "afterword", text="I was a Porky.").answer("Ada", "afterword")
    assert position.game.winner is None
    assert position.answer("Bo", "afterword").game.winner == "town"
    assert [speech.text for speech in position.of(Speech)] == ["I was a Porky."]


def test_the_answers_that_a_turn_calls_for_count_against_the_cap():
    asking = saying(accuse="Eve", asks=Query("Fay", "other"))
    script = BUSY | {
        ("Dev", "open_floor"): asking,
        ("Eve", "defence"): SMALL_TALK,
        ("Fay", "reply"): SMALL_TALK,
    }
    assert [seat for seat, *_ in open_floor(script, open_floor=3)] == ["Dev"]
    assert [seat for seat, *_ in open_floor(script, open_floor=4)] == ["Dev", "Cy"]
