"""The web application: the routes, the page's files, and what guards them all."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from llm_town.errors import TownError
from llm_town.host.plan import release
from llm_town.show import page
from llm_town.talk.english.reader import hear
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import Situation
from llm_town.web import host_routes, seat_routes
from llm_town.web.access import Site
from llm_town.web.address import Address
from llm_town.web.limits import MAX_BODY

STATIC: Final = Path(__file__).parent / "static"


def build_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        rooms = site.rooms
        async with rooms.townsfolk.models:
            # Loading the reader takes a moment, in which every room would stand still.
            hear("Good morning.", Situation("Ada", ("Ada",)))
            rooms.bring_back()
            sweeping = asyncio.create_task(rooms.sweep())
            yield
            sweeping.cancel()
            rooms.townsfolk.stop()
            for room in rooms.open.values():
                await room.leave_the_game()

    # The usual pages of documentation load their scripts from another site.
    app = FastAPI(title="LLM Town", version=release(), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.site = site
    app.include_router(seat_routes.router)
    app.include_router(host_routes.router)
    app.mount("/page", StaticFiles(directory=Path(page.__file__).parent))
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    app.add_middleware(Door, address=site.address)

    @app.exception_handler(TownError)
    async def refuse(_: Request, error: TownError) -> JSONResponse:
        return JSONResponse({"detail": one_line(str(error))}, 409)

    @app.exception_handler(RequestValidationError)
    async def object_to(_: Request, error: RequestValidationError) -> JSONResponse:
        """Without the value, which need not be fit to send back."""
        faults = [
            {
                "loc": [one_line(str(step)) for step in fault["loc"]],
                "msg": one_line(fault["msg"]),
                "type": fault["type"],
            }
            for fault in error.errors()[:3]
        ]
        return JSONResponse({"detail": faults}, 422)

    return app


class Door:
    """Turns away requests that were meant for another host or sent by another site, and marks the rest."""

    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address
        # A replay is written into the page, with its script and its style inline.
        script, style = page.digests()
        self._headers = {
            "Content-Security-Policy": (
                f"default-src 'none'; script-src 'self' '{script}'; style-src 'self' '{style}'; "
                "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
                "frame-ancestors 'none'"
            ),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        asked = Headers(scope=scope)
        caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({**self._headers, "Cache-Control": caching})
            await send(message)

        app = self._app
        if not self._address.admits(asked.get("host", ""), asked.get("origin")):
            app = JSONResponse({"detail": "this server does not go by that name: see its --url"}, 400)
        return await app(scope, receive, marked)
