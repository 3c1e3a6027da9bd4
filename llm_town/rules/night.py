"""What the nights of both games share: the calls, the killers' pointing, protecting, checking, the dawn."""

from collections.abc import Callable, Iterable, Iterator

from llm_town.rules.events import ALL, Agreed, Checked, Dawn, Night, Out, Pointed, Shown
from llm_town.rules.questions import Script, ask, together
from llm_town.rules.rulebook import Table, Tonight


def fall(table: Table, first: Script[None]) -> Script[None]:
    """Play one night: the killers' business `first`, then each role in the rulebook's order."""
    table.day += 1
    table.tonight = Tonight()
    roles = [role for role in table.cast if table.day == 1 or not role.first_night_only]
    yield Night(audience=ALL, number=table.day, calls=tuple(r.id for r in roles if r.killer or r.night))
    deeds = [
        role.night(table, name)
        for role in roles
        if role.night
        for name in table.alive
        if table.roles[name] is role
    ]
    yield from together([first, *deeds])


def dawn(table: Table, killed_by: str, leave: Callable[[str, str], Out]) -> Script[None]:
    """The victim goes unless protected, then the others who were doomed, then those who follow them."""
    tonight = table.tonight
    saved = tonight.victim in tonight.protected
    yield Dawn(audience=ALL, day=table.day, saved=saved)
    if tonight.victim and not saved:
        yield leave(tonight.victim, killed_by)
    for player, cause in tonight.doomed.items():
        if player in table.alive:
            yield leave(player, cause)
    yield from table.aftermath()


def meet_the_group(table: Table, seat: str) -> Iterator[Shown]:
    roles = tuple(role.id for role in table.cast if role.killer)
    yield Shown(audience=(seat,), players=table.holders(*roles), roles=roles)


def prey(table: Table, candidates: Iterable[str]) -> list[str]:
    """The candidates who may be murdered tonight."""
    everybody = list(candidates)
    if table.day == 1 and table.setup.options.spare_human:
        return [name for name in everybody if name not in table.setup.humans] or everybody
    return everybody


def agree_on_victim(table: Table) -> Script[None]:
    """The killers point, and if they differ, once more. Then the most picked is taken; a tie goes by lot."""
    killers = table.killers()
    targets = prey(table, (name for name in table.alive if name not in killers))
    # If each gave way to the other they would only swap, so the second time the Judge names one to follow.
    for lead in (None, killers[0]):
        answers = yield [table.question(killer, "kill", targets, to=lead) for killer in killers]
        picks = [answer.choice for answer in answers if answer.choice]
        for killer, pick in zip(killers, picks, strict=True):
            yield Pointed(audience=killers, actor=killer, deed="kill", target=pick)
        if len(set(picks)) == 1:
            break
    tied = leaders(picks)
    table.tonight.victim = victim = table.dice("victim").pick(tied)
    yield Agreed(audience=killers, victim=victim, by_lot=len(tied) > 1)


def leaders(picks: Iterable[str | None]) -> tuple[str, ...]:
    """Those named most often."""
    named = [pick for pick in picks if pick]
    tally = {name: named.count(name) for name in named}
    most = max(tally.values(), default=0)
    return tuple([name for name, count in tally.items() if count == most])


def choose(table: Table, seat: str, kind: str, options: Iterable[str]) -> Script[str]:
    answer = yield from ask(table.question(seat, kind, options))
    assert answer.choice is not None  # the game refuses a pass here
    return answer.choice


def protect(table: Table, seat: str) -> Script[None]:
    target = yield from choose(table, seat, "protect", table.alive)
    table.tonight.protected.add(target)
    yield Pointed(audience=(seat,), actor=seat, deed="protect", target=target)


def check(table: Table, seat: str) -> Script[None]:
    target = yield from choose(table, seat, "check", table.others(seat))
    yield Checked(audience=(seat,), actor=seat, target=target, mafia=table.roles[target].killer)
