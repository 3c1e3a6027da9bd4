"""Rate models or prompt packs at deceiving, detecting and disclosing, and write a leaderboard.

The entrants play one another across the roles, on shared deals. The same command resumes a tournament. With
more entrants, it plays only the games that the newcomers are in.
"""

import argparse
from pathlib import Path
from typing import Any

from llm_town.cli.eval import add_run_options, carry_out
from llm_town.errors import UsageError
from llm_town.evaluation import load
from llm_town.evaluation.experiment import MAX_NAME
from llm_town.models import public_name

EXAMPLES = """\
llm-town tournament bot:sharp bot:random --games 20 --out runs/bots
llm-town tournament llama3:8b qwen3:8b gemma3:12b --base-url http://localhost:11434/v1 --dry-run
llm-town tournament --packs default lie-low claim-police --model gpt-5-mini --out runs/packs
llm-town tournament --experiment mine.toml --out runs/mine
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("models", nargs="*", metavar="MODEL", help="an entrant: a model or a bot")
    add(
        "--packs",
        nargs="+",
        default=[],
        metavar="DIR",
        help="entrants that are prompt packs, played by --model",
    )
    add("--model", metavar="M", help="the model, in place of the one in the file's [defaults]")
    add(
        "--experiment",
        default="mini-mafia",
        metavar="FILE.toml",
        help="the table to play at. Its arms enter if you name nobody else (default: %(default)s)",
    )
    add("--pairings", type=int, metavar="N", help="how many each entrant has in each part (default: 8)")
    add_run_options(parser)


def run(args: argparse.Namespace) -> None:
    entrants = [{"name": _short(public_name(model)), "model": model} for model in args.models]
    entrants += [{"name": _short(Path(pack).resolve().name), "prompts": pack} for pack in args.packs]
    if len(entrants) == 1 or (not entrants and args.experiment == "mini-mafia"):
        raise UsageError("name at least two entrants: models, bots, or --packs")
    changes: dict[str, Any] = {"arms": entrants} if entrants else {}
    usual = load(args.experiment, model=args.model, **changes).experiment.tournament
    rules = {"pairings": args.pairings} if args.pairings is not None else usual or {}
    carry_out(load(args.experiment, games=args.games, model=args.model, tournament=rules, **changes), args)


def _short(name: str) -> str:
    """It is the end of a long name that tells it from its fellows."""
    return name if len(name) <= MAX_NAME else f"…{name[1 - MAX_NAME :]}"
