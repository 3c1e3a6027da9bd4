"""A Mafia member kills with the group, and would like to know which of them is the Godmother."""

from llm_town.rules.events import Winner
from llm_town.rules.night import choose, meet_the_group
from llm_town.rules.questions import Script
from llm_town.rules.rulebook import Card, Role, Table


def guess(table: Table, seat: str) -> Script[None]:
    """The game is over and this changes nothing in it, so those who are out may guess too."""
    if table.holders("godmother"):
        partners = [name for name in table.holders("godmother", "mafia") if name != seat]
        table.guesses[seat] = yield from choose(table, seat, "guess", partners)


def aims(table: Table, seat: str, winner: Winner) -> dict[str, bool]:
    if seat not in table.guesses:
        return {}
    return {"found_the_godmother": table.guesses[seat] in table.holders("godmother")}


ROLE = Role(
    id="mafia",
    title="Mafia member",
    side="mafia",
    speech="free",
    cards=(Card("Ace", 1),),
    words=("mafia", "maf", "mafioso", "mob", "mobster", "werewolf", "wolf", "scum", "murderer", "killer"),
    killer=True,
    includes=("godmother",),
    briefing=meet_the_group,
    epilogue=guess,
    aims=aims,
)
