"""What all the kinds of reply share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from llm_town.players.advisor.floor import accusation
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.inquiry import Inquiry
from llm_town.players.advisor.replies.topics import topics
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.statements import Kind, Statement
from llm_town.talk.english.subjects import subject
from llm_town.talk.wording import Remark, called, remark

DODGE = 0.0
"""The worth of a reply that is beside the point. It is for a seat whose rule leaves it no straight answer."""


class Replies:
    """The ways to answer one speech."""

    def __init__(self, tactics: Tactics, inquiry: Inquiry) -> None:
        self.tactics = tactics
        self.mind = tactics.mind
        self.inquiry = inquiry
        self.asker = inquiry.asker
        self.named = inquiry.named

    def idea(self, label: str, worth: float, *remarks: Remark, why: str = "") -> Idea:
        return Idea(label, worth + self.mind.whim(0.15), why or f"{self.asker} asked me.", remarks)

    def to_asker(self, key: str, *statements: Statement, other: str = "", **slots: str) -> Remark:
        return Remark(key, statements, {"who": self.asker, "other": other, **slots})

    def saying(self, label: str, key: str, **slots: str) -> Idea:
        """A reply of one phrase."""
        return self.idea(label, 0.6, Remark(key, (), {"who": self.asker, "other": "", **slots}))

    def topic(self, table: str) -> str | None:
        """The first list of this table that the line's key words call for."""
        return next(topics(table, self.inquiry.text), None)

    def called(self, name: str) -> str:
        """A player as the object of a sentence that is said to the asker."""
        return {self.asker: "you", self.mind.me: "me"}.get(name, name)

    @property
    def subject(self) -> str:
        return subject(self.inquiry.text, self.mind.view.names)

    @property
    def third_parties(self) -> list[str]:
        """The living whom it is about, other than the two who are talking."""
        return [name for name in self.named if name in self.mind.others and name != self.asker]

    @property
    def in_question(self) -> str | None:
        """The living player whom it is about, or else the one whom this seat has spoken against."""
        return next((name for name in self.named if name in self.mind.others), self.tactics.stance)

    @property
    def most_accused(self) -> str | None:
        tally = Counter(self.mind.opinion.record.today.stances.values())
        return next((name for name, _ in tally.most_common(1)), None)

    def doubts_of(self, name: str, most: int = 1) -> list[Remark]:
        """What the record holds against a third player, told as an answer and not pressed as a case."""
        found = grounds(self.mind, name) if name != self.asker else []
        return [replace(ground.remark, appeals=()) for ground in found[:most]]

    def weighing(self, name: str) -> list[Remark]:
        """How a living player stands with this seat, in words that every role may use."""
        doubts, other = self.doubts_of(name), self.called(name)
        if name == self.tactics.stance or name in self.tactics.suspects[:2]:
            return [self.to_asker("reply.high_on_my_list", other=other), *doubts]
        return [self.to_asker("reply.one_doubt" if doubts else "reply.low_on_my_list", other=other), *doubts]

    def vouching(self, name: str) -> Remark:
        if name == self.asker:
            return self.to_asker("reply.trust_you", Statement("trust", name))
        return self.mind.state("trust", name)

    def case_against(self, name: str) -> tuple[float, list[Remark]]:
        """The name first, as that is what was asked, and then the reason."""
        weight, remarks = accusation(self.mind, name)
        charge = Statement("accuse", name)
        if self.mind.prefers_a_promise(name):
            if name == self.asker:
                return weight, [self.to_asker("reply.vote_for_you", Statement("intends", name))]
            return weight, [self.to_asker("reply.gladly"), self.mind.state("intends", name), *remarks[:-1]]
        if name == self.asker:
            return weight, [self.to_asker("accuse.you", charge)]
        reason = remarks[:-1] or [remark("small.heard_why" if grounds(self.mind, name) else "small.no_proof")]
        return weight, [self.to_asker("accuse.answer", charge, other=name), *reason]

    def naming(self, label: str, worth: float, *first: Remark) -> Iterator[Idea]:
        """Some words, and then the seat's own suspect. Failing that, the words alone."""
        for name in self.tactics.suspects[:1]:
            if name != self.asker:
                kind: Kind = "intends" if self.mind.prefers_a_promise(name) else "accuse"
                yield self.idea(f"{label} and name {name}", worth, *first, self.mind.state(kind, name))
        yield self.idea(label, worth - 0.2, *first)

    def pointing_elsewhere(self, first: Remark) -> Iterator[Idea]:
        if (stance := self.tactics.stance) and stance not in (self.asker, *self.named):
            instead = remark("accuse.instead", Statement("accuse", stance), who=stance)
            yield self.idea(f"point to {stance}", 0.5, first, instead)

    def telling_my_role(self, worth: float) -> Iterator[Idea]:
        if cover := self.tactics.cover():
            title = called(self.mind.view.rulebook.roles[cover])
            claim = self.to_asker("reply.role", Statement("role", self.mind.me, cover), role=title)
            yield self.idea("tell my role", worth, claim)
