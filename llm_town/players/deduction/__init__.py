"""What one seat can work out from its own view.

`record` keeps what was said and done, and `proof` finds what the rules of honesty make certain. `findings`
are what the record holds against a player, `cases` checks a speech's reason against them, and `opinion` keeps
the score of that for the whole table. `belief` weighs it all.
"""

from llm_town.players.deduction.belief import Belief
from llm_town.players.deduction.memory import public_opinion, recall
from llm_town.players.deduction.proof import Proof
from llm_town.rules.view import View


def deduce(view: View) -> Belief:
    return Belief(Proof(recall(view)), public_opinion(view).argued)


def suspicion(view: View) -> dict[str, float]:
    """Each player's chance of being a killer."""
    return deduce(view).suspicion
