"""The NSA agents render one Internet user a night."""

from llm_town.rules.night import meet_the_group
from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="nsa",
    title="NSA agent",
    side="mafia",
    speech="free",
    cards=(Card("N"),),
    words=("nsa agent", "nsa", "agent", "spook", "fed", "spy"),
    killer=True,
    briefing=meet_the_group,
)
