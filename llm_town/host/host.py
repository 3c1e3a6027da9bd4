"""The host stands between the engine and everybody else.

Each round it puts the pending questions to their players all at once, and meanwhile publishes the events that
led to them. An answer is stored the moment it arrives, before anything that follows from it.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from llm_town.errors import TownError
from llm_town.host.calls import CallLog
from llm_town.host.plan import Plan
from llm_town.host.restore import restore
from llm_town.host.seating import seat_narrator, seat_player
from llm_town.models import ModelSource
from llm_town.players.narrator import Narrator, cue
from llm_town.players.player import Player, Turn
from llm_town.record.lines import Answered, Call, Line, Narration
from llm_town.record.writer import Writer
from llm_town.rules.events import ALL
from llm_town.rules.game import Game
from llm_town.rules.questions import HAND, Answer, Question
from llm_town.rules.refusals import asserted
from llm_town.rules.view import View, seen_by
from llm_town.talk.ledger import Mark, mark


class Watcher(Protocol):
    def show(self, line: Line) -> None: ...

    def waiting(self, questions: Sequence[Question]) -> None: ...


async def host_game(
    plan: Plan,
    models: ModelSource,
    writer: Writer,
    *,
    watcher: Watcher | None = None,
    people: Mapping[str, Player] | None = None,
    given: Mapping[str, Answer] | None = None,
) -> Game:
    """Play on to the end from wherever the writer's transcript stands.

    `people` are the players of the human seats. `given` answers, by question id, are taken without asking.
    """
    host = _Host(restore(writer.transcript, plan.setup), writer, watcher, given or {})
    try:
        for seat in plan.actors:
            person = (people or {}).get(seat)
            host.players[seat] = person or await seat_player(plan, seat, models, host.log)
        told = [line.text for line in writer.transcript.of(Narration)]
        host.narrator = await seat_narrator(plan, models, host.log, told)
        await host.run()
    except BaseExceptionGroup as group:
        # Calls that were made together fail together, and the first says why.
        raise group.exceptions[0] from None
    finally:
        await host.log.close()
    return host.game


class _Host:
    def __init__(
        self, game: Game, writer: Writer, watcher: Watcher | None, given: Mapping[str, Answer]
    ) -> None:
        self.game = game
        self.players: dict[str, Player] = {}
        self.narrator: Narrator | None = None
        self.log = CallLog(writer.transcript.of(Call), self._write)
        self._writer = writer
        self._watcher = watcher
        self._given = given
        self._stored = {line.question: line.answer for line in writer.transcript.of(Answered)}
        self._narrated = {line.cue for line in writer.transcript.of(Narration)}
        self._published = len(writer.transcript.events)
        self._awaited: frozenset[str] = frozenset()

    async def run(self) -> None:
        humans = self.game.setup.humans
        while self.game.pending or self._published < len(self.game.events):
            questions, upto = list(self.game.pending.values()), len(self.game.events)
            async with asyncio.TaskGroup() as group:
                # The last stored event may have lost its narration to the stop.
                narrations = {
                    index: group.create_task(self._narrate(index, moment))
                    for index in range(max(self._published - 1, 0), upto)
                    if (moment := self._cue(index))
                }
                for question in questions:
                    if question.seat not in humans:
                        group.create_task(self._ask(question))
                await self._publish(upto, narrations)
                self._wait_for([question for question in questions if question.id in self.game.pending])
                for question in questions:
                    if question.seat in humans:
                        await self._ask_person(question)

    async def _publish(self, upto: int, narrations: Mapping[int, asyncio.Task[Narration | None]]) -> None:
        for index in range(max(self._published - 1, 0), upto):
            if index == self._published:
                self._write(self.game.events[index])
                self._published += 1
            if index in narrations:
                self._wait_for([])
                if narration := await narrations[index]:
                    self._write(narration)

    def _cue(self, index: int) -> str | None:
        moment = cue(self.game.events, index) if self.narrator else None
        if moment is None or moment in self._narrated:
            return None
        self._narrated.add(moment)
        return moment

    async def _narrate(self, index: int, moment: str) -> Narration | None:
        public = View(self.game.setup.rulebook, None, tuple(seen_by(None, self.game.events[: index + 1])))
        if self.narrator and (told := await self.narrator.narrate(public, moment)):
            return Narration(audience=ALL, cue=moment, text=told[0], by=told[1])
        return None

    async def _ask(self, question: Question) -> None:
        game = self.game
        if stored := self._stored.get(question.id):
            game.answer(question, stored)
            return
        turn = await self._turn(game, question)
        answer = turn.answer
        marks = mark(game, question.seat, asserted(question, answer)) if answer.text else ()
        game.answer(question, answer)
        if question.kind != HAND or answer.choice or question.seat in game.setup.humans:
            self._write(answered(question, turn, marks))
        if game.pending.keys() & self._awaited:
            self._wait_for(list(game.pending.values()))

    async def _turn(self, game: Game, question: Question) -> Turn:
        if question.id in self._given:
            return Turn(self._given[question.id])
        if question.is_forced:
            return Turn(Answer("forced", question.options[0]))
        return await self.players[question.seat].play(game.view(question.seat), question)

    async def _ask_person(self, question: Question) -> None:
        ahead = asyncio.create_task(self._work_ahead(question))
        try:
            await self._ask(question)
        finally:
            ahead.cancel()

    async def _work_ahead(self, question: Question) -> None:
        """People seldom cut in, so play on as if this one will not. The call log keeps what comes of it."""
        if question.kind != HAND:
            return
        fork, humans = self.game.fork(), self.game.setup.humans
        # A fault will come up again, in its turn.
        with suppress(TownError):
            while fork.pending:
                batch = list(fork.pending.values())
                for asked in batch:
                    if asked.seat not in humans:
                        fork.answer(asked, (await self._turn(fork, asked)).answer)
                    elif asked.id == question.id:
                        fork.answer(asked, Answer("human"))
                if any(asked.id in fork.pending for asked in batch):
                    return

    def _wait_for(self, questions: Sequence[Question]) -> None:
        self._awaited = frozenset(question.id for question in questions)
        if self._watcher:
            self._watcher.waiting(questions)

    def _write(self, line: Line) -> None:
        self._writer.write(line)
        if self._watcher:
            self._watcher.show(line)


def answered(question: Question, turn: Turn, marks: tuple[Mark, ...]) -> Answered:
    answer = turn.answer
    return Answered(
        question=question.id,
        seat=question.seat,
        kind=question.kind,
        by=answer.by,
        choice=answer.choice,
        text=answer.text,
        statements=answer.statements,
        asks=answer.asks,
        note=answer.note,
        words_by=answer.words_by,
        marks=marks,
        reasoning=turn.reasoning,
        offered=turn.offered,
        rejections=turn.rejections,
        fallback=turn.fallback,
        unread=turn.unread,
    )
