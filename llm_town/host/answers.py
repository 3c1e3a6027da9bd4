"""From a player's turn to the line that records it."""

from dataclasses import fields

from llm_town.players.player import Turn
from llm_town.record.lines import Answered
from llm_town.rules.game import Game
from llm_town.rules.questions import Question
from llm_town.rules.refusals import asserted, check_answer
from llm_town.talk.ledger import mark


def answered(game: Game, question: Question, turn: Turn) -> Answered:
    """For a question that the game still waits on. Raises `IllegalAnswerError` if the game would."""
    answer = turn.answer
    check_answer(game.view(question.seat), question, answer)
    marks = mark(game, question.seat, asserted(question, answer)) if answer.text else ()
    # The line has each field of the answer and of its turn, under the same name.
    said = {field.name: getattr(part, field.name) for part in (answer, turn) for field in fields(part)}
    del said["answer"]
    return Answered(question=question.id, seat=question.seat, kind=question.kind, marks=marks, **said)
