"""Answers to what a player means to do, or to how they read the day's talk."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies


class Schemes(Replies):
    def follow(self) -> Iterator[Idea]:
        """I will vote as that player does."""
        if self.third_parties:
            yield self.saying("warn against following", "plan.follow", other=self.third_parties[0])
        else:
            key = "plan.follow_me" if self.inquiry.is_about_me else "plan.follow_the_crowd"
            yield from self.naming("give a lead", 0.7, self.to_asker(key))

    def own_defence(self) -> Iterator[Idea]:
        """Why would I do that, if I were a killer?"""
        yield self.idea(
            "weigh the defence", 0.7, self.to_asker("reply.own_defence"), *self.weighing(self.asker)
        )

    def seance(self) -> Iterator[Idea]:
        """Let the Witch ask a ghost."""
        yield self.saying(
            "answer the request", "plan.seance" if self.mind.record.doer("ghost") else "plan.nobody_can"
        )

    def relay(self) -> Iterator[Idea]:
        """Make that player answer."""
        for name in self.third_parties[:1]:
            yield self.saying(f"press {name}", "plan.relay", other=name)
        yield from self.naming("speak up", 0.4, self.to_asker("reply.summoned"))

    def advocate(self) -> Iterator[Idea]:
        """What can be said for that player?"""
        name = next(iter(self.third_parties), None) or self.most_accused or self.asker
        yield self.saying("argue the other side", "reply.advocate", other=self.called(name))

    def why_not(self) -> Iterator[Idea]:
        """Why this player, when that one did the same?"""
        stance = self.tactics.stance
        for name in [name for name in self.third_parties if name != stance][-1:] if stance else []:
            yield self.saying("grant the point", "reply.why_not", other=self.called(stance or ""), third=name)
        yield self.idea("grant that it is thin", 0.4, self.to_asker("reply.same_measure"))

    def wagon(self) -> Iterator[Idea]:
        """The votes are piling up too easily."""
        name = self.most_accused
        if name is None:
            yield self.idea("keep an eye out", 0.6, self.to_asker("reply.same_measure"))
        elif name == self.mind.me:
            yield self.saying("welcome the doubt", "reply.wagon_on_me")
        else:
            key = "reply.on_the_wagon" if name == self.tactics.stance else "reply.wagon"
            yield self.saying("weigh the rush", key, other=self.called(name))

    def rethink(self) -> Iterator[Idea]:
        """That case is poor, so think again."""
        if self.inquiry.is_to_me or self.inquiry.is_about_me or not self.third_parties:
            yield self.saying("promise an open mind", "reply.rethink")
        else:
            yield self.saying("ask for second thoughts", "reply.rethink_other", other=self.third_parties[0])

    def should_claim(self) -> Iterator[Idea]:
        name = next(iter(self.third_parties), None) or self.most_accused or self.asker
        key = "plan.claim_now" if name == self.most_accused else "plan.claim_later"
        yield self.saying("weigh the demand", key, other=self.called(name))

    def porky_hunt(self) -> Iterator[Idea]:
        yield self.saying(
            "weigh the plan", "plan.porky_hunt" if self.mind.record.porkies else "plan.no_porky"
        )

    def contingency(self) -> Iterator[Idea]:
        """If that player proves innocent, then."""
        key = "plan.contingency_me" if self.inquiry.is_about_me else "plan.contingency"
        yield self.saying("wait for the verdict", key)
