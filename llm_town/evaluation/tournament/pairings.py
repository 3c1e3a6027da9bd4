"""Who meets whom. Of the n³ ways to fill three parts, a balanced few are enough to rate everybody."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Final, Literal

from llm_town.rules.dice import Dice
from llm_town.rules.night import check
from llm_town.rules.rulebook import Role

Skill = Literal["deceive", "disclose", "detect"]
SKILLS: Final[tuple[Skill, ...]] = ("deceive", "disclose", "detect")

Pairing = tuple[int, int, int]
"""The entrants who play the Mafia, the one who checks at night, and the rest of the town."""


def skill_of(role: Role) -> Skill:
    return "deceive" if role.side == "mafia" else "disclose" if role.night is check else "detect"


def pairings(entrants: int, each: int) -> tuple[Pairing, ...]:
    """Every entrant has each part `each` times, and meets the others as evenly as that allows."""
    free = Dice(entrants, "pairings").shuffled(product(range(entrants), repeat=2))
    used: Counter[tuple[int, int]] = Counter()

    def gaps(offsets: tuple[int, ...]) -> list[tuple[int, int]]:
        """How far round the list each two of the parts are from one another."""
        return list(enumerate((*offsets, (offsets[1] - offsets[0]) % entrants)))

    found: list[Pairing] = []
    for _ in range(min(each, entrants**2)):
        free.remove(offsets := min(free, key=lambda offsets: sum(used[gap] for gap in gaps(offsets))))
        used.update(gaps(offsets))
        found += [(n, (n + offsets[0]) % entrants, (n + offsets[1]) % entrants) for n in range(entrants)]
    return tuple(sorted(found))


def extended(played: Sequence[Pairing], before: int, entrants: int, each: int) -> tuple[Pairing, ...]:
    """`played` were those of the first entrants. The others get theirs, and no old pairing is added."""
    return (*played, *(pairing for pairing in pairings(entrants, each) if max(pairing) >= before))
