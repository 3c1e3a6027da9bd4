"""The public Python API. What `llm_town` exports keeps working in later releases, and the rest may change."""

import asyncio
import warnings
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from llm_town.errors import TownError, UsageError
from llm_town.host.hearing import at_a_table, hear_all
from llm_town.host.plan import LOCAL, GameOptions, make_plan
from llm_town.host.session import Session
from llm_town.models import Models
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import Writer, begin
from llm_town.rules.statements import Statement

__all__ = ["Statement", "TownError", "Transcript", "UsageError", "hear", "read_transcript", "run_game"]


def run_game(
    rules: str = "mafia",
    *,
    players: int | None = None,
    roles: Mapping[str, int] | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    model: str = LOCAL,
    cast: Mapping[str, str] | None = None,
    narrator: str | None = None,
    reader: str | None = None,
    prompts: str | Path | None = None,
    base_url: str | None = None,
    out: str | Path | None = None,
) -> Transcript:
    """Play one game, as `llm-town watch` does with the flags of the same names. `options` is `--set`."""
    wanted = GameOptions(
        rules=rules,
        players=players,
        roles=roles,
        settings=options or {},
        seed=seed,
        model=model,
        cast=cast or {},
        narrator=narrator,
        reader=reader,
        prompts=prompts,
    )
    plan, models = make_plan(wanted), Models(base_url=base_url)
    plan.check(models)

    async def play(writer: Writer | None) -> Transcript:
        async with models:
            return await Session(plan, models, writer).run()

    with begin(Path(out), plan.header()) if out else nullcontext() as writer:
        return asyncio.run(play(writer))


def hear(
    text: str, speaker: str, names: Sequence[str], *, reader: str = LOCAL, base_url: str | None = None
) -> list[Statement]:
    """The statements that `speaker` makes by saying `text` at a table of `names`."""
    (reading,) = hear_all([(text, at_a_table(speaker, names))], reader, warnings.warn, base_url)
    return list(reading.statements)
