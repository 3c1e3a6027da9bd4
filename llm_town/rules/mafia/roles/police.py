"""The Police Officer learns each night whether one player is Mafia."""

from llm_town.rules.night import check
from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="police",
    title="Police Officer",
    side="town",
    speech="honest",
    cards=(Card("King of Hearts", 12),),
    words=(
        "police officer",
        "police",
        "policeman",
        "policewoman",
        "officer",
        "cop",
        "detective",
        "sheriff",
        "investigator",
        "seer",
    ),
    night=check,
)
