"""Reading one line without holding up the players, from a keyboard or from a pipe."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from threading import Thread
from time import monotonic
from typing import Final

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from llm_town.players.human import Leaving

SIGN: Final = "> "
MAX_LINE: Final = 1 << 14
REFLEX: Final = 0.6
"""For this long an empty line is taken for an Enter that was meant to hurry the story, not to pass."""


class Keyboard:
    """Line editing, history, and completion by Tab."""

    def __init__(self) -> None:
        self._opened = 0.0
        keys = KeyBindings()
        keys.add("c-c")(lambda event: signal.raise_signal(signal.SIGINT))
        keys.add("enter", filter=Condition(self._is_reflex))(lambda event: None)
        self._session: PromptSession[str] = PromptSession(
            [("bold", SIGN)], key_bindings=keys, complete_style=CompleteStyle.READLINE_LIKE
        )

    async def read(self, completions: Sequence[str]) -> str:
        self._opened = monotonic()
        words = WordCompleter(list(completions), ignore_case=True, WORD=True)
        try:
            return await self._session.prompt_async(
                completer=words, handle_sigint=False, set_exception_handler=False
            )
        except EOFError:
            raise Leaving from None

    def _is_reflex(self) -> bool:
        return not self._session.default_buffer.text and monotonic() - self._opened < REFLEX


async def read_piped() -> str:
    """In a daemon thread and unbuffered, so that a read which never ends cannot hold up the exit."""
    if sys.stdin is None:
        raise Leaving
    pipe = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    arrival: Future[bytes] = Future()
    arrival.set_running_or_notify_cancel()

    def read() -> None:
        try:
            line = rest = pipe.readline(MAX_LINE)
            while len(rest) == MAX_LINE and not rest.endswith(b"\n"):
                rest = pipe.readline(MAX_LINE)
        except OSError:
            line = b""
        arrival.set_result(line)

    Thread(target=read, daemon=True).start()
    if not (line := await asyncio.wrap_future(arrival)):
        raise Leaving
    return line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
