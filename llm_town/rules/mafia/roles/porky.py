"""A Porky knows the Mafia, never tells the truth, and must prove it when the Judge sets a Test."""

from collections.abc import Iterator

from llm_town.rules.events import Riddle, Shown, Tested, Winner
from llm_town.rules.mafia.options import options_of
from llm_town.rules.questions import Script, ask
from llm_town.rules.rulebook import Card, Role, Table


def briefing(table: Table, seat: str) -> Iterator[Shown]:
    for role in ("godmother", "mafia"):
        if holders := table.holders(role):
            yield Shown(audience=(seat,), players=holders, roles=(role,))


def face_the_test(table: Table, seat: str) -> Script[None]:
    dice = table.dice("test", seat)
    if table.day == 1 or not dice.chance(options_of(table).test_chance):
        return
    riddle = Riddle(about=dice.pick(table.others(seat)), twists=dice.below(3))
    answer = yield from ask(table.question(seat, "test", ("yes", "no"), riddle=riddle))
    passed = answer.choice != riddle.truth(table.roles[riddle.about].killer)
    if not passed:
        table.tonight.doomed[seat] = "test"
    yield Tested(audience=(seat,), player=seat, riddle=riddle, answer=str(answer.choice), passed=passed)


def aims(table: Table, seat: str, winner: Winner) -> dict[str, bool]:
    return {"saved_own_skin": seat in table.alive}


ROLE = Role(
    id="porky",
    title="Porky",
    side="mafia",
    speech="porky",
    cards=(Card("Queen", 11),),
    words=("porky", "porkie", "possessed"),
    leaves_by="test",
    briefing=briefing,
    night=face_the_test,
    aims=aims,
)
