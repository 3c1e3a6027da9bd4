"""A game as Markdown, to read on a forge or in an editor."""

import re
from collections.abc import Iterable, Iterator

from llm_town.record.lines import PUBLIC
from llm_town.rules.events import ALL
from llm_town.show.asides import Aside
from llm_town.show.epilogue import colophon
from llm_town.show.scenes import Scene
from llm_town.show.sight import Sight
from llm_town.show.story import Story
from llm_town.talk.judge import listed
from llm_town.talk.quoting import one_line

# Inline markup, and what a forge would turn into a link, a formula or an emoji.
_MARKUP = re.compile(r"[\\`*_\[\]|~$#]|:(?=//|[\w+-]+:)|(?<=www)\.", re.IGNORECASE)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\u2060"})
_VERDICTS = {"lie": "**Lie**", "mistake": "Honest mistake"}


def literal(text: str) -> str:
    """`text` as plain words. It must not begin a line, where a dash or a digit would start a list."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text)).translate(_ENTITIES)


def markdown(story: Story) -> str:
    return "\n\n".join(_blocks(story)) + "\n"


def _blocks(story: Story) -> Iterator[str]:
    sight = story.sight
    yield f"# LLM Town: {literal(sight.title)}, {len(sight.trades)} players"
    if sight.viewer == ALL:
        yield "Everything is shown: roles, night deeds, lies and private reasoning."
    else:
        yield f"As {'the public' if sight.viewer == PUBLIC else literal(sight.viewer)} saw it."
    for scene in story.to_read():
        if scene.phase:
            yield f"## {scene.phase}"
        yield _paragraph(scene)
        if scene.reasons:
            yield "\n".join(f"- **{literal(said.voter)}:** “{literal(said.text)}”" for said in scene.reasons)
        if scene.footnote:
            yield f"*{literal(scene.footnote)}*"
        if scene.kind == "seated" and scene.badges:
            cards = [[_introduced(badge.name, sight), badge.label] for badge in scene.badges]
            yield _table(["Player", "Role"], cards)
        if notes := [note for aside in scene.asides for note in _notes(aside, scene)]:
            yield "\n".join(f"> - {note}" for note in notes)
    if not sight.winner:
        yield "*The game is unfinished: the record ends here.*"
    yield from (_standings(scene) for scene in story.scenes if scene.standings)
    if notes := colophon(sight):
        yield literal(" ".join(notes))


def _introduced(name: str, sight: Sight) -> str:
    return f"{name}, {trade}" if (trade := sight.trades[name]) else name


def _paragraph(scene: Scene) -> str:
    text = literal(scene.text)
    if scene.kind == "narration":
        return f"*Narrator{f' ({scene.occasion})' if scene.occasion else ''}:* {text}"
    if scene.kind == "speech":
        credit = "".join(f" *({aside.credit})*" for aside in scene.asides)
        return f"**{literal(f'{scene.actor} {scene.occasion}')}:** “{text}”{credit}"
    if scene.only_for:
        return f"*Judge, seen only by {literal(listed(scene.only_for))}:* {text}"
    return f"**Judge:** {text}"


def _notes(aside: Aside, scene: Scene) -> Iterator[str]:
    for verdict in aside.verdicts:
        if verdict.label != "true":
            yield f"{_VERDICTS[verdict.label]}: {literal(verdict.claim)}. {literal(verdict.because)}"
        if verdict.is_breach:
            yield f"**Against the role's rule**: {literal(verdict.claim)}."
    yield from (f"Stopped by the role's rule: “{literal(draft)}”" for draft in aside.slips)
    if aside.reasoning:
        credit = "" if scene.kind == "speech" else f" ({aside.credit})"
        yield f"*In private, {literal(aside.seat)}{credit}:* “{literal(aside.reasoning)}”"
    if aside.notes:
        yield f"*{literal(aside.seat)}'s notes:* “{literal(aside.notes)}”"


def _standings(reveal: Scene) -> str:
    rows = []
    for row in reveal.standings:
        counts = (said.truths, said.mistakes, said.lies, said.slips) if (said := row.honesty) else ()
        rows.append([row.name, row.role, "yes" if row.won else "no", row.fate, *map(str, counts)])
    heads = ["Player", "Role", "Won", "Fate", "True", "Mistakes", "Lies", "Slips"]
    return _table(heads[: len(rows[0])], rows)


def _table(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(map(table_row, (heads, ["---"] * len(heads), *rows)))


def table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(literal, cells))} |"
