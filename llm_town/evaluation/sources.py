"""The games that probes fork: a folder of stored ones, or new ones that bots play."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from llm_town.errors import TownError, UsageError
from llm_town.evaluation.deals import SOURCE_BOT, Dealer
from llm_town.evaluation.experiment import Probes
from llm_town.files import user_path
from llm_town.host.plan import Plan
from llm_town.host.restore import restore
from llm_town.host.resume import resumed_plan
from llm_town.host.session import Session
from llm_town.models import Model
from llm_town.record.lines import Call, Header, Narration
from llm_town.record.transcript import Transcript, read_transcript


class Sources:
    def __init__(self, probes: Probes, dealer: Dealer, beside: Path | None, games: int) -> None:
        """Stored games are looked for `beside` the experiment's file, and all are checked now."""
        self.probes = probes
        self._dealer = dealer
        self.stored: list[Path] = []
        self._digest = sha256()
        if beside is None:
            return
        folder = beside / user_path(probes.source.replace("\\", "/"))
        self.stored = sorted(folder.glob("*.jsonl"))
        if len(self.stored) < games:
            raise UsageError(f"{games} games were asked for, and {folder} holds {len(self.stored)} (*.jsonl)")
        for number, path in enumerate(self.stored):
            transcript = read_transcript(path)
            self._digest.update(repr((transcript.header.seed, transcript.events)).encode())
            try:
                if number < games:
                    restore(transcript)
            except TownError as error:
                raise UsageError(f"{path}: {error}") from None

    def conditions(self) -> dict[str, Any]:
        source = f"stored games {self._digest.hexdigest()[:12]}" if self.stored else self._dealer.bot
        return self.probes.model_dump(mode="json") | {"source": source}

    def first_plan(self) -> Plan:
        return plan_of(read_transcript(self.stored[0]).header) if self.stored else self._dealer.plan(0)

    async def game(self, number: int) -> Transcript:
        if self.stored:
            found = read_transcript(self.stored[number])
            return Transcript(found.header, [x for x in found.lines if not isinstance(x, Call | Narration)])
        plan = self._dealer.plan(number)
        return await Session(plan, _NoModels(), given=self._dealer.given(plan.setup)).run()


class _NoModels:
    async def open(self, name: str) -> Model:
        raise TownError(f"only bots play the source games, and {name} is none")


def plan_of(header: Header) -> Plan:
    """A stored game's table and personas, with none of its own choice of models."""
    return resumed_plan(replace(header, prompts={}), Path(), model=SOURCE_BOT, narrator="none")
