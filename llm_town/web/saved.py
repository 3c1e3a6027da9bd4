"""The saved games, as the host's page knows them: by an id, and never by a path."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final

from fastapi import HTTPException

from llm_town.errors import TownError
from llm_town.record.lines import PUBLIC
from llm_town.record.saved import saved_games
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.rules.events import ALL
from llm_town.show.sight import Sight, usual_viewer

MAX_LISTED: Final = 30


def listing() -> list[dict[str, object]]:
    return [_entry(path, path.stat().st_mtime) for path in saved_games()[:MAX_LISTED]]


def find(id: str) -> tuple[Path, Transcript]:
    for path in saved_games():
        if _id(path) == id:
            return path, read_transcript(path)
    raise HTTPException(404, "there is no such saved game")


def hosts_view(transcript: Transcript) -> str:
    """Until it is over, only the view that the host had while it was played."""
    begun_in = transcript.header.viewer
    return usual_viewer(transcript) if transcript.winner or begun_in == ALL else begun_in


def _id(path: Path) -> str:
    return sha256(path.name.encode(errors="replace")).hexdigest()[:16]


@lru_cache(maxsize=4 * MAX_LISTED)
def _entry(path: Path, saved: float) -> dict[str, object]:
    entry = {"id": _id(path), "saved": saved}
    try:
        transcript = read_transcript(path)
    except TownError:
        return {**entry, "title": "Unreadable"}
    sight = Sight(transcript, PUBLIC)
    return {
        **entry,
        "title": sight.title,
        "seats": len(transcript.names),
        "people": transcript.humans,
        "days": sight.days,
        "result": sight.judge.say("wins", transcript.winner) if transcript.winner else "",
    }
