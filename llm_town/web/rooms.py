"""All the rooms of a server, and the keys to them."""

import asyncio
import hmac
import logging
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from pydantic import ValidationError

from llm_town.errors import TownError, UsageError
from llm_town.record.transcript import Transcript
from llm_town.rules import find_rulebook
from llm_town.rules.events import ALL
from llm_town.web.limits import IDLE_GAME, IDLE_LOBBY, MAX_ROOMS
from llm_town.web.room import Room, checked_name
from llm_town.web.roster import HOST, Member, Part, Roster, Settings, write_private
from llm_town.web.saved import hosts_view
from llm_town.web.townsfolk import Townsfolk

LETTERS: Final = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowel, a code spells no word."""
CODE_LENGTH: Final = 5
SWEEP_SECONDS: Final = 60

_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, folder: Path, townsfolk: Townsfolk) -> None:
        self.townsfolk = townsfolk
        self.open: dict[str, Room] = {}
        self._folder = folder
        # It is kept, so that the host's link still works after a restart.
        file = folder / "host-key"
        if not (file.exists() and file.read_text(encoding="utf-8").strip()):
            write_private(file, secrets.token_urlsafe(24))
        self.key = file.read_text(encoding="utf-8").strip()

    def is_key(self, token: str) -> bool:
        return hmac.compare_digest(token.encode(errors="replace"), self.key.encode())

    def screen_token(self, room: Room) -> str:
        return hmac.digest(self.key.encode(), room.roster.salt.encode(), "sha256").hex()[:32]

    def create(self, part: Part, name: str, settings: Settings, *, together: bool) -> Room:
        find_rulebook(settings.rules)
        host = Member(id=HOST, name=checked_name(name) if part == "player" else "")
        roster = Roster(
            code=self._new_code(),
            salt=new_salt(),
            part=part,
            together=together,
            settings=settings,
            members=[host],
        )
        return self._open(roster)

    def resume(self, path: Path, transcript: Transcript) -> Room:
        """In its own room if that is still known, so that everybody gets their seat back."""
        for room in self.open.values():
            if room.roster.game == path.name:
                return room
        if transcript.winner:
            raise UsageError("that game is over")
        if roster := next((roster for roster in self._stored() if roster.game == path.name), None):
            return self._open(roster)
        humans, saw_all = transcript.humans, transcript.header.viewer == ALL
        seat = viewer if (viewer := hosts_view(transcript)) in humans else None
        together = bool(set(humans) - {seat})
        changes = {
            "townsfolk": "model" if self.townsfolk.status()["is_ready"] else "bots",
            "seconds": 60 if together else None,
            "paused": together,
            "spoilers": saw_all and not humans,
        }
        roster = Roster(
            code=self._new_code(),
            salt=new_salt(),
            part="player" if seat else "judge" if together and saw_all else "onlooker",
            together=together,
            settings=self.townsfolk.defaults.model_copy(update=changes),
            members=[Member(id=HOST, name=seat or "", seat=seat)],
            game=path.name,
        )
        return self._open(roster)

    async def close(self, room: Room) -> None:
        """The roster of an unfinished game is kept for when it goes on."""
        self.open.pop(room.roster.code, None)
        room.roster.is_open = False
        await room.leave_the_game()
        room.save()
        if room.sitting is None or room.sitting.is_over:
            room.path.unlink()

    def bring_back(self) -> None:
        for roster in self._stored():
            try:
                if roster.is_open:
                    self._open(roster)
            except TownError as error:
                _log.warning("Room %s cannot be brought back: %s", roster.code, error)

    async def sweep(self) -> None:
        """Close idle rooms, for as long as the server runs."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            for room in list(self.open.values()):
                if self._idle(room) > (IDLE_GAME if room.sitting else IDLE_LOBBY):
                    try:
                        await self.close(room)
                    except TownError as error:
                        _log.warning("Room %s: %s", room.roster.code, error)

    def _open(self, roster: Roster) -> Room:
        if len(self.open) >= MAX_ROOMS:
            raise UsageError(f"{MAX_ROOMS} rooms are open, which is the most: close one first")
        roster.is_open = True
        room = Room(roster, self._folder / f"{roster.code}.json", self.townsfolk)
        room.go_on()
        self.open[roster.code] = room
        return room

    def _stored(self) -> Iterator[Roster]:
        for path in sorted(self._folder.glob("*.json")):
            try:
                yield Roster.model_validate_json(path.read_bytes())
            except (OSError, ValidationError):
                _log.warning("%s is damaged, or from a later release, and is left as it is.", path)

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
            if not (self._folder / f"{code}.json").exists():
                return code

    @staticmethod
    def _idle(room: Room) -> float:
        return 0 if room.empty_since is None else asyncio.get_running_loop().time() - room.empty_since


def new_salt() -> str:
    return secrets.token_hex(16)
