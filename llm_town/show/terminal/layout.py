"""Colours and shapes. Text gets here as `Text`, never as a string, which rich would take for markup."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Final

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from llm_town.talk.quoting import one_line

MAX_WIDTH: Final = 100
"""Longer lines are hard to read, however wide the terminal."""
MIN_PARAGRAPH: Final = 26

# Middle tones, which stand out from black and from white alike.
VOICES: Final = tuple(f"color({n})" for n in (32, 166, 28, 163, 30, 136, 99, 161, 64, 67, 131, 133, 130, 63))
DAY: Final = "color(136)"
NIGHT: Final = "color(63)"
GOOD: Final = "color(28)"
BAD: Final = "color(160)"
DOUBT: Final = "color(130)"

BLANK: Final = Text()


def plain(text: object, style: str = "") -> Text:
    return Text(one_line(str(text)), style)


@dataclass(frozen=True)
class Hanging:
    """A paragraph whose first line starts with `lead`, and whose others start with `margin` or spaces."""

    lead: Text
    text: Text
    margin: Text | None = None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = min(self.lead.cell_len, options.max_width // 2)
        lead, margin = self.lead, self.margin or Text(" " * indent)
        if lead.cell_len > indent:
            yield lead
            lead = margin
        for line in self.text.wrap(console, max(1, options.max_width - indent), overflow="fold"):
            line.rstrip()
            yield Text.assemble(lead, line)
            lead = margin


@dataclass(frozen=True)
class Flow:
    """Items side by side, in as many lines as they need. No item is split."""

    items: Sequence[Text]
    indent: int = 0

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return self.lines(options.max_width)

    def lines(self, width: int) -> Iterator[Text]:
        line = Text()
        for item in self.items:
            if line and line.cell_len + 2 + item.cell_len > width:
                yield line
                line = Text()
            line = Text.assemble(line, " " * (2 if line else self.indent), item)
        yield line


def heading(title: str, style: str = "") -> RenderableType:
    return Rule(plain(title, f"bold {style}"), style=style or "dim")


class Labelled:
    """Paragraphs, each with its label in the margin, or above it if a margin would leave too little room."""

    def __init__(self, rows: Iterable[tuple[Text, Text]]) -> None:
        self._rows = list(rows)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = max((label.cell_len for label, _ in self._rows), default=0)
        gap = width + 2 if width else 0
        for label, text in self._rows:
            if gap <= options.max_width // 2 and options.max_width - gap >= MIN_PARAGRAPH:
                yield Hanging(label + " " * (gap - label.cell_len), text)
            else:
                yield from [label] * bool(label)
                yield Hanging(Text("  "), text)


class Grid:
    """A table without its empty columns. Where its words would be split, each row is a paragraph instead."""

    def __init__(self, rows: Iterable[Sequence[Text]], headers: Sequence[str] = ()) -> None:
        self._rows = list(rows)
        self._used = [index for index, cells in enumerate(zip(*self._rows, strict=True)) if any(cells)]
        self._headers = headers

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = Table(box=None, pad_edge=False, show_header=bool(self._headers), header_style="dim")
        for index in self._used:
            table.add_column(self._headers[index] if self._headers else "", overflow="fold")
        for row in self._rows:
            table.add_row(*(row[index] for index in self._used))
        if console.measure(table, options=options.update_width(2 * MAX_WIDTH)).minimum <= options.max_width:
            yield table
        else:
            yield from map(self._paragraph, self._rows)

    def _paragraph(self, row: Sequence[Text]) -> RenderableType:
        first, *rest = row
        # A bare number says nothing without its header.
        cells = (
            Text.assemble(f"{header.casefold()} " if header and cell.plain.isdecimal() else "", cell)
            for cell, header in zip_longest(rest, self._headers[1:])
            if cell
        )
        return Hanging(first + ": ", Text(", ").join(cells))


def put(console: Console, *parts: RenderableType) -> None:
    """Print at a readable width, with no spaces at the ends of lines."""
    options = console.options.update_width(min(console.width, MAX_WIDTH))
    lines = []
    for segments in console.render_lines(Group(*parts), options, pad=False):
        lines.append(Text.assemble(*((segment.text, segment.style or "") for segment in segments)))
        lines[-1].rstrip()
    try:
        if lines:
            console.print(Text("\n").join(lines), soft_wrap=True)
    except SystemExit:
        # This is how rich meets a closed pipe. Inside a task it would tear down the event loop.
        raise BrokenPipeError from None
