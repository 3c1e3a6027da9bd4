"""Keeping time for a table of people who each have a screen.

- A line is told when the last has had its reading time, so every screen shows the same moment.
- People who are asked at once share one clock, and the game moves on when the last has answered.
- Among other people, every night has the same number of calls. In each, every living person has a task or a
  decoy, and is waited for alike. What a role finds out is told after the last call.
- Somebody who let the clock run out is away, and is waited for only briefly until they are heard from.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Final, Literal

from llm_town.host.clock import Clock, Pulse
from llm_town.host.session import Session
from llm_town.host.timing import HoldBack, Pending, Timing
from llm_town.players.human.decoys import calls_a_night, decoy
from llm_town.players.human.form import Ask
from llm_town.record.lines import PUBLIC, Narration
from llm_town.rules import events as e
from llm_town.rules.dice import Dice
from llm_town.rules.questions import HAND, Question
from llm_town.rules.view import View
from llm_town.show.reading import reading_time
from llm_town.show.story import IN_THE_OPEN
from llm_town.talk.judge import Judge

AWAY_SECONDS: Final = 8
BALLOT_SECONDS: Final = 14
"""Nobody reads thirty reasons to the end."""
CUT_IN_SECONDS: Final = 1.5
OPEN_FLOOR_SECONDS: Final = 4

Stage = Literal["reading", "cards", "night", "chance", "floor", "introduction", "vote", "whisper", "secret"]
"""What the table is waiting for. `chance` is to raise a hand, and `secret` is not shown to it."""

_TAP: Final = "tap/"
_THE_DEAL: Final = (e.Seated, e.Dealt, e.Shown, Narration)
_AT_ONCE: Final[dict[str, Stage]] = {"introduction": "introduction", "vote": "vote", "whisper": "whisper"}


@dataclass(frozen=True, slots=True)
class Pace:
    seconds: float | None
    """For each answer, or None for as long as people like."""
    speed: float
    """Of reading. 1 is a silent reader's."""
    viewer: str = PUBLIC
    """Whose scenes get reading time. Among other people it must be the public, or the pace would tell."""


class Pacing(Timing):
    def __init__(
        self, session: Session, pace: Callable[[], Pace], on_change: Callable[[], None], salt: str | None
    ) -> None:
        """`salt` draws the decoys. Without one there are none, as for a person who plays alone."""
        self._session, self._pace, self._on_change, self._salt = session, pace, on_change, salt
        self._pulse = Pulse()
        self.clock = Clock(self.notice)
        self.stage: Stage = "reading"
        self.floor = ""
        """Who has been called on to speak."""
        self.away: set[str] = set()
        self.taps: dict[str, Ask] = {}
        """What the table asks of people, and the game does not."""
        self.calls_made = 0
        self._added = 0.0
        self._is_hurried = False
        self._hold = HoldBack()
        told = session.scenes_so_far(PUBLIC)
        self._has_begun = any(scene.kind not in ("seated", "narration") for scene in told)
        self._is_night = next((s.kind == "night" for s in reversed(told) if s.phase), False)
        self.calls = calls_a_night(self._public()) if salt and told else 0

    # What the table sees, and what its host does.

    def awaited(self) -> set[str]:
        """The people who have something to answer."""
        if self.stage in ("reading", "chance"):
            return set()
        asked = () if self.stage == "cards" else self._session.unanswered()
        seats = {*self.taps, *(question.seat for question in asked if not question.is_forced)}
        return set(filter(self._session.is_person, seats))

    def tap(self, seat: str) -> None:
        del self.taps[seat]
        self.notice()

    @staticmethod
    def is_tap(id: str) -> bool:
        return id.startswith(_TAP)

    def hear_from(self, seat: str) -> None:
        if seat in self.away:
            self.away.remove(seat)
            self.notice()

    def add_time(self, seconds: float) -> None:
        self._added += seconds
        self.notice()

    def move_on(self, *, unanswered: bool) -> None:
        """A tap that was meant for the reading time must not cost anybody the turn that has just begun."""
        is_unseen = self.stage == "secret" and self._salt
        if unanswered or is_unseen or not self.awaited():
            self._is_hurried = True
            self.clock.allow(0)

    # What the session calls.

    def notice(self) -> None:
        self._pulse.beat()
        self._on_change()

    def holds_back(self) -> bool:
        return self._pace().viewer != e.ALL and not (self._is_night and self._salt)

    @asynccontextmanager
    async def telling(self, line: e.Event | Narration) -> AsyncIterator[None]:
        if not isinstance(line, _THE_DEAL):
            await self._show_the_cards()
        while self._is_night and self.calls_made < self.calls and not _leads_to_a_call(line):
            await self._call()
        viewer = self._pace().viewer
        is_seen = e.ALL in (viewer, line.audience) or viewer in line.audience
        is_paced = is_seen and not isinstance(line, e.Dealt | e.Shown | e.End)
        if is_paced:
            await self._pulse.until(lambda: self.clock.is_out and self.clock.is_running)
        yield
        if isinstance(line, e.Seated) and self._salt:
            self.calls = calls_a_night(self._public())
        if isinstance(line, e.Night | e.Dawn):
            self._is_night, self.calls_made = isinstance(line, e.Night), 0
        if is_paced:
            self.stage, self.floor = "reading", ""
            (scene,) = self._session.scenes_so_far(viewer, since=-1)
            seconds = min(reading_time(scene, viewer), BALLOT_SECONDS if scene.reasons else math.inf)
            self.clock.restart(seconds / self._pace().speed)

    async def attend(self, questions: Sequence[Question]) -> None:
        if not questions:
            return
        await self._show_the_cards()
        first = questions[0]
        if self._is_night:
            await self._call()
        elif first.kind != HAND:
            self.floor = first.seat if first.kind in IN_THE_OPEN else ""
            await self._see_answered("floor" if self.floor else _AT_ONCE.get(first.kind, "secret"))
        elif any(self._session.is_person(question.seat) for question in questions):
            least = (OPEN_FLOOR_SECONDS if first.cause else CUT_IN_SECONDS) / self._pace().speed
            self.stage, self.floor = "chance" if first.cause else "reading", ""
            self.clock.restart(max(self.clock.left or 0, least))

    async def lull(self, chance: Pending) -> None:
        await self._pulse.until(lambda: self.clock.is_out)

    # The waits.

    async def _show_the_cards(self) -> None:
        if not self._has_begun:
            self._has_begun, public = True, self._public()
            ready = Ask(
                id=f"{_TAP}cards", kind="cards", text=Judge.of(public).say("asks", "cards"), options=()
            )
            self.taps = dict.fromkeys(filter(self._session.is_person, public.names), ready)
            await self._wait_for_people("cards")

    async def _call(self) -> None:
        self.calls_made += 1
        if self._salt:
            public = self._public()
            id = f"{_TAP}{public.day}/{self.calls_made}"
            busy = {question.seat for question in self._session.unanswered() if not question.is_forced}
            people = list(filter(self._session.is_person, public.alive))
            self.taps = {
                seat: decoy(public, seat, people, id, Dice(0, self._salt, seat, id))
                for seat in people
                if seat not in busy
            }
        await self._wait_for_people("night")
        began = (loop := asyncio.get_running_loop()).time()
        await self._see_answered("night")
        if self._salt:  # a model that thinks long has something to do
            await asyncio.sleep(self._hold.extra(loop.time() - began))

    async def _see_answered(self, stage: Stage) -> None:
        """A seat can come to a person while a model is thinking."""
        self.stage = stage
        self.notice()
        while self._session.unanswered():
            await self._wait_for_people(stage)
            await self._pulse.until(lambda: self.awaited() or not self._session.unanswered())

    async def _wait_for_people(self, stage: Stage) -> None:
        self.stage = stage
        if not self.awaited():
            return
        self._added, self._is_hurried = 0, False
        self.clock.restart(None)
        while (people := self.awaited()) and not self.clock.is_out:
            seconds = AWAY_SECONDS if people <= self.away else self._pace().seconds
            self.clock.allow(seconds and seconds + self._added)
            if not self.clock.is_out:
                await self._pulse.next()
        if not self._is_hurried:
            self.away |= people
        self.taps = {}
        while people := self.awaited():
            for seat in people:
                self._session.set_deadline(seat, 0)
            await asyncio.sleep(0)
        self.clock.restart(0)

    def _public(self) -> View:
        return self._session.view(None)


def _leads_to_a_call(line: e.Event | Narration) -> bool:
    """Whether somebody may need to know this in order to answer later in the night."""
    return isinstance(line, (*_THE_DEAL, e.Agreed)) or (isinstance(line, e.Pointed) and line.deed == "kill")
