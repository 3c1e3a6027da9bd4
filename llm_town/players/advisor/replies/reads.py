"""Answers about other players: what the seat makes of them, and what would follow if."""

from collections.abc import Iterator
from dataclasses import replace

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.players.advisor.replies.chat import Chat
from llm_town.players.advisor.replies.facts import Facts
from llm_town.players.advisor.replies.opinions import Opinions
from llm_town.rules.statements import Appeal, Statement
from llm_town.talk.english.subjects import alternatives
from llm_town.talk.english.text import words
from llm_town.talk.wording import Remark, remark


class Reads(Replies):
    def read(self) -> Iterator[Idea]:
        """What do you make of that player?"""
        name = next(iter(self.named), None)
        if name not in self.mind.others:
            yield from Opinions(self.tactics, self.inquiry).opinion()
            return
        if name == self.tactics.stance or name in self.tactics.suspects[:1]:
            yield self.idea(f"accuse {name}", 0.9, *self.case_against(name)[1], why=self.tactics.reason(name))
        if self.tactics.would_vouch(name):
            yield self.idea(f"vouch for {name}", 0.8, self.vouching(name))
        yield self.idea(f"weigh {name}", 0.6, *self.weighing(name))

    def safest(self) -> Iterator[Idea]:
        """Whom do you trust?"""
        for name in [name for name in self.mind.others if self.tactics.would_vouch(name)][:2]:
            yield self.idea(f"vouch for {name}", 0.8, self.vouching(name))
        safest = next((it for it in self._by_suspicion if it not in self.tactics.suspects[:2]), "")
        answer = self.to_asker("reply.safest" if safest else "reply.no_trust", other=safest)
        yield self.idea("rule nobody out", 0.5, answer)

    def both_reads(self) -> Iterator[Idea]:
        """Whom do you suspect, and whom do you trust?"""
        for safest in [it for it in self._by_suspicion if it not in self.tactics.suspects[:2]][:1]:
            yield from self.naming("give both ends", 1.7, self.to_asker("reply.best_read", other=safest))
        yield from Opinions(self.tactics, self.inquiry).suspect()

    def two_suspects(self) -> Iterator[Idea]:
        if len(names := [name for name in self.tactics.suspects if name != self.asker][:2]) == 2:
            charges = (Statement("accuse", name) for name in names)
            both = self.to_asker("accuse.two", *charges, other=names[0], third=names[1])
            reasons = [said for name in names for said in self.doubts_of(name)]
            yield self.idea("name two", 1.7, both, *reasons or [remark("small.no_proof")])
            yield self.idea("list two", 1.5, self.to_asker("reply.two_names", other=names[0], third=names[1]))
        elif len(names := list(dict.fromkeys([*self.tactics.suspects, *self._by_suspicion[::-1]]))) > 1:
            first, second = map(self.called, names[:2])
            yield self.idea("list two", 1.5, self.to_asker("reply.two_names", other=first, third=second))
        yield from Opinions(self.tactics, self.inquiry).suspect()

    def accomplice(self) -> Iterator[Idea]:
        """Who else is in it?"""
        yield from self._after("reply.then_next")

    def if_clear(self) -> Iterator[Idea]:
        """And if that player is innocent?"""
        yield from self._after("reply.then")

    def _after(self, key: str) -> Iterator[Idea]:
        first = self.in_question
        rest = [
            name
            for name in (*self.tactics.suspects, *self._by_suspicion[::-1])
            if name not in (first, self.asker)
        ]
        if self.inquiry.is_about_me or first == self.asker:
            first = None
        for name in rest[:1]:
            answer = self.to_asker(key if first else "reply.then", other=first or "", third=name)
            yield self.idea(f"look next at {name}", 0.7, answer, *self.doubts_of(name))
        yield self.idea("think it through", 0.3, self.to_asker("reply.if_wrong"))

    @property
    def _compared(self) -> list[str]:
        """The living players whom it sets side by side, the more suspect first."""
        rivals = (name for names in self.mind.opinion.proof.disputes.values() for name in names)
        names = [name for name in self.named if name != self.asker] or list(rivals)
        if len(names) == 1 and {"me", "mine"} & set(words(self.inquiry.text)):
            names.append(self.asker)
        living = [name for name in names if name in self.mind.others]
        return sorted(living, key=lambda name: -self.tactics.leaning[name])

    def choice(self) -> Iterator[Idea]:
        """Which of these is guilty?"""
        names = self._compared
        if not names and not self.named and alternatives(self.inquiry.text, self.mind.view.names)[1:]:
            yield from Chat(self.tactics, self.inquiry).either()
            return
        if len(names) == 1 and self.inquiry.is_about_me:
            yield self.saying("pick the other", "reply.not_me", other=self.called(names[0]))
            return
        if len(names) < 2:
            yield from self.read()
            return
        worse, better = names[0], names[-1]
        if worse in self.tactics.suspects[:2]:
            yield self.idea(
                f"name {worse}", 0.8, *self.case_against(worse)[1], why=self.tactics.reason(worse)
            )
        yield self.idea(f"pick {worse}", 0.6, self._of_the_two(worse, better), *self.doubts_of(worse))

    def better(self) -> Iterator[Idea]:
        """Which of these do you believe?"""
        if len(names := self._compared) < 2:
            yield from self.read()
            return
        yield self.idea(
            f"pick {names[-1]}", 0.7, self._of_the_two(names[0], names[-1]), *self.doubts_of(names[0])
        )

    def _of_the_two(self, worse: str, better: str) -> Remark:
        return self.to_asker("reply.of_the_two", other=self.called(worse), third=self.called(better))

    def intention(self) -> Iterator[Idea]:
        """Will you vote for that player?"""
        name, target = self.in_question, self.tactics.stance or next(iter(self.tactics.suspects), None)
        if not name or not target:
            yield from Opinions(self.tactics, self.inquiry).suspect()
            return
        answer = self.to_asker("reply.yes" if name == target else "reply.not_them", other=self.called(name))
        yield self.idea(f"promise to vote for {target}", 0.7, answer, self.mind.state("intends", target))

    def certainty(self) -> Iterator[Idea]:
        """The odds are the table's, so that they give away no secret."""
        if not (name := self.in_question):
            yield self.idea("say I never did", 0.7, self.to_asker("fact.no_case_yet"))
            yield self.idea("say how sure I am", 0.4, self.to_asker("reply.not_sure"))
            return
        is_sure = name == self.tactics.stance and self.mind.public.suspicion[name] > 0.5
        chance = f"{min(95, max(5, 5 * round(20 * self.mind.public.suspicion[name])))}%"
        odds = self.to_asker("fact.odds", other=self.called(name), count=chance)
        yield self.idea("give the odds", 0.8, odds, *self.doubts_of(name))
        yield self.idea(
            "say how sure I am", 0.5, self.to_asker("reply.fairly_sure" if is_sure else "reply.not_sure")
        )

    def case(self) -> Iterator[Idea]:
        """What is there against that player?"""
        name = next(iter(self.named), None) or self.most_accused
        if name == self.mind.me:
            if self.inquiry.is_to_me:  # or it is for the others to say
                yield from Opinions(self.tactics, self.inquiry).character()
        elif name in self.mind.record.out:
            yield from Opinions(self.tactics, self.inquiry).murder()
        elif name is None:
            yield from Facts(self.tactics, self.inquiry).tally()
        elif doubts := self.doubts_of(name, most=2):
            yield self.idea("sum up the case", 0.7, self.to_asker("reply.the_case", other=name), *doubts)
        else:
            yield self.idea(
                "say there is no case", 0.7, self.to_asker("reply.no_real_case", other=self.called(name))
            )

    def last_wish(self) -> Iterator[Idea]:
        for name in self.tactics.suspects[:1]:
            yield self.idea(
                f"leave {name}'s name", 0.7, self.to_asker("reply.last_wish", other=self.called(name))
            )

    def strategy(self) -> Iterator[Idea]:
        yield from self.naming("give my plan", 0.7, self.to_asker("reply.strategy"))

    @property
    def _by_suspicion(self) -> list[str]:
        """As the table sees it, most trusted first, so that the answer gives away no secret."""
        mind, stories = self.mind, self.mind.record.stories
        others = [name for name in mind.others if name != self.asker] or mind.others
        return sorted(
            others,
            key=lambda n: (
                mind.public.suspicion[n]
                - mind.record.is_special(stories[n].public_role) * mind.public.credit(n)
            ),
        )

    def next_victim(self) -> Iterator[Idea]:
        name = self._by_suspicion[0]
        yield self.idea(f"fear for {name}", 0.7, self.to_asker("reply.next_victim", other=name))

    def as_killer(self) -> Iterator[Idea]:
        """What would you do in their place?"""
        yield self.idea("think like them", 0.7, self.to_asker("reply.as_killer", other=self._by_suspicion[0]))

    def whom_to_protect(self) -> Iterator[Idea]:
        yield self._requesting("protect", "reply.worth_guarding", self._by_suspicion[0])

    def whom_to_check(self) -> Iterator[Idea]:
        yield self._requesting("check", "reply.worth_checking", self._by_suspicion[-1])

    def _requesting(self, deed: str, key: str, name: str) -> Idea:
        wish = replace(self.to_asker(key, other=name), appeals=(Appeal("request", name, deed),))
        return self.idea(f"suggest {name}", 0.7, wish)
