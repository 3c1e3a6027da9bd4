"""Play many games, with bots unless you name a model, and count the wins."""

import argparse
import asyncio
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import get_args

from rich.console import Console
from rich.progress import Progress

from llm_town.cli.options import add_game_options, game_options_from, models_from
from llm_town.errors import UsageError
from llm_town.host.plan import Plan, make_plan
from llm_town.host.session import Session
from llm_town.models import Models, Spent
from llm_town.players.bots import play_out
from llm_town.record.disk import write_whole
from llm_town.record.tally import Tally
from llm_town.rules.dice import Dice
from llm_town.rules.events import Winner

EXAMPLES = """\
llm-town simulate --games 200
llm-town simulate --games 2000 --model bot:random --roles mafia=2,citizen=6 --json
llm-town simulate --games 200 --rules nsa --cast mafia=bot:random
"""

GAMES_AT_ONCE = 8
MAX_GAMES = 10_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=int, default=100, metavar="N", help=f"how many, up to {MAX_GAMES:,} (default: 100)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON, as --out saves it")
    add_game_options(parser, model="bot:sharp")


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.games <= MAX_GAMES:
        raise UsageError(f"--games must be from 1 to {MAX_GAMES:,}")
    wanted = replace(game_options_from(args), narrator="none")
    first, models = make_plan(wanted), models_from(args)
    first.check(models)
    if args.out:
        _check_out(args)
    dice = Dice(first.setup.seed, "simulate")
    plans = (make_plan(replace(wanted, seed=dice.below(2**32))) for _ in range(args.games))

    wins: dict[Winner | None, int] = dict.fromkeys(get_args(Winner), 0)
    console = Console(stderr=True)
    if first.lean:
        console.print(first.lean, highlight=False)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=args.games)

        def count(winner: Winner | None) -> None:
            wins[winner] += 1
            progress.advance(bar)

        try:
            total = asyncio.run(_play(plans, models, count))
        except BaseException as stop:
            stop.add_note(f"Wins so far: {', '.join(f'{side} {won}' for side, won in wins.items())}")
            raise
        finally:
            if models.spent.calls:
                console.print(_bill(models.spent))
    if total.full_of_fallbacks:
        console.print("Warning: many replies were useless and fell back. This is not the model's own play.")

    result = json.dumps({"games": args.games, "wins": wins})
    if args.out:
        write_whole(args.out, f"{result}\n".encode(), overwrite=args.force)
    table = (f"{side:<6}{won:>7}  {won / args.games:6.1%}" for side, won in wins.items())
    print(result if args.json else "\n".join([f"{args.games} games of {first.setup.rulebook.title}", *table]))


async def _play(plans: Iterator[Plan], models: Models, count: Callable[[Winner | None], None]) -> Tally:
    total = Tally()

    async def table() -> None:
        for plan in plans:
            if plan.models:
                transcript = await Session(plan, models).run()
                count(transcript.winner)
                for line in transcript.lines:
                    total.add(line)
            else:
                count(play_out(plan.setup, {seat: plan.bot(seat) for seat in plan.actors}).winner)
                await asyncio.sleep(0)  # for Ctrl-C

    async with models:
        await asyncio.gather(*(table() for _ in range(GAMES_AT_ONCE)))
    return total


def _bill(spent: Spent) -> str:
    money = f", ${spent.dollars:.4f}" if spent.dollars else ""
    return f"Spent: {spent.calls:,} calls, {spent.tokens:,} tokens{money}"


def _check_out(args: argparse.Namespace) -> None:
    if args.out.exists() and not args.force:
        raise UsageError(f"{args.out} exists already: choose another name, or add --force")
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise UsageError(f"cannot write {args.out}: it must name a file in a folder that exists")
