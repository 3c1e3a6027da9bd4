"""What a rulebook is made of: roles and scripts, and the table on which those scripts play.

A table holds roles, and a role's scripts take a table, so they are defined together.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from llm_town.errors import UsageError, unknown
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL, Event, Out, Pointed, Riddle, Winner
from llm_town.rules.options import Options
from llm_town.rules.questions import Cause, Question, Script

Side = Literal["town", "mafia"]
SpeechRule = Literal["free", "honest", "porky", "lover"]


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    number: int = 0


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Role:
    """Each game keeps one file a role, with its deeds beside it."""

    id: str
    title: str
    side: Side
    speech: SpeechRule
    cards: tuple[Card, ...]
    words: tuple[str, ...]
    """What people call it at the table, in lower case."""
    aliases: tuple[str, ...] = ()
    """Other ids that `--roles` and `--role` accept."""
    killer: bool = False
    """One of those whom the town must catch: "Mafia" to a check, a ghost or a verdict."""
    includes: tuple[str, ...] = ()
    """Other roles of which "I am this" is true as well."""
    unique: bool = False
    betrays: bool = False
    """A killer who can have the other killers murdered."""
    first_night_only: bool = False
    leaves_by: str | None = None
    """A way to go out that only this role has, and that therefore gives it away."""

    briefing: Callable[[Table, str], Iterable[Event]] | None = None
    """What a holder is shown with its card."""
    night: Callable[[Table, str], Script[None]] | None = None
    """What a living holder does each night."""
    follows: Callable[[Table, str], bool] | None = None
    """Whether others' deaths have taken this holder with them, by `leaves_by`."""
    epilogue: Callable[[Table, str], Script[None]] | None = None
    """What a holder is asked before the reveal."""
    aims: Callable[[Table, str, Winner], dict[str, bool]] | None = None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Rulebook:
    id: str
    title: str
    roles: Mapping[str, Role]
    """By id, in the order of the night's calls."""
    options: type[Options]
    min_seats: int
    preset: Callable[[int], dict[str, int]]
    """The roles for this many players."""
    balanced: Callable[[int], dict[str, int]]
    """The same for an even game, whatever the rulebook says."""
    play: Callable[[Table], Script[Winner]]
    """From the first event after the deal to the moment when the game is decided."""
    decided: Callable[[Table], Winner | None]

    def role(self, word: str) -> Role:
        """The role that a user means by `word`."""
        wanted = word.strip().casefold()
        for role in self.roles.values():
            if wanted == role.id or wanted in role.aliases:
                return role
        raise UsageError(unknown(f"{self.title} role", word, self.roles))


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """All that decides a game, apart from the players' answers."""

    rulebook: Rulebook
    seed: int
    seats: Mapping[str, str]
    """Each name's role id, in the order of the table."""
    options: Options
    humans: frozenset[str] = frozenset()


@dataclass(slots=True)
class Tonight:
    """What the night has in store. Nobody dies before dawn, so tonight's victim still acts."""

    victim: str | None = None
    protected: set[str] = field(default_factory=set)
    doomed: dict[str, str] = field(default_factory=dict)
    """Others who go out after the victim, and by what cause."""


class Table:
    """The true state of a game. Only the rules hold one: everybody else gets a view."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.roles: dict[str, Role] = {name: setup.rulebook.roles[id] for name, id in setup.seats.items()}
        self.cast = [role for role in setup.rulebook.roles.values() if role in self.roles.values()]
        """The roles in play, in the order of the night's calls."""
        self.cards: dict[str, Card] = {}
        self.alive = list(setup.seats)
        self.gone: dict[str, str] = {}
        """The others, in the order in which they left, and by what cause."""
        self.events: list[Event] = []
        self.day = 0
        """Night 1 comes before day 1."""
        self.tonight = Tonight()
        self.opener: str | None = None
        """Who last had the floor first."""
        self.claims: dict[str, list[str]] = {}
        """Who has claimed each role aloud."""
        self.guesses: dict[str, str] = {}
        """What seats answered in their epilogue."""
        self._asked: dict[str, int] = {}

    def dice(self, *purpose: str) -> Dice:
        """The Judge's dice, apart for each day and purpose so that one draw never shifts another."""
        return Dice(self.setup.seed, "judge", str(self.day), *purpose)

    def question(
        self,
        seat: str,
        kind: str,
        options: Iterable[str] = (),
        *,
        optional: bool = False,
        to: str | None = None,
        riddle: Riddle | None = None,
        cause: Cause | None = None,
        takes_reason: bool = False,
    ) -> Question:
        stem = f"{self.day}/{kind}/{seat}"
        self._asked[stem] = nth = self._asked.get(stem, 0) + 1
        return Question(
            f"{stem}/{nth}", seat, kind, tuple(options), optional, to, riddle, cause, takes_reason
        )

    def others(self, seat: str) -> list[str]:
        """The living, but for this one of them."""
        others = self.alive.copy()
        others.remove(seat)
        return others

    def holders(self, *roles: str) -> tuple[str, ...]:
        """Who was dealt one of these roles, alive or not."""
        return tuple([name for name, id in self.setup.seats.items() if id in roles])

    def killers(self) -> tuple[str, ...]:
        return tuple([name for name in self.alive if self.roles[name].killer])

    def counts(self) -> dict[str, int]:
        dealt = list(self.setup.seats.values())
        return {role.id: dealt.count(role.id) for role in self.cast}

    def pointed_at(self, actor: str, deed: str) -> str | None:
        """The first player at whom `actor` pointed for this deed."""
        for event in self.events:
            if isinstance(event, Pointed) and event.actor == actor and event.deed == deed:
                return event.target
        return None

    def remove(self, player: str, cause: str, *, mafia: bool | None = None, role: str | None = None) -> Out:
        self.alive.remove(player)
        self.gone[player] = cause
        return Out(audience=ALL, player=player, cause=cause, mafia=mafia, role=role)

    def aftermath(self) -> Iterator[Out]:
        """Those who follow the dead, and those who follow them."""
        for name in self.alive:
            role = self.roles[name]
            if role.follows and role.leaves_by and role.follows(self, name):
                yield self.remove(name, role.leaves_by)
                yield from self.aftermath()
                return
