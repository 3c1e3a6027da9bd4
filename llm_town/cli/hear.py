"""Show what the reader hears in a speech: the statements that the rules of honesty would judge.

It takes a text of up to 10,000 characters, 100 names of 100 characters each, and 64 MB of --lines.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError
from rich.console import Console

from llm_town.errors import UsageError
from llm_town.files import numbered_lines, read_stream, read_text
from llm_town.forms import Form, explain
from llm_town.host.hearing import Said, at_a_table, hear_all
from llm_town.rules import RULEBOOKS, find_rulebook
from llm_town.rules.rulebook import Role
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import LOCAL, MAX_TEXT, ROLES, SURE, Point, Reading

EXAMPLES = """\
llm-town hear "im the cop, checked dev last night: maf" --speaker Ada --names Ada,Bo,Dev
llm-town hear "Bo works for the NSA" --speaker Ada --names Ada,Bo,Dev --rules nsa --json
llm-town hear --lines talk.jsonl
llm-town hear "Soy la enfermera" --speaker Ada --names Ada,Bo --reader llama3:8b --base-url http://localhost:11434/v1
"""

MAX_LINES_BYTES = 64 << 20
MAX_NAMES = 100
MAX_NAME = 100


class _Row(Form):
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
    parser.add_argument("--reader", default=LOCAL, metavar="local|M", help="who reads (default: local)")
    parser.add_argument("--base-url", metavar="URL", help="the address of an OpenAI-compatible endpoint")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="the file that names your endpoints")


def run(args: argparse.Namespace) -> None:
    roles = find_rulebook(args.rules).roles if args.rules else ROLES
    if args.lines is not None:
        if any(given is not None for given in (args.text, args.speaker, args.names)):
            raise UsageError("--lines takes the text, speaker and names from its file: give it nothing else")
        # Nothing is read unless every line is good, so output and input always pair up.
        for reading in _read(list(_said_in(args.lines, roles)), args):
            print(_as_json(reading))
    elif args.text is None or args.speaker is None or args.names is None:
        raise UsageError("give TEXT with --speaker and --names, or else --lines FILE")
    else:
        (reading,) = _read([_said(args.text, args.speaker, args.names.split(","), roles)], args)
        print(_as_json(reading) if args.json else "\n".join(_as_text(reading)) or "no statements")


def _read(speeches: Sequence[Said], args: argparse.Namespace) -> Iterator[Reading]:
    def warn(why: str) -> None:
        print(f"warning: {one_line(why)}", file=sys.stderr)

    return hear_all(speeches, args.reader, warn, args.base_url, args.settings, Console(stderr=True))


def _said(text: str, speaker: str, given: Sequence[str], roles: Mapping[str, Role]) -> Said:
    names = [name.strip() for name in given if name.strip()]
    speaker = speaker.strip()
    if not speaker or not names:
        raise UsageError("the speaker and the names must not be empty")
    if len(text) > MAX_TEXT:
        raise UsageError(f"the text is longer than the limit of {MAX_TEXT:,} characters")
    if len(names) > MAX_NAMES or max(map(len, (speaker, *names))) > MAX_NAME:
        raise UsageError(f"the limit is {MAX_NAMES} names of {MAX_NAME} characters each")
    return text, at_a_table(speaker, names, roles)


def _said_in(source: str, roles: Mapping[str, Role]) -> Iterator[Said]:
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
            yield _said(said.text, said.speaker, said.names, roles)
        except UsageError as error:
            raise UsageError(f"{place}, line {number}: {error}") from None


def _parse(line: str) -> _Row:
    try:
        data = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        raise UsageError("not valid JSON") from None
    if not isinstance(data, dict):
        raise UsageError('expected an object with "speaker", "names" and "text"')
    # A line may carry its own labels or ids beside what the reader needs.
    fields = {key: value for key, value in data.items() if key.strip().casefold() in _Row.model_fields}
    try:
        return _Row.model_validate(fields)
    except ValidationError as error:
        raise UsageError(explain(error)) from None


def _as_json(reading: Reading) -> str:
    return json.dumps([asdict(statement) for statement in reading.statements])


def _as_text(reading: Reading) -> Iterator[str]:
    """Statements first. What is in brackets binds nobody."""

    def detail(point: Point) -> str:
        return f"{point.about}: {point.value}" if point.value and point.kind != "accuse" else point.about

    rows = [(str(point.kind), detail(point)) for point in reading.stated(SURE).values()]
    if not reading.of("foreign"):  # a guess at words that it cannot read says nothing
        rows += [("(perhaps)", f"{point.kind} {detail(point)}") for point in reading.doubts.values()]
    rows += [(f"({point.value})", point.about) for point in reading.of("accuse")]
    rows += [
        (f"({point.kind})", detail(point)) for point in reading.of("reason", "asks", "request", "propose")
    ]
    rows += [(f"({point.kind})", point.words) for point in reading.of("formula", "thought", "foreign")]
    for label, text in rows:
        yield f"{label:<12}{''.join(char if char.isprintable() else ' ' for char in text)}"
