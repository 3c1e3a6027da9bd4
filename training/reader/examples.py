"""The labelled lines of `data/`, the bots' own speeches, and the variations on them that make an epoch."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from llm_town.players.bots import BOTS, play_out
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal
from llm_town.rules.events import Out, Speech, speeches
from llm_town.talk.english.text import sentences
from llm_town.talk.reading import ROLES

DATA = Path(__file__).parent / "data"
SPEAKER = "Zed"
OTHERS = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")
TABLE = (SPEAKER, *OTHERS)
PARTIAL = "# Only the statements are labelled"
"""A file that begins so says nothing of `out`, `intends`, firmness, or what else a speech does."""
BOT_GAMES = 40
REPEATED = {"table.txt": 3, "wording.txt": 2}
"""Lines that tests pin are shown this many times in an epoch."""

_LINE = re.compile(r"(?:@(\w+)> )?(.*)=>(.*)")
_NAME = re.compile(rf"\b(?:{'|'.join(TABLE)})\b", re.IGNORECASE)
_YOU = re.compile(r"\b(?:you\w*|u|ur|ya|ye|yer|thou|thee|thy)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Example:
    text: str
    labels: frozenset[str]
    to: str | None = None
    is_partial: bool = False

    def renamed(self, names: dict[str, str]) -> "Example":
        def swap(text: str) -> str:
            return _NAME.sub(lambda name: names.get(name[0].title(), name[0]), text)

        labels = frozenset(map(swap, self.labels))
        return replace(self, text=swap(self.text), labels=labels, to=self.to and swap(self.to))

    @property
    def players(self) -> list[str]:
        return sorted({name.title() for name in _NAME.findall(f"{self.text} {self.to}")} - {SPEAKER})


def written() -> Iterator[Example]:
    for path in sorted(DATA.glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        for line in text.splitlines() * REPEATED.get(path.name, 1):
            if not line.startswith("#") and (found := _LINE.fullmatch(line)):
                yield Example(
                    found[2].strip(), frozenset(found[3].split()), found[1], text.startswith(PARTIAL)
                )


def spoken_by_bots() -> Iterator[Example]:
    """Speeches with a sentence that is new. A small model's lines are these in other words."""
    seen: set[str] = set()
    for seed in range(BOT_GAMES):
        book = RULEBOOKS["mafia" if seed % 4 else "nsa"]
        setup, alive = deal(book, book.preset(len(OTHERS)), OTHERS, seed), set(OTHERS)
        for event in play_out(setup, dict.fromkeys(OTHERS, BOTS["bot:sharp"])).events:
            alive -= {event.player} if isinstance(event, Out) else set()
            for speech in speeches([event]):
                if speech.occasion != "afterword" and (
                    new := set(sentences(_NAME.sub("X", speech.text))) - seen
                ):
                    seen |= new
                    yield _labelled(speech, alive)


def _labelled(speech: Speech, alive: set[str]) -> Example:
    points = [*speech.statements, *(appeal for appeal in speech.appeals if appeal.kind != "force")]
    labels = [":".join(filter(None, (point.kind, point.about, point.value))) for point in points]
    labels += [f"asks:{speech.asks.to}:{speech.asks.topic}"] if speech.asks else []
    named = alive.intersection(_NAME.findall(speech.text))
    labels += [f"!{kind}:{name}" for kind in ("out", "gone") for name in named - {speech.speaker}]
    own = frozenset(label.replace(speech.speaker, "me") for label in labels)
    return Example(speech.text, own, speech.to, is_partial=True).renamed({speech.speaker: SPEAKER})


def naming_roles() -> Iterator[Example]:
    """Each of a role's own `words`, some of which no written line happens to use."""
    for role in ROLES.values():
        shared = {word for other in ROLES.values() if other is not role for word in other.words}
        for word in (word for word in (role.title, *role.words) if word not in shared):
            yield Example(f"I am the {word}.", frozenset([f"role:me:{role.id}"]))
            yield Example(f"im a {word}", frozenset([f"role:me:{role.id}"]))


def varied(examples: list[Example], random: Random) -> Iterator[Example]:
    """Each example once, some of them joined into longer speeches, and some typed carelessly."""
    pile = random.sample(examples, len(examples))
    while pile:
        example = _retyped(pile.pop(), random)
        while (
            pile
            and random.random() < 0.2
            and (longer := _joined(example, _retyped(pile[-1], random), random))
        ):
            example = longer
            pile.pop()
        if not example.to and not _YOU.search(example.text) and random.random() < 0.15:
            example = replace(example, to=random.choice(OTHERS))
        yield example


def _joined(first: Example, second: Example, random: Random) -> Example | None:
    """The second speaks of other players than the first, so that neither changes the other's meaning."""
    free = [name for name in OTHERS if name not in first.players]
    clash = first.is_partial != second.is_partial or second.to or (first.to and _YOU.search(second.text))
    if clash or len(free) < len(second.players) or len(first.text) + len(second.text) > 380:
        return None
    second = second.renamed(dict(zip(second.players, random.sample(free, len(free)), strict=False)))
    stop = "." if first.text[-1:].isalnum() else ""
    return replace(first, text=f"{first.text}{stop} {second.text}", labels=first.labels | second.labels)


def _retyped(example: Example, random: Random) -> Example:
    text, draw = example.text, random.random()
    if draw < 0.08:
        text = re.sub(r"[,']|[.!]$", "", text)
    elif draw < 0.16 and (long := list(re.finditer(r"[a-z]{5,}", text))):
        word = random.choice(long)
        at = random.randrange(word.start() + 1, word.end() - 1)
        text = text[:at] + random.choice((text[at + 1], text[at + 1] + text[at])) + text[at + 2 :]
    elif draw < 0.24:
        text = text.rstrip(".") if text.endswith(".") else text + "." * text[-1:].isalnum()
    elif draw < 0.25:
        text = random.choice(('"{}"', "**{}**")).format(text)
    return replace(example, text=text)
