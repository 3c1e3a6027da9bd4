"""From an experiment, in a file or given as arguments, to its design."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.deals import SOURCE_BOT, Dealer
from llm_town.evaluation.design import SILENCE, Design, Team
from llm_town.evaluation.experiment import MAX_GAMES, Casting, Experiment, find_experiment
from llm_town.evaluation.measures import Measure, MeasureFunction, measures_of, own_measures
from llm_town.evaluation.sources import Sources
from llm_town.files import read_toml
from llm_town.forms import explain, plain_key
from llm_town.host.plan import LOCAL, choose_reader, player_name, style_for
from llm_town.models import is_voice
from llm_town.players.own import PlayerFunction, name_of
from llm_town.players.style import Style
from llm_town.talk.pack import default_pack, load_pack

Beside = Callable[[str], Path]
"""The folder from which the paths under a key of the experiment are taken."""


def load(
    file: str | Path,
    *,
    games: int | None = None,
    model: str | PlayerFunction | None = None,
    measures: Iterable[Measure | MeasureFunction] = (),
    **changes: Any,
) -> Design:
    """Read an experiment file, or a shipped one by its name.

    `model` replaces that of `[defaults]`, and `changes` replace any other keys.
    """
    path = find_experiment(file)
    written = read_toml(path)
    if games is not None and not 1 <= games <= MAX_GAMES:
        raise UsageError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {games}")
    changes |= {"games": games} if games else {}
    with _at(f"{path}"):
        experiment = _checked({k: v for k, v in written.items() if plain_key(k) not in changes} | changes)
    parties = (*experiment.arms, *(() if experiment.tournament else experiment.opponents))
    if model is not None and all(party.model for party in parties):
        raise UsageError(f"{path} names a model for every arm and opponent, so {model} would play nobody")
    experiment = experiment.model_copy(update={"title": experiment.title or path.stem})
    with _at(f"{path}"):
        return _design(
            experiment, model, own_measures(measures), lambda key: Path() if key in changes else path.parent
        )


def build(*, measures: Iterable[Measure | MeasureFunction] = (), **keys: Any) -> Design:
    """An experiment with no file. The arguments are the file's keys, with a dict for each of its tables."""
    return _design(
        _checked({"title": "An experiment"} | keys), None, own_measures(measures), lambda key: Path()
    )


def _checked(keys: dict[str, Any]) -> Experiment:
    try:
        return Experiment.model_validate(keys)
    except ValidationError as error:
        raise UsageError(explain(error)) from None


def _design(
    experiment: Experiment, model: str | PlayerFunction | None, measures: tuple[Measure, ...], beside: Beside
) -> Design:
    known = [each.id for each in (*measures_of(experiment.kind), *measures)]
    if experiment.primary not in known:
        raise UsageError(f"measure: for {experiment.kind}, {unknown('measure', experiment.primary, known)}")
    with _at("reader"):
        choose_reader(experiment.reader)

    settings = {plain_key(key): value for key, value in experiment.table.set.items()}
    settings.setdefault("afterwords", 0)  # they cost calls, and come too late to change any measure
    styling = {key: settings.pop(key) for key in Style.model_fields if key in settings}
    with _at("defaults"):
        usual = Team("", LOCAL, default_pack(), style_for(False, {"fallback": experiment.fallback} | styling))
        defaults = experiment.defaults.model_copy(update={"model": model} if model else {})
        usual = _team("", defaults, usual, beside("defaults"))
    arms, opponents = [], []
    for number, arm in enumerate(experiment.arms, start=1):
        with _at(f"arms[{number}]"):
            arms.append(_team(arm.name, arm, usual, beside("arms")))
    for number, party in enumerate(experiment.opponents, start=1):
        with _at(f"opponents[{number}]"):
            team = _team(party.name, party, usual, beside("opponents"))
            cast = {who: _team(who, part, team, beside("opponents")) for who, part in party.cast.items()}
            opponents.append(replace(team, cast=cast))
    if any(part.style.guard == "off" for team in (*arms, *opponents) for part in (team, *team.cast.values())):
        # Or the engine would refuse the draft that the guard let by.
        settings.setdefault("honesty", "prompt")

    dealer, sources = _deals(experiment, settings, beside("probes"))
    design = Design(
        experiment=experiment,
        arms=(SILENCE, *arms) if sources else tuple(arms),
        opponents=tuple(opponents),
        dealer=dealer,
        sources=sources,
        measures=measures,
    )
    return design.paired() if experiment.tournament else design


def _team(name: str, casting: Casting, usual: Team, beside: Path) -> Team:
    """What `casting` leaves out is as `usual`."""
    styling = casting.model_dump(include=set(Style.model_fields), exclude_none=True)
    team = replace(usual, name=name, style=style_for(False, usual.style.model_dump() | styling))
    if casting.prompts:
        team = replace(team, pack=load_pack(casting.prompts, beside))
    if isinstance(casting.model, str) and is_voice(casting.model):
        raise UsageError(f"{casting.model} only words a bot's moves, and reads no prompt: use {LOCAL}")
    if callable(casting.model):
        return replace(team, model=name_of(casting.model), function=casting.model)
    return team if casting.model is None else replace(team, model=player_name(casting.model), function=None)


def _deals(experiment: Experiment, settings: dict[str, Any], beside: Path) -> tuple[Dealer, Sources | None]:
    probes = experiment.probes
    stored = probes is not None and not probes.source.casefold().startswith("bot:")
    with _at("probes.source"):
        bot = player_name(probes.source) if probes and not stored else SOURCE_BOT
    named = dict.fromkeys(experiment.seats, "seats")
    named |= {who: "opponents.cast" for party in experiment.opponents for who in party.cast}
    dealer = Dealer(experiment.table.model_copy(update={"set": settings}), experiment.seed, tuple(named), bot)
    if stored and "table" in experiment.model_fields_set:
        raise UsageError("table: stored games bring their own, so leave it out")
    if not stored:
        with _at("table"):
            dealer.given(replace(dealer, seats=()).plan(0).setup)
        for who, place in named.items():
            with _at(place):
                replace(dealer, seats=(who,)).plan(0).seats_of(who)
    if probes is None:
        return dealer, None
    with _at("probes.source"):
        return dealer, Sources(probes, dealer, beside if stored else None, experiment.games)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{place}: {error}") from None
