"""The trained model never sees a player's name, so any name suits it, and none can instruct it."""

import re
from collections.abc import Sequence

from llm_town.talk.english.names import mentions
from llm_town.talk.quoting import single_stops

SPEAKER = "Jo"
OTHERS = ("Sam", "Max", "Lee", "Kim", "Ben", "Alex", "Pat", "Ray")
"""Each is one token."""

_ANY = re.compile(rf"\b(?:{'|'.join((SPEAKER, *OTHERS))})\b", re.IGNORECASE)


class StandIns:
    """Given out in the order in which the players come up."""

    def __init__(self, names: Sequence[str], speaker: str = "") -> None:
        self._names = names
        self._speaker = speaker
        self._others: list[str] = []

    @property
    def given(self) -> tuple[str, ...]:
        """The players who have a stand-in so far."""
        return tuple(self._others)

    @property
    def suffice(self) -> bool:
        return len(self._others) <= len(OTHERS)

    def of(self, name: str) -> str:
        if name == self._speaker:
            return SPEAKER
        if name not in self._others:
            self._others.append(name)
        return OTHERS[self._others.index(name) % len(OTHERS)]

    def hide(self, text: str) -> str:
        parts, done = [], 0
        for mention in mentions(text, self._names):
            parts += [text[done : mention.start], self.of(mention.name)]
            done = mention.end
        return "".join([*parts, text[done:]])

    def restore(self, text: str) -> str | None:
        """None if the text speaks of a stand-in who stands for nobody."""
        names = dict(zip((SPEAKER, *OTHERS), (self._speaker, *self._others), strict=False))
        if not all(names.get(found.title()) for found in _ANY.findall(text) if not found.islower()):
            return None
        return single_stops(_ANY.sub(lambda it: it[0] if it[0].islower() else names[it[0].title()], text))
