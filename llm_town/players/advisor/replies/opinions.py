"""Answers about the seat itself: whom it suspects and trusts, what it did, and why."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import DODGE, Replies
from llm_town.players.advisor.replies.facts import Facts
from llm_town.players.deduction.record import Day
from llm_town.rules.statements import Statement
from llm_town.talk.wording import Remark, remark

NIGHT_DEEDS = ("checked", "protected", "ghost")


class Opinions(Replies):
    def suspect(self) -> Iterator[Idea]:
        tactics = self.tactics
        for idea in tactics.disclosures():
            if idea.worth > 1 and any(s.kind == "accuse" for said in idea.remarks for s in said.statements):
                yield idea
        for rank, name in enumerate(tactics.suspects[:2]):
            weight, remarks = self.case_against(name)
            worth = 0.4 + 0.6 * tactics.aim(name) + 0.4 * weight + 0.4 * (name == tactics.stance) - 0.2 * rank
            yield self.idea(f"name {name}", worth, *remarks, why=tactics.reason(name))
        if not tactics.stance:
            yield self.idea("name nobody yet", DODGE, self.to_asker("reply.no_suspect"))

    def vote(self) -> Iterator[Idea]:
        mind = self.mind
        cast = [
            (day, v) for day in mind.record.days for ballot in day.ballots[::-1] if (v := ballot.get(mind.me))
        ]
        if not cast:
            yield self.idea("say I have not voted", 0.6, self.to_asker("fact.no_vote"))
            yield from self.suspect()
            return
        meant = [vote for vote in cast if vote[1] in self.named]
        day, choice = (meant or cast)[-1]
        vote = Statement("voted", mind.me, choice)
        if choice == self.asker:
            owned = self.to_asker("reply.voted_you", vote)
        else:
            key = "reply.voted" if meant or not self.named else "reply.voted_other"
            owned = self.to_asker(key, vote, other=choice)
        if day.promises.get(mind.me, choice) != choice:
            yield self.idea("own up to a change", 0.8, owned, self.to_asker("fact.changed_mind"))
        yield self.idea("explain my vote", 0.7, owned, self._reason_for_vote(day, choice))
        if choice in mind.record.out and mind.record.verdict(choice) is False:
            regret = self.to_asker("fact.my_mistake", other=choice)
            yield self.idea("admit my mistake", 0.6, regret, self._reason_for_vote(day, choice))
        yield self.idea("stand by my vote", DODGE, self.to_asker("reply.own_vote"))
        yield self.idea("look ahead instead", DODGE, self.to_asker("reply.look_ahead"))

    def _reason_for_vote(self, day: Day, choice: str) -> Remark:
        mind = self.mind
        check = Statement("checked", choice, "mafia")
        tellers = [speech.speaker for speech in day.speeches if check in speech.statements]
        before = list(takewhile(lambda accuser: accuser != mind.me, day.accusers.get(choice, [])))
        if mind.me in tellers:
            return mind.state("checked", choice, "mafia")
        if tellers:
            return remark("fact.because_check", other=tellers[0])
        if choice != day.ballots[0][mind.me]:
            return remark("fact.because_narrowed")
        if choice != self.asker and (found := grounds(mind, choice, until=day.number)):
            return found[0].remark
        if choice in day.accusers.get(mind.me, ()):
            return remark("fact.because_attacked")
        if before:
            whose = "you" if before[0] == self.asker else "case"
            return remark(f"fact.because_{whose}", other=before[0])
        return remark("fact.because_guess")

    def role(self) -> Iterator[Idea]:
        """Whether it tells goes by its temper and its danger, never by its role: a silence marks nobody."""
        mind = self.mind
        if mind.in_danger:
            yield from (idea for idea in self.tactics.disclosures() if idea.worth > 0.5)
        will_tell = bool(mind.story.public_role) or mind.in_danger or mind.is_candid
        if will_tell:
            yield from self.telling_my_role(0.8)
        refusal = self.to_asker("reply.no_confirming" if self.inquiry.role else "reply.no_role")
        worth = DODGE if will_tell else 0.45
        yield self.idea("keep my role secret", worth, refusal)
        yield self.idea("say only my side", worth, refusal, mind.state("innocent", mind.me))

    def guilt(self) -> Iterator[Idea]:
        innocent = self.mind.state("innocent", self.mind.me)
        yield self.idea("deny it", 0.6, self.to_asker("reply.affronted"), innocent)
        yield self.idea("deny it curtly", 0.5, innocent)

    def character(self) -> Iterator[Idea]:
        """Why should we trust you?"""
        mind = self.mind
        for idea in self.tactics.disclosures():
            if idea.worth > 0.5:
                yield replace(idea, remarks=[self.to_asker("reply.summoned"), *idea.remarks])
        innocent = mind.state("innocent", mind.me)
        for day in mind.record.days:
            if (
                (caught := day.prisoner)
                and mind.record.verdict(caught)
                and day.ballots[0].get(mind.me) == caught
            ):
                deed = self.to_asker("fact.my_catch", Statement("voted", mind.me, caught), other=caught)
                yield self.idea("cite my record", 0.8, deed, innocent)
        if mind.story.public_role:
            yield from self.telling_my_role(0.6)
        yield self.idea("give my word", 0.5, self.to_asker("reply.my_word"), innocent)

    def story(self) -> Iterator[Idea]:
        """You are lying."""
        firm = self.to_asker("rebut.story")
        yield self.idea("stand by my story", 0.5, firm)
        yield self.idea("deny it", 0.5, firm, self.mind.state("innocent", self.mind.me))

    def murder(self) -> Iterator[Idea]:
        """Why was that player killed?"""
        days = self.mind.record.days
        if self.named and self.named[0] in (day.prisoner for day in days):
            yield from self.vote()
            return
        if not any(day.victim for day in days):
            yield from Facts(self.tactics, self.inquiry).losses()
        nights = [(eve, day.victim) for eve, day in pairwise(days) if day.victim]
        for eve, victim in ([night for night in nights if night[1] in self.named] or nights)[-1:]:
            if (suspect := eve.stances.get(victim)) in self.mind.others:
                yield self.idea("give a motive", 0.8, remark("fact.silenced", who=suspect, other=victim))
            if not suspect:
                yield self.idea("find no motive", 0.6, self.to_asker("fact.no_motive", other=victim))
            yield self.idea("guess at a motive", 0.4, self.to_asker("reply.motive", other=victim))

    def holder(self) -> Iterator[Idea]:
        """Who holds that card?"""
        role = self.mind.view.rulebook.roles.get(self.inquiry.role or "")
        if role and role.side != "town":
            yield from self.suspect()
            return
        if re.search(r"(?i)\b(is there|are there|do we (even )?have)\b", self.inquiry.text):
            yield from Facts(self.tactics, self.inquiry).cast()
        if self.inquiry.role in self.mind.opinion.proof.claimants:
            yield from Facts(self.tactics, self.inquiry).claims()
        yield self.idea("refuse to guess", 0.5, self.to_asker("reply.no_outing"))

    def timing(self) -> Iterator[Idea]:
        """Why did you not say so sooner?"""
        if self.mind.story.public_role:
            yield self.idea("explain the delay", 0.6, self.to_asker("reply.timing"))
        else:
            yield self.idea("explain my silence", 0.6, self.to_asker("reply.was_listening"))

    def alibi(self) -> Iterator[Idea]:
        yield self.idea("wave it away", 0.5, self.to_asker("reply.no_alibi"))

    def deeds(self) -> Iterator[Idea]:
        mind = self.mind
        yield from (idea for idea in self.tactics.disclosures() if idea.worth > 0.5)
        told = [said for said, aloud in mind.story.said.items() if aloud and said.kind in NIGHT_DEEDS]
        if told := [said for said in told if said.about in self.named] or told:
            report = (mind.state(said.kind, said.about, said.value) for said in told[-2:])
            yield self.idea("repeat my report", 0.8, *report)
        else:
            yield self.idea("keep my nights secret", 0.5, self.to_asker("reply.no_deeds"))

    def trust(self) -> Iterator[Idea]:
        if self.named:
            yield from self.opinion()
            return
        for name in [name for name in self.mind.others if self.tactics.would_vouch(name)][:2]:
            yield self.idea(f"vouch for {name}", 0.6, self.vouching(name))
        yield self.idea("vouch for nobody", 0.4, self.to_asker("reply.no_trust"))

    def opinion(self) -> Iterator[Idea]:
        if not self.named:
            yield from self.suspect()
            return
        tactics, mind, name = self.tactics, self.mind, self.named[0]
        if name in mind.record.out:
            is_victim = any(day.victim == name for day in mind.record.days)
            yield from self.murder() if is_victim else Facts(tactics, self.inquiry).verdict()
            return
        if name == self.asker and abs(mind.opinion.standing[name] - 1) > 0.2:
            key = "fact.good_record" if mind.opinion.standing[name] > 1 else "fact.poor_record"
            yield self.idea(f"go by {name}'s record", 0.6, self.to_asker(key))
        if name in tactics.suspects[:2]:
            weight, remarks = self.case_against(name)
            worth = 0.3 + 0.5 * tactics.aim(name) + 0.3 * weight + 0.4 * (name == tactics.stance)
            yield self.idea(f"accuse {name}", worth, *remarks, why=tactics.reason(name))
        if tactics.would_vouch(name):
            yield self.idea(f"vouch for {name}", 0.7, self.vouching(name))
        if name != tactics.stance:
            key = "reply.unsure_of_you" if name == self.asker else "reply.unsure"
            unsure = self.to_asker(key, other=name)
            yield self.idea("reserve judgement", 0.3, unsure)
            yield from self.pointing_elsewhere(unsure)
