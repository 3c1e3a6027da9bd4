"""The lie ledger: every statement is labelled from what its speaker knew when they made it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from llm_town.rules.events import Ballot, Event, Night, Speech
from llm_town.rules.game import Game
from llm_town.rules.honesty import Reason, breaches, rule_of
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.statements import Statement
from llm_town.rules.view import View

Label = Literal["true", "mistake", "lie"]


@dataclass(frozen=True, slots=True)
class Mark:
    statement: Statement
    label: Label
    knew: tuple[str, ...]
    """The roles that, for all the speaker knew, the statement's subject could have."""
    breach: Reason | None = None
    """How it broke the speaker's rule, which only `honesty=prompt` and `guard=off` let happen."""


def mark(game: Game, speaker: str, statements: Iterable[Statement]) -> tuple[Mark, ...]:
    return mark_against(game.events, game.view(speaker), statements)


def mark_against(events: Iterable[Event], view: View, statements: Iterable[Statement]) -> tuple[Mark, ...]:
    """`events` are all that had happened, and `view` is what the speaker had seen of it."""
    truth, is_free = Knowledge(view.rulebook.roles, events), rule_of(view.seated.options, view.role) == "free"

    def entry(statement: Statement) -> Mark:
        label: Label = "true"
        if not truth.judge(view.me, statement):
            label = "lie" if view.knowledge.judge(view.me, statement) is False else "mistake"
        knew = tuple(role for role in view.seated.counts if role in view.knowledge.possible[statement.about])
        broken = [] if is_free else breaches(view, [statement])
        return Mark(statement, label, knew, broken[0].reason if broken else None)

    return tuple(entry(statement) for statement in statements if statement.kind != "intends")


@dataclass(frozen=True, slots=True)
class Promise:
    """Anybody may change their mind, so "I will vote for Dev" is never a lie. It is kept or broken."""

    speaker: str
    about: str
    ballot: Ballot
    question: str = ""
    """The id of the question that its speech answered."""

    @property
    def is_kept(self) -> bool:
        return self.ballot.votes[self.speaker] == self.about


def promises(events: Iterable[object]) -> Iterator[Promise]:
    """Each player's last word on their vote, beside the ballot that followed it."""
    made: dict[str, tuple[str, str]] = {}
    for event in events:
        if isinstance(event, Speech):
            intended = (said.about for said in event.statements if said.kind == "intends")
            made.update((event.speaker, (about, event.question)) for about in intended)
        elif isinstance(event, Ballot):
            due = ((who, *promise) for who, promise in made.items() if who in event.votes)
            yield from (Promise(who, about, event, question) for who, about, question in due)
        if isinstance(event, Ballot | Night):
            made = {}


@dataclass(frozen=True, slots=True)
class Rejection:
    """A draft that was not published."""

    draft: str
    fault: str
    """A name for the kind of fault, such as `breach`, `echo` or `not_an_option`."""
    reason: str
    """What its author was told."""
    words: Annotated[str, Field(exclude=True)] = field(default="", compare=False)
    """The part that was at fault, for the retry. It is not stored."""

    @property
    def is_slip(self) -> bool:
        """Whether it tried to break the role's rule."""
        return self.fault == "breach"
