"""From the words typed to an exit status. Only the command that was asked for is imported."""

import argparse
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

from llm_town.errors import TownError, UsageError, unknown

COMMANDS = {
    "watch": "watch language models play a game",
    "play": "take a seat among the AI townsfolk",
    "serve": "open a table in the browser, for one person or a class",
    "resume": "go on with a saved game",
    "replay": "show or export a saved game",
    "games": "list the saved games",
    "simulate": "play many games and count the wins",
    "eval": "find out which prompt lies better",
    "tournament": "rate models or packs at deceiving, detecting and disclosing",
    "prompt": "show what a seat would be sent in an experiment",
    "report": "score a run of eval again, with no model",
    "merge": "join the shards of a run of eval",
    "export": "write the speeches of games or runs as a data set",
    "label": "label the speeches of games that were played elsewhere",
    "hear": "show the statements that a speech makes",
    "doctor": "try a model, and say what to change",
}

EXAMPLES = """\
llm-town watch
llm-town play --role porky
llm-town replay --out game.html
llm-town COMMAND --help
"""


class _Parser(argparse.ArgumentParser):
    """A mistake gets two lines. Under a screen of usage, its cause would be hard to find."""

    def error(self, message: str) -> NoReturn:
        _complain(f"{message}\nFor help: {self.prog} --help")
        self.exit(2)


class _CommandParser(_Parser):
    def parse_known_args(  # type: ignore[override]
        self, args: Sequence[str] | None = None, namespace: argparse.Namespace | None = None
    ) -> tuple[argparse.Namespace, list[str]]:
        """Words left over are refused here, where the command's own options are known."""
        parsed, rest = super().parse_known_args(args, namespace)
        if rest:
            flags = (flag for action in self._actions for flag in action.option_strings)
            close = get_close_matches("--" + rest[0].partition("=")[0].lstrip("-"), list(flags), 1, 0.75)
            hint = f" Did you mean {close[0]}?" if close else ""
            self.error(f"{self.prog.split()[-1]} does not take {rest[0][:80]!r}.{hint}")
        return parsed or argparse.Namespace(), rest


def build_parser(command: str | None = None) -> argparse.ArgumentParser:
    """The parser, with the options of `command` alone."""
    parser = _Parser(
        prog="llm-town",
        description="Mafia and NSA, played by language models.",
        epilog=_examples(EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", parser_class=_CommandParser)
    for name, summary in COMMANDS.items():
        own = commands.add_parser(
            name, help=summary, formatter_class=parser.formatter_class, allow_abbrev=False
        )
        if name == command:
            module = import_module(f"llm_town.cli.{name}")
            own.description, own.epilog = module.__doc__, _examples(module.EXAMPLES)
            own.set_defaults(run=module.run)
            module.configure(own)
    return parser


def dispatch(parser: argparse.ArgumentParser, words: Sequence[str]) -> int:
    if sys.stdout is None:
        print("llm-town: standard output is closed", file=sys.stderr)
        return 1
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # Windows would write a redirected game in its old code page.
            stream.reconfigure(errors="replace", encoding="utf-8" if sys.platform == "win32" else None)
    try:
        if words and words[0] not in COMMANDS and not words[0].startswith("-"):
            parser.error(unknown("command", words[0], COMMANDS))
        args = parser.parse_args(words)
        if args.version:
            print("llm-town", import_module("importlib.metadata").version("llm-town"))
        elif args.command:
            args.run(args)
        else:
            parser.print_help()
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt as stop:
        _complain("stopped", stop)
        return 130
    except MemoryError as error:
        _complain("out of memory", error)
        return 1
    except (TownError, OSError) as error:
        _complain(str(error), error)
        return 2 if isinstance(error, UsageError) else 1
    return 0


def _complain(message: str, error: BaseException | None = None) -> None:
    text = "\n".join([f"llm-town: {message}", *getattr(error, "__notes__", ())])
    # A message may quote a file or a server.
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.stderr)


def _examples(lines: str) -> str:
    return "examples:\n" + "".join(f"  {line}\n" for line in lines.strip("\n").splitlines())
