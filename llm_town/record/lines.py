"""The lines of a transcript: a header, the engine's events, and the record's own notes.

These are stored, so a field may be added, with a default, but never renamed or removed.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from pydantic import Field, TypeAdapter

from llm_town.rules.events import ALL, Audience, By, Event
from llm_town.rules.questions import Answer
from llm_town.rules.statements import Appeal, Query, Statement
from llm_town.talk.ledger import Mark, Rejection

FORMAT: Final = 1
HUMAN: Final = "human"
PUBLIC: Final = "public"
"""A viewer is this, `ALL`, or a seat's name."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    name: str
    role: str
    player: str = ""
    """`HUMAN`, a bot, or a model's name: never a path or an address."""
    persona: dict[str, Any] = field(default_factory=dict)
    style: dict[str, Any] = field(default_factory=dict)
    """A model's mode, advice, guard and temperature."""
    prompts: str = ""
    """The name of its pack."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    type: Literal["header"] = "header"
    format: int = FORMAT
    rules: str
    seed: int
    seats: tuple[Seat, ...]
    options: dict[str, Any] = field(default_factory=dict)
    luck: int = 0
    """Changes the players' own randomness, so that one deal can be played many ways."""
    narrator: str | None = None
    reader: str = ""
    """Who reads every speech: `local` or a model's name."""
    second_reader: str | None = None
    """The model that reads what people type, and the drafts of which `reader` is in doubt."""
    theme: dict[str, Any] = field(default_factory=dict)
    prompts: dict[str, str] = field(default_factory=dict)
    """The hash of each pack, by name."""
    viewer: str = ALL
    """Whose view the game was begun in, so that going on with it spoils nothing."""
    version: str = ""
    started: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered:
    """A seat's answer, stored on arrival and so before any event that follows from it."""

    type: Literal["answer"] = "answer"
    audience: Audience = ()
    question: str
    seat: str
    kind: str
    by: By
    choice: str | None = None
    text: str = ""
    statements: tuple[Statement, ...] = ()
    asks: Query | None = None
    note: bool = False
    words_by: By | None = None
    appeals: tuple[Appeal, ...] = ()
    notes: str = ""
    plain: str = ""
    marks: tuple[Mark, ...] = ()
    reasoning: str = ""
    offered: int | None = None
    rejections: tuple[Rejection, ...] = ()
    fallback: Literal["useless", "refusal"] | None = None
    unread: tuple[str, ...] = ()
    reader: str = ""
    disowned: tuple[Statement, ...] = ()

    @property
    def author(self) -> By:
        """Who found the words, which need not be who made the choice."""
        return self.words_by or self.by

    @property
    def answer(self) -> Answer:
        return Answer(
            self.by,
            self.choice,
            self.text,
            self.statements,
            self.asks,
            self.note,
            self.words_by,
            self.appeals,
            self.notes,
            self.plain,
        )


@dataclass(frozen=True, slots=True)
class Sent:
    """A message of a call: the first `shared` characters of the same message of call `base`, then `text`."""

    role: Literal["system", "user", "assistant"]
    text: str
    base: int | None = None
    shared: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    type: Literal["call"] = "call"
    audience: Audience = ()
    number: int
    seat: str | None
    """None for the narrator and the reader."""
    question: str
    purpose: str
    digest: str
    """Of the request, so that a resumed game need not pay for it again."""
    messages: tuple[Sent, ...]
    model: str
    sampling: dict[str, int | float]
    draft: str
    reasoning: str = ""
    finish: Literal["stop", "length", "refusal"] = "stop"
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int
    cost: float | None = None
    seconds: float
    retries: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Narration:
    type: Literal["narration"] = "narration"
    audience: Audience
    cue: str
    """`opening`, `dawn/2`, `verdict/2` or `ending`."""
    text: str
    by: By


Line = Event | Answered | Call | Narration

HEADER: Final = TypeAdapter(Header)
LINE: Final[TypeAdapter[Line]] = TypeAdapter(Annotated[Line, Field(discriminator="type")])
