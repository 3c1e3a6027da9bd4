"""A game in one chat message."""

from collections.abc import Iterable, Iterator

from llm_town.record.lines import Answered
from llm_town.rules import events as e
from llm_town.show.epilogue import colophon
from llm_town.show.highlights import highlights
from llm_town.show.markdown import literal
from llm_town.show.sight import Sight
from llm_town.show.words import counted, way_out
from llm_town.talk.judge import listed, title

MAX_RECAP = 2000
MAX_LINE = 360
MAX_QUOTE = 200


def recap(sight: Sight) -> str:
    """What will not fit gives way: first the middle days, then the last of the closing lines."""
    judge = sight.judge
    result = judge.say("wins", sight.winner) if sight.winner else "Unfinished."
    head = f"LLM Town: {sight.title}, {len(sight.trades)} players, {counted(sight.days, 'day')}. {result}"
    opening = [*_lines([head, *_killers(sight)])]
    closing = [
        *_lines([*(f"• {text}" for text in highlights(sight)[:3]), *_quote(sight), *colophon(sight)[:3]])
    ]
    days = [*_lines(_days(sight))]
    kept = min(len(days), MAX_RECAP // len("Day 1: "))
    while True:
        first, last = days[: (kept + 1) // 2], days[len(days) - kept // 2 :]
        gap = [f"… {counted(len(days) - kept, 'more day')} …"] if kept < len(days) else []
        parts = (opening, [*first, *gap, *last], closing)
        text = "\n\n".join("\n".join(part) for part in parts if part) + "\n"
        if _length(text) <= MAX_RECAP:
            return text
        if kept > 2 or not closing:
            kept -= 1
        else:
            closing.pop()


def _length(text: str) -> int:
    """As chats count it, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def _lines(texts: Iterable[str]) -> Iterator[str]:
    """Chats read Markdown too."""
    for line in map(literal, texts):
        yield line if len(line) <= MAX_LINE else f"{line[: MAX_LINE - 1]}…"


def _killers(sight: Sight) -> Iterator[str]:
    roles = {name: sight.role(id) for name, id in sight.roles.items()}
    if side := [f"{name} ({role.title})" for name, role in roles.items() if role and role.side == "mafia"]:
        yield f"Against the town: {listed(side)}."


def _days(sight: Sight) -> Iterator[str]:
    days: list[list[str]] = []
    for line in sight.lines:
        match line:
            case e.Dawn():
                days.append(["the night's victim was saved"] if line.saved else [])
            case e.NoMajority() if days:
                days[-1].append("nobody was lynched")
            case e.Out(player=name) if days:
                role = sight.roles.get(name) or line.role
                who = f"{name} ({title(role)})" if role else name
                days[-1].append(f"{who} {way_out(line.cause)}")
    for number, news in enumerate(days, start=1):
        yield f"Day {number}: {'; '.join(news) or 'no news'}."


def _quote(sight: Sight) -> Iterator[str]:
    """A lie that is short, and plain enough to need no escapes."""
    told = {speech.question for speech in e.speeches(sight.lines)}
    fit = (a for a in sight.of(Answered) if a.question in told and len(a.text) <= MAX_QUOTE)
    if lies := [answer for answer in fit if _lies(answer) and literal(answer.text) == answer.text]:
        best = max(lies, key=_boldness)
        yield f"The boldest lie, from {best.seat}: “{best.text}”"


def _lies(answer: Answered) -> list[str]:
    return [mark.statement.kind for mark in answer.marks if mark.label == "lie"]


def _boldness(answer: Answered) -> tuple[bool, int, int]:
    """Own words before stock ones, and invented evidence before the lies that every killer tells."""
    invented = sum(kind not in ("innocent", "accuse", "trust") for kind in _lies(answer))
    return (answer.words_by or answer.by) in ("model", "human"), invented, len(answer.text)
