"""The terminal as a client of a session: it follows one viewer's scenes."""

import asyncio
from time import monotonic

from rich.console import Console

from llm_town.host.session import Session
from llm_town.host.tasks import task_group
from llm_town.host.timing import Timing
from llm_town.rules.events import ALL
from llm_town.show.scenes import Scene
from llm_town.show.terminal import Screen


class Watcher(Screen, Timing):
    def __init__(self, session: Session, viewer: str, console: Console | None = None) -> None:
        super().__init__(viewer, console, began=monotonic())
        self.session = session

    async def run(self) -> None:
        """A game does not play on, and spend, behind a screen that has failed."""
        with self:
            self._recall()
            async with task_group() as group:
                group.create_task(self._follow())
                await self.session.run(self)

    def holds_back(self) -> bool:
        return not self.pace.rushing and self.viewer != ALL

    def draw(self, scene: Scene) -> None:
        if scene.kind in ("reveal", "end"):
            # The game is over and its file is the user's own, so the summary leaves nothing out.
            scene = next(full for full in self.session.scenes_so_far(ALL) if full.kind == scene.kind)
        super().draw(scene)

    def _awaited(self) -> str:
        return self.session.awaited(self.viewer)

    def _recall(self) -> None:
        """All that is not on the screen yet, at once."""
        for scene in self.session.scenes_so_far(self.viewer)[self.shown :]:
            self.draw(scene)
            self.shown = scene.number
        self.pace.allow(0)

    async def _follow(self) -> None:
        try:
            await self._show_all()
        except asyncio.CancelledError:
            # Show where the game stopped, unless that would give away its end.
            if not any(scene.winner for scene in self.session.scenes_so_far(self.viewer)):
                self._recall()
            raise

    async def _show_all(self) -> None:
        async for scene in self.session.scenes(self.viewer, since=self.shown):
            await self.show(scene)
