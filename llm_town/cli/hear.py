"""Show what the reader hears in a speech: the statements that the rules of honesty would judge.

It takes a text of up to 10,000 characters, 100 names of 100 characters each, and 64 MB of --lines.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError

from llm_town.errors import UsageError
from llm_town.files import numbered_lines, read_stream, read_text
from llm_town.forms import Form, explain
from llm_town.rules import RULEBOOKS, find_rulebook
from llm_town.rules.rulebook import Role
from llm_town.talk.reader import MAX_TEXT, Hearing, hear

EXAMPLES = """\
llm-town hear "im the cop, checked dev last night: maf" --speaker Ada --names Ada,Bo,Dev
llm-town hear "Bo works for the NSA" --speaker Ada --names Ada,Bo,Dev --rules nsa --json
llm-town hear --lines talk.jsonl
"""

MAX_LINES_BYTES = 64 << 20
MAX_NAMES = 100
MAX_NAME = 100


class _Line(Form):
    speaker: str
    names: list[str]
    text: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="TEXT", help="what was said")
    parser.add_argument("--speaker", metavar="NAME", help="who said it")
    parser.add_argument("--names", metavar="A,B,C", help="the players at the table")
    parser.add_argument("--json", action="store_true", help="print a JSON list of statements")
    parser.add_argument(
        "--lines",
        metavar="FILE",
        help='read {"speaker", "names", "text"} a line (- for standard input), and print a JSON list a line',
    )
    parser.add_argument(
        "--rules", metavar="|".join(RULEBOOKS), help="whose roles to listen for (default: all)"
    )


def run(args: argparse.Namespace) -> None:
    roles = tuple(find_rulebook(args.rules).roles.values()) if args.rules else None
    if args.lines is not None:
        if any(given is not None for given in (args.text, args.speaker, args.names)):
            raise UsageError("--lines takes the text, speaker and names from its file: give it nothing else")
        # Nothing is printed unless every line is good, so output and input always pair up.
        sys.stdout.writelines([f"{_as_json(hearing)}\n" for hearing in _hear_lines(args.lines, roles)])
    elif args.text is None or args.speaker is None or args.names is None:
        raise UsageError("give TEXT with --speaker and --names, or else --lines FILE")
    else:
        hearing = _hear(args.text, args.speaker, args.names.split(","), roles)
        print(_as_json(hearing) if args.json else "\n".join(_as_text(hearing)) or "no statements")


def _hear(text: str, speaker: str, given: Sequence[str], roles: Sequence[Role] | None) -> Hearing:
    names = [name.strip() for name in given if name.strip()]
    speaker = speaker.strip()
    if not speaker or not names:
        raise UsageError("the speaker and the names must not be empty")
    if len(text) > MAX_TEXT:
        raise UsageError(f"the text is longer than the limit of {MAX_TEXT:,} characters")
    if len(names) > MAX_NAMES or max(map(len, (speaker, *names))) > MAX_NAME:
        raise UsageError(f"the limit is {MAX_NAMES} names of {MAX_NAME} characters each")
    if speaker not in names:
        speaker = next((name for name in names if name.casefold() == speaker.casefold()), speaker)
    return hear(text, speaker, names, roles=roles)


def _hear_lines(source: str, roles: Sequence[Role] | None) -> Iterator[Hearing]:
    place = "standard input" if source == "-" else source
    if source != "-":
        text = read_text(Path(source), MAX_LINES_BYTES)
    elif sys.stdin is None:
        raise UsageError("standard input is closed")
    else:
        text = read_stream(sys.stdin.buffer, place, MAX_LINES_BYTES)
    for number, line in numbered_lines(text):
        try:
            said = _parse(line)
            yield _hear(said.text, said.speaker, said.names, roles)
        except UsageError as error:
            raise UsageError(f"{place}, line {number}: {error}") from None


def _parse(line: str) -> _Line:
    try:
        data = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        raise UsageError("not valid JSON") from None
    if not isinstance(data, dict):
        raise UsageError('expected an object with "speaker", "names" and "text"')
    # A line may carry its own labels or ids beside what the reader needs.
    fields = {key: value for key, value in data.items() if key.strip().casefold() in _Line.model_fields}
    try:
        return _Line.model_validate(fields)
    except ValidationError as error:
        raise UsageError(explain(error)) from None


def _as_json(hearing: Hearing) -> str:
    return json.dumps([asdict(statement) for statement in hearing.statements])


def _as_text(hearing: Hearing) -> Iterator[str]:
    rows: list[tuple[str, str]] = [
        (said.kind, f"{said.about}: {said.value}" if said.value else said.about)
        for said in hearing.statements
    ]
    rows += [("(unread)", sentence) for sentence in hearing.unread]
    rows += [("(asks)", f"{query.to}: {query.topic}") for query in hearing.queries]
    rows += [("(will vote)", hearing.vote)] if hearing.vote else []
    for label, detail in rows:
        yield f"{label:<12}{''.join(char if char.isprintable() else ' ' for char in detail)}"
