"""The one place where secrets are kept: a view is the events addressed to a seat, and its own notes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, TypeVar, cast

from llm_town.rules.events import ALL, Audience, Dealt, Event, Night, Out, Seated, Speech
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.rulebook import Role, Rulebook


class Addressed(Protocol):
    @property
    def audience(self) -> Audience: ...


A = TypeVar("A", bound=Addressed)
E = TypeVar("E", bound=Event)


def seen_by(seat: str | None, lines: Iterable[A]) -> list[A]:
    """What reached `seat`, or the public for None."""
    seen: list[A] = []
    deliver(lines, {seat: seen})
    return seen


def deliver(lines: Iterable[A], inboxes: Mapping[str | None, list[A]]) -> None:
    """Hand each line to its audience. Bound seats are refused more often, so a speech's `by` is withheld."""
    for line in lines:
        told = cast(A, replace(line, by=None)) if isinstance(line, Speech) else line
        if line.audience == ALL:
            for inbox in inboxes.values():
                inbox.append(told)
        else:
            for seat in line.audience:
                if seat in inboxes:
                    inboxes[seat].append(told)


@dataclass(frozen=True)
class View:
    rulebook: Rulebook
    seat: str | None
    """None for the public."""
    events: tuple[Event, ...]
    notes: str = ""
    """What the seat last wrote down for itself."""

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def seated(self) -> Seated:
        return next(event for event in self.events if isinstance(event, Seated))

    @property
    def names(self) -> tuple[str, ...]:
        return self.seated.names

    @cached_property
    def _dealt(self) -> Dealt:
        return next(event for event in self.events if isinstance(event, Dealt))

    @property
    def me(self) -> str:
        return self._dealt.player

    @property
    def role(self) -> Role:
        return self.rulebook.roles[self._dealt.role]

    @cached_property
    def out(self) -> dict[str, Out]:
        return {event.player: event for event in self.of(Out)}

    @cached_property
    def alive(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.out)

    @cached_property
    def day(self) -> int:
        """The number of this night, or of the day that follows it."""
        return len(self.of(Night))

    @cached_property
    def today(self) -> tuple[Event, ...]:
        """All since night last fell."""
        for index in reversed(range(len(self.events))):
            if isinstance(self.events[index], Night):
                return self.events[index:]
        return self.events

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.rulebook.roles, self.events)

    def public(self) -> "View":
        return View(self.rulebook, None, tuple(seen_by(None, self.events)))
