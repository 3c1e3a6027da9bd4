"""Go on with a saved game from its last event. Only the calls that were in flight are paid for again."""

import argparse
from contextlib import suppress
from pathlib import Path

from llm_town.cli.options import add_model_options, add_viewer_option, models_from, pairs
from llm_town.cli.running import play_on, start
from llm_town.errors import TownError, UsageError
from llm_town.host.plan import redealt
from llm_town.host.restore import restore
from llm_town.host.resume import resumed_plan
from llm_town.record.saved import latest, saved_games
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import reopen
from llm_town.rules.events import ALL
from llm_town.show.sight import find_viewer, usual_viewer
from llm_town.show.terminal import lobby
from llm_town.talk.quoting import command_line

EXAMPLES = """\
llm-town resume
llm-town resume game.jsonl --model llama3:8b --base-url http://localhost:11434/v1
"""

SEARCHED_GAMES = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a transcript (default: the latest)"
    )
    add_model_options(parser, model=None)
    add_viewer_option(parser, default="the one that the game began in")
    parser.set_defaults(out=None, force=False)  # another game gets a new file


def run(args: argparse.Namespace) -> None:
    path = args.file or latest()
    with reopen(path) as writer:
        transcript = writer.transcript
        if transcript.winner:
            print(f"{path} is finished. To see it: {_replay_command(path, transcript)}")
            if not args.file and (earlier := _last_unfinished()):
                print(f"An earlier game is unfinished: {command_line(['llm-town', 'resume', str(earlier)])}")
            return
        restore(transcript)  # a game that cannot go on is refused before any download
        cast = pairs("--cast", args.cast)
        plan = resumed_plan(
            transcript.header,
            path,
            model=args.model,
            cast=cast,
            narrator=args.narrator,
            reader=args.reader,
            prompts=args.prompts,
        )
        models = models_from(args)
        plan.check(models)
        viewer = _viewer(args.viewer, transcript)
        has_stayed = play_on(plan, models, writer, path, args, viewer)
    while has_stayed and transcript.humans and lobby.wants_another_game():
        has_stayed = start(redealt(plan), models_from(args), args, viewer)


def _last_unfinished() -> Path | None:
    for path in saved_games()[:SEARCHED_GAMES]:
        with suppress(TownError):
            if not read_transcript(path).winner:
                return path
    return None


def _replay_command(path: Path, transcript: Transcript) -> str:
    """The players may have been ahead of the screen, so the end may still be news."""
    viewer = transcript.header.viewer
    return command_line(["llm-town", "replay", str(path), *([] if viewer == ALL else ["--as", viewer])])


def _viewer(given: str | None, transcript: Transcript) -> str:
    """Whoever has a seat sees what that seat sees."""
    humans = transcript.humans
    if len(humans) > 1:
        raise TownError(f"this game seats {len(humans)} people, and a terminal seats one")
    viewer = usual_viewer(transcript) if given is None else find_viewer(given, transcript.names)
    if humans and viewer not in humans:
        raise UsageError(f"--as: you play {humans[0]} in this game, and see only what {humans[0]} sees")
    return viewer
