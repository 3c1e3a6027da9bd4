"""How anybody on the town's side plays. Each role's tactics change a part of this."""

from collections.abc import Callable, Iterator
from functools import cached_property

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.mind import Mind
from llm_town.rules.questions import Question
from llm_town.rules.statements import Statement
from llm_town.talk.wording import Remark, remark

# What bends a vote, beside the chance that its target is a killer. Together they keep the default table even.
KEPT_WORD = 0.5
PROMISED = 1.6
"""A promise binds this much more than an accusation."""
SWAY = 2.0
"""The pull of a damning case. It goes by the square of the weight, so that quibbles do not add up to one."""
DAMNING = 0.7
ECLIPSE = 0.5
"""How far a damning case puts the earlier ones out of mind."""
BACKLASH = 0.4
"""How far a false reason pulls towards its speaker, and away from its target."""
DISBELIEF = 0.65
"""A claim that nobody disputes stands until its maker is this suspect."""
PLEA = 0.12
PLAUSIBLE = 0.1
"""Less suspicion than this damps all that pulls towards a player."""
CONFORMITY = 0.4
CLOSING_RANKS = 2.0
"""The crowd's pull after a first ballot, or in danger, when a lone vote is wasted."""
REQUEST = 0.9
"""What a trusted player's request adds to a night's choice."""


class Tactics:
    """A choice of kind `vote` is rated by `rate_vote`, option by option, and so for every kind."""

    eagerness = 0.08
    """Roughly, the chance of wanting to cut in unprovoked, in one round of the table."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    # Whom to vote out

    def aim(self, name: str) -> float:
        """How much this seat wants that player out, up to 1. Below 0, it wants them kept."""
        belief = self.mind.belief
        suspicion = belief.suspicion[name]
        if name in belief.proof.lies:
            return max(suspicion, 0.1)
        if suspicion < DISBELIEF and (role := self._undisputed_role(name)):
            # A true claimant is too useful to lose, and a rival or a verdict will show up a false one.
            return -0.3 if role == self.mind.record.doer("checked") else suspicion / 2
        return suspicion if suspicion > 0.02 else -0.5

    def _undisputed_role(self, name: str) -> str | None:
        mind = self.mind
        role = mind.record.stories[name].public_role
        if not mind.record.is_special(role):
            return None
        rivals = mind.proof.disputes.get(role or "", ())
        return role if all(rival == name or rival in mind.proof.lies for rival in rivals) else None

    def reason(self, name: str) -> str:
        mind = self.mind
        known = mind.proof.certain.get(name)
        if known is None:
            percent = round(100 * mind.belief.suspicion[name])
            return f"I put the chance that {name} is {mind.killer_word} at {percent}%."
        return f"I know that {name} is {'' if known else 'not '}{mind.killer_word}."

    @property
    def stance(self) -> str | None:
        """Whom this seat last spoke against today."""
        return self.mind.today.stances.get(self.mind.me)

    @cached_property
    def leaning(self) -> dict[str, float]:
        """The aim, bent by the cases made, by where the votes are going, and by the seat's own nature."""
        mind, bent = self.mind, dict.fromkeys(self.mind.view.names, 0.0)
        for name, pull in (*self._pull_of_cases(), *self._pull_of_the_crowd(), *self._own_pull()):
            bent[name] += pull
        found = {}
        for name in mind.others:
            found[name] = aim = self.aim(name)
            if aim > 0:
                found[name] = max(aim / 10, aim + self.is_caught(name) + min(1, aim / PLAUSIBLE) * bent[name])
        return found

    def _pull_of_cases(self) -> Iterator[tuple[str, float]]:
        mind = self.mind
        freshness = 1.0
        for case in reversed(mind.opinion.cases):
            if case.weight:
                force = min(1, case.weight / DAMNING) ** 2
                yield (
                    case.suspect,
                    SWAY * force * freshness * (case.speaker != mind.me) * self.heed(case.speaker),
                )
                freshness *= 1 - ECLIPSE * force
            elif case.merit == "false" and mind.character.skill.guile:
                yield from ((case.speaker, BACKLASH), (case.suspect, -BACKLASH))
        for appeal, pleaders in mind.today.appeals.items():
            if appeal.value == "spare" and appeal.about in mind.others:
                pull = sum(KEPT_WORD if name == mind.me else PLEA * self.trust(name) for name in pleaders)
                yield appeal.about, -pull

    def _pull_of_the_crowd(self) -> Iterator[tuple[str, float]]:
        mind, today = self.mind, self.mind.today
        votes = today.ballots[-1] if today.ballots else today.stances
        usual = mind.character.skill.teamwork + CONFORMITY * (mind.temper.crowd - 1)
        strength = CLOSING_RANKS if today.ballots or self._must_close_ranks else usual
        for voter, choice in votes.items():
            if choice and voter != mind.me:
                yield choice, strength * self.trust(voter) / len(mind.others)

    @property
    def _must_close_ranks(self) -> bool:
        """Whether scattered votes would lose this seat, or somebody whom it cannot spare."""
        stances = list(self.mind.today.stances.values())
        threatened = (name for name in self.mind.others if stances.count(name) > 1)
        return self.mind.in_danger or any(self._undisputed_role(name) for name in threatened)

    def _own_pull(self) -> Iterator[tuple[str, float]]:
        mind, temper = self.mind, self.mind.temper
        for name in mind.others:
            yield name, mind.character.skill.hunch * mind.hunches[name] ** 2
        if temper.grudge:
            yield from ((name, temper.grudge) for name in mind.enemies)
        if self.stance and not mind.today.ballots:
            is_promised = mind.today.promises.get(mind.me) == self.stance
            yield self.stance, KEPT_WORD * temper.resolve * (PROMISED if is_promised else 1)

    def is_caught(self, name: str) -> bool:
        """No hunch outweighs proof, or a confession."""
        proof = self.mind.proof
        return proof.certain.get(name, proof.lies.get(name) == "confession")

    def heed(self, name: str) -> float:
        """How far this player is taken to be on the seat's side."""
        return self.mind.belief.credit(name)

    def trust(self, name: str) -> float:
        """What this player's bare word is worth."""
        return self.heed(name) * self.mind.opinion.standing[name]

    def believes(self, name: str) -> bool:
        """Whether it would say that it takes this player's claim for true."""
        return self.mind.belief.credit(name) > 0.5

    def would_join(self, name: str, leader: str) -> bool:
        """Whether it would follow a call to vote against this player."""
        if name not in self.suspects:
            return False
        behind = self.leaning[self.suspects[0]] - self.leaning[name]
        return behind <= (0.12 + 0.03 * self.mind.temper.crowd) * self.trust(leader)

    def would_defend(self, name: str) -> bool:
        """Whether it would question a case against this player."""
        return name not in self.suspects[:3] and not self.mind.record.named_by(name)

    @cached_property
    def suspects(self) -> list[str]:
        """Those whom the seat would vote out, first choice first."""
        leaning = self.leaning
        return sorted((name for name in leaning if leaning[name] > 0), key=lambda name: -leaning[name])

    def would_vouch(self, name: str) -> bool:
        belief = self.mind.belief
        return belief.suspicion[name] < 0.08 and belief.credit(name) > 0.8 and name not in self.suspects[:1]

    # Choices

    def choices(self, question: Question) -> Iterator[Idea]:
        rate: Callable[[str], Rating] = getattr(self, f"rate_{question.kind}", self._rate_blindly)
        lapse = self.mind.character.skill.lapse
        is_careless = lapse and self.mind.dice.chance(lapse)
        for option in question.options:
            worth, why = rate(option)
            if is_careless and worth > 0:
                worth = self.mind.whim(1)
            yield Idea(option, worth, why, choice=option)
        if question.optional:
            yield Idea("nobody", *self.rate_declining(question.kind))

    def _rate_blindly(self, option: str) -> Rating:
        return 0.4 + self.mind.whim(0.2), "One is as good as another."

    def rate_declining(self, kind: str) -> Rating:
        return -0.1, "To do nothing gains nothing."

    def rate_vote(self, name: str) -> Rating:
        return self.leaning[name], self.reason(name)

    def rate_check(self, name: str) -> Rating:
        mind = self.mind
        if name in mind.record.checks:
            return -2, f"I have checked {name} already."
        if mind.proof.certain.get(name) is not None:
            return -1, f"I know about {name} already."
        if asked := self.requested("check", name):
            return 0.2 + mind.belief.suspicion[name] + asked, f"I was asked to check {name}."
        return 0.2 + mind.belief.suspicion[name] + mind.whim(0.1), self.reason(name)

    def requested(self, deed: str, name: str) -> float:
        """The worth of doing to this player what was asked for yesterday."""
        return REQUEST * max(map(self.trust, self.mind.urging("request", name, deed)), default=0)

    def rate_protect(self, name: str) -> Rating:
        """Guess the victim: a credible informant, else somebody whom the table trusts."""
        mind, record = self.mind, self.mind.record
        if name == mind.me:
            return 0.4 + 0.4 * bool(mind.story.public_role) + mind.whim(0.2), "I am no use to anybody dead."
        credit = mind.belief.credit(name)
        if credit < 0.3:
            return -0.5, f"{name} is not worth saving."
        if record.is_special(role := record.stories[name].public_role):
            value = 1.3 if role == record.doer("checked") else 0.7
            return value * credit, f"{name} has claimed a role, and will be a target."
        if asked := self.requested("protect", name):
            return 0.35 * credit + asked, f"I was asked to protect {name}."
        return 0.35 * credit + mind.whim(0.25), f"{name} may be the next victim."

    # Talk

    def cover(self) -> str | None:
        """The role to give, if it gives one."""
        return self.mind.story.public_role or self.mind.view.role.id

    def disclosures(self) -> Iterator[Idea]:
        """Secrets that might be told now, each worth what the moment makes it."""
        mind = self.mind
        if mind.story.public_role:
            return
        claim = mind.state("role", mind.me, mind.view.role.id)
        for name in self.impostors:
            remarks = [claim, remark("accuse.impostor", Statement("accuse", name), who=name)]
            yield Idea(f"expose {name}", 1.5, f"{name} has claimed my role.", remarks)
            yield Idea(
                "claim my role",
                1.2,
                f"{name} has claimed my role.",
                [claim, remark("small.compare", who=name)],
            )
        if mind.in_danger:
            worth = 1.1 if mind.record.is_special(mind.view.role.id) else 0.45
            yield Idea("claim my role", worth, "It may save me from the vote.", [claim, remark("small.warn")])

    @property
    def impostors(self) -> list[str]:
        """The living who have told the table that they hold the one card that this seat holds."""
        mind, mine = self.mind, self.mind.view.role.id
        if mind.record.seated.counts[mine] > 1:
            return []
        return [name for name in mind.others if mind.record.stories[name].public_role == mine]

    def report(self, role: str, checks: dict[str, bool]) -> list[Remark]:
        """Claim a role that checks, and tell what the table has not heard of it: a catch before all else."""
        mind = self.mind
        results = [mind.state("checked", name, "mafia" if checks[name] else "clear") for name in checks]
        news = [said for said in results if not mind.has_told(said.statements[0])]
        news = [said for said in news if said.statements[0].about in mind.others]
        catches = [said for said in news if checks[said.statements[0].about]]
        remarks = [] if mind.story.public_role == role else [mind.state("role", mind.me, role)]
        if catches:
            name = catches[0].statements[0].about
            return [*remarks, catches[0], remark("accuse.formal", Statement("accuse", name), who=name)]
        return [*remarks, *news[-2:]]

    def whispers(self) -> Iterator[Idea]:
        """Win an undecided player's vote. A few do so each day."""
        mind = self.mind
        for suspect in self.suspects[:1]:
            free = [name for name in mind.others if name != suspect and name not in mind.today.stances]
            trusted = sorted(free, key=self.leaning.__getitem__)[: len(free) // 2 + 1]
            for listener in mind.dice.shuffled(trusted)[:1]:
                remarks = [remark("accuse.aside", Statement("accuse", suspect), who=listener, other=suspect)]
                worth = 0.6 if mind.dice.chance(1.5 / len(mind.others)) else -0.1
                yield Idea(f"whisper to {listener}", worth, f"I need {listener}'s vote.", remarks, listener)
