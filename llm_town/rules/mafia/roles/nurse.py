"""The Nurse saves the victim by guessing who it is."""

from llm_town.rules.night import protect
from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="nurse",
    title="Nurse",
    side="town",
    speech="honest",
    cards=(Card("Jack of Hearts", 10),),
    words=("nurse", "doctor", "doc", "medic", "healer", "bodyguard"),
    night=protect,
)
