"""What the host asks of whoever sits in a seat."""

from dataclasses import dataclass
from typing import Literal, Protocol

from llm_town.models import Completion, Request
from llm_town.rules.questions import Answer, Question
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.ledger import Rejection
from llm_town.talk.reading import Reading


@dataclass(frozen=True, slots=True)
class Turn:
    """An answer, and how it came about."""

    answer: Answer
    reasoning: str = ""
    offered: int | None = None
    """How many options a model chose among."""
    rejections: tuple[Rejection, ...] = ()
    fallback: Literal["useless", "refusal"] | None = None
    """Why the model's own choice or words could not be used."""
    unread: tuple[str, ...] = ()
    """Published words of which the reader was in doubt."""
    reader: str = ""
    """Who read the words. A bot gives its statements itself."""
    disowned: tuple[Statement, ...] = ()
    """What a person was asked about, and said that their words did not mean."""

    @classmethod
    def of(cls, answer: Answer, reading: Reading | None) -> "Turn":
        if reading is None:
            return cls(answer)
        unsure = (*reading.doubts.values(), *reading.of("foreign"))
        return cls(
            answer, unread=tuple(dict.fromkeys(point.words for point in unsure)), reader=reading.reader
        )


class Player(Protocol):
    async def play(self, view: View, question: Question) -> Turn: ...


class Caller(Protocol):
    """A model whose calls go on the record."""

    def room(self) -> int: ...

    async def call(self, request: Request, *, question: str, purpose: str) -> Completion: ...
