"""An example as tensors: the tokens, and for each output 1, 0, or `OPEN` where the example does not say."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from llm_town.talk.english.passages import STAND_INS, passages
from llm_town.talk.english.vocabulary import WORD_START, piece_id
from training.reader.examples import OTHERS, SPEAKER, TABLE, Example
from training.reader.labels import OWN, PAIRS, PLAYER

OPEN = -1
FLAGS = ("thought", "foreign")
FIRST_KINDS = ("role", "not_role", "innocent", "accuse", "trust", "checked", "protected")
FIRST_KINDS += ("ghost", "loves", "voted", "witness", "formula", *FLAGS)
"""What a partly labelled example speaks for."""
OF_THE_LIVING = ("asks", "intends", "propose", "request")
_STAND_IN_IDS = [piece_id(WORD_START + name) for name in STAND_INS]


@dataclass(frozen=True)
class Target:
    ids: list[int]
    seats: list[int]
    """For each token, the place in `OTHERS` of the player that it names, or -1."""
    own: NDArray[np.float32]
    players: NDArray[np.float32]
    pairs: NDArray[np.float32]


def target(example: Example, random: Random) -> Target | None:
    """None if it does not fit one passage."""
    match list(passages(example.text, SPEAKER, TABLE, example.to)):
        case [passage]:
            pass
        case _:
            return None
    # In play the first few stand-ins do most of the work, and the rest must be as good.
    swaps = dict(zip(_STAND_IN_IDS, random.sample(_STAND_IN_IDS, len(STAND_INS)), strict=True))
    ids = (
        [swaps.get(token.id, token.id) for token in passage]
        if random.random() < 0.3
        else [t.id for t in passage]
    )
    seats = [OTHERS.index(token.player) if token.player else -1 for token in passage]

    def blank(labels: tuple[str, ...], *shape: int) -> NDArray[np.float32]:
        return np.tile(np.float32([_default(example, label) for label in labels]), (*shape, 1))

    own, players, pairs = blank(OWN), blank(PLAYER, len(OTHERS)), blank(PAIRS, len(OTHERS), len(OTHERS))
    for label, value in sorted(_values(example), key=lambda pair: pair[1]):
        parts = label.split(":")
        named = [OTHERS.index(part) for part in parts if part in OTHERS]
        letters = iter("XY")
        output = ":".join(next(letters) if part in OTHERS else part for part in parts)
        outputs, table = ((OWN, own), (PLAYER, players), (PAIRS, pairs))[len(named)]
        if output in outputs:
            table[(*named, outputs.index(output))] = value
    absent = [seat for seat in range(len(OTHERS)) if seat not in seats]
    players[absent] = pairs[absent] = pairs[:, absent] = OPEN
    return Target(ids, seats, own, players, pairs)


def _default(example: Example, label: str) -> int:
    kind = label.partition(":")[0]
    if not example.labels.isdisjoint(FLAGS):
        return 0 if kind in FLAGS else OPEN
    return OPEN if kind == "firm" or (example.is_partial and kind not in FIRST_KINDS) else 0


def _values(example: Example) -> Iterator[tuple[str, int]]:
    """Each label, and those that follow from it. `!` marks one that is known to be false."""
    for given in example.labels:
        label, value = given.lstrip("?!"), {"?": OPEN, "!": 0}.get(given[0], 1)
        kind, *rest = label.split(":")
        yield label, value
        if value == 0:
            continue
        if rest:
            yield f"present:{rest[0]}", value if kind in OF_THE_LIVING else OPEN
        if kind in ("accuse", "suspect"):
            yield f"accuse:{rest[0]}", value
            if value == 1 and not example.is_partial:
                yield f"firm:{rest[0]}", int(kind == "accuse")
        elif kind == "out":
            yield from ((f"gone:{rest[0]}", value), (f"present:{rest[0]}", 0))
        elif kind == "gone":
            yield f"present:{rest[0]}", 0
        elif kind == "ghost" and len(rest) == 2:
            yield from ((f"ghost:{rest[0]}", value), (f"gone:{rest[1]}", value))
        elif kind == "trust" or rest[1:] == ["spare"]:
            yield f"backs:{rest[0]}", OPEN
