"""One seat at the moment of a question: what it remembers, what it believes, and what it may say."""

from functools import cached_property, lru_cache
from typing import Literal

from llm_town.players.advisor.character import USUAL, Character
from llm_town.players.deduction.belief import Belief
from llm_town.players.deduction.findings import Finding
from llm_town.players.deduction.memory import public_opinion, recall
from llm_town.players.deduction.opinion import Opinion
from llm_town.players.deduction.proof import Proof
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.honesty import breaches
from llm_town.rules.statements import Appeal, Kind, Statement
from llm_town.rules.view import View
from llm_town.talk.wording import Remark, a_killer, stating

GLARING = 0.7
"""Nobody overlooks a finding of this weight."""


class Mind:
    def __init__(self, view: View, dice: Dice, character: Character = USUAL) -> None:
        self.view = view
        self.dice = dice
        self.character = character
        self.temper = character.temper
        self.me = view.me
        self.record = recall(view)
        self.today = self.record.today
        self.story = self.record.stories[self.me]
        self.others = [name for name in self.record.alive if name != self.me]

    @cached_property
    def killer_word(self) -> str:
        return a_killer(self.view.rulebook.roles)

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.record)

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.proof, self.opinion.argued)

    @cached_property
    def opinion(self) -> Opinion:
        return public_opinion(self.view)

    @property
    def public(self) -> Belief:
        """What the table can work out, without this seat's secrets."""
        return self.opinion.belief

    @cached_property
    def heard(self) -> tuple[list[str], list[str]]:
        """The speeches of today, and of the two days before."""
        earlier = [speech.text for day in self.record.days[-3:-1] for speech in day.speeches]
        return [speech.text for speech in self.today.speeches], earlier

    def accusers(self, name: str) -> list[str]:
        return self.today.accusers.get(name, [])

    @cached_property
    def in_danger(self) -> bool:
        """Whether today's vote looks like going against this seat."""
        if self.today.ballots:
            votes = list(self.today.ballots[-1].values())
            return votes.count(self.me) >= max(map(votes.count, self.record.alive))
        stances = list(self.today.stances.values())
        against = stances.count(self.me)
        return against >= (2 if len(self.others) < 7 else 3) and against >= max(map(stances.count, stances))

    def last_speech(self, speaker: str | None, *, accusing: bool = False) -> Speech | None:
        """That player's latest speech today, or the latest that accused this seat."""
        charge = Statement("accuse", self.me)
        for speech in reversed(self.today.speeches):
            if speech.speaker == speaker and (not accusing or charge in speech.statements):
                return speech
        return None

    def has_told(self, statement: Statement) -> bool:
        return self.story.said.get(statement, False)

    def state(self, kind: Kind, about: str, value: str | None = None) -> Remark:
        return stating(Statement(kind, about, value), self.me, self.view.rulebook.roles)

    def may_say(self, *remarks: Remark) -> bool:
        """By the role's rule, enforced or not. A Porky tells no true thing of any sort."""
        rule = self.view.role.speech
        if rule == "free" or not remarks:
            return True
        if rule == "porky" and any(part.is_fact for part in remarks):
            return False
        return not breaches(self.view, (said for part in remarks for said in part.statements))

    @cached_property
    def hunches(self) -> dict[str, float]:
        """From 0 to 1 for each player, steady through a day. Without them all would think alike."""
        first_words = self.today.speeches[0].text if self.today.speeches else ""
        return _hunches(self.today.number, self.me, self.today.victim or "", first_words, tuple(self.others))

    @property
    def is_candid(self) -> bool:
        """Whether it would name its role if asked today. The role itself has no say in this."""
        return Dice(self.today.number, "candour", self.me, *self.record.alive).chance(self.temper.candour)

    @cached_property
    def enemies(self) -> set[str]:
        """Who has accused this seat or voted against it, in the last few days."""
        days = self.record.days[-3:]
        voters = (name for day in days for votes in day.ballots for name in votes if votes[name] == self.me)
        return {*voters, *(name for day in days for name in day.accusers.get(self.me, ()))}

    def notices(self, finding: Finding) -> bool:
        """What a seat has overlooked, it goes on overlooking, and so there is something to tell it."""
        if finding.weight(self.today.number) >= GLARING or finding in self.opinion.cited:
            return True
        return _glance(self.me, finding) < self.character.skill.attention

    def urging(self, kind: Literal["request", "propose"], about: str, value: str) -> list[str]:
        """Who has made this request or proposal on the latest day of talk."""
        day = self.today if self.today.speeches else self.record.days[-2:][0]
        return day.appeals.get(Appeal(kind, about, value), [])

    def prefers_a_promise(self, name: str) -> bool:
        """To an accusation. Anybody does at times, or it would mark a seat whose rule forbids the charge."""
        return self.dice.chance(0.25) or not self.may_say(self.state("accuse", name))

    def whim(self, size: float) -> float:
        """A little chance, so that players in the same position do not all do the same."""
        return size * self.dice.fraction()


@lru_cache(maxsize=1024)
def _glance(me: str, finding: Finding) -> float:
    return Dice(finding.day, me, finding.sort, finding.against, finding.other).fraction()


@lru_cache(maxsize=256)
def _hunches(day: int, me: str, victim: str, first_words: str, names: tuple[str, ...]) -> dict[str, float]:
    dice = Dice(day, me, victim, first_words)
    return {name: dice.fraction() for name in names}
