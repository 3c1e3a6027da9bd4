"""The formats in which a game can be kept or sent."""

import asyncio
import io
from collections.abc import Callable

from rich.console import Console

from llm_town.record.transcript import Transcript
from llm_town.show.data import as_json
from llm_town.show.markdown import markdown
from llm_town.show.page import page
from llm_town.show.recap import recap
from llm_town.show.sight import Sight
from llm_town.show.story import Story
from llm_town.show.terminal import replay


def _text(transcript: Transcript, viewer: str) -> str:
    """What a terminal would show, with no colour and no pauses."""
    text = io.StringIO()
    asyncio.run(replay(Story(transcript, viewer), Console(file=text, width=80, force_terminal=False)))
    return text.getvalue()


EXPORTS: dict[str, Callable[[Transcript, str], str]] = {
    "text": _text,
    "md": lambda transcript, viewer: markdown(Story(transcript, viewer)),
    "html": page,
    "json": lambda transcript, viewer: as_json(Sight(transcript, viewer)),
    "recap": lambda transcript, viewer: recap(Sight(transcript, viewer)),
}

SUFFIXES = {".md": "md", ".markdown": "md", ".html": "html", ".htm": "html", ".json": "json"}
"""The export that a file's name asks for."""
