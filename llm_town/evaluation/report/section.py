"""A part of a report, as plain text in a table. The terminal, Markdown and HTML each set it their own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from llm_town.evaluation.figures import NOTHING
from llm_town.evaluation.stats import Estimate


@dataclass(frozen=True, slots=True)
class Bar:
    """An estimate and its interval. Positions are percentages of the plot's width."""

    low: float
    middle: float
    high: float
    mark: float | None
    """Where no difference would lie, or the average."""
    filled: bool


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    note: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    """A row whose first cell is empty goes on from the one above."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """What some of the headings and first cells mean."""
    bars: Sequence[Bar | None] = ()
    """One for each row, where there is room to draw."""


def bars(estimates: Sequence[Estimate | None], *, around: float | None = 0) -> list[Bar | None]:
    """On one scale, which is even about `around` if there is such a value."""
    ends = [end for each in estimates if each for end in (each.low, each.high) if end is not None]
    centre = (min(ends, default=0) + max(ends, default=0)) / 2 if around is None else around
    reach = max((abs(end - centre) for end in ends), default=0) or 1

    def place(value: float) -> float:
        return round(50 + 46 * (value - centre) / reach, 2)

    def bar(each: Estimate | None) -> Bar | None:
        if each is None or each.low is None or each.high is None:
            return None
        filled = around is None or not each.low <= around <= each.high
        return Bar(
            place(each.low), place(each.value), place(each.high), None if around is None else 50, filled
        )

    return [*map(bar, estimates)]


def out_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" if whole else NOTHING


def without_blanks(section: Section) -> Section:
    """Without the columns that hold nothing."""
    kept = [at for at in range(len(section.head)) if any(row[at] != NOTHING for row in section.rows)]

    def cut(row: Sequence[str]) -> list[str]:
        return [row[at] for at in kept]

    head = cut(section.head)
    terms = {term: meaning for term, meaning in section.terms.items() if term in head}
    return Section(section.id, section.title, section.note, head, [*map(cut, section.rows)], terms)
