"""Messages both ways over a link that blocks, for an event loop that must not."""

import asyncio
import pickle
from collections.abc import AsyncIterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Protocol


class Link(Protocol):
    """Like a `multiprocessing` connection: `EOFError` or `OSError` says that the other end has gone."""

    def send_bytes(self, data: bytes, /) -> None: ...

    def recv_bytes(self) -> bytes: ...


class Channel:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._loop = asyncio.get_running_loop()
        self._inbox: asyncio.Queue[list[bytes | None]] = asyncio.Queue()
        self._unsent: list[bytes | None] = []
        self._outbox: SimpleQueue[list[bytes | None]] = SimpleQueue()
        self._sender = Thread(target=self._send_all, daemon=True)
        self._sender.start()
        Thread(target=self._receive_all, daemon=True).start()

    def send(self, message: object) -> None:
        # Waking a thread costs more than a message, so those of one pass of the loop go together.
        if not self._unsent:
            self._loop.call_soon(self._post)
        self._unsent.append(pickle.dumps(message))

    async def messages(self) -> AsyncIterator[object]:
        """In order, until either end closes or the link breaks."""
        while True:
            for packed in await self._inbox.get():
                if packed is None:
                    return
                yield pickle.loads(packed)

    def give_up(self) -> None:
        """For a link that cannot tell by itself that the other end has gone."""
        self._inbox.put_nowait([None])

    async def close(self) -> None:
        """What was sent goes out first."""
        self._unsent.append(None)
        self._post()
        await asyncio.to_thread(self._sender.join, 5)

    def _post(self) -> None:
        if self._unsent:
            self._outbox.put(self._unsent)
            self._unsent = []

    def _send_all(self) -> None:
        """Whatever has piled up goes in one piece."""
        batch: list[bytes | None] = []
        with suppress(EOFError, OSError):
            while None not in batch:
                batch = self._outbox.get()
                while not self._outbox.empty():
                    batch += self._outbox.get()
                self._link.send_bytes(pickle.dumps(batch))

    def _receive_all(self) -> None:
        batch: list[bytes | None] = []
        with suppress(RuntimeError):  # the loop has closed
            while None not in batch:
                try:
                    batch = pickle.loads(self._link.recv_bytes())
                except (EOFError, OSError):
                    batch = [None]
                self._loop.call_soon_threadsafe(self._inbox.put_nowait, batch)
