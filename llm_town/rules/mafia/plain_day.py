"""The talk of a plain day, as Mini-Mafia has it: rounds in shuffled order, and no turn for anything else."""

from llm_town.rules.debate import spoken
from llm_town.rules.questions import Script, ask
from llm_town.rules.rulebook import Table


def shuffled_rounds(table: Table) -> Script[None]:
    """An accusation is only words here: the Judge does not announce it, and it calls for no defence."""
    for number in range(table.setup.options.rounds):
        for seat in table.dice("round", str(number)).shuffled(table.alive):
            question = table.question(seat, "floor", table.others(seat), optional=True)
            yield spoken(question, "floor", (yield from ask(question)))
