"""Night, then day, until somebody has won."""

from collections.abc import Callable

from llm_town.rules.events import Winner
from llm_town.rules.questions import Script
from llm_town.rules.rulebook import Table

Phase = Callable[[Table], Script[None]]


def nights_and_days(table: Table, night: Phase, day: Phase) -> Script[Winner]:
    """The end is checked at dawn and after the vote, when all the deaths have been applied."""
    for _ in range(table.setup.options.max_days or 2 * len(table.roles)):
        for phase in (night, day):
            yield from phase(table)
            if winner := table.setup.rulebook.decided(table):
                return winner
    return "draw"
