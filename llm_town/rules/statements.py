"""What a speech asserts, in a form that the engine can judge."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "role",  # `about` holds the role `value`
    "not_role",
    "innocent",  # the speaker is on the town's side
    "accuse",  # `about` is one of the killers
    "trust",  # `about` is on the town's side
    "checked",  # the speaker checked `about`, and `value` is "mafia" or "clear"
    "protected",
    "ghost",  # a ghost, named in `value` or not, pointed at `about`
    "loves",
    "voted",  # `about` voted for `value` at some ballot
    "witness",  # `about` was seen in the night, or has an alibi, which nobody ever is or has
    "out",  # `about` has left the game
    "intends",  # the speaker will vote for `about`: a promise, and so neither true nor false
]


@dataclass(frozen=True, slots=True)
class Statement:
    kind: Kind
    about: str
    value: str | None = None


Topic = Literal["vote", "suspect", "role", "other"]
Reason = Literal["vote", "contradiction", "claim", "evidence", "silence", "conduct", "hunch"]
"""What a charge can rest on."""


@dataclass(frozen=True, slots=True)
class Query:
    """A question from one player to another: why that vote, whom do you suspect, what is your role."""

    to: str
    topic: Topic


@dataclass(frozen=True, slots=True)
class Appeal:
    """How a speech tries to move the table, beyond what it states. No rule of speech binds it."""

    kind: Literal["force", "reason", "asks", "request", "propose"]
    about: str
    """A player, or "all"."""
    value: str
    """Such as the force "firm", the reason "vote", the request "protect" or the proposal "spare"."""
