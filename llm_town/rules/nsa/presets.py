"""The roles for each size of table. The even ones are chosen with `benchmarks/balance.py`."""

RULEBOOK_SEATS = 15
"""Up to here the rulebook has two agents, Snowden and one EFF member."""

# Up to this many players: the agents, the Snowdens and the EFF members.
SIZES = {
    7: (2, 1, 1),
    9: (2, 1, 0),
    11: (3, 1, 1),
    12: (4, 2, 1),
    13: (4, 1, 2),
    15: (4, 1, 1),
    17: (5, 1, 2),
    19: (7, 2, 2),
    20: (6, 1, 2),
    21: (7, 1, 3),
    23: (8, 2, 2),
    26: (9, 2, 2),
    29: (10, 2, 2),
    30: (11, 2, 2),
}


def preset(players: int) -> dict[str, int]:
    return _table(players, 2, 1, 1) if players <= RULEBOOK_SEATS else balanced(players)


def balanced(players: int) -> dict[str, int]:
    return _table(players, *next(row for most, row in SIZES.items() if players <= most))


def _table(players: int, agents: int, snowdens: int, guards: int) -> dict[str, int]:
    counts = {"nsa": agents, "snowden": snowdens, "eff": guards, "user": players - agents - snowdens - guards}
    return {role: count for role, count in counts.items() if count}
