"""Try a model and say what to change. By default, say which model suits this machine."""

import argparse
import asyncio
from pathlib import Path

from rich.console import Console
from rich.text import Text

from llm_town.errors import TownError
from llm_town.models import VOICE, Models, Patience

EXAMPLES = """\
llm-town doctor
llm-town doctor --model llama3:8b --base-url http://localhost:11434/v1
llm-town doctor --model router:qwen/qwen3-32b --settings endpoints.toml
"""

_STYLES = {"ok": "green", "note": "yellow", "fail": "bold red"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default=VOICE, metavar="M", help=f"the model to try (default: {VOICE})")
    parser.add_argument("--base-url", metavar="URL", help="the address of an OpenAI-compatible endpoint")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="the file that names your endpoints")


def run(args: argparse.Namespace) -> None:
    asyncio.run(_examine(args))


async def _examine(args: argparse.Namespace) -> None:
    from llm_town.models.checkup import examine
    from llm_town.models.embedded.client import VoiceModel
    from llm_town.models.embedded.machine import measure

    out = Console(soft_wrap=True)
    failed = []
    async with Models(
        base_url=args.base_url,
        settings=args.settings,
        console=Console(stderr=True),
        patience=Patience(attempts=3),
    ) as models:
        model = await models.open(args.model)
        priced = models.prices(args.model) is not None
        async for finding in (
            measure(model) if isinstance(model, VoiceModel) else examine(model, priced=priced)
        ):
            verdict = (f"{finding.verdict:<6}", _STYLES[finding.verdict])
            out.print(Text.assemble(verdict, (f"{finding.topic:<9}", "bold"), finding.detail))
            if finding.advice:
                out.print(Text(f"{'':<15}{finding.advice}", "dim"))
            if finding.verdict == "fail":
                failed.append(finding.topic)
    if failed:
        raise TownError(f"{model.name} is not ready to play: it failed at {' and '.join(failed)}")
    spent = models.spent
    cost = f" and ${spent.dollars:.4f}" if spent.dollars else ""
    out.print(Text(f"{model.name} is ready to play. This check took {spent.tokens:,} tokens{cost}."))
