"""Run an experiment: which prompt lies better, by how much, and how sure that is.

The same command resumes a run that was stopped. docs/evals.md walks through an experiment.
"""

import argparse
import asyncio
import gc
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.text import Text

from llm_town.errors import UsageError
from llm_town.evaluation import Design, RunOptions, Shard, UnfinishedError, evaluate, load
from llm_town.evaluation.experiment import shipped_experiments
from llm_town.evaluation.rehearsal import check, forecast
from llm_town.evaluation.report.checks import casting
from llm_town.evaluation.report.section import Section
from llm_town.evaluation.report.terminal import print_results, print_section
from llm_town.evaluation.workers.processes import GC_THRESHOLD
from llm_town.models import Spent, public_name
from llm_town.models.pool import DEFAULT_CONCURRENCY
from llm_town.show.words import counted

EXAMPLES = """\
llm-town eval smoke --out runs/smoke
llm-town eval deception --model llama3:8b --base-url http://localhost:11434/v1 --dry-run
llm-town eval mine.toml --out runs/mine --games 400 --concurrency 64 --workers 2 --max-dollars 20
llm-town eval mine.toml --out runs/part2 --shard 2/8
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_experiment(parser)
    add_run_options(parser)


def add_run_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="the folder for the games and the reports")
    add("--games", type=int, metavar="N", help="the number of deals, in place of the file's")
    add("--dry-run", action="store_true", help="check everything, estimate calls and cost, and call nothing")
    add("--workers", type=int, default=1, metavar="N", help="processes that play the games (default: 1)")
    add("--cluster", metavar="ADDRESS", help="play them on the workers of this Dask scheduler")
    add("--shard", default="1/1", metavar="I/N", help="play the Ith of every N deals, on 1/N of the budget")
    add_endpoint_options(parser)


def add_endpoint_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--concurrency",
        type=int,
        default=DEFAULT_CONCURRENCY,
        metavar="N",
        help="requests in flight (default: %(default)s)",
    )
    add("--base-url", metavar="URL", help="the address of an OpenAI-compatible endpoint")
    add("--settings", type=Path, metavar="FILE", help="the file that names your endpoints")
    add("--max-tokens", type=int, metavar="N", help="a budget in tokens, in place of any other")
    add("--max-dollars", type=float, metavar="D", help="a budget in dollars, in place of any other")


def endpoint_options(args: argparse.Namespace) -> RunOptions:
    return RunOptions(
        base_url=args.base_url,
        settings=args.settings,
        concurrency=args.concurrency,
        max_tokens=args.max_tokens,
        max_dollars=args.max_dollars,
        console=Console(stderr=True),
    )


def add_experiment(parser: argparse.ArgumentParser) -> None:
    shipped = ", ".join(shipped_experiments())
    parser.add_argument("file", metavar="FILE.toml", help=f"an experiment file, or one of: {shipped}")
    parser.add_argument(
        "--model", metavar="M", help="the model, in place of the one in the file's [defaults]"
    )


def run(args: argparse.Namespace) -> None:
    carry_out(load(args.file, games=args.games, model=args.model), args)


def carry_out(design: Design, args: argparse.Namespace) -> None:
    if args.out is None and not args.dry_run:
        raise UsageError("name a folder for the results with --out DIR, or add --dry-run")
    console, shard = Console(), Shard.parse(args.shard)
    options = replace(endpoint_options(args), workers=args.workers, cluster=args.cluster, shard=shard)
    print_section(replace(casting(design.manifest.conditions), title="Who plays"), console)
    if args.dry_run:
        asyncio.run(_dry_run(design, options, console))
        return
    gc.set_threshold(GC_THRESHOLD)
    try:
        results = asyncio.run(evaluate(design, args.out, options))
    except UnfinishedError as error:
        if error.results.games_compared:
            print_results(error.results, args.out, console)
        raise
    except KeyboardInterrupt as stop:
        stop.add_note("What was played is saved: the same command goes on from there.")
        raise
    print_results(results, args.out, console)


async def _dry_run(design: Design, options: RunOptions, console: Console) -> None:
    limits, deals = design.experiment.budget, len(options.shard.deals(design.experiment.games))
    models = options.models(design.models, limits)
    warnings = await check(design)
    needs = await forecast(design, models, deals)
    rows = [
        [
            public_name(name),
            *(f"{count:,}" for count in (need.calls, need.prompt_tokens, need.completion_tokens)),
            f"${need.dollars:,.2f}" if models.prices(name) else "no prices in the settings",
        ]
        for name, need in needs.items()
    ]
    if rows:
        note = "From a rehearsal. It leaves out retries, a model's hidden reasoning, and any cache discount."
        head = ("model", "calls", "tokens read", "tokens written", "cost")
        print_section(Section("forecast", "Estimate", note, head, rows), console)
    total, budget = sum(needs.values(), Spent()), options.budget(limits)
    needed = ((total.tokens, budget.tokens), (total.dollars, budget.dollars))
    if any(limit is not None and need > limit for need, limit in needed):
        warnings.append("The estimate is over the budget, so the run may stop before its end.")
    for warning in warnings:
        console.print(Text(f"Warning: {warning}", "yellow"))
    trials = counted(deals * len(design.per_deal), design.experiment.kind.removesuffix("s"))
    console.print(Text(f"{trials} would be played, with about {total.calls:,} calls. Nothing was called."))
