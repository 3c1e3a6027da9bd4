"""The public record as a prompt holds it: append-only, and the same bytes for every seat.

When it outgrows its room the oldest part is folded into a summary made by code. A fold costs the whole cache,
so it takes a large block at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from llm_town.rules import events as e
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.judge import Judge
from llm_town.talk.quoting import quoted

SUMMARY_SHARE = 0.25
KEPT_AFTER_FOLD = 0.35
LASTING = ("role", "checked", "ghost", "protected", "loves")


@dataclass(frozen=True, slots=True)
class Minutes:
    summary: str
    lines: list[str]


def minutes(view: View, room: int, *, gist: bool = False) -> Minutes:
    """The public part of `view`, in at most `room` characters. `gist` keeps only claims and outcomes."""
    judge = Judge(view.rulebook.id)
    write = _gist if gist else entry
    entries = [
        (event, line) for event in view.events if event.audience == e.ALL if (line := write(judge, event))
    ]
    summary_room = int(room * SUMMARY_SHARE)
    cut = _fold_point([len(line) + 1 for _, line in entries], max(room - summary_room, 0))
    folded = [event for event, _ in entries[:cut]]
    summary = "\n".join(within(summary_room, list(_summarise(judge, folded)))) if folded else ""
    return Minutes(summary, [line for _, line in entries[cut:]])


def entry(judge: Judge, event: e.Event) -> str | None:
    """Only the Judge's lines are outside quotes, and no seat can be named Judge."""
    match event:
        case e.Speech():
            return f"{event.speaker} {judge.occasion(event)}".rstrip() + f": {_quoted(event.text)}"
        case e.Seated():
            return f"Judge: The players are {', '.join(event.names)}."
        case e.Ballot():
            reasons = (entry(judge, reason) or "" for reason in event.reasons)
            return "\n".join([f"Judge: {judge.announce(event)}", *reasons])
        case e.Reveal():
            return f"Judge: {judge.announce(event)} {judge.cards(event)}"
        case e.Passed() | e.FloorOpened() | e.BallotCalled(runoff=(), warning=False):
            return None
    return f"Judge: {words}" if (words := judge.announce(event)) else None


def _gist(judge: Judge, event: e.Event) -> str | None:
    if not isinstance(event, e.Speech):
        return None if isinstance(event, e.Night | e.Ballot | e.Whispered) else entry(judge, event)
    routine = (Statement("accuse", event.accused or ""), Statement("innocent", event.speaker))
    claims = [
        judge.restate(said) for said in event.statements if said not in routine and said.kind != "voted"
    ]
    if not (claims or event.accused or event.asks):
        return None
    deed = f"asks {event.asks.to}" if event.asks and not event.accused else judge.occasion(event)
    return f"{event.speaker} {deed}".rstrip() + (f": {quoted('; '.join(claims))}" if claims else ".")


# Every speech is quoted again for every later prompt.
_quoted = lru_cache(maxsize=8192)(quoted)


def within(room: int, lines: Sequence[str]) -> Iterator[str]:
    """Those of the lines that fit, the earlier first."""
    for line in lines:
        if len(line) < room:
            room -= len(line) + 1
            yield line


def _fold_point(sizes: Sequence[int], room: int) -> int:
    """How many lines are folded. It depends only on earlier lines, so it moves only when room runs out."""
    cut = used = 0
    for newest, size in enumerate(sizes):
        used += size
        if used > room:
            while used > room * KEPT_AFTER_FOLD and (cut < newest or used > room):
                used -= sizes[cut]
                cut += 1
    return cut


def _summarise(judge: Judge, events: Sequence[e.Event]) -> Iterator[str]:
    """Exact facts, the most important first."""
    gone = {event.player: event for event in events if isinstance(event, e.Out)}
    names = next(event.names for event in events if isinstance(event, e.Seated))
    day = sum(isinstance(event, e.Night) for event in events)
    yield f"Judge: In short, up to day {day}. Still in: {', '.join(n for n in names if n not in gone)}."
    for fate in dict.fromkeys(_fate(judge, out) for out in gone.values()):
        yield f"Out ({fate}): {', '.join(name for name, out in gone.items() if _fate(judge, out) == fate)}."

    claims: dict[str, dict[str, None]] = {}
    suspects: dict[str, str] = {}
    for speech in e.speeches(events):
        for statement in speech.statements:
            if statement.kind in LASTING:
                claims.setdefault(speech.speaker, {})[judge.restate(statement)] = None
            elif statement.kind == "accuse" and not gone.keys() & {speech.speaker, statement.about}:
                suspects[speech.speaker] = statement.about
    for speaker in sorted(claims, key=gone.__contains__):
        yield f"{speaker} claimed: {'; '.join(list(claims[speaker])[-6:])}."
    if suspects:
        yield f"Latest accusations: {', '.join(f'{by} of {name}' for by, name in suspects.items())}."
    ballots = [event for event in events if isinstance(event, e.Ballot)]
    for number, ballot in reversed(list(enumerate(ballots, start=1))):
        yield f"Ballot {number}. {judge.announce(ballot)}"


def _fate(judge: Judge, out: e.Out) -> str:
    told = judge.a(out.role) if out.role else {True: "Mafia", False: "not Mafia", None: ""}[out.mafia]
    return f"{out.cause}, {told}" if told else out.cause
