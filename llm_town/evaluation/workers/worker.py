"""A worker: it plays the games that it is sent, and sends back their lines and their calls for a model."""

import asyncio
import pickle
from dataclasses import dataclass
from itertools import count

from llm_town.errors import TownError
from llm_town.evaluation import trials
from llm_town.evaluation.design import Design
from llm_town.evaluation.folder import Receipt, Trial
from llm_town.evaluation.workers import messages as m
from llm_town.evaluation.workers.channel import Channel, Link
from llm_town.models import Completion, Request
from llm_town.record.lines import LINE, Call, Line
from llm_town.record.writer import Writer
from llm_town.talk.english.reader import hear
from llm_town.talk.pack import default_pack
from llm_town.talk.reading import LOCAL, Situation
from llm_town.talk.town import load_town


def work(link: Link) -> None:
    """Until the other end closes, or is gone."""
    asyncio.run(_work(link))


async def _work(link: Link) -> None:
    channel = Channel(link)
    messages = channel.messages()
    try:
        if not isinstance(briefing := await anext(messages, None), m.Briefing):
            return
        try:
            worker = _Worker(channel, briefing)
        except Exception as error:  # unpickling a user's function runs their module
            channel.send(m.Ready(m.Failure.of(error)))
            return
        channel.send(m.Ready())
        async for message in messages:
            worker.take(message)
    finally:
        await channel.close()


def _warm_up(design: Design) -> None:
    """Loading these takes a second or two, for which it would hold up every game that was sent here."""
    default_pack()
    load_town()
    if design.is_read and design.reader == LOCAL:
        hear("Good morning, Ada.", Situation("Dev", ("Ada", "Dev")))


class _Worker:
    def __init__(self, channel: Channel, briefing: m.Briefing) -> None:
        if (own := m.edition()) != briefing.edition:
            raise TownError(f"a worker has llm-town {own}, and this run needs {briefing.edition}")
        self.models = briefing.models
        self.rooms = {name: model.room for name, model in briefing.models.items()}
        self._channel = channel
        self._design: Design = pickle.loads(briefing.design)
        _warm_up(self._design)
        self._games: dict[Trial, asyncio.Task[Receipt]] = {}
        self._numbers = count()
        self._waiting: dict[int, asyncio.Future[m.Replied]] = {}

    def take(self, message: object) -> None:
        match message:
            case m.Job():
                self._start(message)
            case m.Replied(number) if (waiting := self._waiting.pop(number, None)) and not waiting.done():
                waiting.set_result(message)
            case m.Stop(trial) if trial in self._games:
                self._games[trial].cancel()

    async def call(self, trial: Trial, model: str, request: Request) -> Completion:
        number = next(self._numbers)
        self._waiting[number] = waiting = asyncio.get_running_loop().create_future()
        self._channel.send(m.Calling.of(number, trial, model, request))
        reply: m.Replied = await waiting
        self.rooms[model] = reply.room
        if isinstance(reply.outcome, m.Failure):
            raise reply.outcome.error
        return reply.outcome

    def _start(self, job: m.Job) -> None:
        trial, writer = job.trial, _Forwarder(job, self._channel)

        def end(game: asyncio.Task[Receipt]) -> None:
            del self._games[trial]
            writer.flush()
            outcome = None
            if not game.cancelled():
                outcome = m.Failure.of(error) if (error := game.exception()) else game.result()
            self._channel.send(m.Ended(trial, outcome))

        playing = trials.play(self._design, _Models(self, trial), trial, job.source, writer)
        self._games[trial] = asyncio.create_task(playing)
        self._games[trial].add_done_callback(end)


class _Forwarder(Writer):
    """Only a call costs money to repeat, so the lines between calls go back together."""

    def __init__(self, job: m.Job, channel: Channel) -> None:
        super().__init__(job.so_far)
        self._trial = job.trial
        self._channel = channel
        self._unsent: list[bytes] = []

    def write(self, line: Line) -> None:
        super().write(line)
        self._unsent.append(LINE.dump_json(line))
        if isinstance(line, Call):
            self.flush()

    def flush(self) -> None:
        self._channel.send(m.Written(self._trial, self._unsent))
        self._unsent = []


@dataclass(frozen=True, slots=True)
class _Models:
    worker: _Worker
    trial: Trial

    async def open(self, name: str) -> "_Model":
        known = self.worker.models[name]
        return _Model(self.worker, self.trial, name, known.name, known.embedded)


@dataclass(frozen=True, slots=True)
class _Model:
    worker: _Worker
    trial: Trial
    given_name: str
    name: str
    embedded: bool

    def room(self) -> int:
        return self.worker.rooms[self.given_name]

    async def complete(self, request: Request) -> Completion:
        return await self.worker.call(self.trial, self.given_name, request)
