"""A game as one web page that needs no network.

Python decides what each view holds, by the same path as `--as NAME`. The script only draws it.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha256
from html import escape
from importlib.resources import files
from operator import attrgetter
from string import Template
from typing import Any

from llm_town.record.lines import PUBLIC
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL
from llm_town.show.epilogue import colophon
from llm_town.show.story import Story
from llm_town.talk.quoting import one_line

_SCRIPTS = ("draw.js", "portraits.js", "scenery.js", "table.js", "log.js", "player.js")
_STYLES = ("page.css", "stage.css", "log.css")
# What the script draws of a scene, which it calls a beat, and of a standing.
_BEAT = (
    "kind",
    "moment",
    "text",
    "phase",
    "actor",
    "occasion",
    "only_for",
    "arrows",
    "badges",
    "asides",
    "footnote",
    "reasons",
)
_STANDING = ("name", "role", "won", "fate", "honesty")
# So that no speech can close the element that holds it.
_INERT = str.maketrans({"<": r"\u003c", ">": r"\u003e", "&": r"\u0026"})


def page(transcript: Transcript, viewer: str) -> str:
    """It opens in the first of its views, which is never the one that shows everything."""
    viewers = [PUBLIC, *transcript.names, ALL] if viewer == ALL else [viewer, PUBLIC]
    stories = [Story(transcript, each) for each in dict.fromkeys(viewers)]
    script, style = _joined(_SCRIPTS), _joined(_STYLES)
    return Template(_joined(["page.html"])).substitute(
        title=escape(one_line(f"{stories[0].sight.title}, {len(transcript.names)} players")),
        policy=(
            f"default-src 'none'; script-src '{_digest(script)}'; style-src '{_digest(style)}'; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
        style=style,
        script=script,
        game=json.dumps(_game(stories), separators=(",", ":"), default=asdict).translate(_INERT),
    )


def _game(stories: Sequence[Story]) -> dict[str, Any]:
    """Most scenes are in many views, so each is stored once and a view lists their places."""
    beats: dict[tuple[object, ...], int] = {}
    views = [
        {
            "viewer": story.sight.viewer,
            "beats": [beats.setdefault(attrgetter(*_BEAT)(scene), len(beats)) for scene in story.to_read()],
            "standings": [
                {key: getattr(row, key) for key in _STANDING}
                for scene in story.scenes
                for row in scene.standings
            ],
            "colophon": colophon(story.sight),
        }
        for story in stories
    ]
    return {
        "seats": [
            {"name": name, "trade": one_line(trade)} for name, trade in stories[0].sight.trades.items()
        ],
        "finished": stories[0].sight.winner is not None,
        "views": views,
        "beats": [{key: value for key, value in zip(_BEAT, beat, strict=True) if value} for beat in beats],
    }


def _joined(names: Sequence[str]) -> str:
    return "\n".join(files(__name__).joinpath(name).read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
