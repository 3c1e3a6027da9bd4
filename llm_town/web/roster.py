"""The private file of a room: its settings, and who belongs in it. The transcript has the rest.

It is stored, so a field may be added, with a default, but never renamed or removed.
"""

import os
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from llm_town.errors import TownError
from llm_town.record.lines import PUBLIC
from llm_town.rules.options import MAX_SEATS, Difficulty
from llm_town.talk.town import Persona

HOST: Final = 0
"""The id of the member who is the host."""

Part = Literal["player", "judge", "onlooker"]
Speed = Literal["slow", "normal", "fast", "instant"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # These count from the next deal.
    rules: Annotated[str, Field(pattern=r"^[a-z]{1,20}$")] = "mafia"
    seats: int = Field(default=10, ge=5, le=MAX_SEATS)
    difficulty: Difficulty = "normal"
    english: Literal["full", "simple"] = "full"
    townsfolk: Literal["bots", "model"] = "bots"
    """`model` is whatever the server was started with. A page can name no other."""

    # These count at once.
    aloud: bool = False
    """People talk in the room, and tap only what the townsfolk need."""
    seconds: int | None = Field(default=60, ge=1, le=3600)
    speed: Speed = "normal"
    spoilers: bool = False
    """Those who are out see every secret."""
    paused: bool = False
    locked: bool = False


class Member(BaseModel):
    id: int
    token: str = ""
    """Its hash. The host has none, and comes in by the server's key."""
    name: str = ""
    portrait: int = 0
    seat: str | None = None
    is_covered: bool = False
    """A townsperson plays their seat for now."""
    is_removed: bool = False

    @property
    def persona(self) -> Persona:
        return Persona(name=self.name, portrait=self.portrait)


class Roster(BaseModel):
    format: Literal[1] = 1
    code: Annotated[str, Field(pattern=r"^[A-Z]{5}$")]
    salt: str
    """Tells this room from any other that has had its code."""
    part: Part
    """The host's."""
    together: bool
    settings: Settings
    members: list[Member]
    game: str | None = None
    """The name of the transcript's file."""
    deals: int = 0
    is_open: bool = True

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.is_removed]

    @property
    def players(self) -> list[Member]:
        """Those who are dealt in, as far as there are seats."""
        wanting = [member for member in self.present if member.id != HOST or self.part == "player"]
        return wanting[:MAX_SEATS]

    @property
    def people(self) -> set[str]:
        """The seats that people play just now."""
        return {member.seat for member in self.present if member.seat and not member.is_covered}

    def own_view(self, member: Member) -> str:
        return "all" if member.id == HOST and self.part == "judge" else member.seat or PUBLIC


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and for this user's eyes only."""
    draft = path.with_suffix(".new")
    try:
        with open(
            draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)
        ) as file:
            file.write(text)
        draft.replace(path)
    except OSError as error:
        raise TownError(f"cannot save the room: {error.strerror}") from None
