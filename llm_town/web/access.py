"""Who is asking. Every route but joining takes one of these, and gets nothing else to act on.

A token travels in the `Authorization` header, which no other site's page can make a browser send.
"""

import hmac
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, HTTPException, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from llm_town.web.address import Address
from llm_town.web.limits import JOINS_A_MINUTE, MISSES_A_MINUTE, REQUESTS_A_MINUTE, Allowance
from llm_town.web.room import Room
from llm_town.web.rooms import Rooms
from llm_town.web.roster import HOST, Member


@dataclass
class Site:
    rooms: Rooms
    address: Address
    is_stopping: bool = False
    requests: Allowance = field(default_factory=lambda: Allowance(REQUESTS_A_MINUTE, "requests"))
    misses: Allowance = field(default_factory=lambda: Allowance(MISSES_A_MINUTE, "wrong codes"))
    joins: Allowance = field(default_factory=lambda: Allowance(JOINS_A_MINUTE, "people joining"))

    def stop(self) -> None:
        """End the streams, or the server would wait for them."""
        self.is_stopping = True
        for room in self.rooms.open.values():
            room.changed()


@dataclass(frozen=True)
class Visit:
    site: Site
    room: Room
    member: Member | None
    """None is the shared screen."""

    @property
    def is_host(self) -> bool:
        return self.member is not None and self.member.id == HOST

    @property
    def seat(self) -> str:
        if not (self.member and self.member.seat and self.room.sitting):
            raise HTTPException(403, "you have no seat in this game")
        return self.member.seat


Code = Annotated[str, Path(max_length=20, description="The room's code, in any letter case")]
Bearer = Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _host(request: Request, bearer: Bearer) -> Site:
    site = await _site(request)
    if not site.rooms.is_key(bearer.credentials):
        raise HTTPException(403, "only the host's link can do that")
    return site


async def _visit(request: Request, bearer: Bearer, code: Code) -> Visit:
    """A wrong code and a wrong token get the same answer, so this is no way to find a room."""
    site, token = await _site(request), bearer.credentials
    if room := site.rooms.open.get(code.upper()):
        member = room.host if site.rooms.is_key(token) else room.member(token)
        if member and member.is_removed:
            raise HTTPException(403, "the host has removed you from this room")
        if member or hmac.compare_digest(
            token.encode(errors="replace"), site.rooms.screen_token(room).encode()
        ):
            site.requests.spend((room.roster.code, member and member.id))
            return Visit(site, room, member)
    raise HTTPException(403, "you are not in such a room: it may have closed")


async def _hosting(visit: Annotated[Visit, Depends(_visit)]) -> Room:
    if not visit.is_host:
        raise HTTPException(403, "only the host's link can do that")
    return visit.room


Anybody = Annotated[Site, Depends(_site)]
Host = Annotated[Site, Depends(_host)]
Visitor = Annotated[Visit, Depends(_visit)]
HostsRoom = Annotated[Room, Depends(_hosting)]
