from llm_town.rules.events import Passed, Speech
from llm_town.rules.questions import HAND, RAISE
from llm_town.rules.statements import Query, Statement
from tests.position import Position

TABLE = "Ada:mafia Bo Cy Dev Eve Fay Gus Hal"


def morning(**options):
    return Position(TABLE, **options).night(kill="Hal")


def speakers(position):
    return [passed.speaker for passed in position.view().today if isinstance(passed, Passed)]


def raise_hands(position, *seats):
    for question in position.pending:
        position.answer(question.seat, HAND, RAISE if question.seat in seats else None)
    return position


def turns(position, occasion):
    return [(id.split("/")[2]) for id in position.game.answers if f"/{occasion}/" in id]


def test_the_floor_goes_round_the_living_in_the_order_of_the_table():
    position = morning(rounds=2, open_floor=0)
    position.until("vote")
    order, alive = speakers(position), list(position.view().alive)
    first = alive.index(order[0])
    assert order == 2 * (alive[first:] + alive[:first])


def test_each_day_has_another_first_speaker_and_the_first_is_drawn():
    openers = set()
    for seed in range(40):
        position = morning(seed=seed)
        first = position.pending[0].seat
        assert position.ballot("Gus").night(kill="Fay").pending[0].seat != first
        openers.add(first)
    assert len(openers) == 7


def test_an_accusation_is_a_statement_and_the_suspect_defends_at_once():
    position = morning().say("Bo", "Too quiet.", accuse="Cy")
    (speech,) = position.of(Speech)
    assert (speech.accused, speech.statements) == ("Cy", (Statement("accuse", "Cy"),))
    assert [(q.seat, q.kind, q.to) for q in position.pending] == [("Cy", "defence", "Bo")]


def test_accused_again_the_suspect_has_a_last_word_before_the_vote():
    position = morning(rounds=3)
    position.say("Bo", "Him.", accuse="Cy").say("Dev", "Yes.", accuse="Cy").say("Eve", "No.", accuse="Ada")
    assert position.until("last_word").to == "Dev"
    assert position.answer("Cy", "last_word", text="Spare me.").pending[0].kind == "vote"
    assert (turns(position, "defence"), turns(position, "last_word")) == (["Cy", "Ada"], ["Cy"])


def test_a_question_gets_one_reply():
    position = morning().say("Bo", "Why?", asks=Query("Cy", "vote"))
    assert [(q.seat, q.kind, q.to) for q in position.pending] == [("Cy", "reply", "Bo")]


def test_a_defence_serves_as_the_reply():
    position = morning().say("Bo", "Why?", accuse="Cy", asks=Query("Cy", "vote"))
    position.until("vote")
    assert (turns(position, "defence"), turns(position, "reply")) == (["Cy"], [])


def test_after_a_speech_everybody_else_may_cut_in_whatever_their_role():
    position = Position().night(kill="Hal").say("Ivy", "Hm.")
    assert {(q.seat, q.kind) for q in position.pending} == {
        (s, HAND) for s in position.view().alive if s != "Ivy"
    }


def test_nobody_cuts_in_on_silence():
    position = morning()
    position.until("vote")
    assert not turns(position, HAND)


def test_one_raised_hand_is_drawn_and_the_others_are_not_seen():
    drawn = set()
    for seed in range(12):
        both = raise_hands(morning(seed=seed).say("Bo", "Hm."), "Cy", "Dev")
        (question,) = both.pending
        assert both.view() == raise_hands(morning(seed=seed).say("Bo", "Hm."), question.seat).view()
        drawn.add((question.seat, question.kind))
    assert drawn == {("Cy", "cut_in"), ("Dev", "cut_in")}


def test_a_cut_in_may_accuse():
    position = raise_hands(morning().say("Bo", "Hm."), "Cy").answer("Cy", "cut_in", "Bo", "You!")
    assert position.question("Bo", "defence").to == "Cy"


def eager_day(position):
    while position.pending[0].kind != "vote":
        question = position.pending[0]
        if question.kind == HAND:
            position.answer(question.seat, HAND, RAISE)
        else:
            position.answer(question.seat, question.kind, text="And another thing.")
    return turns(position, "cut_in")


def test_the_table_has_three_cut_ins_a_day():
    position = morning()
    assert len(eager_day(position)) == 3
    assert len(eager_day(position.ballot("Gus").night(kill="Fay"))) == 6


def test_each_player_has_one():
    assert sorted(eager_day(morning(cut_ins=30, rounds=2))) == ["Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus"]


def test_a_persons_cut_in_is_outside_the_count():
    assert eager_day(morning(cut_ins=0, humans=["Cy"])) == ["Cy"]
    assert len(eager_day(morning(humans=["Cy"]))) == 4
