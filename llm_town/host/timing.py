"""A session and the clock: how long people have, and how a wait is kept from telling a secret."""

from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Final

from llm_town.record.lines import Narration
from llm_town.rules.events import Event
from llm_town.rules.questions import Question

MAX_HOLD: Final = 15.0


@dataclass(frozen=True, slots=True)
class Pending:
    """A question that is put to a person."""

    question: Question
    after: int
    """The number of the seat's last scene, which they should see first."""
    deadline: float | None = None
    """On the event loop's clock."""


class Timing:
    """How one table keeps time. Override what differs."""

    def time_allowed(self, question: Question) -> float | None:
        """The seconds that a person has for this, or None for as long as they like."""
        return None

    def holds_back(self) -> bool:
        """Whether speeches and dawns are held back for viewers who cannot see everything."""
        return True

    async def lull(self, chance: Pending) -> None:
        """Time to read the last speech, after which this person cuts in if their hand is up."""

    @asynccontextmanager
    async def telling(self, line: Event | Narration) -> AsyncIterator[None]:
        """The line is told inside this."""
        yield

    async def attend(self, questions: Sequence[Question]) -> None:
        """Runs while these are put. The game goes on when it has returned, and they are all answered."""

    def notice(self) -> None:
        """A line has been stored, or a question put or withdrawn."""


class HoldBack:
    """Makes a long wait mean little.

    A speech that was refused takes longer, and a night is shorter once the Nurse is dead. So each wait is
    drawn out to the length of an earlier one of its kind, picked at random: anybody may be slow, on any day.
    """

    def __init__(self) -> None:
        self._waits: deque[float] = deque(maxlen=12)
        self._random = Random()  # not the game's dice, which a viewer might know

    def extra(self, waited: float) -> float:
        earlier = self._random.choice(self._waits) if self._waits else 0
        self._waits.append(waited)
        return max(0, min(earlier, MAX_HOLD) - waited)
