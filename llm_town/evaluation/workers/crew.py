"""The workers, as the process that runs the experiment sees them."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from llm_town.errors import TownError
from llm_town.evaluation.folder import Receipt, Trial
from llm_town.evaluation.workers import messages as m
from llm_town.evaluation.workers.channel import Channel
from llm_town.models import Completion, Model
from llm_town.record.lines import LINE
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer

LOSSES_IN_A_ROW = 5
"""Workers lost with no game finished between. So many mean that the next would be lost too."""
STOPPING_SECONDS = 5

_Calls = dict[int, asyncio.Task[Completion | m.Failure]]
"""By the hash of what was asked."""


class WorkersError(TownError):
    """The workers cannot go on."""


@dataclass(slots=True)
class _Game:
    writer: Writer
    ended: asyncio.Future[m.Ended | None] = field(default_factory=asyncio.Future)
    """None if its worker is lost."""
    calls: _Calls = field(default_factory=dict)
    inherited: _Calls = field(default_factory=dict)
    """The calls made for a worker that was lost. They may be paid for, and not yet on the record."""


class Crew:
    def __init__(
        self, briefing: m.Briefing, models: Mapping[str, Model], tell: Callable[[str], None]
    ) -> None:
        self.tell = tell
        self._briefing = briefing
        self._models = models
        self._workers: dict[Channel, dict[Trial, _Game]] = {}
        self._joined = asyncio.Event()
        self._calls: set[asyncio.Task[Completion | m.Failure]] = set()
        self._losses = 0

    async def assembled(self, workers: int) -> None:
        while len(self._workers) < workers:
            self._joined.clear()
            await self._joined.wait()

    async def play(self, trial: Trial, source: Transcript | None, writer: Writer) -> Receipt:
        game = _Game(writer)
        while True:
            await self.assembled(1)
            channel = min(self._workers, key=lambda channel: len(self._workers[channel]))
            games = self._workers[channel]
            games[trial] = game
            channel.send(m.Job(trial, source, writer.transcript))
            try:
                ended = await asyncio.shield(game.ended)
            except asyncio.CancelledError:
                # The replies that the worker has had are paid for, so wait for their lines.
                channel.send(m.Stop(trial))
                await asyncio.wait([game.ended], timeout=STOPPING_SECONDS)
                raise
            finally:
                del games[trial]
            if ended and isinstance(ended.outcome, m.Failure):
                raise ended.outcome.error
            if ended and isinstance(ended.outcome, Receipt):
                self._losses = 0
                return ended.outcome
            game = _Game(writer, inherited=game.inherited | game.calls)

    async def employ(self, channel: Channel) -> None:
        """Serve one worker, until it is lost."""
        games: dict[Trial, _Game] = {}
        channel.send(self._briefing)
        try:
            async for message in channel.messages():
                match message:
                    case m.Ready(m.Failure() as failure):
                        raise WorkersError(failure.message)
                    case m.Ready():
                        self._workers[channel] = games
                        self._joined.set()
                    case m.Calling() if game := games.get(message.trial):
                        self._answer(channel, game, message)
                    case m.Written(trial, lines) if game := games.get(trial):
                        for line in lines:
                            game.writer.write(LINE.validate_json(line))
                    case m.Ended(trial) if game := games.get(trial):
                        game.ended.set_result(message)
        finally:
            self._workers.pop(channel, None)
            for game in games.values():
                with suppress(asyncio.InvalidStateError):
                    game.ended.set_result(None)
            await channel.close()
        self._losses += 1
        if self._losses >= LOSSES_IN_A_ROW:
            raise WorkersError(
                f"{self._losses} workers in a row were lost. They may be short of memory, or a script may "
                'start them outside `if __name__ == "__main__":`'
            )
        self.tell("A worker was lost. Its games go on elsewhere.")

    async def hang_up(self) -> None:
        """Give up the calls that nobody waits for."""
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)

    def _answer(self, channel: Channel, game: _Game, calling: m.Calling) -> None:
        model, key = self._models[calling.model], hash((calling.model, calling.bare, calling.schema))

        async def complete() -> Completion | m.Failure:
            try:
                return await model.complete(calling.request)
            except Exception as error:  # the game that asked must hear of it, or it would wait for ever
                return m.Failure.of(error)

        def reply(call: asyncio.Task[Completion | m.Failure]) -> None:
            self._calls.discard(call)
            if not call.cancelled():
                channel.send(m.Replied(calling.number, call.result(), model.room()))

        game.calls[key] = call = game.inherited.pop(key, None) or asyncio.create_task(complete())
        self._calls.add(call)
        call.add_done_callback(reply)
