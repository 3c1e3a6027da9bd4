"""Scenes on the screen, at reading speed.

The story scrolls by like any other output, so the terminal's scrollback keeps it. Only the footer is live.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Final, Self

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from llm_town.rules.events import ALL
from llm_town.show.reading import reading_time
from llm_town.show.scenes import Scene
from llm_town.show.story import Story
from llm_town.show.terminal.cast import Cast
from llm_town.show.terminal.keys import listening
from llm_town.show.terminal.layout import BLANK, DAY, NIGHT, Flow, heading, put
from llm_town.show.terminal.pace import Pace
from llm_town.show.terminal.pictures import accounts, picture

PROSE: Final = ("narration", "speech", "ballot")
"""These stand between blank lines, and the Judge's facts follow one another."""


class Screen:
    """A pipe is never paced. `began` is when the game was taken up, if it is being played."""

    def __init__(self, viewer: str, console: Console | None = None, *, began: float | None = None) -> None:
        self.viewer = viewer
        self.console = console or Console()
        self.cast = Cast()
        self.pace = Pace()
        self.shown = 0
        """The number of the last scene that was shown."""
        self.is_live = self.console.is_interactive and self.console.file.isatty()
        self.has_keys = self.is_live and sys.stdin is not None and sys.stdin.isatty()
        self.pace.rushing = not self.is_live
        self._began = began
        self._is_night = False
        self._after_prose = False
        self._spinner = Spinner("dots")
        self._footer = ExitStack()

    def __enter__(self) -> Self:
        self._raise_footer()
        return self

    def __exit__(self, *_: object) -> None:
        self._footer.close()

    async def show(self, scene: Scene) -> None:
        """Draw it, when the last has been read."""
        await asyncio.sleep(0)  # keys and Ctrl-C are heard even when there is no pause
        if not self._hides(scene) and scene.kind != "end":
            await self.pace.wait()
        self.draw(scene)
        self.shown = scene.number

    def draw(self, scene: Scene) -> None:
        self.cast.learn(scene)
        self._is_night = scene.kind == "night" or (self._is_night and scene.kind != "dawn")
        is_apart = self._after_prose or scene.kind in (*PROSE, "night", "dawn", "reveal")
        if scene.kind == "end":
            put(self.console, *accounts(scene, self._began and monotonic() - self._began))
        elif not self._hides(scene):
            put(self.console, *[BLANK] * is_apart, *picture(scene, self.cast, self.viewer))
            self.pace.allow(reading_time(scene, self.viewer))
        self._after_prose = scene.kind in PROSE

    @contextmanager
    def lowered(self) -> Iterator[None]:
        """Give up the foot of the screen and the keyboard for a while."""
        self._footer.close()
        yield
        self._raise_footer()

    def _hides(self, scene: Scene) -> bool:
        """With the cards turned up, the cast list has told all that the deal does."""
        return self.viewer == ALL and self._is_the_deal(scene)

    def _is_the_deal(self, scene: Scene) -> bool:
        return scene.kind in ("dealt", "shown") and not self._is_night

    def _raise_footer(self) -> None:
        if self.is_live:
            live = Live(console=self.console, get_renderable=self._foot, transient=True, refresh_per_second=6)
            self._footer.enter_context(live)
        if self.has_keys:
            self._footer.enter_context(listening(self._press))

    def _press(self, key: str) -> None:
        self.pace.press(key)

    def _foot(self) -> RenderableType:
        if not self.shown:
            return BLANK
        rule = Text("─" * self.console.width, NIGHT if self._is_night else DAY)
        keys = Flow([Text.assemble((key, "bold"), " ", (use, "dim")) for key, use in self._keys()])
        strip = self.cast.strip(self.console.width, self.console.height // 4)  # or it would hide the story
        return Group(BLANK, rule, strip, self._status(), *([keys] * self.has_keys))

    def _keys(self) -> list[tuple[str, str]]:
        return [
            ("space", "go on" if self.pace.paused else "pause"),
            ("enter", "next"),
            ("+ -", f"speed {self.pace.speed:g}×"),
            ("s", "slow down" if self.pace.rushing else "skip ahead"),
            ("ctrl-c", "stop"),
        ]

    def _status(self) -> RenderableType:
        if self.pace.paused:
            return Text("Paused", "bold")
        # Who is thinking now would tell of what the reader has not come to yet.
        if self.pace.left or not (awaited := self._awaited()):
            return BLANK
        self._spinner.update(text=self.cast.prose(awaited))
        return self._spinner

    def _awaited(self) -> str:
        return ""


async def replay(story: Story, console: Console | None = None) -> None:
    with Screen(story.sight.viewer, console) as screen:
        for scene in story.scenes:
            await screen.show(scene)
    if not any(scene.kind == "end" for scene in story.scenes):
        put(screen.console, BLANK, heading("The game is not finished"))
