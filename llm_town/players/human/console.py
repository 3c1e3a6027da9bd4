"""What a person's seat needs of a terminal. All text here is plain, and may hold other players' words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class Leaving(Exception):  # noqa: N818 (it is no error)
    """The person wants to stop here, or their input has ended."""


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    options: Sequence[str] = ()
    """Shown numbered from 1."""
    tip: str = ""
    completions: Sequence[str] = ()
    again: bool = False
    """The question is still on the screen."""


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    rows: Sequence[tuple[str, str]]
    """Paragraphs, each with its label."""


class Console(Protocol):
    has_shown_secrets: bool

    async def read(self, prompt: Prompt) -> str:
        """One line. Raises `Leaving` at the end of input."""

    def open(self, page: Page) -> None: ...

    def object(self, reason: str) -> None:
        """Tell the person, and nobody else, why that answer will not do."""
