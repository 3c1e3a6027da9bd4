"""Phrases that a game has heard too often."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from llm_town.talk.english.text import word_set, words

LENGTH = 4
"""Words in a phrase."""
MOST = 2
"""How often a model may use one in a game. That leaves a third time for a fallback's plain words."""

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


def worn_phrases(text: str, heard: Counter[Phrase], names: Sequence[str]) -> list[str]:
    """Those that `text` would bring in once too often, or has twice itself."""
    own = counted([text], names)
    return [" ".join(phrase) for phrase, times in own.items() if times > 1 or heard[phrase] >= MOST]
