"""Each role's play. `ROLE_ID.py` names its class `TACTICS`; a role without one plays as its side does."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.tactics.conspirator import Conspirator
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.rulebook import Role


@cache
def tactics_of(role: Role) -> type[Tactics]:
    module = f"{__name__}.{role.id}"
    if find_spec(module):
        tactics: type[Tactics] = import_module(module).TACTICS
        return tactics
    return Tactics if role.side == "town" else Conspirator


def tactics_for(mind: Mind) -> Tactics:
    return tactics_of(mind.view.role)(mind)
