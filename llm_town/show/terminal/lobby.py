"""Questions before and between games, for somebody at a keyboard."""

import asyncio
import sys
from collections.abc import Sequence

from rich.console import Console

from llm_town.players.human import Leaving, Prompt
from llm_town.players.human.asking import place_in
from llm_town.show.terminal import dialogue
from llm_town.show.terminal.keyboard import Keyboard
from llm_town.show.terminal.layout import put
from llm_town.talk.quoting import one_line


def is_open() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def ask(text: str, *, options: Sequence[str] = (), tip: str = "") -> str:
    put(Console(), *dialogue.question(Prompt(text, options, tip)))
    return one_line(asyncio.run(Keyboard().read(())))


def pick(text: str, options: Sequence[str], *, default: int | None = None) -> int:
    tip = "Type a number." if default is None else f"An empty line picks {default + 1}."
    while True:
        typed = ask(text, options=options, tip=tip)
        if (place := place_in(options, typed) if typed else default) is not None:
            return place
        object_to(f"Type a number from 1 to {len(options)}.")


def wants_another_game() -> bool:
    try:
        return is_open() and pick("Another game?", ["Yes", "No"], default=1) == 0
    except Leaving:
        return False


def object_to(reason: str) -> None:
    put(Console(), dialogue.objection(reason))
