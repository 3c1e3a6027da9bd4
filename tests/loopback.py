"""A stand-in for an OpenAI-compatible server, on 127.0.0.1 and in a thread of its own.

    with Loopback(lambda body: "Good morning.", delay=0.05, fault_rate=0.2) as server:
        ...  # use server.url
    print(len(server.requests), server.most_in_flight)

`reply` is given each request's body. It returns what the model says, or a `Raw` for any other answer.
A quirk is a function of the body too, and returns a `Raw` to answer in the place of `reply`.
"""

import asyncio
import json
import random
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Raw:
    """An HTTP answer. A body that is not `bytes` is sent as JSON."""

    status: int = 200
    body: object = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    cut: bool = False
    """Drop the connection half way through the body."""
    hang: bool = False
    """Never answer."""


def error(status, message, headers=None, **fields):
    return Raw(status, {"error": {"message": message, **fields}}, headers or {})


def completion(content, *, finish="stop", usage=None, model="stand-in", **message):
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": content, **message},
    }
    return Raw(200, {"object": "chat.completion", "model": model, "choices": [choice], "usage": usage})


def prompt_of(body):
    return "".join(message["content"] for message in body["messages"])


def rejects(field, message, status=400):
    """A quirk: refuse any request that has this field."""
    return lambda body: error(status, message) if field in body else None


def rejects_format(kind, message):
    """A quirk: refuse one type of `response_format`."""
    return lambda body: error(400, message) if body.get("response_format", {}).get("type") == kind else None


FAULTS = {
    "429": error(429, "Rate limit reached.", {"Retry-After": "0.01"}, code="rate_limit_exceeded"),
    "500": error(500, "The server had an error."),
    "hang": Raw(hang=True),
    "cut": Raw(200, completion("I was about to").body, cut=True),
    "malformed": Raw(200, b'{"choices": [{"message": {"cont'),
    "html": Raw(200, b"<html>Please wait.</html>", {"Content-Type": "text/html"}),
    "error in 200": Raw(200, {"error": {"message": "Provider returned error", "code": 502}}),
}


class Loopback:
    """`delay` is in seconds, or a function of the body. `pages` answers all but chat requests by their
    path. A page may be a function, which is called for each request."""

    def __init__(
        self,
        reply: Callable[[dict], str | Raw] = lambda body: "Good morning.",
        *,
        delay: float | Callable[[dict], float] = 0.0,
        quirks: Sequence[Callable[[dict], Raw | None]] = (),
        fault_rate: float = 0.0,
        faults: Sequence[str] = tuple(FAULTS),
        seed: int = 0,
        key: str | None = None,
        pages: Mapping[str, object] | None = None,
    ):
        self.url = ""
        self.requests: list[dict] = []
        """The body of each chat request, in order of arrival, failed ones too."""
        self.headers: list[dict[str, str]] = []
        """The headers of every request, GET too, with names in lower case."""
        self.in_flight_at_arrival: list[int] = []
        """For each chat request, how many were in flight when it came, itself included."""
        self.in_flight = 0
        self.faults_dealt: Counter[str] = Counter()
        self._reply = reply
        self._delay = delay if callable(delay) else lambda body: delay
        self._quirks = quirks
        self._fault_rate = fault_rate
        self._faults = faults
        self._random = random.Random(seed)
        self._key = key
        self._pages = pages or {}
        self._crash: Exception | None = None

    @property
    def most_in_flight(self):
        return max(self.in_flight_at_arrival, default=0)

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listening),), daemon=True)
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        if self._crash:
            raise self._crash

    async def _serve(self, listening):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._converse, "127.0.0.1", 0, backlog=1024)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        listening.set()
        await self._stopping.wait()
        server.close()

    async def _converse(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            while await self._exchange(reader, writer):
                pass
        writer.close()

    async def _exchange(self, reader, writer):
        """Answer one request, and say whether the connection stays open."""
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        method, target, _ = first.split()
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        self.headers.append(headers)
        path = target.partition("?")[0]
        if self._key and headers.get("authorization") != f"Bearer {self._key}":
            raw = error(401, f"Incorrect API key provided: {headers.get('authorization')}")
        elif path in self._pages:
            page = self._pages[path]
            raw = Raw(200, page() if callable(page) else page)
        elif (method, path) == ("POST", "/v1/chat/completions"):
            raw = await self._chat(json.loads(content), reader)
        else:
            raw = Raw(404, b"404 page not found")
        if raw.hang:
            return False
        body = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        fields = {"Content-Type": "application/json", "Content-Length": len(body), **raw.headers}
        head = f"HTTP/1.1 {raw.status} -\r\n" + "".join(
            f"{name}: {value}\r\n" for name, value in fields.items()
        )
        writer.write(f"{head}\r\n".encode() + (body[: len(body) // 2] if raw.cut else body))
        await writer.drain()
        return not raw.cut

    async def _chat(self, body, reader):
        self.in_flight += 1
        self.requests.append(body)
        self.in_flight_at_arrival.append(self.in_flight)
        try:
            raw = self._answer(body)
            await (reader.read() if raw.hang else asyncio.sleep(self._delay(body)))
            return raw
        finally:
            self.in_flight -= 1

    def _answer(self, body):
        if self._random.random() < self._fault_rate:
            fault = self._random.choice(self._faults)
            self.faults_dealt[fault] += 1
            return FAULTS[fault]
        try:
            reply = next(filter(None, (quirk(body) for quirk in self._quirks)), None) or self._reply(body)
        except Exception as crash:
            # A bug in the test. A status that is never retried brings it out soon.
            self._crash = self._crash or crash
            return error(402, f"the stand-in crashed: {crash!r}")
        if isinstance(reply, Raw):
            return reply
        usage = {"prompt_tokens": len(prompt_of(body)) // 4, "completion_tokens": len(reply) // 4 + 1}
        return completion(reply, usage=usage, model=body["model"])
