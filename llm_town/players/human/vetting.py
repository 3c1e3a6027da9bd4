"""A person's words are published as typed, or not at all.

A free seat is never questioned. A bound one is refused a sure breach in private, and asked of a likely one.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from llm_town.errors import TownError
from llm_town.players.human.meaning import Interpreter
from llm_town.players.player import Turn
from llm_town.rules.honesty import Breach, breaches, is_bound
from llm_town.rules.questions import AFTERWORD, MAX_REASON, MAX_SPEECH, Answer, Question
from llm_town.rules.statements import Statement
from llm_town.talk.guard.speech import unreadable
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.reading import LIKELY, Reader

MAX_OBJECTIONS = 3


class RefusedError(TownError):
    def __init__(self, rejection: Rejection, nearest: Sequence[Answer] = ()) -> None:
        super().__init__(f"{rejection.reason} Nobody else heard it.")
        self.rejection = rejection
        self.nearest = list(nearest)
        """What the person may say instead."""


def longest(question: Question) -> int:
    return MAX_REASON if question.takes_reason else MAX_SPEECH


async def vet(
    words: Interpreter,
    reader: Reader,
    text: str,
    meant: Sequence[Statement] = (),
    *,
    to: str | None = None,
    confirm: Callable[[str], Awaitable[bool]],
) -> Turn:
    """Raises `RefusedError`. What the person tells `confirm` decides only whether the words go out."""
    view, question = words.view, words.question
    if len(text) > longest(question):
        what = "a reason" if question.takes_reason else "a speech"
        reason = f"That is {len(text):,} characters, and {what} has at most {longest(question):,}."
        raise RefusedError(Rejection(text[:MAX_SPEECH], "too_long", reason))
    if question.kind == AFTERWORD:
        return Turn(Answer("human", text=text))
    reading = await reader.read(text, words.situation(to))
    if fault := next(unreadable(view, reading), None):
        raise RefusedError(fault.reject(text))
    answer = words.answer(text, reading, meant)
    heard = {said: point.words for said, point in reading.stated(LIKELY).items()}
    check(words, answer, heard)
    doubts = breaches(view, reading.doubts) if is_bound(view) else []
    for doubt in doubts:
        if await confirm(Judge.of(view).query(doubt.statement, view.me)):
            raise _refused(words, text, [doubt], heard)
    return replace(Turn.of(answer, reading), disowned=tuple(doubt.statement for doubt in doubts))


def check(words: Interpreter, answer: Answer, heard: dict[Statement, str]) -> None:
    """Raise `RefusedError` if the engine would refuse it. `heard` has the words of each statement."""
    if refusal := words.refusal(answer):
        if refusal.breaches:
            raise _refused(words, answer.text, refusal.breaches, heard)
        reason = f"The rules do not allow that here ({refusal.fault.replace('_', ' ')})."
        raise RefusedError(Rejection(answer.text, refusal.fault, reason))


def _refused(
    words: Interpreter, text: str, found: Sequence[Breach], heard: dict[Statement, str]
) -> RefusedError:
    reason = " ".join(map(Judge.of(words.view).objection, found[:MAX_OBJECTIONS]))
    offending = heard.get(found[0].statement, "")
    return RefusedError(
        Rejection(text, "breach", reason, offending), words.nearest(text, found[0], offending)
    )
