"""A plan for several people, among as many townsfolk as the table still needs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from llm_town.errors import UsageError
from llm_town.host.plan import Actor, GameOptions, Plan, cast_models, make_plan
from llm_town.record.lines import HUMAN
from llm_town.rules.deal import deal, name_key
from llm_town.rules.dice import Dice
from llm_town.talk.town import Persona


def party_plan(wanted: GameOptions, people: Sequence[Persona], cards: Mapping[str, str]) -> Plan:
    """`cards` are the roles that the Judge hands to some of the people. The rest are dealt by lot."""
    plan = make_plan(wanted)
    old, taken = plan.setup, {name_key(person.name) for person in people}
    if len(people) > len(old.seats):
        raise UsageError(f"{len(people)} people do not fit a table of {len(old.seats)}")
    townsfolk = [actor.persona for name, actor in plan.actors.items() if name_key(name) not in taken]
    townsfolk.sort(key=lambda persona: name_key(persona.name) not in map(name_key, wanted.cast))
    seated = Dice(old.seed, "circle").shuffled([*people, *townsfolk][: len(old.seats)])
    setup = deal(
        old.rulebook,
        Counter(old.seats.values()),
        [persona.name for persona in seated],
        old.seed,
        old.options,
        chosen=cards,
        humans=frozenset(person.name for person in people),
    )
    models = cast_models(setup, dict.fromkeys(setup.seats, wanted.model), wanted.cast)
    parts = {model: usual_actor(replace(wanted, model=model)) for model in {*models.values()} - {HUMAN}}
    parts[HUMAN] = replace(next(iter(plan.actors.values())), model=HUMAN)
    actors = {persona.name: replace(parts[models[persona.name]], persona=persona) for persona in seated}
    return replace(plan, setup=setup, actors=actors)


def usual_actor(wanted: GameOptions) -> Actor:
    """How `wanted.model` plays a seat."""
    return next(iter(make_plan(replace(wanted, cast={})).actors.values()))
