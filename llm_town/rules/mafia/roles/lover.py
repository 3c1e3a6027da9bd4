"""The Lover, the rulebook's Gay/Lesbian, knows nearly everybody, may not tell, and dies with the beloved."""

from collections.abc import Iterator

from llm_town.rules.events import Pointed, Shown, Winner
from llm_town.rules.night import choose
from llm_town.rules.questions import Script
from llm_town.rules.rulebook import Card, Role, Table

LOOK_ALIKE = ("godmother", "mafia", "citizen")


def briefing(table: Table, seat: str) -> Iterator[Shown]:
    for role in (role.id for role in table.cast if role.id not in LOOK_ALIKE):
        if holders := tuple(name for name in table.holders(role) if name != seat):
            yield Shown(audience=(seat,), players=holders, roles=(role,))


def fall_in_love(table: Table, seat: str) -> Script[None]:
    beloved = yield from choose(table, seat, "love", table.others(seat))
    yield Pointed(audience=(seat,), actor=seat, deed="love", target=beloved)


def is_bereaved(table: Table, seat: str) -> bool:
    return table.pointed_at(seat, "love") not in table.alive


def aims(table: Table, seat: str, winner: Winner) -> dict[str, bool]:
    return {"together_at_the_end": seat in table.alive and not is_bereaved(table, seat)}


ROLE = Role(
    id="lover",
    title="Lover",
    side="town",
    speech="lover",
    cards=(Card("2 of Hearts", 2),),
    words=("lover", "gay", "lesbian"),
    aliases=("gay", "lesbian"),
    first_night_only=True,
    leaves_by="grief",
    briefing=briefing,
    night=fall_in_love,
    follows=is_bereaved,
    aims=aims,
)
