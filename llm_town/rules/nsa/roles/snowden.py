"""Snowden learns each night whether one player is an agent."""

from llm_town.rules.night import check
from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="snowden",
    title="Snowden",
    side="town",
    speech="free",
    cards=(Card("S"),),
    words=("edward snowden", "snowden", "whistleblower", "seer"),
    night=check,
)
