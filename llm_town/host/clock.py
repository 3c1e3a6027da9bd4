"""A table's one clock, and a way to wait for anything to change."""

import asyncio
from collections.abc import Callable


class Pulse:
    def __init__(self) -> None:
        self._event = asyncio.Event()

    def beat(self) -> None:
        self._event.set()
        self._event.clear()

    async def next(self) -> None:
        await self._event.wait()

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            await self._event.wait()


class Clock:
    """It counts down from what is `allowed`, in seconds, and with None it never runs out."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.allowed: float | None = 0
        self.is_running = False
        self.is_out = True
        self.settings = 0
        """How often it has been set, so that a screen knows when to look again."""
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._spent = 0.0
        self._since = self._loop.time()
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def left(self) -> float | None:
        return None if self.allowed is None else max(0, self.allowed - self._elapsed())

    def restart(self, allowed: float | None) -> None:
        self._set(allowed, 0, is_running=self.is_running)

    def allow(self, allowed: float | None) -> None:
        """Counted from the last restart."""
        if allowed != self.allowed:
            self._set(allowed, self._elapsed(), is_running=self.is_running)

    def run(self, is_running: bool) -> None:
        if is_running != self.is_running:
            self._set(self.allowed, self._elapsed(), is_running=is_running)

    def _elapsed(self) -> float:
        return self._spent + (self._loop.time() - self._since) * self.is_running

    def _set(self, allowed: float | None, spent: float, *, is_running: bool) -> None:
        self.allowed, self._spent, self._since, self.is_running = (
            allowed,
            spent,
            self._loop.time(),
            is_running,
        )
        self.is_out = allowed is not None and spent >= allowed
        self.settings += 1
        if self._alarm:
            self._alarm.cancel()
        if allowed is not None and is_running and not self.is_out:
            self._alarm = self._loop.call_later(allowed - spent, self.allow, 0)
        self._on_change()
