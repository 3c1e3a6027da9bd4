"""What every display draws. A scene is plain data, and every text in it is one clean line."""

from dataclasses import dataclass
from typing import Literal

from llm_town.rules.events import Winner
from llm_town.show.asides import Aside
from llm_town.show.epilogue import Standing

ArrowKind = Literal["accuse", "ask", "vote", "whisper", "kill", "protect", "check", "love", "ghost"]


@dataclass(frozen=True, slots=True)
class Arrow:
    kind: ArrowKind
    source: str
    target: str


@dataclass(frozen=True, slots=True)
class Badge:
    """What the viewer now knows of a player's role."""

    name: str
    label: str
    side: str
    """`town` or `mafia`, or empty if that is still open."""
    exact: bool = True


@dataclass(frozen=True, slots=True)
class NameCard:
    name: str
    trade: str
    player: str
    """Who plays the seat. It is a secret, since models can be cast by role."""


@dataclass(frozen=True, slots=True)
class Reason:
    voter: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    number: int
    """Its place among this viewer's scenes, from 1."""
    kind: str
    """The type of its line in the transcript."""
    moment: int
    """How many public lines there have been: a clock that all views share, and that counts no secret."""
    text: str
    aloud: str = ""
    """What the Judge says to people at the table, where that is not `text`."""
    phase: str = ""
    """The name of the night or day that begins here."""
    actor: str = ""
    """Who speaks, acts or leaves."""
    occasion: str = ""
    """What stands between a speaker's name and the words, or how a player left, or who found a narration."""
    only_for: tuple[str, ...] = ()
    """Who saw it, if it was secret."""
    arrows: tuple[Arrow, ...] = ()
    badges: tuple[Badge, ...] = ()
    asides: tuple[Aside, ...] = ()
    footnote: str = ""
    """Under a person's own speech, what the table took from it. Under a ballot, the broken promises.
    Under the reveal, why that side won."""

    # Each of the rest belongs to one kind: seated, speech, ballot, reveal or end.
    title: str = ""
    seats: tuple[NameCard, ...] = ()
    is_fallback: bool = False
    abstained: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    """Those who voted alike stand together, the largest pile first."""
    winner: Winner | None = None
    standings: tuple[Standing, ...] = ()
    accounts: tuple[tuple[str, str], ...] = ()
