"""The Witch questions the murdered. A Goody ghost points at the Mafia, and a Baddy away from them."""

from llm_town.rules.events import Seance
from llm_town.rules.questions import Script, ask
from llm_town.rules.rulebook import Card, Role, Table

SEANCES = 3


def hold_seance(table: Table, seat: str) -> Script[None]:
    held = [event for event in table.events if isinstance(event, Seance) and event.actor == seat]
    ghosts = [name for name, cause in table.gone.items() if cause == "murder"]
    killers = table.killers()
    bystanders = [name for name in table.others(seat) if name not in killers]
    if len(held) >= SEANCES or not ghosts or not bystanders:
        return
    ghost = (yield from ask(table.question(seat, "seance", ghosts, optional=True))).choice
    if ghost is None:
        return
    standing = [past.pointed for past in held if past.ghost == ghost and past.pointed in table.alive]
    goody = table.cards[ghost].number % 2 == 0
    pointed = table.dice("ghost", seat).pick(standing or (killers if goody else bystanders))
    yield Seance(audience=(seat,), actor=seat, ghost=ghost, pointed=pointed)


ROLE = Role(
    id="witch",
    title="Witch",
    side="town",
    speech="honest",
    cards=(Card("5 of Hearts", 5),),
    words=("witch", "wizard", "medium"),
    aliases=("wizard",),
    night=hold_seance,
)
