"""What the people in a room do. The token says who is asking, so no request names its own seat."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import Field

from llm_town.errors import UsageError
from llm_town.forms import Form
from llm_town.players.human import Page, pages
from llm_town.players.human.form import DoubtError, Reply, Short
from llm_town.players.human.vetting import RefusedError
from llm_town.rules.events import ALL
from llm_town.show.sentences import Sentence, as_csv, sentences
from llm_town.talk.town import MAX_PORTRAIT
from llm_town.web.access import Anybody, Code, Visit, Visitor
from llm_town.web.feed import Feed
from llm_town.web.sitting import Sitting

router = APIRouter(prefix="/api/rooms/{code}", tags=["room"])


class Joining(Form):
    name: Short
    token: str = Field(pattern=r"^[A-Za-z0-9_-]{32,64}$")
    """Random, and made by whoever joins. From then on it is their bearer token in this room."""


class Hand(Form):
    up: bool


class Portrait(Form):
    number: int = Field(ge=0, le=MAX_PORTRAIT)


@router.post("/join")
async def join(site: Anybody, request: Request, code: Code, joining: Joining) -> dict[str, str]:
    address = request.client.host if request.client else ""
    site.misses.check(address)
    site.joins.spend(address)
    room = site.rooms.open.get(code.upper())
    if room is None or not room.roster.together:
        site.misses.spend(address)
        raise HTTPException(404, "no room has that code")
    member = room.join(joining.name, joining.token)
    if member.is_removed:
        raise HTTPException(403, "the host has removed you from this room")
    return {"code": room.roster.code, "name": member.name}


@router.get(
    "/events", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
async def follow(
    visit: Visitor, view: Annotated[str, Query(max_length=100)] = "", since: Annotated[int, Query(ge=0)] = 0
) -> StreamingResponse:
    """Server-sent events. To go on after a break, give the last `view` and the last scene's number."""
    site, room = visit.site, visit.room
    invitation = {}
    if room.roster.together and (visit.is_host or visit.member is None):
        invitation = site.address.invitation(room.roster.code)
        invitation |= {"screen": site.rooms.screen_token(room)} if visit.is_host else {}
    events = Feed(room, visit.member, invitation).events(view, since, lambda: site.is_stopping)
    return StreamingResponse(events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("/answer")
async def answer(visit: Visitor, reply: Reply) -> dict[str, Any]:
    """`accepted` once it is stored, `refused` with the `nearest` lines, or a `doubt` to answer in `meant`."""
    try:
        await visit.room.game.answer(visit.seat, reply, knows_all=visit.room.viewer(visit.member) == ALL)
    except RefusedError as refused:
        return {"refused": str(refused), "nearest": [said.text for said in refused.nearest]}
    except DoubtError as doubt:
        return {"doubt": str(doubt)}
    return {"accepted": True}


@router.get("/suggestions")
async def suggest(visit: Visitor, choice: Annotated[str | None, Query(max_length=100)] = None) -> list[str]:
    """Lines for the open question. With a vote or a whisper, those for this `choice`."""
    answering = visit.room.game.answering(visit.seat)
    return answering.suggestions(choice) if answering else []


@router.put("/hand", status_code=204)
async def raise_a_hand(visit: Visitor, hand: Hand) -> None:
    seat, game = visit.seat, visit.room.game
    game.session.raise_hand(seat, up=hand.up and seat not in game.out and game.session.is_person(seat))
    visit.room.changed()


@router.post("/here", status_code=204)
async def be_back(visit: Visitor) -> None:
    """After a missed deadline, this earns the seat its full time again."""
    visit.room.game.pacing.hear_from(visit.seat)


@router.put("/portrait", status_code=204)
async def change_face(visit: Visitor, portrait: Portrait) -> None:
    if visit.member is None:
        raise HTTPException(403, "the shared screen has no face")
    visit.member.portrait = portrait.number
    visit.room.save()


@router.get("/pages/{name}")
async def look_up(
    visit: Visitor, name: Literal["rules", "record", "notebook", "hint", "debrief"]
) -> list[Page]:
    """`rules` and `record` are public. The rest are the seat's own, and `debrief` comes with the end."""
    game = visit.room.game
    if not game.is_dealt(game.transcript.names[-1]):
        raise UsageError("the cards are still being dealt")
    match name:
        case "rules":
            return [pages.rules(game.session.view(None))]
        case "record":
            return [pages.notebook(game.session.view(None))]
        case "notebook":
            return [pages.notebook(game.session.view(visit.seat))]
        case "hint":
            answering = game.answering(visit.seat)
            return [pages.hint(game.session.view(visit.seat), answering.question if answering else None)]
        case "debrief":
            debrief = _finished(visit).session.debrief(visit.seat)
            return [Page(debrief.verdict(), []), debrief.lies(), debrief.votes(), debrief.nights()]


@router.get("/replay", response_class=HTMLResponse)
async def replay(visit: Visitor) -> str:
    return await asyncio.shield(_finished(visit).replay)


@router.get("/sentences")
async def list_sentences(visit: Visitor) -> list[Sentence]:
    """What this person said. The host gets everybody's."""
    transcript = _finished(visit).transcript
    return sentences(transcript, transcript.names if visit.is_host else [visit.seat])


@router.get("/sentences.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def save_sentences(visit: Visitor) -> Response:
    return Response(as_csv(await list_sentences(visit)), media_type="text/csv")


def _finished(visit: Visit) -> Sitting:
    if not visit.room.game.is_over:
        raise UsageError("that has to wait for the end of the game")
    return visit.room.game
