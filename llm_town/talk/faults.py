"""What can be wrong with a draft, and how its author is told."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from llm_town.files import read_toml, shipped
from llm_town.talk.ledger import Rejection


@dataclass(frozen=True, slots=True)
class Fault:
    name: str
    """A key of `prompts/guard.toml`."""
    detail: object = ""
    words: str = ""
    """The part of the draft that is at fault, if only a part is."""

    @property
    def reason(self) -> str:
        return _reasons()[self.name].format(self.detail)

    def reject(self, draft: str) -> Rejection:
        return Rejection(draft, self.name, self.reason, self.words)


def parrots(text: str) -> Iterator[Fault]:
    """A model may take the reason for a retry as part of what it is to say."""
    if _instructions().search(text):
        yield Fault("thoughts")


@cache
def _instructions() -> re.Pattern[str]:
    """The fixed stretches of the reasons that are long enough to be nobody's own words."""
    stretches = (part.strip() for reason in _reasons().values() for part in re.split(r'\{0\}|[".:(]', reason))
    return re.compile("|".join(re.escape(part) for part in stretches if part.count(" ") > 2), re.IGNORECASE)


@cache
def _reasons() -> dict[str, str]:
    return read_toml(shipped("prompts") / "guard.toml")
