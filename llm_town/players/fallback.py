"""What a seat does when none of its model's replies can be used."""

from collections.abc import Sequence
from dataclasses import replace

from llm_town.players.advisor import moves, shortlist
from llm_town.players.player import Turn
from llm_town.players.style import Fallback
from llm_town.rules.dice import Dice
from llm_town.rules.questions import Answer, Question
from llm_town.rules.view import View
from llm_town.talk.ledger import Rejection


def fall_back(
    policy: Fallback,
    view: View,
    question: Question,
    dice: Dice,
    rejections: Sequence[Rejection],
    wanted: str | None = None,
) -> Turn:
    """A legal answer, flagged. If only the words failed, the choice that was `wanted` stands if it can."""
    if policy in ("advisor", "random"):
        answer = _in_plain_wording(policy, view, question, dice, wanted)
    elif wanted in question.options and not question.is_talk:
        answer = Answer("model", wanted)
    else:
        answer = Answer("fallback", None if question.optional else dice.pick(question.options))
    is_refusal = any(rejection.fault == "refusal" for rejection in rejections)
    return Turn(answer, rejections=tuple(rejections), fallback="refusal" if is_refusal else "useless")


def _in_plain_wording(
    policy: Fallback, view: View, question: Question, dice: Dice, wanted: str | None
) -> Answer:
    legal = moves(view, question, dice)
    if meant := [move for move in legal if wanted and move.answer.choice == wanted]:
        answer = meant[0].answer
    else:
        answer = (shortlist(view, question, dice)[0] if policy == "advisor" else dice.pick(legal)).answer
    return replace(answer, by="model" if meant else "fallback", words_by="fallback" if answer.text else None)
