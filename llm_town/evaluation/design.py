"""An experiment that is ready to run: its packs loaded, its models named, and its trials numbered."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

from llm_town.errors import UsageError
from llm_town.evaluation.deals import SOURCE_BOT, Dealer
from llm_town.evaluation.experiment import (
    CONTROL,
    MAX_GAMES,
    Arm,
    Casting,
    Experiment,
    Opponents,
    find_experiment,
)
from llm_town.evaluation.folder import Conditions, Manifest, Party, Trial
from llm_town.evaluation.measures import MEASURES
from llm_town.evaluation.sources import Sources
from llm_town.files import read_text, shipped
from llm_town.forms import plain_key, read_form
from llm_town.host.plan import LOCAL, Plan, choose_reader, is_model, player_name, style_for
from llm_town.models import public_name
from llm_town.players.style import Style
from llm_town.rules.options import UNRECORDED
from llm_town.talk.pack import Pack, default_pack, load_pack


@dataclass(frozen=True, slots=True)
class Team:
    """Who plays an arm's seats, or all the others."""

    name: str
    model: str
    pack: Pack
    style: Style

    @property
    def party(self) -> Party:
        if not is_model(self.model):
            return Party(name=self.name, model="nobody" if self is SILENCE else self.model)
        return Party(
            name=self.name,
            model=public_name(self.model),
            prompts=self.pack.name,
            prompts_hash=self.pack.hash,
            style=self.style.model_dump(exclude_none=True),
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
    same_luck: bool = False
    """Arms have luck of their own, or two bots' arms would be one. Only a rehearsal shares it."""

    @property
    def models(self) -> list[str]:
        names = dict.fromkeys(team.model for team in (*self.arms, *self.opponents))
        speakers = list(filter(is_model, names))
        return speakers + [self.reader] * bool(speakers and self.reader not in (LOCAL, *speakers))

    @property
    def reader(self) -> str:
        return choose_reader(self.experiment.reader)

    @property
    def per_deal(self) -> list[tuple[int, ...]]:
        probes = self.experiment.probes.per_game if self.experiment.probes else 1
        return list(product(range(probes), range(len(self.opponents)), range(len(self.arms))))

    def trials(self, deals: range) -> Iterator[Trial]:
        """Deal by deal, so that a run that is stopped early has whole pairs."""
        per_deal = self.per_deal
        return (Trial(deal, *rest) for deal in deals for rest in per_deal)

    def seats(self, plan: Plan) -> tuple[str, ...]:
        """The arm's. A stored game may lack some of the roles that were named."""
        found = set()
        for who in self.experiment.seats:
            with suppress(UsageError):
                found.update(plan.seats_of(who))
        return tuple(seat for seat in plan.actors if seat in found)

    def cast(self, plan: Plan, trial: Trial) -> Plan:
        seats, actors = self.seats(plan), {}
        for seat, actor in plan.actors.items():
            team = self.arms[trial.arm] if seat in seats else self.opponents[trial.opponents]
            actors[seat] = replace(actor, model=team.model, pack=team.pack, style=team.style)
        luck = 1 if self.same_luck else 1 + trial.arm + len(self.arms) * trial.opponents
        return replace(plan, actors=actors, luck=luck, reader=self.reader, second_reader=None)

    def going_on_with(self, run: Manifest) -> "Design":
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
        better = MEASURES[experiment.primary].better
        sides = {plan.setup.rulebook.roles[plan.setup.seats[seat]].side for seat in self.seats(plan)}
        if experiment.primary == "town_accuracy" and sides == {"town"}:
            better = "higher"
        conditions = Conditions(
            version=version("llm-town"),
            wording_hash=_wording_hash() if self.models else "",
            kind=experiment.kind,
            seed=experiment.seed,
            table={} if self.sources and self.sources.stored else self._table(plan),
            seats=experiment.seats,
            measure=experiment.primary,
            better=better,
            arms=tuple(arm.party for arm in self.arms),
            opponents=tuple(opponents.party for opponents in self.opponents),
            probes=self.sources.conditions() if self.sources else None,
            reader=public_name(self.reader) if self.models else "",
        )
        return Manifest(
            title=experiment.title,
            games=experiment.games,
            first_planned=experiment.games,
            smallest_difference=experiment.smallest_difference,
            conditions=conditions,
            templates=self._templates(),
        )

    def _table(self, plan: Plan) -> dict[str, Any]:
        setup = plan.setup
        # A run that is older than a house rule says nothing of it, and was played without it.
        usual = setup.rulebook.options.stored({}).model_dump()
        return {
            "rules": setup.rulebook.id,
            "roles": dict(sorted(Counter(setup.seats.values()).items())),
            "set": {key: value for key, value in setup.options.model_dump().items() if value != usual[key]},
            "first_night": self.dealer.table.first_night,
        }

    def _templates(self) -> dict[str, dict[str, str]]:
        texts = {arm.name: arm.pack.sources for arm in self.arms if is_model(arm.model)}
        names = {name for own in texts.values() for name in own}
        differing = sorted(name for name in names if len({own.get(name) for own in texts.values()}) > 1)
        return {arm: {name: own.get(name, "") for name in differing} for arm, own in texts.items()}


def load(file: str | Path, *, games: int | None = None, model: str | None = None) -> Design:
    """Read an experiment file, or a shipped one by its name. `model` replaces that of `[defaults]`."""
    path = find_experiment(file)
    experiment = read_form(path, Experiment)
    if games is not None and not 1 <= games <= MAX_GAMES:
        raise UsageError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games}")
    if model is not None and all(party.model for party in (*experiment.arms, *experiment.opponents)):
        raise UsageError(f"{path} names a model for every arm and opponent, so {model} would play nobody")
    changes = {"games": games or experiment.games, "title": experiment.title or path.stem}
    with _at(f"{path}"):
        return _design(experiment.model_copy(update=changes), model, path.parent)


def _design(experiment: Experiment, model: str | None, beside: Path) -> Design:
    settings = {plain_key(key): value for key, value in experiment.table.set.items()}
    settings.setdefault("afterwords", 0)  # they cost calls, and come too late to change any measure
    styling = {key: settings.pop(key) for key in Style.model_fields if key in settings}
    defaults = {"model": LOCAL} | styling | _filled(experiment.defaults) | ({"model": model} if model else {})
    arms = tuple(_teams("arms", experiment.arms, defaults, beside))
    opponents = tuple(_teams("opponents", experiment.opponents, defaults, beside))
    if any(team.style.guard == "off" for team in (*arms, *opponents)):
        # Or the engine would refuse the draft that the guard let by.
        settings.setdefault("honesty", "prompt")

    with _at("reader"):
        choose_reader(experiment.reader)
    probes = experiment.probes
    stored = probes is not None and not probes.source.casefold().startswith("bot:")
    with _at("probes.source"):
        bot = player_name(probes.source) if probes and not stored else SOURCE_BOT
    dealer = Dealer(
        experiment.table.model_copy(update={"set": settings}), experiment.seed, experiment.seats, bot
    )
    if stored and "table" in experiment.model_fields_set:
        raise UsageError("table: stored games bring their own, so leave it out")
    if not stored:
        with _at("table"):
            dealer.given(replace(dealer, seats=()).plan(0).setup)
        with _at("seats"):
            plan = dealer.plan(0)
            for who in experiment.seats:
                plan.seats_of(who)
    with _at("probes.source"):
        sources = Sources(probes, dealer, beside if stored else None, experiment.games) if probes else None
    return Design(
        experiment=experiment,
        arms=(SILENCE, *arms) if probes else arms,
        opponents=opponents,
        dealer=dealer,
        sources=sources,
    )


def _teams(
    key: str, parties: tuple[Arm | Opponents, ...], defaults: dict[str, Any], beside: Path
) -> Iterator[Team]:
    for number, party in enumerate(parties, start=1):
        casting = defaults | _filled(party)
        with _at(f"{key}[{number}]"):
            model, prompts = player_name(casting.pop("model")), casting.pop("prompts", None)
            pack = load_pack(prompts.replace("\\", "/"), beside) if prompts else default_pack()
            yield Team(party.name, model, pack, style_for(False, casting))


def _filled(casting: Casting) -> dict[str, Any]:
    return casting.model_dump(include=set(Casting.model_fields), exclude_none=True)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{place}: {error}") from None


def _wording_hash() -> str:
    root = shipped("prompts")
    packs = {path.parent.name for path in root.glob("*/pack.toml")}
    paths = (path for path in sorted(root.rglob("*")) if path.suffix in (".toml", ".j2"))
    texts = [read_text(path) for path in paths if path.relative_to(root).parts[0] not in packs]
    return sha256(repr(texts).encode()).hexdigest()[:12]
