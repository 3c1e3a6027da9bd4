"""After the reveal, a few players say what really happened. No rule of speech binds them any more."""

from itertools import chain, zip_longest

from llm_town.rules.debate import spoken
from llm_town.rules.events import Speech
from llm_town.rules.questions import AFTERWORD, Script
from llm_town.rules.rulebook import Table


def afterwords(table: Table) -> Script[None]:
    speakers = _with_most_to_tell(table)[: table.setup.options.afterwords]
    questions = [table.question(seat, AFTERWORD, optional=True) for seat in speakers]
    for question, answer in zip(questions, (yield questions), strict=True):
        if isinstance(said := spoken(question, AFTERWORD, answer), Speech):
            yield said


def _with_most_to_tell(table: Table) -> list[str]:
    """The two sides by turns. In each, those with a secret come first, and then those who lasted longest."""
    roles = table.roles
    townsfolk = [name for name in (*table.alive, *reversed(table.gone)) if name not in table.setup.humans]
    townsfolk.sort(key=lambda name: (not roles[name].killer, not roles[name].night))
    sides = ([name for name in townsfolk if roles[name].side == side] for side in ("mafia", "town"))
    return [name for name in chain.from_iterable(zip_longest(*sides)) if name]
