"""What the Judge asks of a seat, and what it answers."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

from llm_town.rules.events import By, Event, Riddle
from llm_town.rules.statements import Appeal, Query, Statement

MAX_SPEECH: Final = 1000
"""Characters in one speech."""

TALK: Final = frozenset({"introduction", "floor", "defence", "last_word", "reply", "cut_in", "whisper"})
ACCUSING: Final = ("floor", "cut_in")
"""The speeches that can accuse, and put a question that must be answered."""
HAND: Final = "hand"
"""Does this seat want to cut in? It answers `RAISE`, or nothing."""
RAISE: Final = "raise"


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    """Stable, and made only of what the seat knows: `2/vote/Ada/1` is Ada's first vote of day 2."""
    seat: str
    kind: str
    """One of `TALK`, `HAND`, or a choice: vote, kill, overrule, protect, check, love, seance, test, guess."""
    options: tuple[str, ...]
    """With the floor or a cut-in, who may be accused. With a whisper, who may hear it."""
    optional: bool = False
    """Whether to choose nothing is an answer."""
    to: str | None = None
    """Whose accusation or query is to be answered."""
    riddle: Riddle | None = None

    @property
    def is_talk(self) -> bool:
        return self.kind in TALK

    @property
    def is_forced(self) -> bool:
        return not self.optional and len(self.options) == 1


@dataclass(frozen=True, slots=True)
class Answer:
    """A choice, a speech, or both. With neither, it passes."""

    by: By
    choice: str | None = None
    text: str = ""
    statements: tuple[Statement, ...] = ()
    asks: Query | None = None
    note: bool = False
    """Pass this whisper as a note, which the table does not see."""
    words_by: By | None = None
    """Who found the words, if not the one who made the choice."""
    appeals: tuple[Appeal, ...] = ()


T = TypeVar("T")

Script = Generator[Event | list[Question], Sequence[Answer], T]
"""A part of a rulebook. It yields events, and lists of questions that can be asked at once, to which it is
sent the answers in the same order."""


def ask(question: Question) -> Script[Answer]:
    (answer,) = yield [question]
    return answer


def together(scripts: Sequence[Script[None]]) -> Script[None]:
    """Put the first questions of all the scripts at once, then let each finish in its turn."""
    waiting: list[tuple[Script[None], list[Question]]] = []
    for script in scripts:
        for step in script:
            if isinstance(step, list):
                waiting.append((script, step))
                break
            yield step
    answers = iter((yield [question for _, questions in waiting for question in questions]))
    for script, questions in waiting:
        reply: Sequence[Answer] = [next(answers) for _ in questions]
        try:
            while True:
                reply = yield script.send(reply)
        except StopIteration:
            continue
