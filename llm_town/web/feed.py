"""All that a screen is sent: its viewer's scenes, and the parts of the room's state that have changed.

Nothing is sent for a change that the viewer cannot see, so the traffic tells no more than the words do.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final

from pydantic_core import to_json

from llm_town.players.human.pages import card
from llm_town.rules import find_rulebook
from llm_town.rules.events import ALL
from llm_town.show.page import cast, drawn
from llm_town.talk.judge import Judge, title
from llm_town.web.limits import MAX_STREAMS
from llm_town.web.room import Room
from llm_town.web.roster import HOST, Member
from llm_town.web.sitting import Sitting

HEARTBEAT: Final = 10
"""Seconds. A page that hears nothing for much longer knows that its connection is dead."""

State = dict[str, Any]


class Feed:
    def __init__(self, room: Room, member: Member | None, invitation: State) -> None:
        """With no member, it is the shared screen's."""
        self._room, self._member, self._invitation = room, member, invitation
        self._sent: State = {}
        self._fixed: State = {}
        self._clock: int | None = None

    async def events(self, view: str, since: int, is_stopping: Callable[[], bool]) -> AsyncIterator[bytes]:
        """Server-sent events. `since` counts only if `view` is still what this screen sees."""
        room, member, loop = self._room, self._member, asyncio.get_running_loop()
        streams = room.streams[member.id if member else None]
        streams.append(self)
        del streams[:-MAX_STREAMS]
        if room.sitting and member and member.seat:
            room.sitting.pacing.hear_from(member.seat)
        room.keep_time()
        try:
            quiet_until, is_due = 0.0, True
            while not is_stopping():
                if gone := self._why_gone(is_replaced=self not in streams):
                    yield _event({"gone": gone})
                    return
                version, viewer = room.version, room.viewer(member)
                if view != (current := f"{room.roster.deals}/{viewer}" if room.sitting else ""):
                    view, since, self._fixed = current, 0, {}
                state = self._state(view)
                news = {key: part for key, part in state.items() if self._sent.get(key, ()) != part}
                self._sent = state
                if room.sitting and (scenes := room.sitting.session.scenes_so_far(viewer, since)):
                    news["scenes"], since = [drawn(scene) for scene in scenes], scenes[-1].number
                news |= self._time()
                if news or is_due:
                    quiet_until = loop.time() + HEARTBEAT
                    yield _event(news)
                is_due = not await room.next_frame(after=version, deadline=quiet_until)
        finally:
            with suppress(ValueError):
                streams.remove(self)
            room.keep_time()

    def _why_gone(self, *, is_replaced: bool) -> str:
        if self._member and self._member.is_removed:
            return "removed"
        return "closed" if not self._room.roster.is_open else "replaced" * is_replaced

    def _state(self, view: str) -> State:
        room, member, game = self._room, self._member, self._room.sitting
        seat = member.seat if member else None
        if game and "table" not in self._fixed:
            self._fixed["table"] = _table(game)
        if game and seat and seat not in self._fixed and game.is_dealt(seat):
            self._fixed[seat] = _card(game, seat)
        return {
            "view": view,
            **_shared(room, room.version),
            "invitation": self._invitation,
            "table": self._fixed.get("table"),
            "card": self._fixed.get(seat or ""),
            "me": member and _me(room, member),
            "ask": game.ask(seat) if game and seat else None,
            "desk": _desk(room) if member and member.id == HOST else None,
        }

    def _time(self) -> State:
        """As the time left, so that a phone's own clock does not matter."""
        if not (game := self._room.sitting):
            return {}
        clock, stage = game.pacing.clock, game.pacing.stage
        is_shown = self._sent["ask"] or stage == "chance" or self._sent["now"]["left"]
        setting = clock.settings if is_shown and clock.allowed else -1
        if setting == self._clock:
            return {}
        self._clock = setting
        time = {"left": round(clock.left or 0, 1), "of": clock.allowed, "is_running": clock.is_running}
        return {"clock": time if setting >= 0 else None}


def _event(news: State) -> bytes:
    return b"data: " + to_json(news) + b"\n\n"


@lru_cache(maxsize=1)
def _shared(room: Room, version: int) -> State:
    """What every screen of the room gets. They all ask in the same frame."""
    roster, game = room.roster, room.sitting
    return {
        "room": {
            "code": roster.code,
            "together": roster.together,
            "part": roster.part,
            "settings": roster.settings,
            "is_stopped": bool(game and game.fault),
            "is_over": bool(game and game.is_over),
        },
        "people": [
            {"id": member.id, "name": member.name, "portrait": member.portrait, "seat": member.seat}
            for member in roster.present
            if member.name
        ],
        "now": game and _now(game),
    }


def _now(game: Sitting) -> State:
    pacing, names = game.pacing, game.transcript.names
    stage = "reading" if pacing.stage == "secret" else pacing.stage
    awaited = () if stage == "reading" else pacing.awaited()
    return {
        "stage": stage,
        "floor": pacing.floor,
        "left": len(awaited),
        # To be slow at night, or over a note, may mean something.
        "awaited": [name for name in names if name in awaited and stage not in ("night", "whisper")],
        "call": [pacing.calls_made, pacing.calls] if stage == "night" and pacing.calls else None,
        "hands": [name for name in names if game.session.hand_is_up(name)],
    }


def _table(game: Sitting) -> State:
    header = game.transcript.header
    judge, rulebook = Judge(header.rules, header.options), find_rulebook(header.rules)
    roles = {
        title(id).removesuffix(" member").removesuffix(" Officer").casefold(): judge.card(role)["does"]
        for id, role in rulebook.roles.items()
    }
    return {
        "title": rulebook.title,
        "seats": cast(header),
        "is_simple": header.options.get("english") == "simple",
        "lessons": {kind: text for kind, text in judge.phrases("lessons").items() if "ask_" not in kind},
        "glossary": {
            **{word: does for word, does in roles.items() if " " not in word},
            **judge.phrases("glossary"),
        },
    }


def _card(game: Sitting, seat: str) -> State:
    view = game.session.view(seat)
    return {
        "role": view.role.id,
        "title": view.role.title,
        "side": view.role.side,
        "rows": [row for row in card(view, tip="").rows if row[0] != "You know"],
    }


def _me(room: Room, member: Member) -> State:
    game = room.sitting
    return {
        "id": member.id,
        "name": member.name,
        "seat": member.seat,
        "is_host": member.id == HOST,
        "is_covered": member.is_covered,
        "is_away": bool(game and member.seat in game.pacing.away),
        "sees_all": room.viewer(member) == ALL,
    }


def _desk(room: Room) -> State:
    """The host may be playing, so only a Judge is told who has yet to tap."""
    game = room.sitting
    return {
        "awaited": sorted(game.pacing.awaited()) if game and room.roster.part == "judge" else None,
        "fault": game.fault if game else "",
        "members": [
            {"id": member.id, "is_online": bool(room.streams[member.id]), "is_covered": member.is_covered}
            for member in room.roster.present
        ],
    }
