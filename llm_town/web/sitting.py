"""One game in a room: its session, kept to the table's pace, and the people's answers to it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from llm_town.errors import TownError, UsageError
from llm_town.host.pacing import Pace, Pacing
from llm_town.host.plan import Plan
from llm_town.host.session import Session
from llm_town.models import ModelSource
from llm_town.players.advisor import best_move
from llm_town.players.human.form import Answering, Ask, Reply
from llm_town.players.player import Turn
from llm_town.record.lines import PUBLIC
from llm_town.record.writer import Writer
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL
from llm_town.show.page import page
from llm_town.show.scenes import Scene


class Sitting:
    def __init__(
        self,
        path: Path,
        plan: Plan,
        models: ModelSource,
        writer: Writer,
        files: ExitStack,
        *,
        pace: Callable[[], Pace],
        on_change: Callable[[], None],
        salt: str | None,
    ) -> None:
        """It takes over `files`, and closes them when the game stops."""
        self.path, self.transcript = path, writer.transcript
        self.session = Session(plan, models, writer)
        self.pacing = Pacing(self.session, pace, on_change, salt)
        self.fault = ""
        """Why it stopped before its end."""
        self._on_change = on_change
        self._answering: dict[str, Answering] = {}
        self._out: set[str] = set()
        self._last: Scene | None = None
        self._task = asyncio.create_task(self._play())
        closing = files.pop_all()
        self._task.add_done_callback(lambda _: closing.close())

    @property
    def out(self) -> set[str]:
        self._catch_up()
        return self._out

    @property
    def is_over(self) -> bool:
        self._catch_up()
        return self._last is not None and self._last.kind == "end"

    @cached_property
    def replay(self) -> asyncio.Task[str]:
        """With every view. A whole class asks for it at once, and it is made once."""
        return asyncio.create_task(asyncio.to_thread(page, self.transcript, ALL))

    def is_dealt(self, seat: str) -> bool:
        return any(scene.kind == "dealt" for scene in self.session.scenes_so_far(seat))

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def ask(self, seat: str) -> Ask | None:
        if tap := self.pacing.taps.get(seat):
            return tap if self.session.is_person(seat) else None
        answering = self.answering(seat)
        return answering.ask if answering and self.pacing.stage != "cards" else None

    def answering(self, seat: str) -> Answering | None:
        if not (pending := self.session.pending(seat)):
            return None
        question = pending[0].question
        if seat not in self._answering or self._answering[seat].question is not question:
            self._answering[seat] = Answering(self.session.view(seat), question)
        return self._answering[seat]

    async def answer(self, seat: str, reply: Reply, *, knows_all: bool) -> None:
        """Returns when it is stored. To send it again does no harm."""
        self.pacing.hear_from(seat)
        if (tap := self.pacing.taps.get(seat)) and tap.id == reply.question:
            self.pacing.tap(seat)
        elif (answering := self.answering(seat)) and answering.question.id == reply.question:
            turn = await answering.turn(reply, await self.session.reader())
            if knows_all:
                # Somebody who has seen the cards cannot guess them, so the advisor does.
                question = answering.question
                guess = best_move(self.session.view(seat), question, Dice(0, question.id)).answer
                turn = Turn(guess)
            await self.session.submit(seat, reply.question, turn)
        elif not (self.session.has_answered(seat, reply.question) or self.pacing.is_tap(reply.question)):
            raise UsageError("that question is closed: its time may have run out")

    async def _play(self) -> None:
        try:
            await self.session.run(self.pacing)
        except TownError as error:
            self.fault = str(error)
        except Exception:  # it must not take the other rooms with it
            logging.getLogger(__name__).exception("the game in %s stopped", self.path)
            self.fault = "the server met a fault of its own, and has printed it"
        self._on_change()

    def _catch_up(self) -> None:
        for scene in self.session.scenes_so_far(PUBLIC, since=self._last.number if self._last else 0):
            self._last = scene
            if scene.kind == "out":
                self._out.add(scene.actor)
