"""The EFF member protects one player a night from rendition."""

from llm_town.rules.night import protect
from llm_town.rules.rulebook import Card, Role

ROLE = Role(
    id="eff",
    title="EFF member",
    side="town",
    speech="free",
    cards=(Card("E"),),
    words=("eff member", "member of the eff", "eff", "healer"),
    night=protect,
)
