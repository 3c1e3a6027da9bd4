"""The narrator's guard. The Judge tells the facts, and the narrator must not add to them or deny them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from llm_town.rules.events import Winner
from llm_town.rules.view import View
from llm_town.talk.english import drafts
from llm_town.talk.english.names import named
from llm_town.talk.english.text import words
from llm_town.talk.faults import Fault, parrots
from llm_town.talk.judge import listed
from llm_town.talk.ledger import Rejection

MAX_SENTENCES = 2
MAX_LENGTH = 320
ECHO = 70
"""Stricter than for speeches, which have only so many ways to accuse."""
MIN_WORDS = 8
"""Fewer are the bare facts again."""

_DEATH = (
    r"dead(?! (?:of|quiet|silen|end|leaves|air|still))|die[ds]|dying|death|kill(?:s|ed|ing)?|murder(?:s|ed)?"
    r"|slain|corpses?|bod(?:y|ies)|lifeless|victims?|funeral|mourn\w*|buried|hanged|gallows|noose|executed"
    r"|execution|last breath"
)
_CUSTODY = r"jail\w*|prison\w*|arrest\w*|handcuff\w*|behind bars|lynch\w*"
_SPARED = (
    r"alive|surviv\w+|unharmed|escape[ds]|(?:is|was|were|walk\w*|set|went) (?:free|safe)|woke up|released"
)
_GUILT = (
    r"guilt\w*|innocen\w+|culprit|traitor|villain|criminal|clues?|(?:finger|foot)prints?|alibi|confess\w*"
)
_KILLERS = r"mafia|mob|nsa|agents?"
_WON = r"(?:had |has |have |finally )*(?:won|wins?|triumph\w*|prevail\w*|rule[ds]|reign\w*)"
_LOST = r"(?:had |has |have |was |were |is |been |finally )*(?:lost|loses|fell|fallen|defeated|beaten|gone)"
_TITLED = r"\b(?:(?:Mr|Mrs|Ms|Dr)\.?|Miss|Sheriff|Detective|Officer|Mayor|Old Man|named|called) ([A-Z]\w+)"
_VERDICT = re.compile(
    r"\b(?:(?P<cleared>(?:no|not an?|never an?) (?:killer|agent)|wrong(?: one| person)?|innocent|mistake)"
    r"|(?P<guilty>killer|agent|guilty))\b",
    re.IGNORECASE,
)
_MUST_TELL = {"murder": _DEATH, "grief": "died|grief"}
_FATAL = ("murder", "grief", "lynching")


@dataclass(frozen=True, slots=True)
class Moment:
    """All that the narrator is told."""

    kind: Literal["opening", "dawn", "verdict", "ending"]
    gone: Mapping[str, str] = field(default_factory=dict)
    """Who has just left the game, and by what cause."""
    winner: Winner | None = None
    is_story: bool = False
    """Whether the narrator is told the day's public story too, of which the rest is a part."""
    cast: tuple[str, ...] = ()
    """Who else has a part in the day's public story."""
    guilty: bool | None = None
    """The Judge's word on the prisoner, if the narrator is told it."""


def review_narration(view: View, moment: Moment, draft: str, earlier: Sequence[str]) -> str | Rejection:
    """The draft's first sentences, if they fit the moment and are unlike the `earlier` lines."""
    said = drafts.sentences_of(drafts.clean(draft, "Narrator", view.names), view.names)
    whole = [*filter(drafts.is_whole, said)]
    text = " ".join(whole if moment.is_story else whole[:MAX_SENTENCES])
    if len(text) > MAX_LENGTH:
        text = whole[0]
    fault = next(_faults(view, moment, text, earlier), None) if text else Fault("unfinished")
    return fault.reject(draft) if fault else text


def _faults(view: View, moment: Moment, text: str, earlier: Sequence[str]) -> Iterator[Fault]:
    yield from drafts.refusals(text)
    yield from parrots(text)
    if len(text) > MAX_LENGTH:
        yield Fault("too_long", MAX_LENGTH)
    # With nobody else named, it can cast suspicion on none.
    mentioned = named(text, view.names)
    yield from (Fault("bystander", name) for name in mentioned if name not in (*moment.gone, *moment.cast))
    if any(name not in mentioned for name in moment.gone):
        yield Fault("unnamed", listed(moment.gone))
    yield from _strangers(view, text)
    if moment.kind != "ending" and _hints(view, text if moment.guilty is None else _VERDICT.sub("", text)):
        yield Fault("hint")
    if moment.is_story:
        yield from _in_the_story(view, moment, text)
    for wrong in _wrong_words(moment):
        if found := re.search(rf"\b(?:{wrong})\b", text, re.IGNORECASE):
            yield Fault("wrong_fact", found[0])
    if len(words(text)) < MIN_WORDS:
        yield Fault("copied")
    if any(drafts.likeness(text, line) >= ECHO for line in earlier):
        yield Fault("echo")


def _in_the_story(view: View, moment: Moment, text: str) -> Iterator[Fault]:
    """The fate is told first, of those who met it. Whoever led the charge comes later, and meets none."""
    first, *rest = drafts.sentences_of(text, view.names)
    if moment.gone and any(name not in moment.gone for name in named(first, view.names)):
        yield Fault("meaning")
    for name, cause in moment.gone.items():
        if cause in _MUST_TELL and not re.search(rf"\b(?:{_MUST_TELL[cause]})\b", text, re.IGNORECASE):
            yield Fault("unnamed", name)
    if moment.kind == "ending" and (death := re.search(rf"\b(?:{_DEATH})\b", text, re.IGNORECASE)):
        yield Fault("wrong_fact", death[0])
    for clause in re.split(r"[,.:;!]| and | but ", " ".join(rest)) if moment.gone else ():
        living = [name for name in named(clause, view.names) if name not in moment.gone]
        if living and re.search(rf"\b(?:{_DEATH}|{_CUSTODY}|(?:was|is) (?:an?|no|not|the))\b", clause):
            yield Fault("bystander", living[0])
    if moment.guilty is not None:
        verdicts = {found.lastgroup == "guilty" for found in _VERDICT.finditer(text)}
        if verdicts != {moment.guilty}:
            yield Fault("meaning")


def _strangers(view: View, text: str) -> Iterator[Fault]:
    yield from drafts.strangers(text, view.names, ())
    yield from (Fault("stranger", name) for name in re.findall(_TITLED, text) if name not in view.names)


def _hints(view: View, text: str) -> bool:
    roles = "|".join(
        re.escape(word)
        for role in view.rulebook.roles.values()
        for word in role.words
        if role.killer or role.night or role.speech != "honest"
    )
    return bool(re.search(rf"\b(?:(?:{roles})s?|{_GUILT})\b", text, re.IGNORECASE))


def _wrong_words(moment: Moment) -> Iterator[str]:
    """Patterns for what did not happen in this moment."""
    town, killers = r"(?:town|townsfolk|people|users) ", rf"(?:{_KILLERS}) "
    if moment.winner != "town":
        yield from (town + _WON, killers + _LOST)
    if moment.winner != "mafia":
        yield killers + _WON
    if moment.kind == "ending":
        # Earlier on, the town may well have lost a neighbour, or have fallen silent.
        if moment.winner != "mafia":
            yield town + _LOST
        return
    causes = set(moment.gone.values())
    if causes.isdisjoint(_FATAL):
        yield _DEATH
    if causes.isdisjoint(("jail", "lynching", "rendition")):
        yield _CUSTODY
    if causes:
        yield _SPARED
