"""NSA, by Peter Gutmann."""

from llm_town.rules.nsa.options import NsaOptions
from llm_town.rules.nsa.play import decided, play
from llm_town.rules.nsa.presets import balanced, preset
from llm_town.rules.nsa.roles import ROLES
from llm_town.rules.rulebook import Rulebook

NSA = Rulebook(
    id="nsa",
    title="NSA",
    roles={role.id: role for role in ROLES},
    options=NsaOptions,
    min_seats=6,
    preset=preset,
    balanced=balanced,
    play=play,
    decided=decided,
)
