"""The sorter: what sort of thing a player has said, and to whom. `training/sorts/` has the sorts.

It is a linear layer over the embedded reader's states and over the words themselves.
"""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from llm_town.talk.english.names import mentions, named
from llm_town.talk.english.passages import passages
from llm_town.talk.english.reader import states
from llm_town.talk.english.subjects import is_of_the_game, subject
from llm_town.talk.english.text import folded, tidy, word_set
from llm_town.talk.english.vocabulary import WEIGHTS

SORTER = WEIGHTS / "sorter.npz"
BUCKETS = 2**15
CASTS = 6
STEM = 5
"""Letters. The rest of a word is mostly its ending, or a slip of the finger."""
SPELT = {
    "u": "you",
    "r": "are",
    "ur": "your",
    "y": "why",
    "ya": "you",
    "yall": "you all",
    "im": "i am",
    "whos": "who is",
    "whats": "what is",
    "youre": "you are",
    "pls": "please",
    "plz": "please",
    "ppl": "people",
    "wat": "what",
    "wut": "what",
    "rn": "now",
    "cuz": "because",
    "bc": "because",
    "fav": "favourite",
    "fave": "favourite",
    "favorite": "favourite",
    "gonna": "going to",
    "wanna": "want to",
    "idk": "i dont know",
    "anyone": "anybody",
    "someone": "somebody",
    "everyone": "everybody",
    "maf": "mafia",
    "scum": "mafia",
    "cop": "police",
    "detective": "police",
    "doc": "nurse",
    "doctor": "nurse",
    "medic": "nurse",
    "lynch": "jail",
    "prison": "jail",
    "voting": "vote",
    "voted": "vote did",
    "votes": "vote",
}
"""Other ways to write a word, so that what is learnt of one holds for all."""
KINDS = {
    "role": word_set("polic nurse witch lover porky godmo citiz snowd eff"),
    "asking": word_set("? who what why how which where when"),
    "kin": word_set("mom mum mothe dad fathe broth siste grand aunt uncle wife husba teach boss dog cat"),
}
"""Stems that count as a class too."""

Vector = NDArray[np.float32]


class Sorted(NamedTuple):
    sort: str
    chance: float


def known_sorts() -> list[str]:
    return [str(sort) for sort in _weights()["sorts"]]


@lru_cache(maxsize=64)
def sort_of(text: str, names: tuple[str, ...], gone: tuple[str, ...] = ()) -> Sorted:
    """`text` has no addressee in it, and `gone` are those of the `names` who are out."""
    weights = _weights()
    scores = meaning(text, names) @ weights["meaning"] + weights["bias"]
    scores += weights["words"][terms(text, names, gone)].sum(axis=0, dtype=np.float32)
    scores += weights["casts"][cast_of(text, names, gone)]
    odds = np.exp(scores - scores.max())
    return Sorted(known_sorts()[odds.argmax()], float(1 / odds.sum()))


@lru_cache(maxsize=64)
def addressees(text: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Who is spoken to by name, as Bo is in "bo who killed ivy"."""
    weights = _weights()
    found = name_states(text, names)
    return tuple(
        dict.fromkeys(name for name, state in found if state @ weights["to"] + weights["to_bias"] > 0)
    )


def without(text: str, spoken_to: Collection[str], names: Sequence[str]) -> str:
    """The same line, said to nobody by name."""
    for found in reversed(mentions(text, names)):
        if found.name in spoken_to:
            before, after = text[: found.start].rstrip("@, "), text[found.end :].lstrip(",:- ")
            text = f"{before} {after}"
    return re.sub(r"^(and|&|[.!?])\s| (?=[.!?])", "", text.strip())


def meaning(text: str, names: Sequence[str]) -> Vector:
    """The mean of the reader's states, over the last passage: a long speech comes to its point at the end."""
    *_, passage = passages(tidy(text).strip() or ".", "", names)
    mean: Vector = states(passage).mean(axis=0)
    return mean


def name_states(text: str, names: Sequence[str]) -> list[tuple[str, Vector]]:
    return [
        (token.player, state)
        for passage in passages(text, "", names)
        for token, state in zip(passage, states(passage), strict=True)
        if token.player
    ]


def cast_of(text: str, names: Sequence[str], gone: Collection[str]) -> int:
    """One of `CASTS`: whether it names no living player, one or more, and whether it names one who is out."""
    found = set(named(text, names))
    return 2 * min(2, len(found - set(gone))) + (not found.isdisjoint(gone))


def terms(text: str, names: Sequence[str], gone: Collection[str]) -> list[int]:
    """Its words and pairs of words, hashed. Of a player it tells only whether they are out."""
    for mention in reversed(mentions(text, names)):
        text = f"{text[: mention.start]} {'_out' if mention.name in gone else '_in'} {text[mention.end :]}"
    typed = re.findall(r"\w+|\?", re.sub("['’]", "", folded(text)))
    stems = [word[:STEM] for it in typed for word in SPELT.get(it, it).split()]
    every = {*stems, *map(" ".join, pairwise(["^", *stems]))}
    every |= {f"_{kind}" for kind, stands_for in KINDS.items() if not stands_for.isdisjoint(stems)}
    # Words that were never seen still tell whether the talk has left the game.
    scope = f"_game{is_of_the_game(typed):d}_thing{bool(subject(text, ())):d}"
    every |= {scope, *(f"{scope} {stem}" for stem in stems[:1])}
    return sorted({crc32(term.encode()) % BUCKETS for term in every})


@cache
def _weights() -> dict[str, NDArray[Any]]:
    with np.load(SORTER) as stored:
        return dict(stored)
