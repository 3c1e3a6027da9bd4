"""What a seat knows: a set of possible roles for each player, and its own deeds.

Knowledge comes from the Judge and from counting, never from speech. A statement is judged against it and not
against the hidden truth, or a refusal would be an oracle.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from llm_town.rules.events import Ballot, Checked, Dealt, Event, Out, Pointed, Seance, Seated, Shown
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Statement

Roles = frozenset[str]

_TELLING = frozenset((Seated, Dealt, Shown, Checked, Pointed, Seance, Ballot, Out))
"""Most events are talk, and are passed over at once."""


class Knowledge:
    def __init__(self, roles: Mapping[str, Role], events: Iterable[Event]) -> None:
        """From one seat's events, that seat's knowledge. From all of a game's, the truth."""
        self._roles = roles
        self._killers = self._where(lambda role: role.killer)
        self._town = self._where(lambda role: role.side == "town")
        self._events = [event for event in events if type(event) in _TELLING]

    @cached_property
    def possible(self) -> Mapping[str, Roles]:
        seated = next(event for event in self._events if isinstance(event, Seated))
        told = dict.fromkeys(seated.names, frozenset(seated.counts))
        for name, narrowed in self._narrowings(seated.counts):
            told[name] &= narrowed
        left = _by_counting(frozenset(Counter(told.values()).items()), tuple(seated.counts.items()))
        return {name: left[roles] for name, roles in told.items()}

    @cached_property
    def killers(self) -> dict[str, bool]:
        """Whether each player is a killer, for those of whom it is known."""
        verdicts = {roles: _within(roles, self._killers) for roles in set(self.possible.values())}
        return {
            name: killer for name, roles in self.possible.items() if (killer := verdicts[roles]) is not None
        }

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
            case "voted":
                ballots = (event.votes for event in self._events if isinstance(event, Ballot))
                return bool(statement.value) and any(votes.get(about) == statement.value for votes in ballots)
            case "out":
                return any(isinstance(event, Out) and event.player == about for event in self._events)
            case "witness":
                return False
            case "intends":
                return None
            case "checked" if self.is_killer(about) is (statement.value == "clear"):
                return False
            case "checked" | "protected" | "ghost" | "loves":
                return statement in self._deeds[speaker] if speaker in self._deeds else None

    @cached_property
    def _deeds(self) -> dict[str, set[Statement]]:
        """What each player may truly say of their nights, if all their deeds are among these events."""
        deeds = {event.player: set[Statement]() for event in self._events if isinstance(event, Dealt)}
        for event in self._events:
            if isinstance(event, Checked | Pointed | Seance) and event.actor in deeds:
                deeds[event.actor].update(_tellings(event))
        return deeds

    def _holds(self, name: str, roles: Roles) -> bool | None:
        return _within(self.possible[name], roles)

    def _where(self, test: Callable[[Role], bool]) -> Roles:
        return frozenset([id for id, role in self._roles.items() if test(role)])

    def _meant(self, id: str | None) -> Roles:
        role = self._roles.get(id or "")
        return frozenset((role.id, *role.includes)) if role else frozenset()

    def _narrowings(self, in_play: Iterable[str]) -> Iterator[tuple[str, Roles]]:
        everybody = frozenset(self._roles)
        harmless = everybody - self._killers
        # The killers spare their own, unless one of them can betray the rest.
        prey = everybody - (self._where(lambda role: role.betrays).intersection(in_play) or self._killers)
        for event in self._events:
            if isinstance(event, Out):
                if event.role:
                    yield event.player, frozenset((event.role,))
                elif event.mafia is not None:
                    yield event.player, self._killers if event.mafia else harmless
                elif event.cause in ("murder", "rendition"):
                    yield event.player, prey
                elif telltale := self._leaving_by(event.cause):
                    yield event.player, telltale
            elif isinstance(event, Dealt):
                yield event.player, frozenset((event.role,))
            elif isinstance(event, Checked):
                yield event.target, self._killers if event.mafia else harmless
            elif isinstance(event, Shown):
                yield from ((name, frozenset(event.roles)) for name in event.players)

    def _leaving_by(self, cause: str) -> Roles:
        return self._where(lambda role: role.leaves_by == cause)


def _within(possible: Roles, roles: Roles) -> bool | None:
    return True if possible <= roles else False if possible.isdisjoint(roles) else None


def _tellings(event: Checked | Pointed | Seance) -> Iterator[Statement]:
    """The statements that this deed makes true for its doer."""
    match event:
        case Checked():
            yield Statement("checked", event.target, "mafia" if event.mafia else "clear")
        case Pointed(deed="protect"):
            yield Statement("protected", event.target)
        case Pointed(deed="love"):
            yield Statement("loves", event.target)
        case Seance():
            yield Statement("ghost", event.pointed)
            yield Statement("ghost", event.pointed, event.ghost)


@lru_cache(maxsize=1024)
def _by_counting(
    tally: frozenset[tuple[Roles, int]], counts: tuple[tuple[str, int], ...]
) -> dict[Roles, Roles]:
    """Keep the roles that each player has in some full deal that fits what was told.

    `tally` has how many players were told to have each set of roles. Such players are alike, so the answer is
    what is left of each set, and it serves many seats and games.

    Find one such deal. A player can take another role exactly when a chain of swaps leads from that role back
    to the one that they give up (Régin's filter for cardinality constraints).
    """
    # Those with the least choice go first, so that few have to be moved.
    told = sorted((roles for roles, players in tally for _ in range(players)), key=len)
    room = dict(counts)
    holders: dict[str, list[int]] = {role: [] for role in room}

    def seat(player: int, tried: set[str]) -> bool:
        for role in told[player]:
            if len(holders[role]) < room[role]:
                holders[role].append(player)
                return True
        for role in told[player] - tried:
            tried.add(role)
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
    dealt = {told[player]: role for role, held in holders.items() for player in held}
    return {roles: frozenset(it for it in roles if role in reaches[it]) for roles, role in dealt.items()}
