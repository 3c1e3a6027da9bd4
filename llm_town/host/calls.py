"""Every model call goes on the record, and none is paid for twice.

A request that was answered before, before a stop or while working ahead, gets that same answer.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256

from llm_town.models import Completion, Model, Request
from llm_town.record.abridging import Abridger
from llm_town.record.lines import Call


class CallLog:
    def __init__(self, past: Iterable[Call], write: Callable[[Call], None]) -> None:
        self._write = write
        self._number = 0
        self._answered: dict[str, Completion] = {}
        self._in_flight: dict[str, asyncio.Task[Completion]] = {}
        self._abridgers: dict[str, Abridger] = defaultdict(Abridger)
        for call in past:
            self._number = max(self._number, call.number)
            self._answered[call.digest] = Completion(
                text=call.draft, reasoning=call.reasoning, finish=call.finish
            )

    async def call(
        self, model: Model, request: Request, seat: str | None, question: str, purpose: str
    ) -> Completion:
        digest = sha256(repr((model.name, question, request)).encode(errors="replace")).hexdigest()[:16]
        if digest in self._answered:
            return self._answered[digest]

        async def send() -> Completion:
            try:
                self._answered[digest] = completion = await model.complete(request)
            finally:
                del self._in_flight[digest]
            self._number += 1
            self._write(
                Call(
                    number=self._number,
                    seat=seat,
                    question=question,
                    purpose=purpose,
                    digest=digest,
                    messages=self._abridgers[purpose].abridge(self._number, request.messages),
                    model=completion.model,
                    sampling=dict(completion.sampling),
                    draft=completion.text,
                    reasoning=completion.reasoning,
                    finish=completion.finish,
                    prompt_tokens=completion.prompt_tokens,
                    cached_tokens=completion.cached_tokens,
                    completion_tokens=completion.completion_tokens,
                    cost=completion.cost,
                    seconds=round(completion.seconds, 3),
                    retries=completion.retries,
                )
            )
            return completion

        if digest not in self._in_flight:
            self._in_flight[digest] = task = asyncio.create_task(send())
            # It may fail when nobody waits any more, and asyncio would print the traceback.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        # Work done ahead is dropped when the person answers, but its call is wanted a moment later.
        return await asyncio.shield(self._in_flight[digest])

    async def close(self) -> None:
        """Give up the calls that nobody waits for."""
        tasks = list(self._in_flight.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


@dataclass(frozen=True, slots=True)
class LoggedModel:
    """One seat's line to a model, or the narrator's."""

    model: Model
    log: CallLog
    seat: str | None

    def room(self) -> int:
        return self.model.room()

    async def call(self, request: Request, *, question: str, purpose: str) -> Completion:
        return await self.log.call(self.model, request, self.seat, question, purpose)
