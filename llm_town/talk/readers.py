"""Which reader reads which speech."""

from collections.abc import Collection
from dataclasses import dataclass

from llm_town.rules.statements import Statement
from llm_town.talk.english.reader import EmbeddedReader
from llm_town.talk.reading import CERTAIN, FAINT, LIKELY, STATEMENTS, Reader, Reading, Situation

_MINOR = ("out", "intends", "voted", "innocent")
"""Statements that a speaker easily forgets to declare."""


@dataclass(frozen=True, slots=True)
class Readers:
    first: Reader
    """Reads every speech."""
    second: Reader | None = None
    """Reads what people type, and the drafts of which the first reading is in doubt."""

    @property
    def best(self) -> Reader:
        return self.second or self.first

    async def read(self, text: str, situation: Situation, declared: Collection[Statement] | None) -> Reading:
        """`declared` is what the speaker says that the draft states, if they have said."""
        reading = await self.first.read(text, situation)
        if self.second and (_is_in_doubt(reading) or (declared is not None and _differs(reading, declared))):
            return await self.second.read(text, situation)
        return reading


EMBEDDED = Readers(EmbeddedReader())


def _is_in_doubt(reading: Reading) -> bool:
    points = reading.of(*STATEMENTS, "thought", at_least=FAINT)
    return any(point.confidence < CERTAIN for point in points) or bool(reading.of("foreign", at_least=LIKELY))


def _differs(reading: Reading, declared: Collection[Statement]) -> bool:
    undeclared = (said for said in reading.statements if said not in declared and said.kind not in _MINOR)
    return any(undeclared) or not set(declared) <= set(reading.statements)
