"""Faults that a well-typed line can still have. No rule of a game is checked, so old games always open."""

from collections.abc import Collection, Iterator

from llm_town.record.lines import PUBLIC, Answered, Header, Line, Narration
from llm_town.rules import events as e
from llm_town.rules.options import MAX_SEATS
from llm_town.talk.quoting import one_line

MAX_STORED_NAME = 100
MAX_STORED_SPEECH = 20_000
"""Far more than any rule allows, and still quick to lay out."""


def flaw_in_header(header: Header) -> str | None:
    if not 0 < len(header.seats) <= MAX_SEATS:
        return f"it has {len(header.seats)} seats, and a table has 1 to {MAX_SEATS}"
    taken = {"", e.ALL, PUBLIC, "judge"}
    for seat in header.seats:
        if seat.name != one_line(seat.name)[:MAX_STORED_NAME] or seat.name.casefold() in taken:
            return f"a seat cannot be named {seat.name[:40]!r}, or two are"
        taken.add(seat.name.casefold())
    if header.viewer not in (e.ALL, PUBLIC, *(seat.name for seat in header.seats)):
        return f"its viewer, {header.viewer[:40]!r}, is not at the table"
    return None


def flaw_in_line(line: Line, names: Collection[str]) -> str | None:
    if isinstance(line, e.Speech | Narration) and len(line.text) > MAX_STORED_SPEECH:
        return f"its text is longer than the limit of {MAX_STORED_SPEECH:,} characters"
    for reason in line.reasons if isinstance(line, e.Ballot) else ():
        if flaw := flaw_in_line(reason, names):
            return flaw
    for name in (*(() if line.audience == e.ALL else line.audience), *_named_in(line)):
        if name is not None and name not in names:
            return f"nobody named {name[:40]!r} is at the table"
    return None


def _named_in(line: Line) -> Iterator[str | None]:
    match line:
        case e.Seated(names=names) | e.Shown(players=names) | e.BallotCalled(runoff=names):
            yield from names
        case e.Dealt(player=name) | e.Out(player=name) | e.Tested(player=name):
            yield name
        case (
            e.Agreed(victim=name) | e.Passed(speaker=name) | e.VoteCalled(speaker=name) | Answered(seat=name)
        ):
            yield name
        case e.Pointed() | e.Checked():
            yield from (line.actor, line.target)
        case e.Seance():
            yield from (line.actor, line.ghost, line.pointed)
        case e.Speech():
            yield from (line.speaker, line.to, line.accused, line.asks.to if line.asks else None)
        case e.Whispered():
            yield from (line.speaker, line.to)
        case e.Ballot():
            yield from (*line.votes, *line.votes.values())
        case e.Lot():
            yield from (*line.among, line.drawn)
        case e.Reveal():
            yield from (fate.name for fate in line.fates)
