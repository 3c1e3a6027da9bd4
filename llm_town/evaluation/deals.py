"""From an experiment's table to its deals, which every arm then plays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.experiment import TableForm
from llm_town.host.plan import Actor, GameOptions, Plan, make_plan
from llm_town.rules import find_rulebook
from llm_town.rules.deal import check_names, deal
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.rules.rulebook import Setup
from llm_town.talk.town import Persona

SOURCE_BOT = "bot:sharp"


@dataclass(frozen=True, slots=True)
class Dealer:
    table: TableForm
    seed: int
    seats: Sequence[str]
    """The arms', and those of the opponents' cast. A player who is named here is sure of a seat."""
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
            cast={} if table.names else dict.fromkeys(self.seats, self.bot),
        )
        if table.first_night and table.roles and sum(table.roles.values()) < rulebook.min_seats:
            plan = self._shrunk(make_plan(replace(wanted, players=None, roles=None)), table.roles)
        else:
            plan = make_plan(wanted)
        return self._renamed(plan) if table.names else plan

    def _shrunk(self, full: Plan, roles: Mapping[str, int]) -> Plan:
        """A scenario may be smaller than any table, so it borrows its players from a full one."""
        counts: Counter[str] = Counter()
        for word, count in roles.items():
            if count < 0:
                raise UsageError(f"{word}={count}: a count cannot be negative")
            counts[full.setup.rulebook.role(word).id] += count
        named = {seat.casefold() for seat in self.seats}
        kept = sorted(full.actors, key=lambda name: name.casefold() not in named)[: counts.total()]
        return _dealt(full, counts, {name: actor for name, actor in full.actors.items() if name in kept})

    def _renamed(self, plan: Plan) -> Plan:
        if len(self.table.names) != len(plan.actors):
            raise UsageError(f"names: there are {len(self.table.names)} for {len(plan.actors)} seats")
        check_names(self.table.names)
        names = Dice(plan.setup.seed, "names").shuffled(self.table.names)
        actor = next(iter(plan.actors.values()))
        actors = {name: replace(actor, persona=Persona(name=name)) for name in names}
        return _dealt(plan, Counter(plan.setup.seats.values()), actors)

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


def _dealt(plan: Plan, counts: Mapping[str, int], actors: Mapping[str, Actor]) -> Plan:
    old = plan.setup
    return replace(plan, setup=deal(old.rulebook, counts, list(actors), old.seed, old.options), actors=actors)
