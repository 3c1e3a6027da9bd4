"""Reasons to suspect a player. Each is something that happened in this game, before the whole table."""

from collections.abc import Iterator
from dataclasses import dataclass

from llm_town.players.advisor.mind import Mind
from llm_town.players.deduction.record import Day
from llm_town.rules.statements import Statement
from llm_town.talk.wording import Remark, remark

FADING = 0.85
"""What is left of a ground's weight after a day."""


@dataclass(frozen=True, slots=True)
class Ground:
    weight: float
    remark: Remark


def grounds(mind: Mind, name: str, *, until: int | None = None) -> list[Ground]:
    """What this seat may cite against `name`, strongest first. `until` stops at that day's vote."""
    days = mind.record.days
    now = mind.today.number if until is None else until
    found = [*_from_the_talk(mind, name, days[now]), *_from_the_night(name, days[now - 1], days[now])]
    if until is None:
        found += _from_claims(mind, name)
    for day in days[max(1, now - 3) : now]:
        fading = FADING ** (now - 1 - day.number)
        found += (Ground(old.weight * fading, old.remark) for old in _from_the_vote(mind, name, day))
    return sorted((ground for ground in found if mind.may_say(ground.remark)), key=lambda g: -g.weight)


def fresh_ground(mind: Mind, name: str) -> Ground | None:
    """Each further accuser brings the next ground, so that nobody repeats the last."""
    found = grounds(mind, name)
    taken = len(mind.accusers(name))
    return found[taken] if taken < len(found) else None


def _from_claims(mind: Mind, name: str) -> Iterator[Ground]:
    record, story = mind.record, mind.record.stories[name]
    if story.roles or story.slip:
        proof = mind.public.proof
        if lie := proof.lies.get(name):
            yield Ground(1, remark(f"fact.lied_{lie}", who=name))
        for rivals in proof.disputes.values():
            if name in rivals and mind.me in rivals:
                yield Ground(0.9, remark("fact.took_my_role", who=name))
            elif name in rivals and (rival := rivals[rivals[0] == name]) not in proof.lies:
                yield Ground(0.7, remark("fact.disputed", who=name, other=rival))
    for teller in record.named_by(name):
        if teller != mind.me and mind.belief.credit(teller) > 0.3:
            yield Ground(0.9, remark("fact.named", who=name, other=teller))
    for teller, told in record.stories.items():
        if told.ghosts and told.public_role and teller != mind.me and name in [at for _, at in told.ghosts]:
            yield Ground(0.5, remark("fact.haunted", who=name, other=teller))


def _from_the_vote(mind: Mind, name: str, day: Day) -> Iterator[Ground]:
    if not day.ballots or not (choice := day.ballots[0].get(name)):
        return
    vote = Statement("voted", name, choice)
    spoken = [suspect for suspect, accusers in day.accusers.items() if name in accusers]
    was_right = choice == day.prisoner and mind.verdict(choice)
    if spoken and choice not in spoken and mind.me not in (choice, spoken[-1]) and not was_right:
        yield Ground(0.5, remark("fact.switched", vote, who=name, other=choice, third=spoken[-1]))
    if not (prisoner := day.prisoner):
        return
    verdict = mind.verdict(prisoner)
    if verdict:
        if mind.record.stories[name].said.get(Statement("trust", prisoner)):
            yield Ground(0.8, remark("fact.shielded", who=name, other=prisoner))
        if all(ballot[name] != prisoner for ballot in day.ballots):
            mine = "_me" if choice == mind.me else ""
            yield Ground(0.65, remark(f"fact.spared{mine}", vote, who=name, other=choice, third=prisoner))
    elif verdict is False:
        if day.accusers.get(prisoner, [None])[0] == name:
            yield Ground(0.55, remark("fact.misled", who=name, other=prisoner))
        elif choice == prisoner:
            weight = 0.1 if day.ballots[0].get(mind.me) == prisoner else 0.45  # Glass houses.
            yield Ground(weight, remark("fact.misvoted", vote, who=name, other=prisoner))
    if list(day.ballots[0].values()).count(choice) == 1 and choice != mind.me:
        yield Ground(0.3, remark("fact.strayed", vote, who=name, other=choice))


def _from_the_night(name: str, eve: Day, day: Day) -> Iterator[Ground]:
    if day.victim and day.victim in eve.accusers.get(name, ()):
        yield Ground(0.6, remark("fact.silenced", who=name, other=day.victim))
    if name in eve.passed:
        yield Ground(0.35, remark("fact.silent", who=name))
    elif eve.speeches and name not in eve.stances and name not in day.stances and eve.number:
        yield Ground(0.25, remark("fact.fenced", who=name))


def _from_the_talk(mind: Mind, name: str, day: Day) -> Iterator[Ground]:
    if name in day.passed:
        yield Ground(0.4, remark("fact.silent", who=name))
    targets = [suspect for suspect, accusers in day.accusers.items() if name in accusers]
    if not targets or mind.record.stories[name].public_role:
        return
    if mind.me in targets:
        yield Ground(0.2, remark("fact.attacked_me", who=name))
    elif len(targets) > 1:
        yield Ground(0.3, remark("fact.scattered", who=name, other=targets[0], third=targets[1]))
    elif mind.me in (accusers := day.accusers[targets[0]]):
        return
    elif accusers[0] != name:
        yield Ground(0.3, remark("fact.followed", who=name, other=targets[0]))
    elif day.number == 1 and targets[0] not in day.accusers.get(name, ()):
        yield Ground(0.25, remark("fact.hasty", who=name, other=targets[0]))
