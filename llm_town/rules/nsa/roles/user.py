"""An Internet user has a vote, and may say anything."""

from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="user",
    title="Internet user",
    side="town",
    speech="free",
    cards=(Card("blank"),),
    words=("internet user", "user", "netizen", "villager"),
)
