"""The options that several commands share."""

import argparse
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from llm_town.errors import UsageError
from llm_town.host.plan import LOCAL, GameOptions
from llm_town.models import Budget, Models


def add_game_options(parser: argparse.ArgumentParser, *, model: str | None = LOCAL) -> None:
    table = parser.add_argument_group("the table")
    table.add_argument("--rules", default="mafia", metavar="mafia|nsa", help="the game (default: mafia)")
    table.add_argument("--players", type=int, metavar="N", help="seats, with the preset roles (default: 10)")
    table.add_argument("--roles", metavar="ROLE=N,...", help="your own roles, such as mafia=2,citizen=6")
    _add_pairs(table, "--set", "KEY=VALUE", "a house rule, or mode, advice, guard, temperature or theme")
    table.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same deal")
    table.add_argument("--town", type=Path, metavar="FILE", help="your own personas and themes")
    add_model_options(parser, model=model)
    parser.add_argument("--out", type=Path, metavar="FILE", help="where to save")
    parser.add_argument("--force", action="store_true", help="let --out overwrite a file")


def add_model_options(parser: argparse.ArgumentParser, *, model: str | None) -> None:
    group = parser.add_argument_group("the models")
    group.add_argument(
        "--model",
        default=model,
        metavar="M",
        help="local, local:HUB-ID, local:PATH, bot:sharp, bot:random, or a model at your endpoint"
        + (f" (default: {model})" if model else ""),
    )
    _add_pairs(group, "--cast", "WHO=M", "another model for a side, a role or a name")
    group.add_argument("--narrator", metavar="M|none", help="who narrates (default: --model)")
    group.add_argument(
        "--reader",
        metavar="local|M",
        help="who reads every speech (default: local, and --model where that is in doubt, if at an endpoint)",
    )
    group.add_argument("--prompts", metavar="DIR", help="a prompt pack")
    group.add_argument("--base-url", metavar="URL", help="the address of an OpenAI-compatible endpoint")
    group.add_argument("--settings", type=Path, metavar="FILE", help="the file that names your endpoints")
    group.add_argument("--max-tokens", type=int, metavar="N", help="stop, saved, before passing N tokens")
    group.add_argument("--max-dollars", type=float, metavar="D", help="stop, saved, before passing D dollars")


def add_viewer_option(parser: argparse.ArgumentParser, *, default: str) -> None:
    parser.add_argument(
        "--as", dest="viewer", metavar="NAME|public|all", help=f"whose view to show (default: {default})"
    )


def game_options_from(args: argparse.Namespace) -> GameOptions:
    roles = None if args.roles is None else _counts(args.roles)
    return replace(
        house_options_from(args), rules=args.rules, players=args.players, roles=roles, seed=args.seed
    )


def house_options_from(args: argparse.Namespace) -> GameOptions:
    """Those that hold for any game and any deal."""
    return GameOptions(
        settings=pairs("--set", args.set),
        model=args.model,
        cast=pairs("--cast", args.cast),
        narrator=args.narrator,
        reader=args.reader,
        prompts=args.prompts,
        town=args.town,
    )


def models_from(args: argparse.Namespace, console: Console | None = None) -> Models:
    budget = Budget(tokens=args.max_tokens, dollars=args.max_dollars)
    return Models(
        base_url=args.base_url, settings=args.settings, budget=budget, console=console or Console(stderr=True)
    )


def pairs(flag: str, items: Iterable[str]) -> dict[str, str]:
    found = {}
    for item in items:
        key, equals, value = (part.strip() for part in item.partition("="))
        if not (key and equals and value):
            raise UsageError(f"{flag} takes KEY=VALUE, not {item!r}")
        found[key] = value
    return found


def _add_pairs(group: argparse._ArgumentGroup, flag: str, metavar: str, help: str) -> None:
    group.add_argument(flag, action="extend", nargs="+", default=[], metavar=metavar, help=help)


def _counts(roles: str) -> dict[str, int]:
    """`mafia=2,nurse,citizen=5`: a role with no count is dealt once."""
    counts: dict[str, int] = {}
    for item in filter(str.strip, roles.split(",")):
        role, equals, count = (part.strip() for part in item.partition("="))
        if equals and not (count.isdecimal() and len(count) < 10):
            raise UsageError(f"--roles: the count of {role} must be a whole number, not {count[:20]!r}")
        counts[role] = counts.get(role, 0) + (int(count) if equals else 1)
    return counts
