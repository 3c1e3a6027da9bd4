"""Phrases that a game has heard too often."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from llm_town.talk.english.text import word_set, words

LENGTH = 4
"""Words in a phrase."""

_GAME_TERMS = word_set(
    """i i'm am is a an the not and for my vote voted suspect accuse checked innocent guilty mafia nsa agent
    police officer nurse witch lover citizen snowden eff member internet user hi name"""
)

Phrase = tuple[str, ...]


def phrases(text: str, names: Sequence[str]) -> Iterator[Phrase]:
    """All but those like "I am the Nurse" and "Ada voted for Dev", for which the game has no other words."""
    said, terms = words(text), _GAME_TERMS | set(words(" ".join(names)))
    for start in range(len(said) - LENGTH + 1):
        if not terms.issuperset(phrase := tuple(said[start : start + LENGTH])):
            yield phrase


def counted(lines: Iterable[str], names: Sequence[str]) -> Counter[Phrase]:
    return Counter(phrase for line in lines for phrase in phrases(line, names))


def worn_phrases(text: str, earlier: Iterable[str], names: Sequence[str], *, allowed: int) -> list[str]:
    """Those of `text` that have come more than `allowed` times already."""
    before = counted(earlier, names)
    return [" ".join(phrase) for phrase in phrases(text, names) if before[phrase] > allowed]
