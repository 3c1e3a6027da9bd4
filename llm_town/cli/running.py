"""Running a saved game on the terminal: what `watch`, `play` and `resume` share."""

import argparse
import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from llm_town.cli.watcher import Watcher
from llm_town.host.plan import LOCAL, Plan
from llm_town.host.session import Session
from llm_town.models import BudgetError, Models
from llm_town.players.bots import BOTS
from llm_town.players.human import Leaving
from llm_town.record.saved import new_path
from llm_town.record.tally import spent_on
from llm_town.record.writer import Writer, begin
from llm_town.rules.events import ALL
from llm_town.show.exports import SUFFIXES
from llm_town.talk.quoting import command_line

# Any other address may hold a key, and is not repeated.
PLAIN_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/(api|openai|v1))*/?")


def start(plan: Plan, models: Models, args: argparse.Namespace, viewer: str) -> bool:
    """Begin a new game. All that can be refused is refused before any download or call."""
    plan.check(models)
    if plan.lean:
        print(plan.lean, file=sys.stderr)
    path = args.out or new_path(plan.setup.rulebook.id)
    with begin(path, replace(plan.header(), viewer=viewer), overwrite=args.force) as writer:
        return play_on(plan, models, writer, path, args, viewer)


def play_on(
    plan: Plan, models: Models, writer: Writer, path: Path, args: argparse.Namespace, viewer: str
) -> bool:
    """Returns whether the user stayed to the end."""
    try:
        with _way_back(writer, path, args, viewer):
            asyncio.run(_play(plan, models, writer, viewer))
    except Leaving as leaving:
        print("", *leaving.__notes__, sep="\n", file=sys.stderr)
        return False
    print(f"Saved as {path}", file=sys.stderr)
    if path.suffix.casefold() in SUFFIXES:
        export = command_line(["llm-town", "replay", str(path), "--out", f"replay{path.suffix}"])
        print(f"Whatever its name, that is a transcript. To export it:\n  {export}", file=sys.stderr)
    return True


async def _play(plan: Plan, models: Models, writer: Writer, viewer: str) -> None:
    models.charge(spent_on(writer.transcript))
    async with models:
        # Downloads show their own progress, so they come before the screen.
        for name in plan.models:
            await models.open(name)
        session = Session(plan, models, writer)
        if writer.transcript.humans:
            from llm_town.cli.desk import Desk  # with prompt_toolkit, which only a player waits for

            await Desk(session, viewer).run()
        else:
            await Watcher(session, viewer).run()


@contextmanager
def _way_back(writer: Writer, path: Path, args: argparse.Namespace, viewer: str) -> Iterator[None]:
    """However the game stops, say how to go on, with the same secrets kept."""
    try:
        yield
    except BaseException as stop:
        view = [] if viewer == writer.transcript.header.viewer == ALL else ["--as", viewer]
        if writer.transcript.winner:
            # The players were ahead of the screen.
            advice, words = "To see the rest", ["replay", str(path), *view]
        else:
            flags = _model_flags(args, is_spent=isinstance(stop, BudgetError))
            advice, words = "To go on", ["resume", str(path), *flags]
            words += [] if writer.transcript.humans else view
        stop.add_note(f"The game is saved. {advice}:\n  {command_line(['llm-town', *words])}")
        raise


def _model_flags(args: argparse.Namespace, *, is_spent: bool) -> list[str]:
    """As the user gave them. Said seat by seat, `--cast mafia=...` would name the Mafia."""
    is_stored = args.command != "resume" and args.model in (LOCAL, *BOTS)
    caps = {"--max-tokens": args.max_tokens, "--max-dollars": args.max_dollars}
    given = {
        "--model": None if is_stored else args.model,
        "--narrator": args.narrator,
        "--reader": args.reader,
        "--base-url": args.base_url and (args.base_url if PLAIN_ADDRESS.fullmatch(args.base_url) else "URL"),
        "--settings": args.settings,
        "--prompts": args.prompts,
        **{flag: "MORE" if is_spent else cap for flag, cap in caps.items() if cap is not None},
    }
    flags = [word for flag, value in given.items() if value is not None for word in (flag, str(value))]
    return [*flags, "--cast", *args.cast] if args.cast else flags
