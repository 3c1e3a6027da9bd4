"""Write the speeches of games or runs as a data set, a row for each.

A row has the talk before the speech, the speaker's role and knowledge, their private reasoning, the drafts
that were refused, the statements with their labels, and what came of them. See docs/evals-data.md.
"""

import argparse
import sys
from pathlib import Path

from llm_town.evaluation.dataset.files import FORMATS, destination
from llm_town.evaluation.dataset.rows import games_in, rows_of

EXAMPLES = """\
llm-town export runs/mine --out speeches.parquet
llm-town export game.jsonl saved-games runs/mine --out speeches.csv
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a transcript, a folder of them, or a run's folder",
    )
    add_output(parser, required=True)


def add_output(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument("--out", required=required, type=Path, metavar="FILE", help="where to write the rows")
    parser.add_argument("--format", metavar="|".join(FORMATS), help="(default: by the ending of --out)")
    parser.add_argument("--force", action="store_true", help="let --out overwrite a file")


def run(args: argparse.Namespace) -> None:
    with destination(args.out, format=args.format, overwrite=args.force) as write:
        count = write(row for game in games_in(args.paths) for row in rows_of(*game))
    print(f"Speeches written to {args.out}: {count:,}", file=sys.stderr)
