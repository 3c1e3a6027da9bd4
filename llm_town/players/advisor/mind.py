"""One seat at the moment of a question: what it remembers, what it believes, and what it may say."""

from functools import cached_property

from llm_town.players.deduction.belief import Belief
from llm_town.players.deduction.record import recall
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.honesty import breaches
from llm_town.rules.statements import Kind, Statement
from llm_town.rules.view import View
from llm_town.talk.wording import Remark, a_killer, stating


class Mind:
    def __init__(self, view: View, dice: Dice) -> None:
        self.view = view
        self.dice = dice
        self.me = view.me
        self.record = recall(view)
        self.today = self.record.today
        self.story = self.record.stories[self.me]
        self.others = [name for name in self.record.alive if name != self.me]
        self.killer_word = a_killer(view.rulebook.roles)

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.record)

    @cached_property
    def public(self) -> Belief:
        """What the table can work out, without this seat's secrets."""
        return Belief(recall(self.view, public=True))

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
        dice = Dice(self.today.number, self.me, self.today.victim or "", first_words)
        return {name: dice.fraction() for name in self.others}

    def whim(self, size: float) -> float:
        """A little chance, so that players in the same position do not all do the same."""
        return size * self.dice.fraction()

    def verdict(self, name: str) -> bool | None:
        """Whether the Judge has told the table that this player, now out, was a killer."""
        out = self.record.out[name]
        return self.record.roles[out.role].killer if out.role else out.mafia
