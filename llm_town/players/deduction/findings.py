"""What the public record holds against a player. Reasons are made from it, and checked against it."""

from collections.abc import Iterator
from typing import NamedTuple

from llm_town.players.deduction.proof import Proof
from llm_town.players.deduction.record import Day, Record
from llm_town.rules.statements import Reason, Statement

FADING = 0.85
"""What is left of a finding's weight after a day."""
MEMORY = 3
"""The days for which a vote is held against a player."""

# Each sort of finding: its weight, and the reasons that it bears out, the most fitting first.
SORTS: dict[str, tuple[float, tuple[Reason, ...]]] = {
    "lied_vote": (1, ("contradiction", "vote", "claim")),
    "lied_witness": (1, ("claim", "contradiction", "evidence")),
    "lied_story": (1, ("contradiction", "claim")),
    "lied_check": (1, ("claim", "contradiction", "evidence")),
    "lied_role": (1, ("claim", "contradiction")),
    "lied_confession": (1, ("claim", "evidence", "conduct", "contradiction")),
    "named": (0.9, ("evidence",)),
    "shielded": (0.8, ("conduct",)),
    "disputed": (0.7, ("claim", "contradiction")),
    "misreported": (0.7, ("conduct", "contradiction", "claim")),
    "broke": (0.7, ("contradiction", "vote")),
    "spared": (0.65, ("vote",)),
    "silenced": (0.6, ("conduct", "evidence")),
    "misled": (0.55, ("conduct", "vote")),
    "haunted": (0.5, ("evidence",)),
    "switched": (0.5, ("contradiction", "vote")),
    "misvoted": (0.4, ("vote",)),
    "silent": (0.4, ("silence",)),
    "strayed": (0.3, ("vote",)),
    "scattered": (0.3, ("contradiction", "conduct")),
    "followed": (0.3, ("conduct",)),
    "hasty": (0.25, ("conduct",)),
    "fenced": (0.25, ("silence", "conduct")),
}


class Finding(NamedTuple):
    sort: str
    against: str
    other: str = ""
    third: str = ""
    """The players whom it involves, as the phrases of `fact.SORT` name them."""
    day: int = 0
    """Of the ballot that it is about, if any."""

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return SORTS[self.sort][1]

    @property
    def vote(self) -> Statement | None:
        is_a_vote = self.sort in ("spared", "broke", "switched", "misvoted", "strayed")
        return Statement("voted", self.against, self.other) if is_a_vote else None

    def weight(self, today: int) -> float:
        return SORTS[self.sort][0] * (FADING ** (today - 1 - self.day) if self.day else 1)


def findings(proof: Proof, name: str, *, until: int | None = None) -> list[Finding]:
    """Strongest first. `until` stops at that day's vote."""
    record = proof.record
    days, now = record.days, record.today.number if until is None else until
    found = [*_from_the_talk(record, name, days[now]), *_from_the_night(name, days[now - 1], days[now])]
    if until is None:
        found += _from_claims(proof, name)
    for day in days[max(1, now - MEMORY) : now]:
        found += _from_the_vote(record, name, day)
    return sorted(dict.fromkeys(found), key=lambda finding: -finding.weight(now))


def _from_claims(proof: Proof, name: str) -> Iterator[Finding]:
    record, story = proof.record, proof.record.stories[name]
    if story.roles or story.slip:
        if lie := proof.lies.get(name):
            yield Finding(f"lied_{lie}", name)
        for rivals in proof.disputes.values():
            if name in rivals and (rival := rivals[rivals[0] == name]) not in proof.lies:
                yield Finding("disputed", name, rival)
    yield from (Finding("misreported", name, wronged) for wronged in story.wronged)
    for teller, told in record.stories.items():
        if told.checks.get(name):
            yield Finding("named", name, teller)
        if told.ghosts and any(at == name for _, at in told.ghosts):
            yield Finding("haunted", name, teller)


def _from_the_vote(record: Record, name: str, day: Day) -> Iterator[Finding]:
    if not day.ballots or not (choice := day.ballots[0].get(name)):
        return
    prisoner = day.prisoner
    verdict = record.verdict(prisoner) if prisoner else None
    if not (verdict and choice == prisoner):
        promised = day.promises.get(name)
        meant = [promised] if promised else day.accused_by(name)
        if meant and choice not in meant and not record.may_abandon(meant[-1]):
            yield Finding("broke" if promised else "switched", name, choice, meant[-1], day.number)
    if not prisoner:
        return
    if verdict:
        if Statement("trust", prisoner) in record.stories[name].said:
            yield Finding("shielded", name, prisoner, day=day.number)
        if all(ballot[name] != prisoner for ballot in day.ballots):
            yield Finding("spared", name, choice, prisoner, day.number)
    elif verdict is False:
        if day.accusers.get(prisoner, [None])[0] == name:
            yield Finding("misled", name, prisoner, day=day.number)
        elif choice == prisoner:
            yield Finding("misvoted", name, prisoner, day=day.number)
    if list(day.ballots[0].values()).count(choice) == 1:
        yield Finding("strayed", name, choice, day=day.number)


def _from_the_night(name: str, eve: Day, day: Day) -> Iterator[Finding]:
    if day.victim and day.victim in eve.accusers.get(name, ()):
        yield Finding("silenced", name, day.victim)
    if name in eve.passed:
        yield Finding("silent", name)
    elif eve.number and eve.speeches and name not in eve.stances and name not in day.stances:
        yield Finding("fenced", name)


def _from_the_talk(record: Record, name: str, day: Day) -> Iterator[Finding]:
    if name in day.passed:
        yield Finding("silent", name)
    if name not in day.stances or record.stories[name].public_role:
        return
    targets = day.accused_by(name)
    if len(targets) > 1:
        yield Finding("scattered", name, targets[0], targets[1])
    elif targets and day.accusers[targets[0]][0] != name:
        yield Finding("followed", name, targets[0])
    elif targets and day.number == 1 and targets[0] not in day.accusers.get(name, ()):
        yield Finding("hasty", name, targets[0])
