"""A game being played, between the engine and everybody else.

The invariants, in plain words:

- Only the session holds the game. A viewer gets scenes that were filtered first, and numbered for that
  viewer alone. Any number of viewers may follow, from any point, and none of them holds up the game.
- People and models answer at the same time, and the game moves on when the last answer is in.
- A person is asked only when all that led to the question has been told.
- An answer is stored before it is accepted, and so before anything that follows from it. The first answer
  to a question stands. A refusal changes nothing, and only its author hears of it.
- A raised hand is a flag. It is looked at after each exchange, and nobody has to answer for it.
- The session believes a caller who names a seat or a viewer. To check who may is the caller's business.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from time import monotonic

from llm_town.errors import TownError, UsageError
from llm_town.host.answers import answered
from llm_town.host.calls import CallLog
from llm_town.host.clock import Pulse
from llm_town.host.plan import Plan, is_embedded, is_model, recast
from llm_town.host.restore import restore
from llm_town.host.seating import seat_narrator, seat_player, seat_readers
from llm_town.host.tasks import task_group
from llm_town.host.timing import HoldBack, Pending, Timing
from llm_town.models import ModelSource
from llm_town.players.narrator import Narrator, cue
from llm_town.players.player import Player, Turn
from llm_town.record.lines import HUMAN, Answered, Call, Line, Narration
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL, BallotCalled, Dawn, Event, Passed, Speech
from llm_town.rules.game import Game
from llm_town.rules.questions import HAND, RAISE, Answer, Question
from llm_town.rules.view import View, seen_by
from llm_town.show.debrief import Debrief
from llm_town.show.scenes import Scene
from llm_town.show.sight import find_viewer
from llm_town.show.story import Story
from llm_town.talk.reading import Reader


class Session:
    def __init__(
        self,
        plan: Plan,
        models: ModelSource,
        writer: Writer | None = None,
        *,
        given: Mapping[str, Answer] | None = None,
    ) -> None:
        """It goes on from wherever the writer's transcript stands. `given` answers are taken unasked."""
        self._plan = plan
        self._models = models
        self._writer = writer or Writer(Transcript(plan.header()))
        self._given = given or {}
        self._transcript = transcript = self._writer.transcript
        self._game = restore(transcript, plan.setup)
        self._log = CallLog(transcript.of(Call), self._write)
        self._stored = {line.question: line for line in transcript.of(Answered)}
        self._narrated = {line.cue for line in transcript.of(Narration)}
        self._published = len(transcript.events)
        self._players: dict[str, Player] = {}
        self._stories: dict[str, Story] = {}
        self._hands: set[str] = set()
        self._asking: dict[Question, asyncio.Task[None]] = {}
        self._open: dict[Question, asyncio.Timeout] = {}
        self._awaited: Sequence[Question] = ()
        self._holds = {"night": HoldBack(), "speech": HoldBack()}
        self._quiet_since = monotonic()
        self._all_told = asyncio.Event()
        self._changed = Pulse()
        self._has_stopped = False
        self._timing = Timing()

    # What viewers ask for. A viewer is a seat's name, `PUBLIC` or `ALL`.

    async def scenes(self, viewer: str, since: int = 0) -> AsyncIterator[Scene]:
        """Those after number `since`, and then each as it comes, until the session stops."""
        scenes = self._story(viewer).scenes
        while since < len(scenes) or not self._has_stopped:
            if since < len(scenes):
                yield scenes[since]
                since += 1
            else:
                await self._changed.next()

    def scenes_so_far(self, viewer: str, since: int = 0) -> Sequence[Scene]:
        return tuple(self._story(viewer).scenes[since:])

    def awaited(self, viewer: str) -> str:
        """Whom the game is waiting for, as far as the viewer may know."""
        # Or a speech that is being held back would be seen to be.
        return self._story(viewer).awaited(self.unanswered() if viewer == ALL else self._awaited)

    # What people do, each for their own seat.

    def view(self, seat: str | None, before: int | None = None) -> View:
        """What the seat has been told, or had been `before` that moment. None is the public."""
        if before is None and self._published == len(self._game.events):
            return self._game.view(seat)
        return View(self._plan.setup.rulebook, seat, tuple(seen_by(seat, self._record(before).events)))

    def debrief(self, seat: str, before: int | None = None) -> Debrief:
        """It gives away secrets, so it is only for somebody who is out, or whose game is over."""
        if not (self._transcript.winner or seat in self.view(seat).out):
            raise UsageError(f"{seat} is still in the game")
        return Debrief(self._record(before), seat)

    async def reader(self) -> Reader:
        """For what a person types. If it calls a model, the call goes on the record."""
        return (await seat_readers(self._plan, self._models, self._log)).best

    def pending(self, seat: str) -> list[Pending]:
        after = len(self._story(seat).scenes)
        return [Pending(q, after, clock.when()) for q, clock in self._open.items() if q.seat == seat]

    async def questions(self, seat: str) -> AsyncIterator[Pending]:
        """Each as it is put, and again if its deadline moves, until the session stops."""
        known: list[Pending] = []
        while not self._has_stopped:
            old, known = known, self.pending(seat)
            if known == old:
                await self._changed.next()
            for asked in known:
                if asked not in old:
                    yield asked

    async def submit(self, seat: str, question_id: str, turn: Turn) -> None:
        """Returns when the answer is stored. Raises `IllegalAnswerError` if the rules refuse it."""
        if (stored := self._stored.get(question_id)) and (stored.seat, stored.by) == (seat, turn.answer.by):
            return
        question = self._game.pending.get(question_id)
        if question is None or question.seat != seat or question not in self._open:
            raise UsageError(f"{seat} has no such question to answer: its time may have run out")
        self._accept(question, turn)
        self._withdraw(question)

    def has_answered(self, seat: str, question_id: str) -> bool:
        """In person, and in time."""
        stored = self._stored.get(question_id)
        return stored is not None and (stored.seat, stored.by) == (seat, "human")

    def raise_hand(self, seat: str, *, up: bool = True) -> None:
        """It comes down when the seat is next asked, at a ballot and at dawn."""
        self._hands = self._hands | {seat} if up else self._hands - {seat}

    def hand_is_up(self, seat: str) -> bool:
        return seat in self._hands

    # What the one who runs the table does.

    def unanswered(self) -> list[Question]:
        """Of the questions that were last put. Who has one is a secret."""
        return [question for question in self._awaited if question.id in self._game.pending]

    def is_person(self, seat: str) -> bool:
        return self._plan.actors[seat].model == HUMAN

    def set_deadline(self, seat: str, deadline: float | None) -> None:
        """For the seat's open questions, on the event loop's clock."""
        for question, clock in self._open.items():
            if question.seat == seat and not clock.expired():
                clock.reschedule(deadline)
        self._notify()

    async def hand_over(self, seat: str, player: str) -> None:
        """Give a seat, with its open questions, to a model, a bot or `HUMAN`."""
        if player != HUMAN:
            plan = recast(self._plan, seat, player)
            self._players[seat] = await seat_player(plan, seat, self._models, self._log)
        self._plan = recast(self._plan, seat, player)
        for question in self._asking:
            if question.seat == seat and question.id in self._game.pending and self._withdraw(question):
                self._asking[question] = self._group.create_task(self._ask(question))

    async def run(self, timing: Timing | None = None) -> Transcript:
        """Play to the end. After any failure, a new session can go on from the transcript."""
        self._timing, plan = timing or self._timing, self._plan
        try:
            for seat in plan.actors:
                if not self.is_person(seat):
                    self._players[seat] = await seat_player(self._plan, seat, self._models, self._log)
            told = [line.text for line in self._transcript.of(Narration)]
            narrator = await seat_narrator(plan, self._models, self._log, told)
            while self._game.pending or self._published < len(self._game.events):
                await self._play_a_round(narrator)
        finally:
            self._has_stopped = True
            self._open.clear()
            self._notify()
            await self._log.close()
        return self._transcript

    async def _play_a_round(self, narrator: Narrator | None) -> None:
        """Put the pending questions, and meanwhile publish the events that led to them."""
        questions, events = list(self._game.pending.values()), self._game.events
        # The last stored event may have lost its narration to a stop.
        news = range(max(self._published - 1, 0), len(events))
        self._all_told.clear()
        async with AsyncExitStack() as leaving, task_group() as self._group:
            narrations = {
                index: self._group.create_task(self._narrate(narrator, events[: index + 1], moment))
                for index in news
                if narrator and (moment := cue(events, index)) and moment not in self._narrated
            }
            self._asking = {question: self._group.create_task(self._ask(question)) for question in questions}
            ahead = asyncio.create_task(self._work_ahead(is_narrating=bool(narrations)))
            leaving.callback(ahead.cancel)
            for index in news:
                if index == self._published:
                    await self._publish(events[index])
                if index in narrations:
                    self._awaited = ()
                    if narration := await narrations[index]:
                        async with self._timing.telling(narration):
                            self._write(narration)
            self._awaited = questions
            self._all_told.set()
            await self._timing.attend(questions)

    async def _publish(self, event: Event) -> None:
        is_talk = isinstance(event, Speech | Passed) and not self.is_person(event.speaker)
        is_telling = isinstance(event, Dawn) or (is_talk and event.audience == ALL)
        if is_telling and self._stories.keys() - {ALL} and self._timing.holds_back():
            hold = self._holds["speech" if is_talk else "night"]
            await asyncio.sleep(hold.extra(monotonic() - self._quiet_since))
        async with self._timing.telling(event):
            if isinstance(event, Dawn | BallotCalled):
                self._hands.clear()
            self._write(event)
            self._published += 1

    async def _narrate(self, narrator: Narrator, events: Sequence[Event], moment: str) -> Narration | None:
        self._narrated.add(moment)
        told = await narrator.narrate(
            View(self._plan.setup.rulebook, None, tuple(seen_by(None, events))), moment
        )
        return Narration(audience=ALL, cue=moment, text=told[0], by=told[1]) if told else None

    async def _ask(self, question: Question) -> None:
        if stored := self._stored.get(question.id):
            self._game.answer(question, stored.answer)
        elif self.is_person(question.seat) and not question.is_forced and question.id not in self._given:
            await self._all_told.wait()
            await (self._look_for_a_hand if question.kind == HAND else self._wait_for_a_person)(question)
        else:
            self._accept(question, await self._turn(self._game, question))

    async def _turn(self, game: Game, question: Question) -> Turn:
        if question.id in self._given:
            return Turn(self._given[question.id])
        if question.is_forced:
            return Turn(Answer("forced", question.options[0]))
        return await self._players[question.seat].play(game.view(question.seat), question)

    async def _wait_for_a_person(self, question: Question) -> None:
        """A missed deadline passes where that is legal, and draws by lot where it is not."""
        self._hands.discard(question.seat)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._timing.time_allowed(question)) as self._open[question]:
                self._notify()
                await asyncio.Future()  # until `submit` or `hand_over` withdraws the question
        del self._open[question]
        lot = Dice(self._plan.setup.seed, "timeout", question.id)
        self._accept(
            question, Turn(Answer("timeout", None if question.optional else lot.pick(question.options)))
        )

    def _withdraw(self, question: Question) -> bool:
        """Stop waiting for its answer. Returns whether anything was."""
        self._open.pop(question, None)
        self._notify()
        return self._asking[question].cancel()

    async def _look_for_a_hand(self, question: Question) -> None:
        await self._timing.lull(Pending(question, len(self._story(question.seat).scenes)))
        self._accept(question, Turn(Answer("human", RAISE if question.seat in self._hands else None)))

    async def _work_ahead(self, *, is_narrating: bool) -> None:
        """Play on in a fork, as if no person will cut in now, and without waiting for the narrator.

        The call log keeps what comes of it.
        """
        plan = self._plan
        chances = [q for q in self._game.pending.values() if q.kind == HAND and self.is_person(q.seat)]
        # The embedded model does one thing at a time, so its narration would only come later.
        can_overlap = is_narrating and not is_embedded(plan.narrator or "")
        if not ((chances or can_overlap) and any(is_model(actor.model) for actor in plan.actors.values())):
            return
        fork = self._game.fork()

        async def answer(asked: Question) -> None:
            if not self.is_person(asked.seat):
                fork.answer(asked, (await self._turn(fork, asked)).answer)
            elif asked in chances:
                fork.answer(asked, Answer("human"))

        # A fault will come up again, in its turn.
        with suppress(TownError):
            while batch := list(fork.pending.values()):
                async with task_group() as group:
                    for asked in batch:
                        group.create_task(answer(asked))
                if any(asked.id in fork.pending for asked in batch):
                    return

    def _accept(self, question: Question, turn: Turn) -> None:
        is_person = self.is_person(question.seat)
        # A hand that stayed down is not stored, unless a person would be offered that chance again.
        if question.kind != HAND or turn.answer.choice or is_person:
            self._write(line := answered(self._game, question, turn))
            self._stored[question.id] = line
        self._game.answer(question, turn.answer)
        if is_person:
            self._quiet_since = monotonic()

    def _write(self, line: Line) -> None:
        self._writer.write(line)
        for story in self._stories.values():
            story.add(line)
        if line.audience == ALL:
            self._quiet_since = monotonic()
        self._notify()

    def _notify(self) -> None:
        self._changed.beat()
        self._timing.notice()

    def _story(self, viewer: str) -> Story:
        if viewer not in self._stories:
            self._stories[viewer] = Story(self._transcript, find_viewer(viewer, self._plan.actors))
        return self._stories[viewer]

    def _record(self, before: int | None) -> Transcript:
        lines = self._transcript.lines
        moments = [index for index, line in enumerate(lines) if line.audience == ALL]
        return Transcript(self._transcript.header, lines[: moments[before - 1] if before else None])
