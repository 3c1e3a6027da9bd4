"""A Citizen has a vote, and cannot lie."""

from llm_town.rules.rulebook import Card, Role

# The other roles have these.
TAKEN = ("2 of Hearts", "5 of Hearts")

ROLE = Role(
    id="citizen",
    title="Citizen",
    side="town",
    speech="honest",
    cards=tuple(
        Card(name, number)
        for suit in ("Hearts", "Spades", "Clubs", "Diamonds")
        for number in range(2, 11)
        if (name := f"{number} of {suit}") not in TAKEN
    ),
    words=("citizen", "villager", "civilian", "bystander", "civ", "vt", "vanilla"),
)
