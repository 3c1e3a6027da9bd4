"""From an experiment's table to its deals, which every arm then plays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.experiment import TableForm
from llm_town.host.plan import GameOptions, Plan, make_plan
from llm_town.rules import find_rulebook
from llm_town.rules.deal import deal
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.rules.rulebook import Setup

SOURCE_BOT = "bot:sharp"


@dataclass(frozen=True, slots=True)
class Dealer:
    table: TableForm
    seed: int
    seats: Sequence[str]
    """The arms'. A player who is named here is sure of a seat."""
    bot: str = SOURCE_BOT

    def plan(self, number: int) -> Plan:
        """A deal, with the bot in every seat."""
        table, rulebook = self.table, find_rulebook(self.table.rules)
        wanted = GameOptions(
            rules=table.rules,
            players=table.players,
            roles=table.roles,
            settings=table.set,
            seed=Dice(self.seed, "experiment", str(number)).below(2**48),
            model=self.bot,
            cast=dict.fromkeys(self.seats, self.bot),
        )
        if not (table.first_night and table.roles and sum(table.roles.values()) < rulebook.min_seats):
            return make_plan(wanted)
        # A scenario may be smaller than any table, so borrow its players from a full one.
        full = make_plan(replace(wanted, players=None, roles=None))
        counts: Counter[str] = Counter()
        for word, count in table.roles.items():
            if count < 0:
                raise UsageError(f"{word}={count}: a count cannot be negative")
            counts[rulebook.role(word).id] += count
        named = {seat.casefold() for seat in self.seats}
        kept = sorted(full.actors, key=lambda name: name.casefold() not in named)[: counts.total()]
        actors = {name: actor for name, actor in full.actors.items() if name in kept}
        setup = deal(rulebook, counts, list(actors), full.setup.seed, full.setup.options)
        return replace(full, setup=setup, actors=actors)

    def given(self, setup: Setup) -> Mapping[str, Answer]:
        """The answers that make a scenario's first night."""
        if not self.table.first_night:
            return {}
        questions = Game(setup).pending.values()
        given: dict[str, Answer] = {}
        for deed, word in self.table.first_night.items():
            asked = [question for question in questions if question.kind == deed]
            if not asked:
                deeds = dict.fromkeys(question.kind for question in questions)
                raise UsageError(f"first_night: {unknown('deed', deed, deeds)}")
            role = setup.rulebook.role(word)
            holders = (name for name, id in setup.seats.items() if id == role.id)
            targets = [name for name in holders if all(name in question.options for question in asked)]
            if not targets:
                raise UsageError(f"first_night: at this table, {deed} cannot fall on any {role.title}")
            target = Dice(setup.seed, "scenario", deed).pick(targets)
            given |= {question.id: Answer("forced", target) for question in asked}
        return given
