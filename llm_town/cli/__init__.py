"""The `llm-town` command. This file imports next to nothing, so that Ctrl-C is met from the start."""

import os
import signal
import sys


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    # An interrupted import can come out as any error, and there is nothing to save yet.
    usual = signal.getsignal(signal.SIGINT)
    if usual is not signal.SIG_IGN:  # as it is in a script's background job
        signal.signal(signal.SIGINT, _stop_at_once)
    try:
        from llm_town.cli.dispatch import build_parser, dispatch

        parser = build_parser(words[0] if words else None)
    finally:
        signal.signal(signal.SIGINT, usual)
    return dispatch(parser, words)


def _stop_at_once(*_: object) -> None:
    print("llm-town: stopped", file=sys.stderr, flush=True)
    os._exit(130)
