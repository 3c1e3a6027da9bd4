"""What the server refuses to go beyond. docs/server.md states each, and all are well above a school's use."""

import asyncio
from collections import Counter
from typing import Final

from fastapi import HTTPException

MAX_ROOMS: Final = 50
MAX_MEMBERS: Final = 60
MAX_BODY: Final = 32 << 10
MAX_STREAMS: Final = 4
"""For one token in one room. One more closes the oldest, which is mostly a connection that has died."""
REQUESTS_A_MINUTE: Final = 600
"""For one token in one room."""
MISSES_A_MINUTE: Final = 120
"""Wrong codes from one address."""
JOINS_A_MINUTE: Final = 600
"""From one address."""
IDLE_LOBBY: Final = 30 * 60
IDLE_GAME: Final = 2 * 60 * 60
"""Seconds with no screen, after which a room is closed."""


class Allowance:
    """So many a minute for each key. All are forgotten together, so the keys cannot pile up."""

    def __init__(self, a_minute: int, what: str) -> None:
        self._a_minute, self._what = a_minute, what
        self._used: Counter[object] = Counter()
        self._since = 0.0

    def check(self, key: object) -> None:
        now = asyncio.get_running_loop().time()
        if now - self._since >= 60:
            self._used, self._since = Counter(), now
        if self._used[key] >= self._a_minute:
            wait = int(self._since + 61 - now)
            raise HTTPException(429, f"too many {self._what}: wait {wait} s", {"Retry-After": str(wait)})

    def spend(self, key: object) -> None:
        self.check(key)
        self._used[key] += 1
