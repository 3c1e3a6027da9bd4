"""The roles for each size of table, chosen with `benchmarks/balance.py`."""

EVERY_POWER = ("nurse", "police", "lover", "witch")

# Up to this many players: the killers, the Porkies, and the town's special roles.
SIZES = {
    6: (1, 1, ("nurse", "police")),
    8: (2, 0, ("police", "witch")),
    9: (2, 1, ("nurse", "police", "witch")),
    10: (2, 1, EVERY_POWER),
    11: (2, 2, EVERY_POWER),
    12: (3, 1, EVERY_POWER),
    14: (3, 2, EVERY_POWER),
    16: (3, 3, EVERY_POWER),
    17: (4, 2, EVERY_POWER),
    19: (4, 3, EVERY_POWER),
    21: (5, 2, EVERY_POWER),
    25: (5, 3, EVERY_POWER),
    27: (6, 3, EVERY_POWER),
    28: (6, 2, EVERY_POWER),
    30: (6, 3, EVERY_POWER),
}


def preset(players: int) -> dict[str, int]:
    killers, porkies, powers = next(row for most, row in SIZES.items() if players <= most)
    godmothers = int(killers > 1)
    counts = {"godmother": godmothers, "mafia": killers - godmothers, "porky": porkies}
    counts |= dict.fromkeys(powers, 1)
    counts["citizen"] = players - sum(counts.values())
    return {role: count for role, count in counts.items() if count}
