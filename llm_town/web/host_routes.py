"""What only the host's link can do."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path
from fastapi.responses import HTMLResponse
from pydantic import Field

from llm_town.errors import TownError
from llm_town.forms import Form
from llm_town.players.human.form import Short
from llm_town.rules import RULEBOOKS
from llm_town.rules.options import MAX_SEATS
from llm_town.show.page import page
from llm_town.talk.judge import Judge
from llm_town.web import saved
from llm_town.web.access import Host, HostsRoom
from llm_town.web.room import Room
from llm_town.web.roster import Member, Part, Settings

router = APIRouter(prefix="/api", tags=["host"])

GameId = Annotated[str, Path(max_length=16)]


class NewRoom(Form):
    part: Part
    """What the host does."""
    together: bool = False
    name: Short = ""
    role: Short | None = None
    """For somebody who plays alone."""
    settings: Settings = Settings()


class Deal(Form):
    cards: dict[Short, Short] = Field(default={}, max_length=MAX_SEATS)
    """Roles by name. The rest are dealt by lot."""


class MoreTime(Form):
    seconds: int = Field(default=30, ge=1, le=600)


class Seating(Form):
    seat: Short | None
    is_covered: bool = False
    """A townsperson plays it for them."""


@router.get("/home")
async def home(site: Host) -> dict[str, Any]:
    """The games that can be played, the open rooms, and whether the model is ready."""
    townsfolk = site.rooms.townsfolk
    return {
        "rulebooks": {
            id: {
                "title": book.title,
                "about": Judge(id).say("lessons", "seated"),
                "roles": {role.id: role.title for role in book.roles.values()},
                "tables": {n: townsfolk.line_up(book, n) for n in range(book.min_seats, MAX_SEATS + 1)},
            }
            for id, book in RULEBOOKS.items()
        },
        "defaults": townsfolk.defaults,
        "townsfolk": townsfolk.status(),
        "rooms": [
            {
                "code": code,
                "together": room.roster.together,
                "rules": room.sitting.transcript.header.rules if room.sitting else room.roster.settings.rules,
                "people": [member.name for member in room.roster.players],
                "state": "lobby" if not room.sitting else "over" if room.sitting.is_over else "playing",
            }
            for code, room in site.rooms.open.items()
        ],
    }


@router.post("/model", status_code=204)
async def fetch_the_model(site: Host) -> None:
    """Begin to download the server's model. `/api/home` tells how far it is."""
    site.rooms.townsfolk.fetch()


@router.get("/games")
async def list_games(_: Host) -> list[dict[str, object]]:
    return await asyncio.to_thread(saved.listing)


@router.get("/games/{id}/replay", response_class=HTMLResponse)
async def replay_a_game(_: Host, id: GameId) -> str:
    _path, transcript = await asyncio.to_thread(saved.find, id)
    return await asyncio.to_thread(page, transcript, saved.hosts_view(transcript))


@router.post("/games/{id}/resume")
async def resume_a_game(site: Host, id: GameId) -> dict[str, str]:
    return {"code": site.rooms.resume(*await asyncio.to_thread(saved.find, id)).roster.code}


@router.post("/rooms", status_code=201)
async def open_a_room(site: Host, wanted: NewRoom) -> dict[str, str]:
    """A room for one is dealt at once."""
    room = site.rooms.create(wanted.part, wanted.name, wanted.settings, together=wanted.together)
    if not wanted.together:
        try:
            room.deal({room.host.name: wanted.role} if wanted.role else {})
        except TownError:
            await site.rooms.close(room)
            raise
    return {"code": room.roster.code}


@router.delete("/rooms/{code}", status_code=204)
async def close_the_room(site: Host, room: HostsRoom) -> None:
    """An unfinished game can be resumed later."""
    async with room.commands:
        await site.rooms.close(room)


@router.patch("/rooms/{code}", status_code=204)
async def change_settings(room: HostsRoom, changes: Settings) -> None:
    """What is left out stays as it is."""
    room.configure(changes.model_dump(exclude_unset=True))


@router.post("/rooms/{code}/deal", status_code=204)
async def deal(room: HostsRoom, wanted: Deal) -> None:
    room.deal(wanted.cards)


@router.post("/rooms/{code}/lobby", status_code=204)
async def go_back_to_the_lobby(room: HostsRoom) -> None:
    """For another game among the same people. This one stays saved."""
    async with room.commands:
        await room.to_the_lobby()


@router.post("/rooms/{code}/retry", status_code=204)
async def go_on_after_a_fault(room: HostsRoom) -> None:
    async with room.commands:
        if room.game.fault:
            room.go_on()


@router.post("/rooms/{code}/time", status_code=204)
async def add_time(room: HostsRoom, more: MoreTime) -> None:
    room.game.pacing.add_time(more.seconds)


@router.post("/rooms/{code}/next", status_code=204)
async def move_on(room: HostsRoom, unanswered: bool = False) -> None:
    """End the time for reading, and with `unanswered` the wait for people too."""
    room.game.pacing.move_on(unanswered=unanswered)


@router.put("/rooms/{code}/members/{id}", status_code=204)
async def seat_a_member(room: HostsRoom, id: int, seating: Seating) -> None:
    async with room.commands:
        await room.seat(_member(room, id), seating.seat, is_covered=seating.is_covered)


@router.delete("/rooms/{code}/members/{id}", status_code=204)
async def remove_a_member(room: HostsRoom, id: int) -> None:
    """Their token and their name stay out, and a townsperson takes their seat."""
    async with room.commands:
        await room.remove(_member(room, id))


def _member(room: Room, id: int) -> Member:
    for member in room.roster.present:
        if member.id == id:
            return member
    raise HTTPException(404, "there is no such member")
