"""The terminal as the client of somebody who has a seat. It is also the console through which they answer."""

import asyncio
import sys
from dataclasses import replace
from math import ceil
from typing import Final

from rich.console import Console, RenderableType
from rich.text import Text

from llm_town.cli.watcher import Watcher
from llm_town.host.session import Session
from llm_town.host.tasks import task_group
from llm_town.host.timing import Pending
from llm_town.players.human import Asker, Human, Page, Prompt
from llm_town.players.human.pages import card
from llm_town.players.player import Turn
from llm_town.rules.events import ALL
from llm_town.rules.questions import Question
from llm_town.show.scenes import Scene
from llm_town.show.terminal import dialogue
from llm_town.show.terminal.keyboard import SIGN, Keyboard, read_piped
from llm_town.show.terminal.layout import BLANK, Hanging, plain, put

CUT_IN_KEY: Final = "c"
CUT_IN_SECONDS: Final = 1.5
OPEN_FLOOR_SECONDS: Final = 4.0
CARD_SECONDS: Final = 12.0

CHANCES: Final = {None: "cut in", "hand": "take the open floor", "claim": "answer {to}'s claim"}

GOING_ON: Final = ("night", "speech", "passed", "ballot_called")
"""What comes only after the deal. Before the reveal, it shows that the game is undecided."""


class Desk(Watcher):
    def __init__(self, session: Session, seat: str, console: Console | None = None) -> None:
        super().__init__(session, seat, console)
        self.seat = seat
        self.has_shown_secrets = False
        self._keyboard = Keyboard() if self.has_keys else None
        self._moved_on = asyncio.Event()
        self._has_card = False
        self._is_skipping = False
        self._is_debate = False
        self._offer: Question | None = None
        """The chance to speak that is passing just now."""

    async def run(self) -> None:
        async with task_group() as group:
            group.create_task(self._answer_all())
            await super().run()

    async def lull(self, chance: Pending) -> None:
        """It lasts while the last speech is read. A script has no keys, so it is asked instead."""
        if not self.has_keys:
            self.session.raise_hand(self.seat, up=bool((await self._turn(chance)).answer.choice))
            return
        await self._catch_up(chance)
        if not self.session.hand_is_up(self.seat):
            self._offer = chance.question
            least = OPEN_FLOOR_SECONDS if chance.question.cause else CUT_IN_SECONDS
            self.pace.allow(max(self.pace.left * self.pace.speed, least))
            await self.pace.wait()
        self._offer = None

    async def read(self, prompt: Prompt) -> str:
        with self.lowered():
            if not prompt.again:
                tip = f"{prompt.tip} Help: /help".strip()
                put(self.console, *dialogue.question(replace(prompt, tip=tip), self.cast))
            typed = await (self._keyboard.read(prompt.completions) if self._keyboard else self._read_piped())
        self.pace.press("enter")
        return typed

    def open(self, page: Page) -> None:
        put(self.console, BLANK, dialogue.sheet(page, self.cast))

    def object(self, reason: str) -> None:
        put(self.console, dialogue.objection(reason))

    def draw(self, scene: Scene) -> None:
        if scene.kind == "end":
            debrief = self.session.debrief(self.seat)
            for page in (debrief.nights(), debrief.lies(), debrief.votes()):
                self.open(page)
        super().draw(scene)
        if scene.kind == "end":
            put(self.console, BLANK, Text(debrief.verdict(), "bold"))
        elif scene.kind in ("dawn", "ballot_called"):
            self._is_debate = scene.kind == "dawn"
        self._moved_on.set()

    async def _read_piped(self) -> str:
        is_typed = sys.stdin is not None and sys.stdin.isatty()
        if is_typed:  # the terminal itself shows what is typed
            self.console.out(SIGN, end="", highlight=False)
        typed = await read_piped()
        if not is_typed:
            put(self.console, Hanging(Text(SIGN), plain(typed)))
        return typed

    async def _answer_all(self) -> None:
        async for pending in self.session.questions(self.seat):
            await self.session.submit(self.seat, pending.question.id, await self._turn(pending))

    async def _turn(self, pending: Pending) -> Turn:
        await self._catch_up(pending)
        human = Human(self, await self.session.reader())
        return await human.play(self.session.view(self.seat), pending.question)

    async def _catch_up(self, pending: Pending) -> None:
        while self.shown < pending.after and not self.has_shown_secrets:
            self._moved_on.clear()
            await self._moved_on.wait()
        await self._hand_over_the_card()

    async def _show_all(self) -> None:
        async for scene in self.session.scenes(self.seat, since=self.shown):
            if scene.kind == "reveal":
                self._is_skipping = False
                await self.show(scene)
                return await super()._show_all()
            if scene.kind in GOING_ON:
                await self._hand_over_the_card(before=scene.moment)
                if self.seat in self.cast.out and not self._is_skipping and await self._watches_on(scene):
                    self._turn_up_the_cards(scene.moment)
                    return await super()._show_all()
            await self.show(scene)
        return None

    def _recall(self) -> None:
        super()._recall()
        if not self._has_card and any(s.kind in GOING_ON for s in self.session.scenes_so_far(self.seat)):
            self._has_card = True
            self.open(card(self.session.view(self.seat)))

    def _hides(self, scene: Scene) -> bool:
        if self._is_skipping:
            return scene.kind != "out"
        return self._is_the_deal(scene)  # which the card tells

    async def _hand_over_the_card(self, before: int | None = None) -> None:
        if not self._has_card:
            self._has_card = True
            await self.pace.wait()
            self.open(card(self.session.view(self.seat, before)))
            self.pace.allow(CARD_SECONDS)

    async def _watches_on(self, scene: Scene) -> bool:
        asker = Asker(self, self.session.view(self.seat, before=scene.moment))
        text, watch = "You are out, and the game goes on.", "Watch on, with all the secrets shown"
        if await asker.pick(text, [watch], or_else="Skip to the end") is None:
            self._is_skipping = self.pace.rushing = True
        return not self._is_skipping

    def _turn_up_the_cards(self, moment: int) -> None:
        """Change to the view of everything, at the same moment of the game."""
        scenes = self.session.scenes_so_far(ALL)
        self.viewer, self.has_shown_secrets = ALL, True
        self.shown = sum(scene.moment < moment for scene in scenes)
        self.cast.learn(scenes[0])
        put(self.console, BLANK, self.cast.roster(self.seat))
        self.open(self.session.debrief(self.seat, before=moment).nights())
        self.pace.allow(CARD_SECONDS)

    @property
    def _can_ask_to_speak(self) -> bool:
        return self._offer is not None or (self._is_debate and self.seat not in self.cast.out)

    def _press(self, key: str) -> None:
        if key != CUT_IN_KEY:
            super()._press(key)
        elif self._can_ask_to_speak:
            self.session.raise_hand(self.seat, up=not self.session.hand_is_up(self.seat))
            if self._offer:
                self.pace.press("enter")

    def _keys(self) -> list[tuple[str, str]]:
        return [(CUT_IN_KEY, "cut in")] * self._can_ask_to_speak + super()._keys()

    def _status(self) -> RenderableType:
        if self._can_ask_to_speak and self.session.hand_is_up(self.seat):
            return Text("Your hand is up: you will speak at your next chance.", "bold")
        if self._offer and not self.pace.paused:
            chance = CHANCES[self._offer.cause].format(to=self._offer.to)
            return plain(f"Press {CUT_IN_KEY} to {chance} ({ceil(self.pace.left)})")
        return super()._status()
