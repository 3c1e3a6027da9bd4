"""The close of a game: who won, who was who, who really played, and the bill."""

from collections.abc import Iterator
from dataclasses import astuple

from rich.console import RenderableType
from rich.text import Text

from llm_town.record.tally import Honesty
from llm_town.show.epilogue import Standing
from llm_town.show.scenes import Scene
from llm_town.show.terminal.cast import Cast
from llm_town.show.terminal.layout import BAD, BLANK, GOOD, Grid, Hanging, heading, labelled, plain
from llm_town.show.terminal.pictures import says
from llm_town.show.words import span


def outcome(reveal: Scene, cast: Cast) -> Iterator[RenderableType]:
    yield from (BLANK, heading("The end"), says(reveal.text, cast, "bold"), BLANK)
    yield Grid(
        (_record(row, cast, is_draw=reveal.winner == "draw") for row in reveal.standings),
        ("Player", "Role", "Side", "Fate", "Truths", "Mistakes", "Lies", "Slips", "Breaches"),
    )
    if aims := [(cast.name(row.name), _aim(aim, met)) for row in reveal.standings for aim, met in row.aims]:
        yield from (BLANK, Text("Own aims", "dim"), labelled(aims))


def accounts(end: Scene, seconds: float | None) -> Iterator[RenderableType]:
    if rows := dict(end.accounts):
        if seconds is not None:
            rows["Time"] = ", ".join(filter(None, (f"{span(seconds)} at this sitting", rows["Time"])))
        yield BLANK
        yield labelled((Text(label, "dim"), Text(value)) for label, value in rows.items() if value)
    if end.text:
        yield BLANK
        yield Hanging(Text.assemble(("WARNING", f"bold reverse {BAD}"), " "), Text(end.text, f"bold {BAD}"))


def _record(row: Standing, cast: Cast, *, is_draw: bool) -> list[Text]:
    return [
        cast.name(row.name),
        plain(row.role),
        Text("drew") if is_draw else Text("won", GOOD) if row.won else Text("lost", "dim"),
        Text("alive") if row.survived else Text("out", "dim"),
        *(Text(str(count or "")) for count in astuple(row.honesty or Honesty())),
    ]


def _aim(aim: str, met: bool) -> Text:
    return plain(f"✓ {aim}", GOOD) if met else plain(f"✗ missed: {aim}", "dim")
