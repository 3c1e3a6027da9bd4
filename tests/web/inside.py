"""The server inside the test's own process, on a clock that jumps ahead whenever everybody is waiting."""

import asyncio
import io
import json
import selectors
from contextlib import asynccontextmanager
from urllib.parse import unquote

from llm_town.host.plan import GameOptions
from llm_town.models import Models
from llm_town.record.saved import games_folder
from llm_town.web.access import Site
from llm_town.web.address import Address
from llm_town.web.app import build_app
from llm_town.web.rooms import Rooms
from llm_town.web.townsfolk import Notices, Townsfolk
from tests.standin import QUICK
from tests.web.served import Screen, join, open_room

A_WEEK = 7 * 24 * 3600


class HurryingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, self.threads = 0.0, 0
        loop = self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                if loop.threads or timeout is None:
                    return super().select(timeout)
                loop.now += timeout
                return super().select(0)

        super().__init__(Selector())

    def time(self):
        return self.now

    def run_in_executor(self, *job):
        """Time stands still for work in a thread."""
        self.threads += 1
        done = super().run_in_executor(*job)
        done.add_done_callback(lambda _: setattr(self, "threads", self.threads - 1))
        return done


def hurried(test):
    """Run a coroutine on that clock."""

    async def limited():
        async with asyncio.timeout(A_WEEK):
            return await test

    with asyncio.Runner(loop_factory=HurryingLoop) as runner:
        return runner.run(limited())


def new_site(url=None, address=None, **wanted):
    folder = games_folder() / "rooms"
    folder.mkdir(parents=True, exist_ok=True)
    options = GameOptions(**{"model": "bot:sharp"} | wanted)
    townsfolk = Townsfolk(options, Models(base_url=url, patience=QUICK), Notices(io.StringIO()))
    return Site(Rooms(folder, townsfolk), address or Address("127.0.0.1", 8000))


class Inside:
    """It speaks to the application as `Wire` does to a socket."""

    def __init__(self, site):
        self.site, self.app, self.key = site, build_app(site), site.rooms.key
        self.heard = {}
        """By token: every byte of every reply but the streams."""
        self._tasks = []

    def start(self, job):
        self._tasks.append(task := asyncio.create_task(job))
        return task

    async def room(self, people=(), cards=None, *, deal=True, **wanted):
        """The host's screen and each person's, all following the room."""
        host = await open_room(self, self.key, **wanted)
        screens = {name: await join(self, host.code, name) for name in people}
        for screen in (host, *screens.values()):
            screen.following = self.start(screen.follow())
            await screen.until(lambda screen=screen: "room" in screen.state)
        if deal and wanted.get("together", True):
            await host.call("POST", "/deal", {"cards": cards or {}})
        return host, screens

    def shared_screen(self, host):
        return Screen(self, host.code, host.state["invitation"]["screen"])

    def transcript(self, host):
        return self.site.rooms.open[host.code].game.transcript

    async def request(self, method, path, token=None, body=None, **headers):
        status, data = 0, b""
        async for message in self._messages(method, path, token, body, headers):
            status, data = message.get("status", status), data + message.get("body", b"")
            self.headers = dict(message["headers"]) if "headers" in message else self.headers
        self.heard.setdefault(token, []).append((status, data))
        return status, data

    async def stream(self, path, token):
        async for message in self._messages("GET", path, token, None, {}):
            assert message.get("status", 200) == 200
            if message.get("body"):
                yield message["body"]

    async def _messages(self, method, path, token, body, more):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        headers = {"host": "127.0.0.1:8000", "content-type": "application/json", **more}
        headers |= {"authorization": f"Bearer {token}"} if token else {}
        path, _, query = path.partition("?")
        scope = {
            "type": "http",
            "method": method,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "client": ("127.0.0.1", 50000),
        }
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": data})
        handling = asyncio.create_task(self.app(scope, inbox.get, outbox.put))
        handling.add_done_callback(lambda _: outbox.put_nowait(None))
        try:
            while message := await outbox.get():
                yield message
            await handling
        finally:
            inbox.put_nowait({"type": "http.disconnect"})


@asynccontextmanager
async def serving(site=None, **wanted):
    server = Inside(site or new_site(**wanted))
    async with server.app.router.lifespan_context(server.app):
        try:
            yield server
        finally:
            for task in server._tasks:
                task.cancel()
            outcomes = await asyncio.gather(*server._tasks, return_exceptions=True)
            if faults := [outcome for outcome in outcomes if isinstance(outcome, Exception)]:
                raise faults[0]
