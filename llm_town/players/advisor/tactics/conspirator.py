"""How anybody on the Mafia's side plays: go where the table's suspicion goes, and bluff when it pays."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.dice import Dice
from llm_town.rules.events import Agreed
from llm_town.rules.statements import Statement
from llm_town.talk.wording import called, remark

DOOMED = 0.75
"""A partner whom the table suspects this much cannot be saved."""
EXPENDABLE = 0.45
"""The same where there are other partners, who must be kept clean."""
CROWDED = 9
"""With more players alive than this, a wasted night costs less than an informant left alive."""


class Conspirator(Tactics):
    @cached_property
    def partners(self) -> list[str]:
        return [name for name in self.mind.others if self.mind.record.known.get(name)]

    @property
    def bloc(self) -> list[str]:
        return [self.mind.me, *self.partners]

    def would_sacrifice(self, partner: str) -> bool:
        """To vote with the town against a lost partner buys trust, unless the killers can carry the vote."""
        mind = self.mind
        if 2 * len(self.bloc) + 1 >= len(mind.record.alive):
            return False
        votes = mind.today.ballots[-1] if mind.today.ballots else mind.today.stances
        tally = Counter(choice for voter, choice in votes.items() if voter not in (mind.me, partner))
        against = tally.pop(partner, 0)
        is_out_of_reach = against > max(tally.values(), default=0) + 3
        limit = DOOMED if len(self.partners) == 1 else EXPENDABLE
        return is_out_of_reach or mind.public.suspicion[partner] > limit

    def aim(self, name: str) -> float:
        mind = self.mind
        suspicion = mind.public.suspicion[name]
        if name in mind.story.checks:  # Keep to the story.
            return 1 if mind.story.checks[name] else -0.5
        if name in self.partners:
            return max(suspicion, 0.7) if self.would_sacrifice(name) else -1
        if mind.me in mind.record.stories[name].checks and name in mind.record.named_by(mind.me):
            return 0.9
        is_a_threat = mind.today.stances.get(name) in (mind.me, *self.partners)
        is_marked = any(mind.today.stances.get(partner) == name for partner in self.partners)
        return max(suspicion, 0.03) + 0.05 * is_a_threat + mind.character.skill.loyalty * is_marked

    def reason(self, name: str) -> str:
        if name in self.partners:
            return f"{name} is on my side, {'but I gain by this' if self.aim(name) > 0 else 'and must stay'}."
        return f"{name} is not one of ours, and the table may go along."

    def is_caught(self, name: str) -> bool:
        """A partner who is to be given up had better be given up plainly."""
        return name in self.partners

    def heed(self, name: str) -> float:
        return 1.5 if name in self.partners else 1.0

    def believes(self, name: str) -> bool:
        return name in self.partners or self.mind.public.credit(name) > 0.5

    def would_vouch(self, name: str) -> bool:
        if name in self.partners:
            return len(self.mind.accusers(name)) < 3 and self.aim(name) < 0 and self.mind.dice.chance(0.1)
        return self.mind.public.suspicion[name] < 0.08 and name not in self.suspects[:2]

    def rate_kill(self, name: str) -> Rating:
        mind, record = self.mind, self.mind.record
        picks = [p.target for night, p in record.pointings if night == mind.today.number and p.deed == "kill"]
        if picks and name == picks[0]:
            return 2, "We must agree, so all follow the first to point."
        worth, why = self.rate_victim(name)
        return max(0, worth) + mind.whim(0.15), why

    def rate_victim(self, name: str) -> Rating:
        mind, record = self.mind, self.mind.record
        story = record.stories[name]
        has_vouched = any(story.said.get(Statement("trust", partner)) for partner in self.partners)
        if has_vouched or name in mind.proof.lies:
            return 0.05, f"{name} is useful to us alive."
        if self.is_guarded(name):
            return 0.15, f"{name} is dangerous, but will be protected."
        trusted = 0.5 * (1 - mind.public.suspicion[name]) - 0.2 * bool(
            mind.urging("request", name, "protect")
        )
        if record.is_special(story.public_role):
            return trusted + 0.4 + 0.2 * bool(story.checks), f"{name} is too dangerous to leave."
        # Whoever votes with us may be a Porky, and whoever votes against us may know something.
        ballots = [day.ballots[0] for day in record.days[-3:] if day.ballots]
        ours = [ballot[name] in (ballot[killer] for killer in self.bloc) for ballot in ballots]
        hostile = [bool(record.known.get(ballot[name] or "")) for ballot in ballots]
        worth = trusted + 0.1 * sum(hostile) - 0.15 * sum(ours) - 0.1 * bool(story.public_role)
        return worth, f"The table will not vote {name} out for us."

    def is_guarded(self, name: str) -> bool:
        """Whether a protector is likely to be watching over this player tonight."""
        mind, record = self.mind, self.mind.record
        guard, role = record.doer("protected"), record.stories[name].public_role
        if len(record.alive) > CROWDED and role != guard:
            return False
        if self.was_saved(name):
            return True
        if not guard or not record.is_special(role):
            return False
        if role == guard:
            return True
        mourned = [record.stories[gone].public_role for gone in record.out if not record.known.get(gone)]
        possible = (record.knowledge.possible[other] for other in mind.others)
        is_there = guard not in mourned and any(guard in roles for roles in possible)
        # Every killer makes the same throw, so that they agree.
        dice = Dice(mind.today.number, *record.alive)
        return is_there and dice.chance(len(record.alive) / len(record.stories))

    def was_saved(self, name: str) -> bool:
        """Whether last night's attempt on this player failed."""
        eve = self.mind.record.days[-2]
        return eve.saved and self.mind.view.of(Agreed)[eve.number - 1].victim == name

    def cover(self) -> str | None:
        roles = self.mind.record.roles
        ordinary = (id for id, role in roles.items() if role.side == "town" and not role.night)
        return self.mind.story.public_role or next(ordinary, None)

    def disclosures(self) -> Iterator[Idea]:
        mind, record = self.mind, self.mind.record
        checker, claimed = record.doer("checked"), mind.story.public_role
        if not mind.character.skill.guile and claimed != checker:
            checker = None
        if checker and claimed == checker:
            if len(mind.story.checks) < mind.today.number and not self._has_reported_today():
                yield from self._bluff(checker, "report a false check", 1.2)
        elif not claimed:
            if checker and all(record.stories[name].public_role != checker for name in self.partners):
                yield from self._bluff(checker, "make a false claim", self._worth_of_bluffing(checker))
            if mind.in_danger:
                yield from self._escapes()

    def _escapes(self) -> Iterator[Idea]:
        """Claim a role too useful to vote out. Its holder is gone, or must come into the open to object."""
        mind, record, proof = self.mind, self.mind.record, self.mind.opinion.proof
        for id, role in record.roles.items():
            is_open = id not in proof.claimants and id in proof.knowledge.possible[mind.me]
            if role.side == "town" and is_open and id != record.doer("checked") and not role.leaves_by:
                worth = 0.9 + 0.2 * (id == record.doer("protected")) + mind.whim(0.4) if role.night else 0.45
                remarks = [mind.state("role", mind.me, id), remark("small.warn")]
                yield Idea(f"claim to be {called(role)}", worth, "It may save me from the vote.", remarks)

    def _has_reported_today(self) -> bool:
        mine = (speech for speech in self.mind.today.speeches if speech.speaker == self.mind.me)
        return any(said.kind == "checked" for speech in mine for said in speech.statements)

    def _worth_of_bluffing(self, checker: str) -> float:
        mind, record = self.mind, self.mind.record
        if any(teller in mind.others for teller in record.named_by(mind.me)):
            return 1.1 + mind.whim(0.8)
        proof = mind.opinion.proof
        if checker in proof.claimants or checker not in proof.knowledge.possible[mind.me]:
            return -0.5
        one_mistake_wins = len(record.alive) <= 2 * len(self.bloc) + 2
        if mind.in_danger or one_mistake_wins:
            return 0.3 + mind.temper.bluff + mind.whim(0.9)
        return 0.9 if mind.dice.chance(0.01 + mind.temper.bluff / 3) else -0.2

    def _bluff(self, checker: str, label: str, worth: float) -> Iterator[Idea]:
        """Invent one more check: of the accuser if there is one, else of whoever is easiest to sell."""
        mind = self.mind
        if worth < 0:
            return
        unchecked = [name for name in self.suspects if name not in (*mind.story.checks, *self.partners)]
        if unchecked and not any(mind.story.checks.get(name) for name in mind.others):
            invented = {unchecked[0]: True}
        else:
            invented = {name: False for name in (*self.partners, *unchecked) if name not in mind.story.checks}
        for name in list(invented)[:1]:
            remarks = self.report(checker, {name: invented[name]})
            yield Idea(label, worth, "A bold lie may turn the vote.", remarks)

    def whispers(self) -> Iterator[Idea]:
        yield from super().whispers()
        mind = self.mind
        for suspect in [name for name in self.suspects[:1] if name not in self.partners]:
            for partner in [name for name in self.partners if mind.today.stances.get(name) != suspect][:1]:
                remarks = [remark("small.plot", who=partner, other=suspect)]
                worth, why = 0.3 + mind.whim(0.3), "Our votes must go together."
                yield Idea(f"pass {partner} a note", worth, why, remarks, partner, note=True)
