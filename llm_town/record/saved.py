"""Where games are saved."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from llm_town.errors import UsageError
from llm_town.files import user_path


def games_folder() -> Path:
    """`LLM_TOWN_GAMES`, or `transcripts/` if there is one here, or the user's data folder."""
    if chosen := os.environ.get("LLM_TOWN_GAMES"):
        return user_path(chosen)
    here = Path("transcripts")
    return here if here.is_dir() else user_data_path("llm-town") / "transcripts"


def new_path(rules: str) -> Path:
    folder = games_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot save games in {folder}: {error.strerror}") from None
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{rules}"
    paths = (folder / f"{stem}{f'-{nth}' if nth > 1 else ''}.jsonl" for nth in count(1))
    return next(path for path in paths if not path.exists())


def saved_games() -> list[Path]:
    """The latest first."""
    # Not the `._` twins that a Mac leaves, nor a link to nowhere.
    games = (p for p in games_folder().glob("[!.]*") if p.suffix.casefold() == ".jsonl" and p.is_file())
    return sorted(games, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def latest() -> Path:
    if games := saved_games():
        return games[0]
    raise UsageError(
        f"there is no saved game in {games_folder()}: start one with `llm-town watch`, or name a file"
    )
