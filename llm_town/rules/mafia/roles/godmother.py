"""The Godmother sits unlabelled among the Mafia, and has the last word on the victim."""

from llm_town.rules.events import Pointed, Winner
from llm_town.rules.night import meet_the_group, prey
from llm_town.rules.questions import Script, ask
from llm_town.rules.rulebook import Card, Role, Table


def overrule(table: Table) -> Script[None]:
    """She may change the victim in secret, even to one of her own. Alone, she has chosen already."""
    killers = table.killers()
    for seat in table.holders("godmother"):
        if seat not in killers or len(killers) == 1:
            return
        if others := [name for name in prey(table, table.others(seat)) if name != table.tonight.victim]:
            answer = yield from ask(table.question(seat, "overrule", others, optional=True))
            if answer.choice:
                table.tonight.victim = answer.choice
                yield Pointed(audience=(seat,), actor=seat, deed="overrule", target=answer.choice)


def aims(table: Table, seat: str, winner: Winner) -> dict[str, bool]:
    reigns = winner == "mafia" and seat in table.alive
    return {"alive_at_the_win": reigns, "only_survivor": reigns and table.killers() == (seat,)}


ROLE = Role(
    id="godmother",
    title="Godmother",
    side="mafia",
    speech="free",
    cards=(Card("Ace of Hearts", 1),),
    words=("godmother", "god mother", "godfather"),
    killer=True,
    unique=True,
    betrays=True,
    briefing=meet_the_group,
    aims=aims,
)
