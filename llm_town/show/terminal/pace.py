"""Keeping to reading speed."""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Final

SPEEDS: Final = (0.5, 0.75, 1, 1.5, 2, 4, 8)


class Pace:
    """The time still owed to the reader, who can stop the clock, run it faster, or let the debt off."""

    def __init__(self) -> None:
        self.paused = False
        self.rushing = False
        self.speed: float = 1
        self._owed = 0.0
        self._since = monotonic()
        self._changed = asyncio.Event()

    @property
    def left(self) -> float:
        """In seconds."""
        passed = 0 if self.paused else monotonic() - self._since
        return 0 if self.rushing else max(0, self._owed / self.speed - passed)

    def allow(self, seconds: float) -> None:
        self._owed, self._since = seconds, monotonic()
        self._changed.set()

    def press(self, key: str) -> None:
        owed, step = self.left * self.speed, SPEEDS.index(self.speed)
        match key:
            case " ":
                self.paused = not self.paused
            case "enter" | "right" | "down":
                owed, self.paused = 0, False
            case "+" | "=":
                self.speed = SPEEDS[min(step + 1, len(SPEEDS) - 1)]
            case "-":
                self.speed = SPEEDS[max(step - 1, 0)]
            case "s":
                self.rushing, self.paused = not self.rushing, False
        self.allow(owed)

    async def wait(self) -> None:
        while self.paused or self.left:
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(None if self.paused else self.left):
                    await self._changed.wait()
