"""A game as one web page that needs no network.

Python decides what each view holds, by the same path as `--as NAME`. The script only draws it.
"""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from pydantic import TypeAdapter, ValidationError

from llm_town.record.lines import PUBLIC, Header, Seat
from llm_town.record.transcript import Transcript
from llm_town.rules.events import ALL
from llm_town.show.epilogue import colophon
from llm_town.show.scenes import Scene
from llm_town.show.story import Story
from llm_town.talk.quoting import one_line
from llm_town.talk.town import Persona, load_town

_SCRIPTS = ("draw.js", "portraits.js", "scenery.js", "layout.js", "stage.js", "log.js", "player.js")
_STYLES = ("base.css", "stage.css", "log.css", "page.css")
_SCENE = TypeAdapter(Scene)
_NOT_DRAWN = {"title", "seats", "is_fallback", "accounts"}
_LOOKS = {"age", "sex", "portrait"}
# So that no speech can close the element that holds it.
_INERT = str.maketrans({"<": r"\u003c", ">": r"\u003e", "&": r"\u0026"})


def page(transcript: Transcript, viewer: str) -> str:
    """It opens in the first of its views, which is never the one that shows everything."""
    viewers = [PUBLIC, *transcript.names, ALL] if viewer == ALL else [viewer, PUBLIC]
    stories = [Story(transcript, each) for each in dict.fromkeys(viewers)]
    script, style = digests()
    return Template(_joined(["page.html"])).substitute(
        title=escape(one_line(f"{stories[0].sight.title}, {len(transcript.names)} players")),
        policy=(
            f"default-src 'none'; script-src '{script}'; style-src '{style}'; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
        style=_joined(_STYLES),
        script=_script(),
        game=json.dumps(_game(transcript.header, stories), separators=(",", ":")).translate(_INERT),
    )


def drawn(scene: Scene) -> dict[str, Any]:
    """A scene as the scripts take it, here and at the live table. What is empty is left out."""
    parts: dict[str, Any] = _SCENE.dump_python(scene, mode="json", exclude=_NOT_DRAWN)
    return {key: value for key, value in parts.items() if value}


def cast(header: Header) -> list[dict[str, Any]]:
    """Who sits where, and how they look. None of it depends on the deal."""
    return [_looks(seat) for seat in header.seats]


@cache
def digests() -> tuple[str, str]:
    """Of the script and of the style, as a content security policy names them."""
    return _digest(_script()), _digest(_joined(_STYLES))


def _looks(seat: Seat) -> dict[str, Any]:
    """A game that is older than ages and sexes takes those of the shipped townsperson."""
    trade = one_line(trade) if isinstance(trade := seat.persona.get("trade"), str) else ""
    twin = next((it for it in load_town().personas if (it.name, it.trade) == (seat.name, trade)), None)
    looks = twin.model_dump(include=_LOOKS) if twin else {}
    with suppress(ValidationError):
        stored = {key: seat.persona[key] for key in _LOOKS & seat.persona.keys()}
        looks |= Persona(name="Sam", **stored).model_dump(include=set(stored))
    return {"name": seat.name, "trade": trade, **dict(sorted(looks.items()))}


def _game(header: Header, stories: Sequence[Story]) -> dict[str, Any]:
    """Most scenes are in many views, so each is stored once and a view lists their places."""
    places: dict[str, int] = {}

    def place(scene: Scene) -> int:
        return places.setdefault(json.dumps(drawn(replace(scene, number=0))), len(places))

    views = [
        {
            "viewer": story.sight.viewer,
            "scenes": [place(scene) for scene in story.to_read()],
            "colophon": colophon(story.sight),
        }
        for story in stories
    ]
    return {
        "seats": cast(header),
        "finished": stories[0].sight.winner is not None,
        "views": views,
        "scenes": [json.loads(scene) for scene in places],
    }


def _script() -> str:
    """The modules as one: they import only from one another, and share no name."""
    return re.sub(r"^import .*\n|^export ", "", _joined(_SCRIPTS), flags=re.MULTILINE)


def _joined(names: Sequence[str]) -> str:
    return "\n".join(files(__name__).joinpath(name).read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
