"""Answers to a challenge of the seat's own words and votes. They go by what it really said."""

from collections.abc import Iterator

from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.players.advisor.replies.opinions import Opinions
from llm_town.players.deduction.record import targets
from llm_town.rules.questions import ACCUSING
from llm_town.rules.statements import Statement
from llm_town.talk.english.names import named
from llm_town.talk.wording import Remark, remark


class Account(Replies):
    @property
    def _opinions(self) -> Opinions:
        return Opinions(self.tactics, self.inquiry)

    @property
    def _past_vote(self) -> str | None:
        """Whom the seat voted for: the one who is asked about, or else the last."""
        votes = [
            vote for day in self.mind.record.days for cast in day.ballots if (vote := cast.get(self.mind.me))
        ]
        return next(reversed([vote for vote in votes if vote in self.named] or votes), None)

    @property
    def _targets_today(self) -> list[str]:
        own = (speech for speech in self.mind.today.speeches if speech.speaker == self.mind.me)
        return list(dict.fromkeys(name for speech in own for name in targets(speech)))

    def _has_stood_by(self, name: str) -> bool:
        """By vouching or pleading, or by speaking of them today, while accused, without joining in."""
        mind = self.mind
        if mind.has_told(Statement("trust", name)) or mind.me in mind.urging("propose", name, "spare"):
            return True
        own = (
            it for it in mind.today.speeches if it.speaker == mind.me and not it.asks and not it.statements
        )
        is_at_issue = name in mind.today.stances.values() and name not in self._targets_today
        return is_at_issue and any(it.occasion in ACCUSING and named(it.text, [name]) for it in own)

    def _why(self, name: str) -> list[Remark]:
        if self.mind.has_told(Statement("checked", name, "mafia")):
            return [self.mind.state("checked", name, "mafia")]
        return self.doubts_of(name, most=2) or [
            self.to_asker("reply.only_a_feeling", other=self.called(name))
        ]

    def own_vote(self) -> Iterator[Idea]:
        if self.named and self.named[0] == self.tactics.stance != self._past_vote:
            yield from self.motive()
            return
        yield from self._opinions.vote()
        if name := self._past_vote:
            yield self.idea(
                "call it a hunch", 0.3, self.to_asker("reply.vote_hunch", other=self.called(name))
            )

    def regret(self) -> Iterator[Idea]:
        name, record = self._past_vote, self.mind.record
        if name is None or name not in record.out:
            yield from self.own_vote()
            return
        if record.verdict(name):
            vote = Statement("voted", self.mind.me, name)
            yield self.idea("cite my record", 0.7, self.to_asker("fact.my_catch", vote, other=name))
        elif record.verdict(name) is False:
            yield self.idea("admit my mistake", 0.7, self.to_asker("fact.my_mistake", other=name))
        yield self.idea("regret nothing", 0.4, self.to_asker("reply.no_regret", other=name))

    def motive(self) -> Iterator[Idea]:
        """Why do you suspect that player?"""
        name, stance = self.in_question, self.tactics.stance
        if self.named and self.named[0] in self.mind.record.out:
            yield from self.own_vote()
        elif not name:
            yield from self.restate()
        elif name == stance or self.mind.has_told(Statement("accuse", name)):
            yield self.idea("give my reason", 0.8, self.to_asker("reply.gladly"), *self._why(name))
        elif self._has_stood_by(name):
            yield from self.alliance()
        else:
            denial = self.to_asker("fact.never_accused", other=self.called(name))
            yield self.idea("say I never did", 0.7, denial, *self._position[:1] * bool(stance))
            yield self.idea(f"weigh {name}", 0.4, *self.weighing(name))

    @property
    def _position(self) -> list[Remark]:
        """Where the seat has stood today."""
        mind = self.mind
        if stance := self.tactics.stance:
            return [self.to_asker("reply.my_position", other=self.called(stance)), *self._why(stance)[:1]]
        if defended := [name for name in mind.today.accusers if self._has_stood_by(name)]:
            return [self.to_asker("reply.weak_case", other=defended[-1])]
        for speech in reversed(mind.today.speeches):
            if speech.speaker == mind.me and speech.asks:
                return [self.to_asker("fact.only_asked", other=self.called(speech.asks.to))]
        return [self.to_asker("fact.no_case_yet")]

    def restate(self) -> Iterator[Idea]:
        """What do you mean? Whom do you accuse?"""
        yield self.idea("say it again", 0.7, *self._position)
        yield from self.naming("put it plainly", 0.5, self.to_asker("reply.plainly"))

    def simpler(self) -> Iterator[Idea]:
        yield self.idea("say it simply", 0.7, self.to_asker("reply.simpler"), *self._position[:1])
        yield from self.naming("put it plainly", 0.5, self.to_asker("reply.simpler"))

    def jailing(self) -> Iterator[Idea]:
        """Why was that player voted out?"""
        days = [day for day in self.mind.record.days if day.prisoner]
        if self.named and self.named[0] not in (day.prisoner for day in days):
            yield from self._opinions.murder() if self.named[0] in self.mind.record.out else self.motive()
            return
        for day in ([day for day in days if day.prisoner in self.named] or days)[-1:]:
            name = day.prisoner or ""
            found = grounds(self.mind, name, until=day.number)
            reason = found[0].remark if found else remark("fact.jailed_on_a_hunch")
            yield self.idea("say why", 1, self.to_asker("fact.jailed", other=name), reason)
        yield from self.own_vote()

    def dodging(self) -> Iterator[Idea]:
        """It answers the last question that was put to it, as far as that is known."""
        asked = [it.asks.topic for it in self.mind.today.speeches if it.asks and it.asks.to == self.mind.me]
        topic = next((topic for topic in reversed(asked) if topic != "other"), "suspect")
        answers = {"vote": self.own_vote, "role": self._opinions.role}.get(topic, self._opinions.suspect)
        for idea in answers():
            idea.remarks = [
                self.to_asker("reply.plainly"),
                *(it for it in idea.remarks if it.key != "reply.gladly"),
            ]
            yield idea

    def summoned(self) -> Iterator[Idea]:
        """Somebody wants to hear from this seat."""
        opening = self.to_asker("reply.summoned"), self.mind.state("innocent", self.mind.me)
        if self.tactics.suspects[:1] == [self.asker]:
            yield self.idea(f"speak up and name {self.asker}", 0.7, *opening, *self.weighing(self.asker))
        yield from self.naming("speak up", 0.7, *opening)

    def said(self) -> Iterator[Idea]:
        """Did you not say so of that player?"""
        mind, name = self.mind, next(iter(self.named), None)
        if name is None:
            yield from self.restate()
            return
        if name in self._targets_today or mind.has_told(Statement("accuse", name)):
            key = "said_against"
        elif self._has_stood_by(name):
            key = "said_for"
        else:
            key = "said_nothing"
        yield self.idea("say what I said", 0.7, self.to_asker(f"fact.{key}", other=self.called(name)))
        if name in mind.others:
            yield self.idea(f"weigh {name}", 0.4, *self.weighing(name))
        yield self.idea("stand by my story", 0.1, self.to_asker("rebut.story"))

    def changed(self) -> Iterator[Idea]:
        """Why did you change your mind?"""
        mind, today, before = self.mind, self._targets_today, self._past_vote
        eve = mind.record.days[-2]
        if eve.ballots and eve.promises.get(mind.me) not in (None, eve.ballots[0].get(mind.me)):
            yield from self._opinions.vote()
        elif today and (first := today[0] if len(today) > 1 else before) and first != today[-1]:
            key = "fact.moved_on" if first in mind.record.out else "fact.moved"
            moved = self.to_asker(key, other=self.called(first), third=self.called(today[-1]))
            yield self.idea("explain the change", 0.7, moved, *self._why(today[-1])[:1])
        else:
            yield self.idea("deny any change", 0.7, self.to_asker("fact.no_change"), *self._position[:1])
        yield self.idea("defend a change of mind", 0.3, self.to_asker("reply.may_change"))

    def alliance(self) -> Iterator[Idea]:
        """Why do you stand by that player?"""
        mind, name = self.mind, next((name for name in self.named if name != self.asker), None)
        if name is None:
            yield from self._opinions.guilt()
            return
        if mind.has_told(Statement("checked", name, "clear")):
            yield self.idea("repeat my check", 0.9, mind.state("checked", name, "clear"))
        elif name == self.tactics.stance:
            yield self.idea("deny any alliance", 0.6, self.to_asker("reply.far_from_it", other=name))
        elif not self._has_stood_by(name):
            yield self.idea("deny any alliance", 0.6, self.to_asker("reply.no_pact", other=name))
        yield self.idea(f"stand by {name}", 0.4, self.to_asker("reply.needs_more", other=name))

    def following(self) -> Iterator[Idea]:
        """Have you no mind of your own?"""
        reasons = self._why(stance)[:1] if (stance := self.tactics.stance) else []
        yield self.idea("claim my own mind", 0.7, self.to_asker("reply.own_mind"), *reasons)

    def silence(self) -> Iterator[Idea]:
        yield from self.naming("explain my silence", 0.7, self.to_asker("reply.was_listening"))
