"""Telling a speech that came out of the phrasebook from one in a player's own words."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from llm_town.rules import RULEBOOKS
from llm_town.talk.english.text import sentences
from llm_town.talk.wording import Phrase, called, phrasebook

TELLING = 14
"""A run of fixed words this long is seldom typed by chance."""
PLAYER, ROLE = "_", "#"
FILLINGS = {
    "who": (PLAYER,),
    "other": (PLAYER, "you", "me"),
    "third": (PLAYER, "you", "me"),
    "value": (PLAYER, ROLE),
    "killer": (ROLE,),
    "role": (ROLE,),
}
"""What can stand in each slot. Any other slot is open: it takes a number, a list or a few words."""
_SLOT = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=512)
def is_stock(speech: str, names: tuple[str, ...], telling: int = TELLING) -> bool:
    """Whether all of it is from the phrasebook, word for word, so that it means only what it is typed with.

    A person may well type "I trust Bo." too, so it must also have a run of `telling` fixed letters.
    """
    if not any(gist in speech for gist in _gists(telling)):
        return False
    bare = _roles().sub(ROLE, _any_of(names).sub(_as_player, speech))
    return _is_closed(bare) or _is_closed(_open_phrases().sub("", bare))


def _as_player(name: re.Match[str]) -> str:
    """The stop in "Sam B." may end a sentence too."""
    is_last = name[0].endswith(".") and re.match(r" [A-Z]|$", name.string[name.end() :])
    return PLAYER + "." * bool(is_last)


def _is_closed(bare: str) -> bool:
    return all(sentence.rstrip(".") in _closed_sentences() for sentence in sentences(bare))


def _phrases() -> list[Phrase]:
    return [it for english in ("full", "simple") for listed in phrasebook(english).values() for it in listed]


@cache
def _gists(least: int) -> list[str]:
    gists = (phrase.gist for phrase in _phrases())
    return [gist for gist in dict.fromkeys(gists) if len(gist) >= least]


@lru_cache(maxsize=16)
def _any_of(terms: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_either(sorted(terms, key=len, reverse=True))}(?!\w)")


def _either(terms: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, terms))})"


@cache
def _roles() -> re.Pattern[str]:
    return _any_of(tuple(called(role) for book in RULEBOOKS.values() for role in book.roles.values()))


def _templates(*, is_open: bool) -> list[str]:
    every = (phrase.template for phrase in _phrases())
    return [
        _roles().sub(ROLE, it) for it in every if is_open == bool(set(_SLOT.findall(it)) - FILLINGS.keys())
    ]


@cache
def _closed_sentences() -> set[str]:
    """Each sentence of the phrases that have no open slot, filled in every way."""
    found = {sentence for template in _templates(is_open=False) for sentence in sentences(template)}
    return {
        _SLOT.sub("{}", sentence).format(*fillings).rstrip(".")
        for sentence in found
        for fillings in product(*(FILLINGS[slot] for slot in _SLOT.findall(sentence)))
    }


@cache
def _open_phrases() -> re.Pattern[str]:
    """These match only whole, since one sentence of theirs may be little more than the slot."""
    phrases = "|".join(map(_pattern, _templates(is_open=True)))
    return re.compile(rf"(?:^|(?<=[.?!] ))(?:{phrases})")


def _pattern(template: str) -> str:
    first, *rest = _SLOT.split(template)
    return re.escape(first) + "".join(
        (_either(FILLINGS[slot]) if slot in FILLINGS else "[^?!]{1,200}?") + re.escape(fixed)
        for slot, fixed in zip(rest[::2], rest[1::2], strict=True)
    )
