"""The network's outputs. Each is a label of LABELS.md, in which X and Y stand for the players named."""

from llm_town.talk.reading import ROLES, VALUES


def _of_anybody(who: str) -> tuple[str, ...]:
    return (
        *(f"{kind}:{who}:{role}" for kind in ("role", "not_role") for role in ROLES),
        *(f"{kind}:{who}" for kind in ("accuse", "protected", "ghost", "witness")),
        *(f"request:{who}:{deed}" for deed in ("protect", "check")),
        *(f"propose:{who}:{deed}" for deed in ("vote", "spare")),
    )


PLAYER = (
    *_of_anybody("X"),
    *(
        f"{kind}:X"
        for kind in ("firm", "trust", "loves", "out", "intends", "rival", "backs", "gone", "present")
    ),
    *("checked:X:mafia", "checked:X:clear", "voted:me:X", "voted:X:me", "ghost:me:X"),
    *(f"asks:X:{topic}" for topic in VALUES["asks"]),
    *(f"reason:X:{reason}" for reason in VALUES["reason"]),
)
"""Read off a player's name. `accuse` covers `suspect` too, and `firm` tells them apart."""
OWN = (
    *_of_anybody("me"),
    *("innocent:me", "request:all:hide", "formula", "thought", "foreign"),
    *(f"asks:all:{topic}" for topic in VALUES["asks"]),
    *(f"propose:all:{deed}" for deed in ("ballot", "abstain", "claim")),
)
"""Read off any token."""
PAIRS = ("voted:X:Y", "ghost:X:Y")
"""Read off two players' names."""


def features(label: str) -> set[str]:
    """What a label has in common with others."""
    kind, *rest = label.split(":")
    scope = "named" if "X" in rest else "own"
    shared = {label, f"{scope} {kind} {rest[0] if rest else ''}"}
    if kind in ("role", "not_role"):
        shared.add(f"{scope} {rest[1]}")
    return shared
