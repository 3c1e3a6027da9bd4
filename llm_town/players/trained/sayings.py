"""Figures of speech for the trained model to work in, from `prompts/sayings.toml`.

A model this small talks nonsense when it makes up its own. It is taught to use the one that it is handed,
and to speak plainly when it has none.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from llm_town import files
from llm_town.rules.dice import Dice
from llm_town.talk.english.text import words


def of_trade(trade: str, occasion: str) -> list[str]:
    return _book()["trades"].get(trade.casefold(), {}).get(occasion, [])


def of_theme(theme: str, turn: str) -> list[str]:
    return _book()["themes"].get(theme.casefold(), {}).get(turn, [])


def unheard(sayings: Sequence[str], heard: Iterable[str], dice: Dice) -> str:
    """One that this game has not had yet, or else nothing."""
    so_far = " ".join(heard)
    return next((it for it in dice.shuffled(sayings) if not _pattern(it).search(so_far)), "")


def without(sayings: Iterable[str], text: str) -> str:
    """The model's own words. A saying that it has garbled stays among them."""
    for saying in filter(None, sayings):
        text = _pattern(saying).sub("", text, count=1)
    return text


def capitalised(text: str) -> str:
    """Sayings are handed over in lower case, and the model may open a sentence with one just so."""
    return re.sub(r"(?:^|(?<=\w[.!?] ))[a-z]", lambda letter: letter[0].upper(), text)


def _pattern(saying: str) -> re.Pattern[str]:
    return re.compile(r"\W+".join(map(re.escape, words(saying))), re.IGNORECASE)


@cache
def _book() -> dict[str, dict[str, dict[str, list[str]]]]:
    return files.read_toml(files.shipped("prompts") / "sayings.toml")
