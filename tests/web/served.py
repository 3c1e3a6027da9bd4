"""`llm-town serve` as a process on loopback, and scripted people who use it over HTTP."""

import asyncio
import json
import os
import re
import secrets
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from urllib.parse import quote

from tests.stored import NAMES


class Server:
    def __init__(self, games, *flags, command=(sys.executable, "-m", "llm_town")):
        self._command = [*command, "serve", "--model", "bot:sharp", *flags]
        self._environment = os.environ | {"LLM_TOWN_GAMES": str(games)}
        self.port = 0

    def __enter__(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE, text=True)
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            self.greeting += (line := self.process.stdout.readline())
            assert line, "the server did not start"
        self.link, self.url, port, self.key = re.search(
            r"((http://.*:(\d+))/#host=(\S+))", self.greeting
        ).groups()
        self.port = int(port)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def crash(self):
        """`kill -9`, and start again at the same address."""
        self.__exit__()
        self.__enter__()

    def wire(self):
        return Wire(self.port)


class Wire:
    """Just enough HTTP, so that hundreds of people cost less than the server that they load."""

    def __init__(self, port):
        self._port = port

    async def request(self, method, path, token=None, body=None):
        reader, writer, status = await self._open(method, path, token, body)
        try:
            return status, await reader.read()
        finally:
            writer.close()

    async def stream(self, path, token):
        reader, writer, status = await self._open("GET", path, token, None)
        try:
            assert status == 200, await reader.read()
            while size := int(await reader.readuntil(b"\r\n"), 16):
                yield (await reader.readexactly(size + 2))[:-2]
        finally:
            writer.close()

    async def _open(self, method, path, token, body):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
        head += f"Authorization: Bearer {token}\r\n"
        writer.write(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data
        )
        try:
            return reader, writer, int((await reader.readuntil(b"\r\n\r\n")).split()[1])
        except BaseException:
            writer.close()
            raise


class Screen:
    """What a page does: it follows a room, and sends what its owner taps."""

    def __init__(self, wire, code, token, name=""):
        self.wire, self.code, self.token, self.name = wire, code, token, name
        self.state, self.scenes = {"view": ""}, []
        self._changed = asyncio.Event()

    async def call(self, method, path="", body=None, *, expect=(200, 201, 204)):
        status, data = await self.wire.request(method, f"/api/rooms/{self.code}{path}", self.token, body)
        assert status in expect, (status, data)
        return json.loads(data) if data[:1] in (b"{", b"[") else data

    async def follow(self, on_news=lambda data, news: None):
        """Through any break, until the room sends this screen away."""
        while True:
            place = f"view={quote(self.state['view'])}&since={len(self.scenes)}"
            with suppress(OSError, EOFError):
                async for data in self.wire.stream(f"/api/rooms/{self.code}/events?{place}", self.token):
                    news = json.loads(data.removeprefix(b"data: "))
                    if news.get("view", self.state["view"]) != self.state["view"]:
                        self.scenes = []
                    self.scenes += news.get("scenes", [])
                    self.state |= news
                    on_news(data, news)
                    self._changed.set()
                    if "gone" in news:
                        return
            await asyncio.sleep(0.2)

    async def until(self, holds):
        while not (found := holds()):
            self._changed.clear()
            await self._changed.wait()
        return found

    async def asked(self, unlike=None):
        return await self.until(lambda: (ask := self.state.get("ask")) and ask["id"] != unlike and ask)

    async def scene(self, kind):
        return await self.until(lambda: next((scene for scene in self.scenes if scene["kind"] == kind), None))

    async def answer(self, ask, **reply):
        return await self.call("POST", "/answer", {"question": ask["id"], **reply})

    async def play(self, decide=None):
        """Answer every question with what `decide(screen, ask)` gives, or else as `idly` does."""
        last = None
        while True:
            ask = await self.asked(unlike=last)
            reply = await decide(self, ask) if decide else None
            body = {"question": ask["id"], **(idly(ask) if reply is None else reply)}
            await self.call("POST", "/answer", body, expect=(200, 409))
            last = ask["id"]


def idly(ask):
    """Say nothing, and take the first option."""
    return {"choice": ask["options"][0]} if ask["options"] and not ask["is_talk"] else {}


async def open_room(wire, key, *, part="judge", together=True, name="", role=None, **settings):
    """The host's screen."""
    wanted = {"part": part, "together": together, "name": name, "role": role, "settings": settings}
    status, data = await wire.request("POST", "/api/rooms", key, wanted)
    assert status == 201, data
    return Screen(wire, json.loads(data)["code"], key, name)


async def join(wire, code, name):
    screen = Screen(wire, code, secrets.token_hex(16), name)
    await screen.call("POST", "/join", {"name": name, "token": screen.token})
    return screen


@contextmanager
def crowd(server, code, names=NAMES, decide=None):
    """People who join and play on in a thread of their own, beside a test that drives a browser."""
    joined, leaving = threading.Event(), threading.Event()

    async def play():
        people = [await join(server.wire(), code, name) for name in names]
        tasks = [
            asyncio.create_task(job) for person in people for job in (person.follow(), person.play(decide))
        ]
        joined.set()
        await asyncio.to_thread(leaving.wait)
        for task in tasks:
            task.cancel()

    thread = threading.Thread(target=asyncio.run, args=[play()])
    thread.start()
    try:
        assert joined.wait(60)
        yield
    finally:
        leaving.set()
        thread.join()
