"""Who plays the seats that people do not: bots, or the models that the server was started with."""

import asyncio
import io
import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, Final

from llm_town.errors import TownError
from llm_town.forms import plain_key
from llm_town.host.party import party_plan, usual_actor
from llm_town.host.plan import LOCAL, GameOptions, Plan, is_model, make_plan, player_name
from llm_town.host.resume import resumed_plan
from llm_town.models import VOICE, VOICE_DOWNLOAD, Models, is_downloaded, public_name
from llm_town.record.lines import Header
from llm_town.rules import RULEBOOKS, find_rulebook
from llm_town.rules.deal import line_up
from llm_town.rules.rulebook import Rulebook
from llm_town.talk.pack import DEFAULT
from llm_town.web.roster import Roster, Settings

BOT: Final = "bot:sharp"
SEED_BITS: Final = 128
"""With few, the public order of the seats would give away the seed, and so the deal."""
A_CROWD: Final = 6
"""More people than this get one further turn a day each, and not three."""


class Notices(io.TextIOBase):
    """Passes on what the models' console prints, and remembers its last line."""

    def __init__(self, terminal: IO[str]) -> None:
        self._terminal = terminal
        self.last = ""

    def write(self, text: str) -> int:
        self.last = text.strip() or self.last
        return self._terminal.write(text)


class Townsfolk:
    def __init__(self, wanted: GameOptions, models: Models, notices: Notices) -> None:
        """Raises `UsageError` if the options are of no use. Nothing is downloaded or called."""
        self.models = models
        self._wanted, self._notices = wanted, notices
        self._fetching: asyncio.Task[None] | None = None
        self._fault = ""
        for rules in RULEBOOKS:
            plan = make_plan(replace(_for_game(rules, wanted), cast={}))
        cast = (
            usual_actor(replace(_for_game(rules, wanted), model=name)).model for name in wanted.cast.values()
        )
        self._names = [*dict.fromkeys((*plan.models, *filter(is_model, cast)))]
        for name in self._names:
            models.check(name)
        options = plan.setup.options
        self._is_balanced = options.preset == "balanced"
        self.defaults = Settings(difficulty=options.difficulty, english=options.english)

    def status(self) -> dict[str, object]:
        """For the host."""
        is_fetching = self._fetching is not None and not self._fetching.done()
        step = re.fullmatch(r"(\w+): (\d+)%", self._notices.last) if is_fetching else None
        return {
            "model": ", ".join(map(public_name, self._names)),
            "size": VOICE_DOWNLOAD if self._names == [VOICE] else None,
            "is_ready": bool(self._names) and not is_fetching and all(map(is_downloaded, self._names)),
            "is_fetching": is_fetching,
            "step": step[1] if step else "Downloading",
            "percent": int(step[2]) if step else None,
            "fault": self._fault,
        }

    def fetch(self) -> None:
        if self._fetching is None or self._fetching.done():
            self._fault, self._fetching = "", asyncio.create_task(self._open())

    def stop(self) -> None:
        if self._fetching:
            self._fetching.cancel()

    def line_up(self, rulebook: Rulebook, seats: int) -> dict[str, int]:
        return line_up(rulebook, seats, balanced=self._is_balanced)

    def stand_in(self, settings: Settings) -> str:
        return player_name(self._chosen(settings).model)

    def deal(self, roster: Roster, cards: Mapping[str, str]) -> Plan:
        settings, people = roster.settings, [member.persona for member in roster.players]
        seats = max(settings.seats, len(people), find_rulebook(settings.rules).min_seats)
        options = _for_game(settings.rules, self._chosen(settings))
        house_rules = {
            # To spare the people on the first night is no mercy if it leaves the killers no choice.
            "spare_human": 2 * len(people) <= seats,
            **({"follow_ups": 1} if len(people) > A_CROWD else {}),
            **options.settings,
            "difficulty": settings.difficulty,
            "english": settings.english,
        }
        wanted = replace(options, players=seats, settings=house_rules, seed=secrets.randbits(SEED_BITS))
        return party_plan(wanted, people, cards)

    def resume(self, header: Header, path: Path, settings: Settings) -> Plan:
        """The server's own models take the place of the stored ones."""
        wanted = _for_game(header.rules, self._chosen(settings))
        narrator = make_plan(replace(wanted, cast={})).narrator
        return resumed_plan(
            header,
            path,
            model=usual_actor(wanted).model,
            cast=wanted.cast,
            narrator=narrator if header.narrator and narrator else "none",
            reader=wanted.reader or (LOCAL if header.reader != LOCAL else None),
            prompts=wanted.prompts or DEFAULT,
        )

    def _chosen(self, settings: Settings) -> GameOptions:
        if settings.townsfolk == "model" or not self._names:
            return self._wanted
        return replace(self._wanted, model=BOT, cast={}, narrator=None, reader=None)

    async def _open(self) -> None:
        try:
            for name in self._names:
                await self.models.open(name)
        except TownError as error:
            self._fault = str(error)


def _for_game(rules: str, wanted: GameOptions) -> GameOptions:
    """`--set` may hold house rules that only the other game has."""
    known = {key for book in RULEBOOKS.values() for key in book.options.model_fields}
    foreign = known - find_rulebook(rules).options.model_fields.keys()
    settings = {plain_key(key): value for key, value in wanted.settings.items()}
    return replace(wanted, rules=rules, settings={key: settings[key] for key in settings.keys() - foreign})
