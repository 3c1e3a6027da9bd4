"""What the rest of the program knows of a language model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from pydantic import BaseModel


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float
    seed: int
    schema: type[BaseModel] | None = None
    """The reply is to be a JSON object of this shape."""
    choices: tuple[str, ...] = ()
    """The reply is to be one of these strings. Only some servers can be held to it."""
    min_chars: int = 0
    """The reply is to be one line of at least this length. Only the embedded model can be held to it."""
    stop: tuple[str, ...] = ()
    lane: Literal["record", "aside"] = "record"
    """Calls that extend the game's record keep to one cache slot, where no aside evicts them.

    The embedded model remembers an aside only if the next one shares less than half of it. So what sets
    an aside apart, such as its persona, belongs at its start.
    """
    cache_key: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Completion:
    text: str
    """What the model said, less its reasoning. Empty if it said nothing of use."""
    reasoning: str = ""
    finish: Literal["stop", "length", "refusal"] = "stop"
    model: str = ""
    """The model as served: never a path or an address."""
    sampling: Mapping[str, float | int] = field(default_factory=dict)
    """The settings that were really sent."""
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None
    """In dollars, where the prices are known."""
    seconds: float = 0.0
    retries: int = 0
    """Requests that failed on the way to this reply."""


class Model(Protocol):
    @property
    def name(self) -> str:
        """Fit to store and to show: never a path or an address."""

    @property
    def embedded(self) -> bool: ...

    def room(self) -> int:
        """How many characters of prompt are sure to fit the context beside a reply."""

    async def complete(self, request: Request) -> Completion: ...


class ModelSource(Protocol):
    async def open(self, name: str) -> Model:
        """The model that a user means by `name`, ready to be called."""
