"""The screen of somebody who has a seat: it is also the console through which they answer."""

import asyncio
import sys
from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from typing import Final

from rich.console import Console, RenderableType
from rich.text import Text

from llm_town.players.human import Asker, Page, Prompt
from llm_town.players.human.pages import card
from llm_town.record.lines import Answered, Call, Header, Line, Narration
from llm_town.rules import RULEBOOKS
from llm_town.rules import events as e
from llm_town.rules.view import View, seen_by
from llm_town.show.terminal import dialogue
from llm_town.show.terminal.debrief import Debrief
from llm_town.show.terminal.keyboard import SIGN, Keyboard, read_piped
from llm_town.show.terminal.layout import BLANK, Hanging, plain, put
from llm_town.show.terminal.screen import Screen

CUT_IN_KEY: Final = "c"
CUT_IN_SECONDS: Final = 1.5
CARD_SECONDS: Final = 12.0

GoingOn = e.Night | e.Speech | e.Passed | e.BallotCalled
"""What comes only after the deal, and only while the game is undecided."""


class Desk(Screen):
    def __init__(self, header: Header, seat: str, *, console: Console | None = None) -> None:
        super().__init__(header, viewer=seat, console=console)
        self.seat = seat
        self.has_shown_secrets = False
        self._keyboard = Keyboard() if self.has_keys else None
        self._not_typing = asyncio.Event()
        self._not_typing.set()
        self._has_card = False
        self._has_said_goodbye = False
        self._is_skipping = False
        self._may_cut_in = False
        self._is_offered = False
        self._hand = False

    async def ready(self) -> None:
        await self.caught_up()
        await self._hand_over_the_card()

    async def read(self, prompt: Prompt) -> str:
        self._not_typing.clear()
        with self.lowered():
            if not prompt.again:
                tip = f"{prompt.tip} Help: /help".strip()
                put(self.console, *dialogue.question(replace(prompt, tip=tip), self.scenes.cast))
            typed = await (self._keyboard.read(prompt.completions) if self._keyboard else self._read_piped())
        self._not_typing.set()
        self._hand = False
        self.pace.press("enter")
        return typed

    async def hand_is_up(self) -> bool:
        """The chance lasts while the last speech is read, so a silent listener is never held up or asked."""
        if not self._hand:
            self._is_offered = True
            self.pace.allow(max(self.pace.left * self.pace.speed, CUT_IN_SECONDS))
            await self.pace.wait()
        is_up, self._hand, self._is_offered = self._hand, False, False
        self._may_cut_in = not is_up
        return is_up

    def open(self, page: Page) -> None:
        put(self.console, BLANK, dialogue.sheet(page, self.scenes.cast))

    def object(self, reason: str) -> None:
        put(self.console, dialogue.objection(reason))

    def recall(self, lines: Iterable[Line]) -> None:
        super().recall(lines)
        if any(isinstance(line, GoingOn) for line in self._told):
            self._has_card = True
            self.open(card(self._view()))

    async def _read_piped(self) -> str:
        typed = await read_piped()
        if not sys.stdin.isatty():
            put(self.console, Hanging(Text(SIGN), plain(typed)))
        return typed

    def _view(self) -> View:
        events = (line for line in self._told if not isinstance(line, Answered | Call | Narration))
        return View(RULEBOOKS[self.scenes.header.rules], self.seat, tuple(seen_by(self.seat, events)))

    def _shows(self, line: Line) -> bool:
        if self._is_skipping:
            return isinstance(line, e.Out | e.Reveal)
        is_on_the_card = isinstance(line, e.Dealt | e.Shown) and not self.scenes.is_night
        return super()._shows(line) and not is_on_the_card

    async def _take_turn(self, line: Line) -> None:
        await self._not_typing.wait()
        if isinstance(line, GoingOn):
            await self._hand_over_the_card()
            if self.seat in self.scenes.cast.out and not self._has_said_goodbye:
                await self._say_goodbye()
        await super()._take_turn(line)

    def _tell(self, line: Line) -> None:
        super()._tell(line)
        if isinstance(line, e.Dawn | e.BallotCalled):
            self._may_cut_in, self._hand = isinstance(line, e.Dawn), False

    async def _hand_over_the_card(self) -> None:
        if not self._has_card:
            self._has_card = True
            await self.pace.wait()
            self.open(card(self._view()))
            self.pace.allow(CARD_SECONDS)

    async def _say_goodbye(self) -> None:
        self._has_said_goodbye = True
        text, watch = "You are out, and the game goes on.", "Watch on, with all the secrets shown"
        if await Asker(self, self._view()).pick(text, [watch], or_else="Skip to the end") is None:
            self._is_skipping = self.pace.rushing = True
            return
        self.has_shown_secrets = True
        self.scenes.show_secrets()
        put(self.console, BLANK, self.scenes.cast.roster(self.seat, secrets=True))
        self.open(Debrief(self.scenes.header, self._told, self.seat).nights())
        self.pace.allow(CARD_SECONDS)

    def _close(self) -> None:
        debrief = Debrief(self.scenes.header, self._told, self.seat)
        for page in (debrief.nights(), debrief.lies(), debrief.votes()):
            self.open(page)
        super()._close()
        reveal = next(line for line in reversed(self._told) if isinstance(line, e.Reveal))
        put(self.console, BLANK, Text(debrief.verdict(reveal), "bold"))

    @property
    def _can_cut_in(self) -> bool:
        return self._may_cut_in and self.seat not in self.scenes.cast.out

    def _press(self, key: str) -> None:
        if key != CUT_IN_KEY:
            super()._press(key)
        elif self._can_cut_in:
            self._hand = not self._hand
            if self._is_offered:
                self.pace.press("enter")

    def _keys(self) -> list[tuple[str, str]]:
        return [(CUT_IN_KEY, "cut in")] * self._can_cut_in + super()._keys()

    def _status(self) -> RenderableType:
        if self._hand:
            return Text("Your hand is up: you will speak after this exchange.", "bold")
        if self._is_offered and not self.pace.paused:
            return Text(f"Press {CUT_IN_KEY} to cut in ({ceil(self.pace.left)})")
        return super()._status()
