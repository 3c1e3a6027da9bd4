"""Classroom Mafia."""

from llm_town.rules.mafia.options import MafiaOptions
from llm_town.rules.mafia.play import decided, play
from llm_town.rules.mafia.presets import preset
from llm_town.rules.mafia.roles import ROLES
from llm_town.rules.rulebook import Rulebook

MAFIA = Rulebook(
    id="mafia",
    title="Mafia",
    roles={role.id: role for role in ROLES},
    options=MafiaOptions,
    min_seats=5,
    preset=preset,
    balanced=preset,
    play=play,
    decided=decided,
)
