"""A room: who is in it, what each may see, and what its host can do.

Every change to the roster is saved before it is acknowledged, so a room outlives its server.
"""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from pydantic import ValidationError

from llm_town.errors import UsageError
from llm_town.forms import explain
from llm_town.host.clock import Pulse
from llm_town.host.pacing import Pace
from llm_town.host.plan import Plan, recast
from llm_town.record.lines import HUMAN, PUBLIC
from llm_town.record.saved import games_folder, new_path
from llm_town.record.writer import Writer, begin, reopen
from llm_town.rules import RULEBOOKS, find_rulebook
from llm_town.rules.deal import check_seats, name_key
from llm_town.rules.events import ALL
from llm_town.talk.town import Persona
from llm_town.web.limits import MAX_MEMBERS
from llm_town.web.roster import HOST, Member, Roster, Settings, hashed, write_private
from llm_town.web.sitting import Sitting
from llm_town.web.townsfolk import Townsfolk

SPEEDS: Final = {"slow": 0.6, "normal": 1, "fast": 2.5, "instant": 1e6}
"""`slow` is the pace of speech, for a screen that reads aloud."""
FRAME: Final = 0.04
"""Seconds. Screens are told of changes on this beat, so that many taps make one message."""


class Room:
    def __init__(self, roster: Roster, path: Path, townsfolk: Townsfolk) -> None:
        self.roster, self.path, self._townsfolk = roster, path, townsfolk
        self.sitting: Sitting | None = None
        self.version = 0
        self.streams: dict[int | None, list[object]] = defaultdict(list)
        """The screens that follow the room, by member. None is the shared screen."""
        self._loop = asyncio.get_running_loop()
        self.empty_since: float | None = self._loop.time()
        self.commands = asyncio.Lock()
        """Held by a command that has to wait for something half way."""
        self._frames = Pulse()
        self._framed = 0
        self._is_frame_due = False

    @property
    def game(self) -> Sitting:
        if self.sitting is None:
            raise UsageError("the cards have not been dealt")
        return self.sitting

    @property
    def host(self) -> Member:
        return self.roster.members[HOST]

    def viewer(self, member: Member | None) -> str:
        """The one place that decides who sees which secrets."""
        if member is None or self.sitting is None:
            return PUBLIC
        is_alone = not (self.roster.together or member.seat)
        may_see_all = self.roster.settings.spoilers and (is_alone or member.seat in self.sitting.out)
        return ALL if may_see_all else self.roster.own_view(member)

    def changed(self) -> None:
        self.version += 1
        if not self._is_frame_due:
            self._is_frame_due = True
            # On a fixed beat, or a secret change would bring a public one forward.
            self._loop.call_at((self._loop.time() // FRAME + 1) * FRAME, self._frame)

    async def next_frame(self, *, after: int, deadline: float) -> bool:
        """Returns whether the room changed after that version, before the deadline."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await self._frames.until(lambda: self._framed > after)
                return True
        return False

    def save(self) -> None:
        write_private(self.path, self.roster.model_dump_json(indent=1))
        self.keep_time()

    def keep_time(self) -> None:
        """A game does not play on, and spend, with nobody there."""
        is_followed = any(self.streams.values())
        self.empty_since = None if is_followed else self.empty_since or self._loop.time()
        if self.sitting:
            self.sitting.pacing.clock.run(is_followed and not self.roster.settings.paused)
            self.sitting.pacing.notice()
        self.changed()

    # Members

    def member(self, token: str) -> Member | None:
        digest = hashed(token)
        return next((member for member in self.roster.members if member.token == digest), None)

    def join(self, name: str, token: str) -> Member:
        """The page makes up the token, so that to join twice is to join once."""
        roster = self.roster
        if member := self.member(token):
            return member
        if roster.settings.locked:
            raise UsageError("the host has locked this room")
        if len(roster.present) >= MAX_MEMBERS or len(roster.members) >= 4 * MAX_MEMBERS:
            raise UsageError(f"this room is full: it holds {MAX_MEMBERS} people")
        name = checked_name(name)
        if name_key(name) in (name_key(member.name) for member in roster.members):
            raise UsageError(f"there is a {name} here already: add a letter to your name")
        roster.members.append(member := Member(id=len(roster.members), token=hashed(token), name=name))
        self.save()
        return member

    async def remove(self, member: Member) -> None:
        if member.id == HOST:
            raise UsageError("the host cannot be removed")
        member.is_removed, member.seat = True, None
        await self._reseat()

    async def seat(self, member: Member, seat: str | None, *, is_covered: bool) -> None:
        """Give a member a seat, or have a townsperson play the one they have."""
        if seat != member.seat:
            if seat is not None and seat not in self.game.transcript.names:
                raise UsageError("there is no such seat")
            if member.seat or member.id == HOST:
                raise UsageError(f"{member.name or 'the host'} has seen secrets, and cannot change seats")
            for other in self.roster.members:
                if other.seat == seat:
                    other.seat = None
        member.seat, member.is_covered = seat, is_covered
        await self._reseat()

    # The game

    def configure(self, changes: Mapping[str, object]) -> None:
        settings = Settings.model_validate(self.roster.settings.model_dump() | dict(changes))
        find_rulebook(settings.rules)
        self.roster.settings = settings
        self.save()

    def deal(self, cards: Mapping[str, str]) -> None:
        """`cards` are roles by name. Among other people only a Judge may choose them."""
        roster = self.roster
        if self.sitting:
            raise UsageError("the cards are dealt already")
        if cards and roster.together and roster.part != "judge":
            raise UsageError("only a Judge may hand out chosen cards")
        plan = self._townsfolk.deal(roster, cards)
        for member in roster.members:
            member.seat, member.is_covered = member.name if member in roster.players else None, False
        header = replace(plan.header(), viewer=roster.own_view(self.host))
        path = new_path(plan.setup.rulebook.id)
        self._sit(path, begin(path, header), plan)
        roster.game, roster.deals = path.name, roster.deals + 1
        self.configure({"paused": False})

    def go_on(self) -> None:
        """From the transcript, with each seat in the hands that the roster says."""
        if self.roster.game:
            path = games_folder() / Path(self.roster.game).name
            self._sit(path, reopen(path))
        self.save()

    async def leave_the_game(self) -> None:
        if self.sitting:
            await self.sitting.stop()

    async def to_the_lobby(self) -> None:
        await self.leave_the_game()
        self.sitting = self.roster.game = None
        for member in self.roster.members:
            member.seat = None
        self.save()

    def _sit(self, path: Path, opening: AbstractContextManager[Writer], plan: Plan | None = None) -> None:
        roster = self.roster
        with ExitStack() as files:
            writer = files.enter_context(opening)
            plan = plan or self._townsfolk.resume(writer.transcript.header, path, roster.settings)
            for seat, actor in plan.actors.items():
                if (actor.model == HUMAN) != (seat in roster.people):
                    plan = recast(plan, seat, self._player(seat))
            self.sitting = Sitting(
                path,
                plan,
                self._townsfolk.models,
                writer,
                files,
                pace=self._pace,
                on_change=self.changed,
                salt=f"{roster.salt}/{roster.deals}" if roster.together else None,
            )

    async def _reseat(self) -> None:
        self.save()
        if game := self.sitting:
            for seat in game.transcript.names:
                if game.session.is_person(seat) != (seat in self.roster.people):
                    await game.session.hand_over(seat, self._player(seat))
            game.pacing.notice()

    def _player(self, seat: str) -> str:
        return HUMAN if seat in self.roster.people else self._townsfolk.stand_in(self.roster.settings)

    def _pace(self) -> Pace:
        settings = self.roster.settings
        return Pace(
            settings.seconds, SPEEDS[settings.speed], self.viewer(None if self.roster.together else self.host)
        )

    def _frame(self) -> None:
        self._is_frame_due, self._framed = False, self.version
        self._frames.beat()


def checked_name(typed: str) -> str:
    """It must do for either game, since the host may still change it."""
    try:
        name = Persona(name=typed).name
    except ValidationError as error:
        raise UsageError(explain(error).removeprefix("name: ")) from None
    for rulebook in RULEBOOKS.values():
        check_seats(rulebook, [name])
    return name
