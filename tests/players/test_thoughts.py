from llm_town.players.advisor import best_move
from llm_town.players.advisor.character import USUAL
from llm_town.players.advisor.thoughts import MARK, thought
from llm_town.rules.dice import Dice
from tests.position import Position


def thinking(table, seat, kind):
    question = table.until(kind, seat)
    move = best_move(table.view(seat), question, Dice(1))
    return move.answer.choice, thought(table.view(seat), question, move, USUAL)


def test_the_police_officer_thinks_of_the_check():
    choice, said = thinking(Position().night(kill="Jo", check="Bo", love="Ivy"), "Dev", "vote")
    assert (choice, "check" in said, "Bo" in said) == ("Bo", True, True)


def test_a_killer_does_not_wonder_who_the_killers_are():
    choice, said = thinking(Position().night(kill="Jo", love="Ivy"), "Bo", "vote")
    assert choice in said
    assert "Mafia" not in said


def test_every_thought_of_a_whole_game_is_plain_and_marked():
    table, thoughts = Position(), []
    while table.pending:
        question = table.pending[0]
        view = table.view(question.seat)
        move = best_move(view, question, Dice(1, question.id))
        thoughts += filter(None, [thought(view, question, move, USUAL)])
        table.game.answer(question, move.answer)
    assert len(thoughts) > 30
    assert [it for it in thoughts if not it.endswith(MARK) or "{" in it or "%" in it] == []
