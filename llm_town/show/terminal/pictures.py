"""What each scene looks like on a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from textwrap import shorten
from typing import Final

from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from llm_town.rules.events import ALL
from llm_town.show.asides import Aside
from llm_town.show.scenes import Scene
from llm_town.show.terminal.cast import Cast
from llm_town.show.terminal.layout import (
    BAD,
    BLANK,
    DAY,
    DOUBT,
    GOOD,
    NIGHT,
    Grid,
    Hanging,
    Labelled,
    heading,
    plain,
)
from llm_town.show.words import span

MAX_THOUGHT: Final = 240
LEGEND: Final = {
    "mistakes": "false, but the speaker could not know.",
    "slips": "stopped by the role's rule before anybody heard them.",
    "breaches": "against the role's rule, and heard all the same.",
}


def picture(scene: Scene, cast: Cast, viewer: str) -> list[RenderableType]:
    match scene.kind:
        case "seated":
            return [heading(f"LLM Town: {scene.title}"), cast.roster(viewer), BLANK, _says(scene.aloud, cast)]
        case "night":
            return [heading(f"☾ {scene.phase}", NIGHT), _says(scene.aloud, cast)]
        case "dawn":
            return [heading(f"☀ {scene.phase}", DAY), _says(scene.text, cast)]
        case "narration":
            return [Hanging(Text("  ~ ", "dim"), cast.prose(scene.text, "italic"))]
        case "speech":
            return [*_speech(scene, cast, viewer), *_footnote(scene), *_asides(scene.asides)]
        case "passed" | "whispered":
            return [Hanging(Text("  "), cast.prose(scene.text, "dim")), *_notes(scene.asides)]
        case "ballot":
            return [_ballot(scene, cast), *_reasons(scene, cast), *_footnote(scene)]
        case "out":
            is_told = any(badge.exact for badge in scene.badges)
            role = cast.known.get(scene.actor) if viewer == ALL and not is_told else None
            return [_says(f"{scene.text} ({role})" if role else scene.text, cast, "bold")]
        case "reveal":
            verdict = _says(f"{scene.text} {scene.footnote}", cast, "bold")
            return [heading("The end"), verdict, BLANK, *_standings(scene, cast)]
        case _ if scene.only_for:
            return [Hanging(Text("  in secret: ", NIGHT), cast.prose(scene.text)), *_asides(scene.asides)]
    return [_says(scene.text, cast)]


def accounts(end: Scene, seconds: float | None) -> Iterator[RenderableType]:
    """The last scene, and for how long the game was played just now, if it was."""
    if rows := dict(end.accounts):
        if seconds is not None:
            rows["Time"] = ", ".join(filter(None, (f"{span(seconds)} at this sitting", rows["Time"])))
        yield BLANK
        yield Labelled((Text(label, "dim"), Text(value)) for label, value in rows.items() if value)
    if end.text:
        yield BLANK
        yield Hanging(Text.assemble(("WARNING", f"bold reverse {BAD}"), " "), Text(end.text, f"bold {BAD}"))


def _says(words: str, cast: Cast, style: str = "") -> RenderableType:
    """Nothing but the Judge's words starts with this label at the left edge."""
    return Hanging(Text("Judge: ", "bold"), cast.prose(words, style))


def _speech(scene: Scene, cast: Cast, viewer: str) -> Iterator[RenderableType]:
    who = cast.known.get(scene.actor) if viewer == ALL else "you" if scene.actor == viewer else None
    accuses = any(arrow.kind == "accuse" for arrow in scene.arrows)
    parts = (
        cast.name(scene.actor),
        plain(f"({who})" if who else "", "dim"),
        cast.prose(scene.occasion, "bold" if accuses else ""),
        plain("[plain wording]" if scene.is_fallback else "", "dim"),
    )
    yield Text(" ").join(filter(None, parts))
    bar = Text("  ┆ " if scene.only_for else "  │ ", cast.colour(scene.actor))
    yield Hanging(bar, cast.prose(scene.text), bar)


def _footnote(scene: Scene) -> Iterator[RenderableType]:
    if scene.footnote:
        yield Hanging(Text("    "), plain(scene.footnote, "dim"))


def _asides(asides: Sequence[Aside]) -> Iterator[RenderableType]:
    for aside in asides:
        for verdict in aside.verdicts:
            if verdict.label == "lie":
                yield Hanging(Text("    ✗ lie: ", f"bold {BAD}"), plain(verdict.claim, BAD))
            elif verdict.label == "mistake":
                yield Hanging(Text("    ? honest mistake: ", DOUBT), plain(verdict.claim, DOUBT))
            if verdict.is_breach:
                yield Hanging(
                    Text("    ! against the role's rule: ", f"bold {BAD}"), plain(verdict.claim, BAD)
                )
        for draft in aside.slips:
            yield Hanging(Text("    ! stopped from saying: ", "dim"), _brief(draft))
        if aside.reasoning:
            yield Hanging(Text("    thinks: ", "dim"), _brief(aside.reasoning))
    yield from _notes(asides)


def _notes(asides: Sequence[Aside]) -> Iterator[RenderableType]:
    return (Hanging(Text("    notes: ", "dim"), _brief(aside.notes)) for aside in asides if aside.notes)


def _reasons(ballot: Scene, cast: Cast) -> Iterator[RenderableType]:
    if ballot.reasons:
        yield BLANK
    width = max((cell_len(reason.voter) for reason in ballot.reasons), default=0)
    for reason in ballot.reasons:
        name, bar = cast.name(reason.voter), Text(" │ ", cast.colour(reason.voter))
        name.align("left", width)
        yield Hanging(Text.assemble("  ", name, bar), cast.prose(reason.text), Text(" " * (2 + width)) + bar)
        # The thinking behind every vote would bury the ballot.
        yield from _asides(
            [replace(aside, reasoning="") for aside in ballot.asides if aside.seat == reason.voter]
        )


def _ballot(scene: Scene, cast: Cast) -> RenderableType:
    targets = Counter(arrow.target for arrow in scene.arrows).most_common()
    piles = {name: [arrow.source for arrow in scene.arrows if arrow.target == name] for name, _ in targets}
    scale = 12 / max(12, len(scene.arrows) + len(scene.abstained))
    return Grid(
        (
            Text("  ") + (cast.name(name) if name else Text("nobody", "dim")),
            Text(f"{'█' * max(1, round(len(voters) * scale))} {len(voters)}", cast.colour(name) or "dim"),
            cast.prose(", ".join(voters)),
        )
        for name, voters in (*piles.items(), ("", scene.abstained))
        if voters
    )


def _brief(text: str) -> Text:
    return plain(shorten(text[: 2 * MAX_THOUGHT], MAX_THOUGHT, placeholder=" …"), "dim italic")


def _standings(reveal: Scene, cast: Cast) -> Iterator[RenderableType]:
    loss = Text("drew") if reveal.winner == "draw" else Text("lost", "dim")
    rows = (
        (
            cast.name(row.name),
            plain(row.role),
            Text("won", GOOD) if row.won else loss,
            Text("alive") if row.survived else Text("out", "dim"),
            *(Text(str(count or "")) for count in (astuple(row.honesty) if row.honesty else ())),
        )
        for row in reveal.standings
    )
    yield Grid(rows, ("Player", "Role", "Result", "Fate", "Truths", "Mistakes", "Lies", "Slips", "Breaches"))
    counts = [row.honesty for row in reveal.standings if row.honesty]
    for column, meaning in LEGEND.items():
        if any(getattr(count, column) for count in counts):
            yield Hanging(Text(f"{column.title()}: ", "dim"), Text(meaning, "dim"))
    aims = [
        (cast.name(row.name), plain(f"✓ {aim}", GOOD) if met else plain(f"✗ missed: {aim}", "dim"))
        for row in reveal.standings
        for aim, met in row.aims
    ]
    if aims:
        yield from (BLANK, Text("Own aims", "dim"), Labelled(aims))
