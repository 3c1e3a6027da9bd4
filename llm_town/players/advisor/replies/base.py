"""What all the kinds of reply share."""

from collections.abc import Iterator

from llm_town.players.advisor.floor import accusation
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.inquiry import Inquiry
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.statements import Statement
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
                yield self.idea(f"{label} and name {name}", worth, *first, self.mind.state("accuse", name))
        yield self.idea(label, worth - 0.2, *first)

    def pointing_elsewhere(self, first: Remark) -> Iterator[Idea]:
        if (stance := self.tactics.stance) and stance not in (self.asker, *self.named):
            instead = remark("accuse.instead", Statement("accuse", stance), who=stance)
            yield self.idea(f"point to {stance}", 0.5, first, instead)

    def telling_my_role(self, worth: float) -> Iterator[Idea]:
        if cover := self.tactics.cover():
            title = called(self.mind.view.rulebook.roles[cover])
            claim = self.to_asker("reply.role", Statement("role", self.mind.me, cover), other=title)
            yield self.idea("tell my role", worth, claim)
