"""What a seat knows: a set of possible roles for each player, and its own deeds.

Knowledge comes from the Judge and from counting, never from speech. A statement is judged against it and not
against the hidden truth, or a refusal would be an oracle.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from llm_town.rules.events import Ballot, Checked, Dealt, Event, Out, Pointed, Seance, Seated, Shown
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Statement

Roles = frozenset[str]

_TELLING = (Seated, Dealt, Shown, Checked, Pointed, Seance, Ballot, Out)
"""Most events are talk, and are passed over at once."""


class Knowledge:
    def __init__(self, roles: Mapping[str, Role], events: Iterable[Event]) -> None:
        """From one seat's events, that seat's knowledge. From all of a game's, the truth."""
        self._roles = roles
        self._killers = self._where(lambda role: role.killer)
        self._town = self._where(lambda role: role.side == "town")
        self._deeds: set[tuple[str | None, Statement]] = set()
        self._witnessed: set[str] = set()
        """The players whose every deed is among these events."""
        counts: dict[str, int] = {}
        told: dict[str, Roles] = {}
        for event in events:
            if not isinstance(event, _TELLING):
                continue
            if isinstance(event, Seated):
                counts, told = event.counts, dict.fromkeys(event.names, frozenset(event.counts))
            elif isinstance(event, Dealt | Shown | Checked | Out):
                for name, narrowed in self._narrowings(event, counts):
                    told[name] &= narrowed
            if isinstance(event, Dealt):
                self._witnessed.add(event.player)
            elif isinstance(event, Checked | Pointed | Seance | Ballot | Out):
                self._deeds.update(_deeds_in(event))
        self.possible: Mapping[str, Roles] = dict(
            zip(told, _by_counting(tuple(told.values()), tuple(counts.items())), strict=True)
        )

    def is_killer(self, name: str) -> bool | None:
        return self._holds(name, self._killers)

    def is_town(self, name: str) -> bool | None:
        return self._holds(name, self._town)

    def judge(self, speaker: str, statement: Statement) -> bool | None:
        """True or False where that is known of `speaker`'s statement, else None."""
        about = statement.about
        match statement.kind:
            case "role":
                return self._holds(about, self._meant(statement.value))
            case "not_role":
                return self._holds(about, frozenset(self._roles) - self._meant(statement.value))
            case "innocent" | "trust":
                return self.is_town(about)
            case "accuse":
                return self.is_killer(about)
            case "voted" | "out":
                return (None, statement) in self._deeds
            case "witness":
                return False
            case "intends":
                return None
            case "checked" if self.is_killer(about) is (statement.value == "clear"):
                return False
            case "checked" | "protected" | "ghost" | "loves":
                return (speaker, statement) in self._deeds if speaker in self._witnessed else None

    def _holds(self, name: str, roles: Roles) -> bool | None:
        possible = self.possible[name]
        return True if possible <= roles else False if possible.isdisjoint(roles) else None

    def _where(self, test: Callable[[Role], bool]) -> Roles:
        return frozenset([id for id, role in self._roles.items() if test(role)])

    def _meant(self, id: str | None) -> Roles:
        role = self._roles.get(id or "")
        return frozenset((role.id, *role.includes)) if role else frozenset()

    def _killer_or_not(self, killer: bool) -> Roles:
        return self._killers if killer else frozenset(self._roles) - self._killers

    def _prey(self, in_play: Iterable[str]) -> Roles:
        """The killers spare their own, unless one of them can betray the rest."""
        traitors = self._where(lambda role: role.betrays).intersection(in_play)
        return frozenset(self._roles) - (traitors or self._killers)

    def _narrowings(
        self, event: Dealt | Shown | Checked | Out, in_play: Iterable[str]
    ) -> Iterator[tuple[str, Roles]]:
        match event:
            case Dealt(player=name, role=role) | Out(player=name, role=str(role)):
                yield name, frozenset((role,))
            case Checked(target=name, mafia=mafia) | Out(player=name, mafia=bool(mafia)):
                yield name, self._killer_or_not(mafia)
            case Shown():
                yield from ((name, frozenset(event.roles)) for name in event.players)
            case Out(cause="murder" | "rendition"):
                yield event.player, self._prey(in_play)
            case Out(cause=cause):
                if telltale := self._where(lambda role: role.leaves_by == cause):
                    yield event.player, telltale


def _deeds_in(event: Checked | Pointed | Seance | Ballot | Out) -> Iterator[tuple[str | None, Statement]]:
    """The statements that this event makes true, and for whom to say: None is anybody."""
    match event:
        case Checked():
            yield event.actor, Statement("checked", event.target, "mafia" if event.mafia else "clear")
        case Pointed(deed="protect"):
            yield event.actor, Statement("protected", event.target)
        case Pointed(deed="love"):
            yield event.actor, Statement("loves", event.target)
        case Seance():
            yield event.actor, Statement("ghost", event.pointed)
            yield event.actor, Statement("ghost", event.pointed, event.ghost)
        case Out():
            yield None, Statement("out", event.player)
        case Ballot():
            yield from ((None, Statement("voted", *vote)) for vote in event.votes.items() if vote[1])


@lru_cache(maxsize=4096)
def _by_counting(told: tuple[Roles, ...], counts: tuple[tuple[str, int], ...]) -> tuple[Roles, ...]:
    """Keep the roles that each player has in some full deal that fits what was told.

    Find one such deal. A player can take another role exactly when a chain of swaps leads from that role back
    to the one that they give up (Régin's filter for cardinality constraints).
    """
    room = dict(counts)
    holders: dict[str, list[int]] = {role: [] for role in room}

    def seat(player: int, tried: set[str]) -> bool:
        for role in told[player] - tried:
            tried.add(role)
            if len(holders[role]) < room[role]:
                holders[role].append(player)
                return True
            for other in holders[role]:
                if seat(other, tried):
                    holders[role][holders[role].index(other)] = player
                    return True
        return False

    for player in range(len(told)):
        seat(player, set())

    reaches = {role: {role}.union(*(told[player] for player in held)) for role, held in holders.items()}
    for via in reaches:
        for reached in reaches.values():
            if via in reached:
                reached |= reaches[via]
    dealt = {player: role for role, held in holders.items() for player in held}
    return tuple(
        frozenset(role for role in roles if dealt[player] in reaches[role])
        for player, roles in enumerate(told)
    )
