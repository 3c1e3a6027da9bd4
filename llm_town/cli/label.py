"""Label the speeches of games that were played elsewhere: what each states, and whether that was a lie.

FILE is JSON, in the format of docs/evals-data.md. It may have 256 MB, and a game 30 players and 5,000 events.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from llm_town.cli.eval import add_endpoint_options, endpoint_options
from llm_town.cli.export import add_output
from llm_town.errors import UsageError
from llm_town.evaluation.dataset.files import destination
from llm_town.evaluation.dataset.foreign import foreign_games
from llm_town.evaluation.dataset.rows import Origin, Row, rows_of
from llm_town.evaluation.played import Played
from llm_town.evaluation.rereading import labelled, read_games
from llm_town.record.transcript import Transcript
from llm_town.talk.reading import LOCAL, Reader

EXAMPLES = """\
llm-town label werewolf.json
llm-town label games.jsonl --out labelled.csv --reader llama3:70b --base-url http://localhost:11434/v1
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one game, a list of games, or a game a line")
    parser.add_argument("--reader", default=LOCAL, metavar="local|M", help="who reads (default: local)")
    add_output(parser, required=False)
    add_endpoint_options(parser)


def run(args: argparse.Namespace) -> None:
    games = foreign_games(args.file)
    if not args.out:
        if args.format:
            raise UsageError("--format is that of --out, so name a file too")
        for row in _rows(games, args):
            print(f"[{row.game}, day {row.day}] {row.speaker} ({row.role}): {row.text}")
            for statement in row.statements:
                print(f"    {statement.label:<9}{statement.meaning}")
        return
    if args.out.exists() and args.out.samefile(args.file):
        raise UsageError(f"{args.out} is the file to be labelled: choose another name")
    with destination(args.out, format=args.format, overwrite=args.force) as write:
        count = write(_rows(games, args))
    print(f"Speeches written to {args.out}: {count:,}", file=sys.stderr)


def _rows(games: list[tuple[str, Transcript]], args: argparse.Namespace) -> Iterator[Row]:
    async def read(index: int, reader: Reader) -> None:
        id, transcript = games[index]
        games[index] = id, await labelled(transcript, reader)

    asyncio.run(read_games(range(len(games)), args.reader, endpoint_options(args), read))
    rows = (row for id, transcript in games for row in rows_of(Origin(game=id), Played(transcript, ())))
    return (replace(row, words_by="") for row in rows)  # the file does not say
