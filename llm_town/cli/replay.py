"""Show a saved game again, or export it: as one seat saw it, as the public did, or with every secret."""

import argparse
import asyncio
import sys
from pathlib import Path

from llm_town.cli.options import add_viewer_option
from llm_town.errors import UsageError
from llm_town.record.disk import write_whole
from llm_town.record.saved import latest
from llm_town.record.transcript import read_transcript
from llm_town.rules.events import ALL
from llm_town.show.exports import EXPORTS, SUFFIXES
from llm_town.show.sight import find_viewer, usual_viewer
from llm_town.show.story import Story
from llm_town.show.terminal import replay

EXAMPLES = """\
llm-town replay
llm-town replay game.jsonl --as Ada
llm-town replay game.jsonl --out game.html
llm-town replay --format recap
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a transcript (default: the latest)"
    )
    add_viewer_option(parser, default="all, or the view that you had of an unfinished game")
    parser.add_argument(
        "--format",
        type=str.casefold,
        choices=list(EXPORTS),
        help="default: by the suffix of --out, or text",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write here, and not to standard output")
    parser.add_argument("--force", action="store_true", help="replace the file named by --out")


def run(args: argparse.Namespace) -> None:
    path: Path = args.file or latest()
    out: Path | None = args.out
    transcript = read_transcript(path)
    viewer = usual_viewer(transcript) if args.viewer is None else find_viewer(args.viewer, transcript.names)
    format = args.format or SUFFIXES.get(out.suffix.casefold() if out else "", "text")
    if transcript.cut:
        _note(f"warning: {path} is cut off in its last line, so the replay ends just before it")
    if args.viewer is None and viewer != ALL:
        _note(
            f"This game is unfinished, so its secrets are kept (--as {viewer}). For everything, add --as all."
        )

    if format == "text" and not out and sys.stdout.isatty():
        asyncio.run(replay(Story(transcript, viewer)))
        return
    # As bytes: UTF-8 whatever the locale, with the same line endings everywhere.
    data = EXPORTS[format](transcript, viewer).encode()
    if out:
        if out.exists() and out.samefile(path):
            raise UsageError(f"{out} is the transcript itself: choose another name")
        write_whole(out, data, overwrite=args.force)
        is_guess = not args.format and format == "text" and out.suffix.casefold() not in ("", ".txt")
        _note(f"Wrote {out}" + ", as plain text. The other formats are .html, .md and .json." * is_guess)
    else:
        sys.stdout.buffer.write(data)


def _note(text: str) -> None:
    print(text, file=sys.stderr)
