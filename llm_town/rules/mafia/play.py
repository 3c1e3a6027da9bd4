"""The course of a game of Mafia."""

from llm_town.rules.cycle import nights_and_days
from llm_town.rules.debate import Debate
from llm_town.rules.events import ALL, BallotCalled, Lot, Shown, Winner
from llm_town.rules.mafia.options import options_of
from llm_town.rules.mafia.plain_day import shuffled_rounds
from llm_town.rules.mafia.roles import godmother
from llm_town.rules.night import agree_on_victim, dawn, fall, leaders
from llm_town.rules.questions import Script
from llm_town.rules.rulebook import Table


def play(table: Table) -> Script[Winner]:
    return nights_and_days(table, night, day)


def night(table: Table) -> Script[None]:
    yield from fall(table, plot(table))
    yield from dawn(table, "murder", table.remove)


def plot(table: Table) -> Script[None]:
    # The meeting comes before any question, since the Lover chooses knowing who was there.
    meeting = table.holders("porky", "lover")
    if table.day == 1 and len(meeting) > 1:
        roles = tuple(id for id in ("porky", "lover") if table.holders(id))
        yield Shown(audience=meeting, players=meeting, roles=roles)
    yield from agree_on_victim(table)
    yield from godmother.overrule(table)


def day(table: Table) -> Script[None]:
    debate, is_plain = Debate(table, defend_at_once=True), options_of(table).day == "plain"
    if is_plain:
        yield from shuffled_rounds(table)
    else:
        yield from debate.talk()
        yield from debate.last_words()

    tied = yield from ballot(debate, number=1)
    if len(tied) > 1 and not is_plain:
        tied = yield from ballot(debate, number=2, runoff=tied)
    prisoner = table.dice("jail").pick(tied)
    if len(tied) > 1:
        yield Lot(audience=ALL, among=tied, drawn=prisoner)
    yield table.remove(prisoner, "jail", mafia=table.roles[prisoner].killer)
    yield from table.aftermath()


def ballot(debate: Debate, number: int, runoff: tuple[str, ...] = ()) -> Script[tuple[str, ...]]:
    """Returns those with the most votes, in the order of the table."""
    votes = yield from debate.ballot(BallotCalled(audience=ALL, number=number, runoff=runoff))
    return tuple(sorted(leaders(votes), key=debate.table.alive.index))


def decided(table: Table) -> Winner | None:
    killers = len(table.killers())
    town_is_gone = all(table.roles[name].side != "town" for name in table.alive)
    if not killers:
        return "draw" if town_is_gone else "town"
    parity = options_of(table).ending == "parity" and 2 * killers >= len(table.alive)
    return "mafia" if town_is_gone or parity else None
