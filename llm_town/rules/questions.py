"""What the Judge asks of a seat, and what it answers."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeVar

from llm_town.rules.events import By, Event, Riddle
from llm_town.rules.statements import Appeal, Query, Statement

MAX_SPEECH: Final = 1000
"""Characters in one speech."""
MAX_REASON: Final = 200
"""Characters in the reason for a vote."""

ACCUSING: Final = ("floor", "cut_in", "open_floor")
"""The speeches that can accuse, and put a question that must be answered."""
AFTERWORD: Final = "afterword"
"""A word after the reveal. It is out of role, so it makes no statement."""
TALK: Final = frozenset({*ACCUSING, "introduction", "defence", "last_word", "reply", "whisper", AFTERWORD})
HAND: Final = "hand"
"""Does this seat want to speak? It answers `RAISE`, or nothing."""
RAISE: Final = "raise"

Cause = Literal[
    "contradicted",
    "asked",
    "accused",
    "news",  # a player whom the seat accused has claimed a role
    "named",
    "hand",  # the seat asks for the open floor
    "claim",  # the last chance, before a ballot, to answer the claim of a role
    "answered",  # a person's question or accusation has had its answer
]


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    """Stable, and made only of what the seat knows: `2/vote/Ada/1` is Ada's first vote of day 2."""
    seat: str
    kind: str
    """One of `TALK`, `HAND`, or a choice: vote, kill, overrule, protect, check, love, seance, test, guess."""
    options: tuple[str, ...]
    """With the floor, who may be accused. With a whisper, who may hear it."""
    optional: bool = False
    """Whether to choose nothing is an answer."""
    to: str | None = None
    """Whose words are to be answered. For killers who differed, whose pick the others may join."""
    riddle: Riddle | None = None
    cause: Cause | None = None
    """Why the seat has the open floor, or may ask for it. A hand with no cause is for cutting in."""
    takes_reason: bool = False
    """Whether a few words may go with this choice."""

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
    notes: str = ""
    """What the seat wants to remember. They replace its earlier notes, and only its own view has them."""
    plain: str = ""
    """The advisor's wording, if `text` is a model's retelling of it."""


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
