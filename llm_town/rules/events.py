"""All that happens in a game.

Events are frozen, and each names its audience: `ALL`, or the players who are told of it. There is no default,
so nothing becomes public by being forgotten. They are stored as they are, so a field may be added, with a
default, but never renamed or removed.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Final, Literal

from llm_town.rules.statements import Appeal, Query, Statement

ALL: Final = "all"
Audience = Literal["all"] | tuple[str, ...]
Winner = Literal["town", "mafia", "draw"]
By = Literal["model", "forced", "fallback", "bot", "human", "timeout"]
Occasion = Literal[
    "introduction",
    "floor",
    "defence",
    "last_word",
    "reply",
    "cut_in",
    "open_floor",
    "whisper",
    "note",
    "vote",  # its reason, which is found inside the ballot
    "afterword",  # after the reveal, out of role
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Seated:
    """The table in its order, how many of each role are in play, and the house rules."""

    type: Literal["seated"] = "seated"
    audience: Audience
    rules: str
    names: tuple[str, ...]
    counts: dict[str, int]
    options: dict[str, bool | int | float | str | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Dealt:
    type: Literal["dealt"] = "dealt"
    audience: Audience
    player: str
    role: str
    card: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Shown:
    """The Judge shows that each of `players` holds one of `roles`, without saying which."""

    type: Literal["shown"] = "shown"
    audience: Audience
    players: tuple[str, ...]
    roles: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    """Night falls. Every role of the set-up is called, alive or not, so the calls give nothing away."""

    type: Literal["night"] = "night"
    audience: Audience
    number: int
    calls: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Pointed:
    """A silent gesture. The deed is the kind of the question: kill, overrule, protect or love."""

    type: Literal["pointed"] = "pointed"
    audience: Audience
    actor: str
    deed: str
    target: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Agreed:
    """The killers have their victim."""

    type: Literal["agreed"] = "agreed"
    audience: Audience
    victim: str
    by_lot: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Checked:
    type: Literal["checked"] = "checked"
    audience: Audience
    actor: str
    target: str
    mafia: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Seance:
    type: Literal["seance"] = "seance"
    audience: Audience
    actor: str
    ghost: str
    pointed: str


@dataclass(frozen=True, slots=True)
class Riddle:
    """The Test's question: is `about` in the Mafia? Each twist wraps it in one more negation."""

    about: str
    twists: int

    def truth(self, mafia: bool) -> Literal["yes", "no"]:
        return "yes" if mafia == (self.twists % 2 == 0) else "no"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tested:
    __test__ = False  # not for pytest to collect

    type: Literal["tested"] = "tested"
    audience: Audience
    player: str
    riddle: Riddle
    answer: str
    passed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Dawn:
    type: Literal["dawn"] = "dawn"
    audience: Audience
    day: int
    saved: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Out:
    """A player leaves: by murder, test, grief, jail, rendition or lynching. The rest is None unless told."""

    type: Literal["out"] = "out"
    audience: Audience
    player: str
    cause: str
    mafia: bool | None = None
    role: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Speech:
    type: Literal["speech"] = "speech"
    audience: Audience
    speaker: str
    occasion: Occasion
    text: str
    statements: tuple[Statement, ...]
    to: str | None = None
    """Who is answered, or whispered to."""
    accused: str | None = None
    asks: Query | None = None
    question: str = ""
    """The id of the question that this answers."""
    by: By | None = None
    """Who found the words. It is secret, and None in every seat's view."""
    appeals: tuple[Appeal, ...] = ()
    plain: str = ""
    """The advisor's wording of the same point, if a model put it into its own."""

    @property
    def unadorned(self) -> "Speech":
        """As the bots hear it, or they would take a figure of speech for something more to answer."""
        return replace(self, text=self.plain, plain="") if self.plain else self


@dataclass(frozen=True, slots=True, kw_only=True)
class Passed:
    type: Literal["passed"] = "passed"
    audience: Audience
    speaker: str
    occasion: Occasion


@dataclass(frozen=True, slots=True, kw_only=True)
class Whispered:
    """What the table sees of a whisper."""

    type: Literal["whispered"] = "whispered"
    audience: Audience
    speaker: str
    to: str


@dataclass(frozen=True, slots=True, kw_only=True)
class FloorOpened:
    """The rounds are over, and the floor goes to whoever has something new."""

    type: Literal["floor_opened"] = "floor_opened"
    audience: Audience


@dataclass(frozen=True, slots=True, kw_only=True)
class VoteCalled:
    """A call for the vote has carried, so the talk ends when the turns that are due have been had."""

    type: Literal["vote_called"] = "vote_called"
    audience: Audience
    speaker: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BallotCalled:
    type: Literal["ballot_called"] = "ballot_called"
    audience: Audience
    number: int
    runoff: tuple[str, ...] = ()
    warning: bool = False
    """Night is about to fall."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    """Whom each voter chose. None abstains."""

    type: Literal["ballot"] = "ballot"
    audience: Audience
    votes: dict[str, str | None]
    reasons: tuple[Speech, ...] = ()
    """Of those voters who gave one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lot:
    type: Literal["lot"] = "lot"
    audience: Audience
    among: tuple[str, ...]
    drawn: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NoMajority:
    """Night falls with nobody lynched."""

    type: Literal["no_majority"] = "no_majority"
    audience: Audience


@dataclass(frozen=True, slots=True)
class Fate:
    name: str
    role: str
    card: str
    survived: bool
    won: bool
    aims: dict[str, bool]
    """The role's own aims, beside survival and the side's win."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reveal:
    type: Literal["reveal"] = "reveal"
    audience: Audience
    winner: Winner
    fates: tuple[Fate, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class End:
    type: Literal["end"] = "end"
    audience: Audience
    winner: Winner


Event = (
    Seated
    | Dealt
    | Shown
    | Night
    | Pointed
    | Agreed
    | Checked
    | Seance
    | Tested
    | Dawn
    | Out
    | Speech
    | Passed
    | Whispered
    | FloorOpened
    | VoteCalled
    | BallotCalled
    | Ballot
    | Lot
    | NoMajority
    | Reveal
    | End
)


def speeches(lines: Iterable[object]) -> Iterator[Speech]:
    """All that was said, the reasons inside ballots too."""
    for line in lines:
        if isinstance(line, Speech):
            yield line
        elif isinstance(line, Ballot):
            yield from line.reasons
