"""How likely each player is to be a killer.

Most evidence is slight, and tilts one player's odds. Claims are different: all that a claimant has reported
stands or falls together. So each claimant is supposed in turn to be honest, a killer and a Porky, the
likeliest of these theories are kept, and the answer is their weighted mean.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from llm_town.players.deduction.proof import Proof
from llm_town.players.deduction.record import BY_NIGHT

Part = Literal["town", "killer", "porky"]

MAX_THEORIES = 6
NEGLIGIBLE = 0.005

# How much likelier each of these is of a killer than of anybody else.
ATTACKED = 0.02
ACCUSED_BY_VICTIM = 1.1
VOTED_OUT_INNOCENT = 1.05
KEPT_SILENT = 1.2
NAMED_BY_KILLER = 0.15

BLUFF = 0.25
"""The chance that the killers, or the Porkies, claim a given role. Who claims first counts for nothing:
a rule that favoured the first would only teach the killers to hurry."""

INVENTED = {True: 0.35, False: 0.7}
"""The chance that an invented check is said to have caught somebody, or cleared them."""
GOODY = 0.45
"""The trust put in an untried ghost. About half of them point at a killer."""


@dataclass(slots=True)
class Theory:
    """Some suppositions, and how likely they are together."""

    weight: float
    odds: dict[str, float]
    """Of each player about whom nothing is supposed yet, relative to the others."""
    hidden: int
    """The killers among those."""
    killer: dict[str, bool]
    parts: dict[str, Part] = field(default_factory=dict)

    def branch(self, name: str, part: Part) -> "Theory":
        twin = Theory(
            self.weight, dict(self.odds), self.hidden, dict(self.killer), {**self.parts, name: part}
        )
        twin.suppose(name, part == "killer")
        return twin

    def suppose(self, name: str, killer: bool) -> None:
        if name in self.killer:
            self.weight *= self.killer[name] == killer
            return
        chance = self._chance(self.odds[name], sum(self.odds.values()))
        self.weight *= chance if killer else 1 - chance
        self.killer[name] = killer
        self.hidden -= killer
        del self.odds[name]

    def tilt(self, factors: Iterable[tuple[str, float]]) -> None:
        odds = self.odds
        for name, factor in factors:
            if name in odds:
                odds[name] *= factor

    def chances(self) -> dict[str, float]:
        total = sum(self.odds.values())
        rough = {name: self._chance(odds, total) for name, odds in self.odds.items()}
        scale = self.hidden / (sum(rough.values()) or 1)
        return {name: min(1.0, chance * scale) for name, chance in rough.items()} | self.killer

    def _chance(self, odds: float, total: float) -> float:
        """Exact when one killer is hidden or all the odds are equal, and close otherwise."""
        seats = len(self.odds)
        if not 0 < self.hidden < seats:
            return float(self.hidden > 0)
        mine = self.hidden * odds
        return mine / (mine + (total - odds) * (seats - self.hidden) / (seats - 1))


class Belief:
    def __init__(self, proof: Proof, argued: Mapping[str, float]) -> None:
        """`argued` is how the debate has tilted each player's odds."""
        self.proof = proof
        self.record = record = proof.record
        self._argued = argued
        self._town = len(record.stories) - record.killers - record.porkies

        theories = self._theories()
        total = sum(theory.weight for theory in theories)
        self.suspicion = dict.fromkeys(record.stories, 0.0)
        self._porky = dict.fromkeys(record.stories, 0.0)
        for theory in theories:
            share = theory.weight / total
            for name, chance in theory.chances().items():
                self.suspicion[name] += share * chance
            for name, part in theory.parts.items():
                if part == "porky":
                    self._porky[name] += share
        for name, chance in self.suspicion.items():
            self.suspicion[name] = round(chance, 6)

    def credit(self, name: str) -> float:
        """How far this player's word can be taken: the chance of being no killer and no lying claimant."""
        return max(0.0, 1 - self.suspicion[name] - self._porky[name])

    def _theories(self) -> list[Theory]:
        proof = self.proof
        theories = [self._first_theory()]
        tellers = [name for names in proof.claimants.values() for name in names] + list(proof.lies)
        tellers += [
            name for name in self.record.out if proof.knowledge.possible[name] <= self.record.porky_roles
        ]
        for name in dict.fromkeys(tellers):
            if name != self.record.me:
                grown = [new for old in theories for new in self._branches(old, name) if new.weight]
                grown.sort(key=lambda theory: -theory.weight)
                kept = [theory for theory in grown if theory.weight > NEGLIGIBLE * grown[0].weight]
                # If nothing fits, the likelier theories were wrong: go on without this player's word.
                theories = kept[:MAX_THEORIES] or theories
        for theory in theories:
            self._weigh_the_unheard(theory)
            for killer in (name for name, guilty in theory.killer.items() if guilty):
                theory.tilt(self.record.bonds[killer].items())
        return theories

    def _first_theory(self) -> Theory:
        """What is certain, and the slight evidence."""
        record = self.record
        settled = self.proof.certain
        odds = {name: 1.0 for name in record.stories if name not in settled}
        theory = Theory(1.0, odds, self.record.killers - sum(settled.values()), settled)
        theory.tilt(self._argued.items())
        theory.tilt(self._slight_evidence(settled))
        self._heed_ghosts(theory, record.ghosts)
        return theory

    def _slight_evidence(self, settled: dict[str, bool]) -> Iterator[tuple[str, float]]:
        record = self.record
        yield from ((name, ATTACKED) for name, out in record.out.items() if out.cause in BY_NIGHT)
        for night, pointed in record.pointings:
            if pointed.deed == "protect" and record.days[night].saved:
                yield pointed.target, ATTACKED
        for day, morrow in zip(record.days, [*record.days[1:], None], strict=True):
            for name in day.passed:
                yield name, KEPT_SILENT
            if morrow and morrow.victim in day.stances:
                yield day.stances[morrow.victim], ACCUSED_BY_VICTIM
            if day.prisoner and settled.get(day.prisoner) is False:
                for voter, choice in day.ballots[0].items():
                    if choice == day.prisoner:
                        yield voter, VOTED_OUT_INNOCENT

    def _branches(self, theory: Theory, name: str) -> Iterator[Theory]:
        proof, story = self.proof, self.record.stories[name]
        porkies_left = self.record.porkies - list(theory.parts.values()).count("porky")
        as_porky = porkies_left / (self._town + porkies_left) if proof.may_be_porky(name) else 0.0
        if proof.knowledge.is_town(name) is not False:
            honest = theory.branch(name, "town")
            honest.weight *= 1 - as_porky
            yield self._take_at_their_word(honest, name)
        if self.record.known.get(name, True):
            killer = theory.branch(name, "killer")
            killer.weight *= self._bluff(name, among=self.record.killers)
            killer.tilt([(target, NAMED_BY_KILLER) for target, caught in story.checks.items() if caught])
            yield killer
        if as_porky:
            porky = theory.branch(name, "porky")
            porky.weight *= as_porky * self._bluff(name, among=self.record.porkies)
            for about, guilty in story.inverted if proof.enforced else ():
                porky.suppose(about, guilty)
            yield porky

    def _take_at_their_word(self, theory: Theory, name: str) -> Theory:
        record, proof, story = self.record, self.proof, self.record.stories[name]
        town_lie = 0.0 if proof.is_binding else 0.002
        role = story.roles[-1] if story.roles else ""
        holders = [other for other in proof.claimants.get(role, ()) if theory.parts.get(other) == "town"]
        cards_left = record.seated.counts.get(role, 0) - len(holders) + 1
        if name in proof.lies or cards_left <= 0:
            theory.weight *= town_lie
            return theory
        theory.weight *= cards_left / self._town
        for target, caught in story.checks.items():
            theory.suppose(target, caught)
        self._heed_ghosts(theory, story.ghosts)
        return theory

    def _bluff(self, name: str, among: int) -> float:
        story = self.record.stories[name]
        chance = BLUFF / among
        for caught in story.checks.values():
            chance *= INVENTED[caught]
        return chance

    def _weigh_the_unheard(self, theory: Theory) -> None:
        """If all who claim a role are lying, its holder has let them: likely only if the holder is out."""
        record = self.record
        gone = len(record.out) / len(record.stories)
        for role, names in self.proof.claimants.items():
            is_mine = record.me and role in record.knowledge.possible[record.me]
            if not is_mine and all(theory.parts.get(name) != "town" for name in names):
                theory.weight *= min(1.0, 0.25 + gone)

    def _heed_ghosts(self, theory: Theory, ghosts: Sequence[tuple[str | None, str]]) -> None:
        """A ghost always tells the truth or never does, so a verdict on one answer settles its others."""
        for ghost, pointed in dict.fromkeys(ghosts):
            tested = [theory.killer[at] for by, at in ghosts if by and by == ghost and at in theory.killer]
            goody = GOODY if not tested else 0.98 if tested[0] else 0.02
            theory.tilt([(pointed, goody / (1 - goody) * self._town / self.record.killers)])
