import asyncio
import io

import pytest
from rich.console import Console

from llm_town.cli.watcher import Watcher
from llm_town.errors import TownError
from llm_town.host.session import Session
from llm_town.models import Completion
from tests.standin import plan_for


class Source:
    """Its one model does whatever `complete` does."""

    name, embedded = "stand-in", False

    def __init__(self, complete):
        self.complete = complete

    async def open(self, name):
        return self

    def room(self):
        return 100_000


def test_what_was_not_yet_read_is_shown_when_the_game_fails():
    async def fail_on_the_floor(request):
        if "You have the floor" in request.messages[-1].content:
            raise TownError("the endpoint is down")
        return Completion(text="")

    console = Console(file=io.StringIO())
    watcher = Watcher(Session(plan_for(), Source(fail_on_the_floor)), "all", console)
    watcher.pace.press(" ")
    with pytest.raises(TownError, match="down"):
        asyncio.run(asyncio.wait_for(watcher.run(), 60))
    assert "Day 1" in console.file.getvalue()


def test_a_failed_screen_stops_the_game():
    class Full(io.StringIO):
        def write(self, text):
            raise OSError("disk full")

    session = Session(plan_for(), Source(lambda request: asyncio.Event().wait()))
    with pytest.raises(OSError, match="disk full"):
        asyncio.run(asyncio.wait_for(Watcher(session, "all", Console(file=Full())).run(), 60))
