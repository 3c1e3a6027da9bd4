"""An experiment that is ready to run: its packs loaded, its models named, and its trials numbered."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import product
from typing import Any

from llm_town.errors import UsageError
from llm_town.evaluation.deals import Dealer
from llm_town.evaluation.experiment import CONTROL, MAX_ARMS, Experiment
from llm_town.evaluation.folder import Conditions, Manifest, Party, Trial
from llm_town.evaluation.measures import MEASURES, Measure
from llm_town.evaluation.sources import Sources, plan_of
from llm_town.evaluation.tournament.pairings import Pairing, extended, skill_of
from llm_town.files import read_text, shipped
from llm_town.host.plan import LOCAL, Plan, by_seat, choose_reader, is_model, release
from llm_town.models import public_name
from llm_town.players.own import PlayerFunction
from llm_town.players.style import Style
from llm_town.record.transcript import Transcript
from llm_town.rules.options import UNRECORDED
from llm_town.talk.pack import Pack


@dataclass(frozen=True, slots=True)
class Team:
    """Who plays an arm's seats, or all the others."""

    name: str
    model: str
    pack: Pack
    style: Style
    function: PlayerFunction | None = None
    cast: Mapping[str, "Team"] = field(default_factory=dict)
    """Who plays a side, a role or a name in its place."""

    @property
    def party(self) -> Party:
        cast = {who: team.party for who, team in self.cast.items()}
        if not is_model(self.model):
            return Party(name=self.name, model="nobody" if self is SILENCE else self.model, cast=cast)
        return Party(
            name=self.name,
            model=public_name(self.model),
            prompts=self.pack.name,
            prompts_hash=self.pack.hash,
            style=self.style.model_dump(exclude_none=True),
            cast=cast,
        )


SILENCE = Team(CONTROL, "bot:random", Pack("default", {}), Style())
"""The control of a probe: this bot never speaks."""


@dataclass(frozen=True, kw_only=True)
class Design:
    experiment: Experiment
    arms: tuple[Team, ...]
    opponents: tuple[Team, ...]
    dealer: Dealer
    sources: Sources | None
    """For probes."""
    pairings: tuple[Pairing, ...] = ()
    """For a tournament: one for each of `opponents`."""
    measures: tuple[Measure, ...] = ()
    """The user's own."""
    same_luck: bool = False
    """Arms have luck of their own, or two bots' arms would be one. Only a rehearsal shares it."""

    @property
    def teams(self) -> list[Team]:
        return [part for team in (*self.arms, *self.opponents) for part in (team, *team.cast.values())]

    @property
    def speakers(self) -> list[str]:
        """The language models that have a seat."""
        return list(dict.fromkeys(t.model for t in self.teams if is_model(t.model) and not t.function))

    @property
    def is_read(self) -> bool:
        """Whether any speech needs a reader. A bot gives its statements itself."""
        return any(is_model(team.model) for team in self.teams)

    @property
    def models(self) -> list[str]:
        speakers = self.speakers
        return speakers + [self.reader] * (self.is_read and self.reader not in (LOCAL, *speakers))

    @property
    def reader(self) -> str:
        return choose_reader(self.experiment.reader)

    @property
    def per_deal(self) -> list[tuple[int, ...]]:
        if self.pairings:
            return [(0, index, pairing[0]) for index, pairing in enumerate(self.pairings)]
        probes = self.experiment.probes.per_game if self.experiment.probes else 1
        return list(product(range(probes), range(len(self.opponents)), range(len(self.arms))))

    def trials(self, deals: range) -> Iterator[Trial]:
        """Deal by deal, so that a run that is stopped early has whole pairs."""
        per_deal = self.per_deal
        return (Trial(deal, *rest) for deal in deals for rest in per_deal)

    def seats(self, plan: Plan) -> tuple[str, ...]:
        """The arm's."""
        found = by_seat(plan.setup, dict.fromkeys(_present(plan, self.experiment.seats)))
        return tuple(seat for seat in plan.actors if seat in found)

    def plan(self, trial: Trial, source: Transcript | None = None) -> Plan:
        """A probe is played at the table of its `source`."""
        plan = plan_of(source.header) if source else self.dealer.plan(trial.deal)
        opponents = self.opponents[trial.opponents]
        teams = by_seat(plan.setup, {who: opponents.cast[who] for who in _present(plan, opponents.cast)})
        teams |= dict.fromkeys(self.seats(plan), self.arms[trial.arm])
        actors = {}
        for seat, actor in plan.actors.items():
            team = teams.get(seat, opponents)
            actors[seat] = replace(
                actor, model=team.model, pack=team.pack, style=team.style, function=team.function
            )
        # It must not change when an arm is added.
        luck = 1 if self.same_luck else 1 + trial.arm + (MAX_ARMS + 1) * trial.opponents
        return replace(plan, actors=actors, luck=luck, reader=self.reader, second_reader=None)

    def with_teams(self, change: Callable[[Team], Team]) -> "Design":
        def changed(team: Team) -> Team:
            if team is SILENCE:
                return team
            return replace(change(team), cast={who: change(part) for who, part in team.cast.items()})

        return replace(self, arms=(*map(changed, self.arms),), opponents=(*map(changed, self.opponents),))

    def paired(self, played: Sequence[Pairing] = (), entrants: int = 0) -> "Design":
        """As a tournament, in which the first `entrants` have `played` some pairings already."""
        assert self.experiment.tournament
        pairings = extended(played, entrants, len(self.arms), self.experiment.tournament.pairings)
        setup = self.dealer.plan(0).setup
        skills = {id: skill_of(setup.rulebook.roles[id]) for id in setup.seats.values()}
        if not {"disclose", "detect"} <= set(skills.values()):
            raise UsageError(
                "a tournament needs a Police Officer or Snowden, and somebody for them to convince"
            )
        disclosers = sorted(id for id, skill in skills.items() if skill == "disclose")
        opponents = (
            replace(
                detects, name=f"{discloses.name} + {detects.name}", cast=dict.fromkeys(disclosers, discloses)
            )
            for discloses, detects in ((self.arms[second], self.arms[third]) for _, second, third in pairings)
        )
        return replace(self, pairings=pairings, opponents=tuple(opponents))

    def going_on_with(self, run: Manifest) -> "Design":
        """The run's arms and opponents keep their numbers, and any new ones follow them."""
        then = run.conditions
        design = replace(self, arms=_in_the_order_of(then.arms, self.arms))
        if not self.pairings:
            design = replace(design, opponents=_in_the_order_of(then.opponents, self.opponents))
        elif then.pairings and len(then.arms) <= len(self.arms):
            design = design.paired(then.pairings, len(then.arms))
        return design._at_the_table_of(run)

    def _at_the_table_of(self, run: Manifest) -> "Design":
        """An older run keeps its house rules and its roles, unless the experiment sets them."""
        table = self.dealer.table
        if not run.conditions.table or UNRECORDED.keys() & run.conditions.table.get("set", {}):
            return self
        kept: dict[str, Any] = {"set": {**UNRECORDED, **table.set}}
        then, now = (each.conditions.table["roles"] for each in (run, self.manifest))
        if table.roles is None and then != now and sum(then.values()) == sum(now.values()):
            kept["roles"] = then
        dealer = replace(self.dealer, table=table.model_copy(update=kept))
        if self.sources and not self.sources.stored:
            return replace(self, dealer=dealer, sources=Sources(self.sources.probes, dealer, None, run.games))
        return replace(self, dealer=dealer)

    @cached_property
    def manifest(self) -> Manifest:
        experiment = self.experiment
        plan = self.sources.first_plan() if self.sources else self.dealer.plan(0)
        better = (MEASURES | {each.id: each for each in self.measures})[experiment.primary].better
        sides = {plan.setup.rulebook.roles[plan.setup.seats[seat]].side for seat in self.seats(plan)}
        if experiment.primary == "town_accuracy" and sides == {"town"}:
            better = "higher"
        conditions = Conditions(
            version=release(),
            wording_hash=wording_hash() if self.is_read else "",
            kind=experiment.kind,
            seed=experiment.seed,
            table={} if self.sources and self.sources.stored else self._table(plan),
            seats=experiment.seats,
            measure=experiment.primary,
            better=better,
            arms=tuple(arm.party for arm in self.arms),
            opponents=tuple(opponents.party for opponents in self.opponents),
            probes=self.sources.conditions() if self.sources else None,
            reader=public_name(self.reader) if self.is_read else "",
            pairings=self.pairings,
        )
        return Manifest(
            title=experiment.title,
            games=experiment.games,
            first_planned=experiment.games,
            smallest_difference=experiment.smallest_difference,
            conditions=conditions,
            templates=self._templates(),
            measures=tuple(each.metric for each in self.measures),
        )

    def _table(self, plan: Plan) -> dict[str, Any]:
        setup, names = plan.setup, self.dealer.table.names
        # A run that is older than a house rule says nothing of it, and was played without it.
        usual = setup.rulebook.options.stored({}).model_dump()
        return {
            "rules": setup.rulebook.id,
            "roles": dict(sorted(Counter(setup.seats.values()).items())),
            "set": {key: value for key, value in setup.options.model_dump().items() if value != usual[key]},
            "first_night": self.dealer.table.first_night,
        } | ({"names": list(names)} if names else {})

    def _templates(self) -> dict[str, dict[str, str]]:
        texts = {arm.name: arm.pack.sources for arm in self.arms if is_model(arm.model)}
        names = {name for own in texts.values() for name in own}
        differing = sorted(name for name in names if len({own.get(name) for own in texts.values()}) > 1)
        return {arm: {name: own.get(name, "") for name in differing} for arm, own in texts.items()}


def wording_hash() -> str:
    root = shipped("prompts")
    packs = {path.parent.name for path in root.glob("*/pack.toml")}
    paths = (path for path in sorted(root.rglob("*")) if path.suffix in (".toml", ".j2"))
    texts = [read_text(path) for path in paths if path.relative_to(root).parts[0] not in packs]
    return sha256(repr(texts).encode()).hexdigest()[:12]


def _present(plan: Plan, named: Iterable[str]) -> Iterator[str]:
    """A stored game may lack some of the roles that were named."""
    for who in named:
        with suppress(UsageError):
            plan.seats_of(who)
            yield who


def _in_the_order_of(parties: Sequence[Party], teams: Sequence[Team]) -> tuple[Team, ...]:
    places = {party.name: place for place, party in enumerate(parties)}
    if not places.keys() <= {team.name for team in teams}:
        return tuple(teams)
    return tuple(sorted(teams, key=lambda team: places.get(team.name, len(places))))
