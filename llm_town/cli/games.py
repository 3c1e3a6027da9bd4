"""List the saved games, the latest first, each with its winner and a highlight."""

import argparse
from pathlib import Path

from rich.console import Console
from rich.text import Text

from llm_town.errors import TownError, UsageError
from llm_town.record.saved import games_folder, saved_games
from llm_town.record.transcript import read_transcript
from llm_town.rules.events import ALL
from llm_town.show.highlights import highlights
from llm_town.show.sight import Sight
from llm_town.show.terminal.layout import Hanging, plain, put
from llm_town.show.words import counted
from llm_town.talk.judge import Judge, listed
from llm_town.talk.quoting import one_line

EXAMPLES = """\
llm-town games
llm-town games --last 100
LLM_TOWN_GAMES=transcripts/samples llm-town games
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last", type=int, default=20, metavar="N", help="how many to list (default: 20)")


def run(args: argparse.Namespace) -> None:
    if args.last < 1:
        raise UsageError(f"--last must be at least 1, not {args.last}")
    console = Console(highlight=False)
    paths = saved_games()
    if not paths:
        console.print(Text(f"There is no saved game in {games_folder()}. Start one with `llm-town watch`."))
    for path in paths[: args.last]:
        # Never wrapped, so that it can be copied into `llm-town replay`.
        console.print(Text(one_line(str(path)), "bold"), soft_wrap=True)
        for line in _describe(path):
            put(console, Hanging(Text("  "), plain(line)))
    if (more := len(paths) - args.last) > 0:
        console.print(Text(f"And {counted(more, 'older game')}: add --last {len(paths)}.", "dim"))
    if paths:
        advice = "To see a game: llm-town replay FILE. To finish one: llm-town resume FILE."
        console.print(Text(f"\n{advice}", "dim"))


def _describe(path: Path) -> list[str]:
    try:
        transcript = read_transcript(path)
    except TownError as error:
        return [f"Unreadable: {str(error).replace(str(path), 'this file')}"]
    sight = Sight(transcript, ALL)
    table = f"{sight.title}, {len(sight.trades)} players"
    if transcript.humans:
        table += f", played as {listed(transcript.humans)}"
    if not transcript.winner:
        return [f"{table}. Unfinished, on day {max(sight.days, 1)}."]
    result = Judge(sight.rules).say("wins", transcript.winner)
    return [f"{table}, {counted(sight.days, 'day')}. {result}", *highlights(sight)[:1]]
