"""The lines in `data/`, and the ways in which people dress them up."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

DATA = Path(__file__).parent / "data"
PLAYERS = {"X": "Xena", "Y": "Yuri", "Z": "Zoltan", "W": "Wendel"}
GONE = ("Zoltan", "Wendel")
LISTENERS = ("Lorna", "Magnus")
NAMES = (*PLAYERS.values(), *LISTENERS)

BEFORE = [
    "ok so",
    "wait",
    "hey",
    "so",
    "um",
    "guys",
    "Sorry,",
    "Honestly,",
    "Quick question:",
    "ok but",
    "look,",
    "Excuse me, please,",
    "hmm",
    "right,",
    "Just curious,",
    "Before we vote,",
    "serious question",
    "and",
    "btw",
    "Everyone,",
    "real talk",
    "One thing.",
    "No offence, but",
    "I'm a bit lost.",
    "Hear me out:",
    "alright folks,",
    "Sorry for my English.",
    "quick one",
    "ngl",
    "Thanks. Now,",
]
AFTER = [
    "lol",
    "please",
    "pls",
    "tbh",
    "just saying",
    "haha",
    "thx",
    "be honest",
    "seriously",
    "or what",
    "right now",
    "guys",
    "anyway",
    "though",
    "imo",
    "Just wondering.",
    "I mean it.",
    "Thank you.",
    "btw",
    "then",
    "ok?",
]
ADDRESSES = (
    *("{to}, {line}", "{to} {line}", "{to} {line}", "{line}, {to}{end}", "{line} {to}{end}") * 3,
    *[
        "@{to} {line}",
        "{to}: {line}",
        "hey {to} {line}",
        "so {to}, {line}",
        "wait {to} {line}",
        "ok {to} {line}",
    ],
    *[
        "Sorry {to}, {line}",
        "Quick one for {to}: {line}",
        "and you {to}? {line}",
        "{to}. {line}",
        "{to}? {line}",
    ],
    *["Question for {to}, {line}", "{to}, please, {line}", "Tell me, {to}, {line}", "yo {to} {line}"],
    *["{to} and {too}, {line}", "{to}, {too}, {line}", "Be honest {to}, {line}", "{line}? {to}?"],
)


class Example(NamedTuple):
    text: str
    sort: str


def examples() -> Iterator[Example]:
    """Each `[sort]` heads its lines. In them X and Y are living players, and Z and W are out."""
    for path in sorted(DATA.glob("*.txt")):
        sort = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if heading := re.fullmatch(r"\[(\w+)\]", line):
                sort = heading[1]
            elif line:
                yield Example(re.sub(r"\b[XYZW]\b", lambda letter: PLAYERS[letter[0]], line), sort)


def dressed(text: str) -> str:
    """With a filler, another ending, and perhaps a slip of the finger."""
    dice = Random(text)
    words = (text.rstrip("?.") if dice.random() < 0.6 else text).split() or [text]
    place = dice.randrange(len(words))
    if len(word := words[place]) > 4 and word.islower() and dice.random() < 0.4:
        cut = dice.randrange(1, len(word) - 2)
        words[place] = word[:cut] + word[cut + 1] + word[cut] + word[cut + 2 :]
    words = [dice.choice(BEFORE), *words] if dice.random() < 0.65 else [*words, dice.choice(AFTER)]
    is_question = re.match(r"(?i)wh|how|is |are |d(o|id|oes) |can ", text)
    return " ".join(words) + ("?" if is_question else ".") * (text[-1] not in "?.")


def addressed(text: str) -> str:
    """Said to one of `LISTENERS`, or to both."""
    dice = Random(text)
    form = dice.choice(ADDRESSES)
    line = text.rstrip("?.!") if form.startswith("{line}") else text
    return form.format(to=LISTENERS[0], too=LISTENERS[1], line=line, end=text[len(line) :])
