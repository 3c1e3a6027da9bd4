"""How questions and looked-up pages are laid out."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from llm_town.players.human import Page, Prompt
from llm_town.show.terminal.cast import Cast
from llm_town.show.terminal.layout import BAD, BLANK, Flow, Hanging, Labelled, plain

SHORT = 28
"""Options no longer than this stand side by side."""


def question(prompt: Prompt, cast: Cast | None = None) -> Iterator[RenderableType]:
    prose = cast.prose if cast else plain
    yield BLANK
    yield Hanging(Text("▶ ", "bold"), prose(prompt.text, "bold"))
    items = [(Text(f"{n:>2} ", "bold"), prose(option)) for n, option in enumerate(prompt.options, start=1)]
    if items and all(cell_len(option) <= SHORT for option in prompt.options):
        yield Flow([number + option for number, option in items], indent=1)
    else:
        yield from (Hanging(Text(" ") + number, option) for number, option in items)
    if prompt.tip:
        yield Hanging(Text("  "), plain(prompt.tip, "dim"))


def objection(reason: str) -> RenderableType:
    return Hanging(Text("✗ ", f"bold {BAD}"), plain(reason, BAD))


def sheet(page: Page, cast: Cast) -> RenderableType:
    """A label is not repeated down the margin."""
    above = ["", *(label for label, _ in page.rows)]
    rows = (
        (cast.prose("" if label == last else label, "bold"), cast.prose(text))
        for (label, text), last in zip(page.rows, above, strict=False)
    )
    return Panel(Labelled(rows), title=cast.prose(page.title, "bold"), title_align="left")
