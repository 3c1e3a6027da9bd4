"""The one retry policy, and the throttle that all calls to one endpoint share."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_random_exponential

from llm_town.models.faults import Cause, Patience, RequestError

T = TypeVar("T")

_WORTH_RETRYING = (Cause.UNREACHABLE, Cause.NO_PROVIDER, Cause.PASSING, Cause.CROWDED, Cause.RATE_LIMIT)
_FEW_ATTEMPTS = 3


class Throttle:
    """When one endpoint may next be asked. A rate limit that one call meets holds back them all."""

    def __init__(self, concurrency: int, requests_per_minute: float | None) -> None:
        self.slots = asyncio.Semaphore(concurrency)
        self.last_answer: float | None = None
        self._interval = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next = 0.0
        self._queue = asyncio.Lock()
        self._width = concurrency
        self._in_flight = self._sent = 0
        self._landed = asyncio.Event()

    def hold(self, seconds: float) -> None:
        self._next = max(self._next, time.monotonic() + seconds)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For one request. When several overfill the server, half as many go at once from then on."""
        async with self._queue:
            while self._in_flight >= self._width:
                self._landed.clear()
                await self._landed.wait()
            while (delay := self._next - time.monotonic()) > 0:
                await asyncio.sleep(delay)
            self.hold(self._interval)
        width, landed_before = self._width, self._sent - self._in_flight
        self._in_flight += 1
        self._sent += 1
        try:
            yield
        except RequestError as fault:
            together = min(width, self._sent - landed_before)
            if fault.cause is Cause.CROWDED and together > 1:
                self._width = min(self._width, together // 2)
                fault.cause = Cause.RATE_LIMIT  # It only has to wait for its turn.
            raise
        finally:
            self._in_flight -= 1
            self._landed.set()


class Retries:
    """The retries of one call. Time spent queueing does not count against its deadline."""

    def __init__(
        self, patience: Patience, throttle: Throttle, tell: Callable[[RequestError, float], None]
    ) -> None:
        self.count = 0
        self._patience = patience
        self._throttle = throttle
        self._tell = tell
        self._backoff = wait_random_exponential(patience.backoff, max=64 * patience.backoff)
        self._failures = 0
        self._deadline = time.monotonic() + patience.deadline

    async def run(self, send: Callable[[], Awaitable[T]]) -> T:
        policy = AsyncRetrying(
            retry=retry_if_exception(lambda e: isinstance(e, RequestError) and e.cause in _WORTH_RETRYING),
            after=self._note,
            wait=self._wait,
            stop=self._stop,
            before_sleep=self._before_sleep,
            reraise=True,
        )
        try:
            return await policy(self._attempt, send)
        except RequestError as fault:
            if fault.cause is Cause.CROWDED:  # with nobody of ours to blame
                fault.cause = Cause.TOO_LONG
            raise

    async def _attempt(self, send: Callable[[], Awaitable[T]]) -> T:
        queued = time.monotonic()
        async with self._throttle.turn():
            self._deadline += time.monotonic() - queued
            timeout = min(self._patience.timeout, self._deadline - time.monotonic())
            try:
                async with asyncio.timeout(timeout):
                    answer = await send()
            except TimeoutError:
                raise RequestError(Cause.PASSING, f"no reply within {max(timeout, 0):.3g} s") from None
        self._throttle.last_answer = time.monotonic()
        return answer

    def _note(self, state: RetryCallState) -> None:
        self.count += 1
        if _fault(state).cause is not Cause.RATE_LIMIT:
            self._failures += 1
        elif self._throttle.last_answer is not None:
            # While other calls get through, this one is only waiting for its turn.
            self._deadline = max(self._deadline, self._throttle.last_answer + self._patience.deadline)

    def _wait(self, state: RetryCallState) -> float:
        if asked := _fault(state).retry_after:
            return asked + random.uniform(0, self._patience.backoff)
        return self._backoff(state)

    def _stop(self, state: RetryCallState) -> bool:
        cause, attempts = _fault(state).cause, self._patience.attempts
        # What has never answered is more likely wrong than down.
        stranger = cause in (Cause.UNREACHABLE, Cause.NO_PROVIDER) and self._throttle.last_answer is None
        if stranger or cause is Cause.CROWDED:
            attempts = _FEW_ATTEMPTS
        return self._failures >= attempts or time.monotonic() + state.upcoming_sleep >= self._deadline

    def _before_sleep(self, state: RetryCallState) -> None:
        self._throttle.hold(_fault(state).retry_after)
        self._tell(_fault(state), state.upcoming_sleep)


def _fault(state: RetryCallState) -> RequestError:
    fault = state.outcome and state.outcome.exception()
    assert isinstance(fault, RequestError)
    return fault
