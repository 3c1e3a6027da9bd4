"""Answers to a question from another player, a person's typed one too."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from llm_town.players.advisor.floor import accusation
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.inquiry import Inquiry, understand
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.players.deduction.record import Day
from llm_town.rules.events import Speech
from llm_town.rules.questions import Question
from llm_town.rules.statements import Statement
from llm_town.talk.wording import Remark, called, remark

DODGE = 0.0
"""The worth of a reply that is beside the point. It is for a seat whose rule leaves it no straight answer."""
NIGHT_DEEDS = ("checked", "protected", "ghost")


def ideas(tactics: Tactics, question: Question) -> Iterator[Idea]:
    asked = [s for s in tactics.mind.today.speeches if s.speaker == question.to and s.asks]
    yield from answers(tactics, asked[-1])


def answers(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    inquiry = understand(tactics.mind, speech)
    replies = Replies(tactics, inquiry)
    yield from getattr(replies, inquiry.sort)()
    yield Idea("decline to answer", DODGE, "Anybody may decline.", [replies.to_asker("reply.decline")])


class Replies:
    """The ways to answer one question. There is a method for each of `cues.SORTS`."""

    def __init__(self, tactics: Tactics, inquiry: Inquiry) -> None:
        self.tactics = tactics
        self.mind = tactics.mind
        self.asker = inquiry.asker
        self.named = inquiry.named

    def idea(self, label: str, worth: float, *remarks: Remark, why: str = "") -> Idea:
        return Idea(label, worth + self.mind.whim(0.15), why or f"{self.asker} asked me.", remarks)

    def to_asker(self, key: str, *statements: Statement, other: str = "") -> Remark:
        return remark(key, *statements, who=self.asker, other=other)

    def _case_against(self, name: str) -> tuple[float, list[Remark]]:
        """The name first, as that is what was asked, and then the reason."""
        weight, remarks = accusation(self.mind, name)
        charge = Statement("accuse", name)
        if name == self.asker:
            return weight, [self.to_asker("accuse.you", charge)]
        reason = remarks[:-1] or [remark("small.heard_why" if grounds(self.mind, name) else "small.no_proof")]
        return weight, [self.to_asker("accuse.answer", charge, other=name), *reason]

    def suspect(self) -> Iterator[Idea]:
        tactics = self.tactics
        for idea in tactics.disclosures():
            if idea.worth > 1 and any(s.kind == "accuse" for said in idea.remarks for s in said.statements):
                yield idea
        for rank, name in enumerate(tactics.suspects[:2]):
            weight, remarks = self._case_against(name)
            worth = 0.4 + 0.6 * tactics.aim(name) + 0.4 * weight + 0.4 * (name == tactics.stance) - 0.2 * rank
            yield self.idea(f"name {name}", worth, *remarks, why=tactics.reason(name))
        if not tactics.stance:
            yield self.idea("name nobody yet", DODGE, self.to_asker("reply.no_suspect"))

    def accomplice(self) -> Iterator[Idea]:
        """Who else is in it?"""
        meant = set(self.named) or {self.tactics.stance or ""}
        for name in [name for name in self.tactics.suspects if name not in meant][:1]:
            yield self.idea(f"name {name}", 0.6, *self._case_against(name)[1], why=self.tactics.reason(name))
        yield self.idea("name nobody yet", DODGE, self.to_asker("reply.no_suspect"))

    def choice(self) -> Iterator[Idea]:
        """This player or that one?"""
        living = [name for name in self.named if name in self.tactics.suspects]
        for name in sorted(living, key=self.tactics.suspects.index)[:1]:
            yield self.idea(f"name {name}", 0.7, *self._case_against(name)[1], why=self.tactics.reason(name))
        yield self.idea("pick neither", DODGE, self.to_asker("reply.neither"))

    def support(self) -> Iterator[Idea]:
        """Will you back me, or my case against that player?"""
        tactics = self.tactics
        name = next((n for n in self.named if n != self.asker), self.mind.today.stances.get(self.asker))
        if not name:
            yield self.idea("ask for a name", 0.5, self.to_asker("reply.no_case"))
        elif name == self.mind.me:
            yield from self.guilt()
        elif name in tactics.suspects[:2]:
            yes = self.to_asker("accuse.yes", Statement("accuse", name), other=name)
            yield self.idea(f"join against {name}", 0.7, yes, why=tactics.reason(name))
        else:
            no = self.to_asker("reply.no", other=name)
            yield self.idea("say no", 0.5, no)
            yield from self._pointing_elsewhere(no)

    def _pointing_elsewhere(self, first: Remark) -> Iterator[Idea]:
        if (stance := self.tactics.stance) and stance != self.asker:
            instead = remark("accuse.instead", Statement("accuse", stance), who=stance)
            yield self.idea(f"point to {stance}", 0.5, first, instead)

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
        yield self.idea("explain my vote", 0.7, owned, self._reason_for_vote(day, choice))
        if choice in mind.record.out and mind.verdict(choice) is False:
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
        mind = self.mind
        yield from (idea for idea in self.tactics.disclosures() if idea.worth > 0.5)
        if cover := self.tactics.cover():
            # Each ordinary player who owns up makes the others easier to find, so few do unless pressed.
            worth = 0.9 if mind.story.public_role else 0.4 + 0.3 * bool(mind.accusers(mind.me))
            title = called(mind.view.rulebook.roles[cover])
            claim = self.to_asker("reply.role", Statement("role", mind.me, cover), other=title)
            yield self.idea("tell my role", worth, claim)
        refusal = self.to_asker("reply.no_role")
        if not mind.story.public_role:
            yield self.idea("keep my role secret", 0.4, refusal)
            yield self.idea("say only my side", 0.45, refusal, mind.state("innocent", mind.me))

    def guilt(self) -> Iterator[Idea]:
        innocent = self.mind.state("innocent", self.mind.me)
        yield self.idea("deny it", 0.6, self.to_asker("reply.affronted"), innocent)
        yield self.idea("deny it curtly", 0.5, innocent)

    def character(self) -> Iterator[Idea]:
        """Why should we trust you?"""
        mind = self.mind
        yield from (idea for idea in self.tactics.disclosures() if idea.worth > 0.5)
        innocent = mind.state("innocent", mind.me)
        for day in mind.record.days:
            if (caught := day.prisoner) and mind.verdict(caught) and day.ballots[0].get(mind.me) == caught:
                deed = self.to_asker("fact.my_catch", Statement("voted", mind.me, caught), other=caught)
                yield self.idea("cite my record", 0.8, deed, innocent)
        yield self.idea("give my word", 0.5, self.to_asker("reply.my_word"), innocent)

    def story(self) -> Iterator[Idea]:
        """You are lying."""
        firm = self.to_asker("rebut.story")
        yield self.idea("stand by my story", 0.5, firm)
        yield self.idea("deny it", 0.5, firm, self.mind.state("innocent", self.mind.me))

    def alliance(self) -> Iterator[Idea]:
        """Why do you stand by that player?"""
        name = next((name for name in self.named if name != self.asker), None)
        if name is None:
            yield from self.guilt()
        elif self.mind.has_told(Statement("checked", name, "clear")):
            yield self.idea("repeat my check", 0.9, self.mind.state("checked", name, "clear"))
        elif self.mind.has_told(Statement("trust", name)):
            yield self.idea(f"stand by {name}", 0.6, self.to_asker("reply.weak_case", other=name))
        elif (stance := self.tactics.stance) and name in self.mind.accusers(stance):
            yield self.idea(f"credit {name}'s case", 0.6, remark("fact.because_case", other=name))
        else:
            yield self.idea("deny any alliance", 0.6, self.to_asker("fact.never_vouched", other=name))
            yield self.idea("ask for proof", 0.2, self.to_asker("rebut.any"))

    def murder(self) -> Iterator[Idea]:
        """Why was that player killed?"""
        days = self.mind.record.days
        nights = [(eve, day.victim) for eve, day in pairwise(days) if day.victim]
        for eve, victim in ([night for night in nights if night[1] in self.named] or nights)[-1:]:
            if (suspect := eve.stances.get(victim)) in self.mind.others:
                yield self.idea("give a motive", 0.8, remark("fact.silenced", who=suspect, other=victim))
            yield self.idea("guess at a motive", 0.4, self.to_asker("reply.motive", other=victim))

    def holder(self) -> Iterator[Idea]:
        """Who holds that card?"""
        yield from (idea for idea in self.tactics.disclosures() if idea.worth > 1)
        yield self.idea("refuse to guess", 0.5, self.to_asker("reply.no_outing"))

    def timing(self) -> Iterator[Idea]:
        """Why did you not say so sooner?"""
        if self.mind.story.public_role:
            yield self.idea("explain the delay", 0.6, self.to_asker("reply.timing"))
        else:
            yield from self.silence()

    def alibi(self) -> Iterator[Idea]:
        yield self.idea("wave it away", 0.5, self.to_asker("reply.no_alibi"))

    def greeting(self) -> Iterator[Idea]:
        yield self.idea("be polite", 0.5, self.to_asker("reply.greeting"))

    def deeds(self) -> Iterator[Idea]:
        mind = self.mind
        yield from (idea for idea in self.tactics.disclosures() if idea.worth > 0.5)
        told = [said for said, aloud in mind.story.said.items() if aloud and said.kind in NIGHT_DEEDS]
        if told := [said for said in told if said.about in self.named] or told:
            report = (mind.state(said.kind, said.about, said.value) for said in told[-2:])
            yield self.idea("repeat my report", 0.8, *report)
        else:
            yield self.idea("keep my nights secret", 0.5, self.to_asker("reply.no_deeds"))

    def motive(self) -> Iterator[Idea]:
        """Why did you accuse that player?"""
        mind = self.mind
        name = self.named[0] if self.named else self.tactics.stance
        if not name or not mind.has_told(Statement("accuse", name)):
            yield self.idea("say I never did", 0.7, self.to_asker("fact.never_accused"))
        elif mind.has_told(Statement("checked", name, "mafia")):
            yield self.idea("repeat my check", 0.9, mind.state("checked", name, "mafia"))
        else:
            for nth, ground in enumerate(grounds(mind, name)[:2]):
                label = "give another reason" if nth else "give my reason"
                yield self.idea(label, 0.8 - 0.2 * nth, self.to_asker("reply.gladly"), ground.remark)
            yield self.idea("call it a feeling", 0.4, self.to_asker("reply.feeling"))

    def trust(self) -> Iterator[Idea]:
        if self.named:
            yield from self.opinion()
            return
        for name in [name for name in self.mind.others if self.tactics.would_vouch(name)][:2]:
            yield self.idea(f"vouch for {name}", 0.6, self._vouching(name))
        yield self.idea("vouch for nobody", 0.4, self.to_asker("reply.no_trust"))

    def opinion(self) -> Iterator[Idea]:
        if not self.named:
            yield from self.suspect()
            return
        tactics, mind, name = self.tactics, self.mind, self.named[0]
        if name in mind.record.out:
            yield self.idea("look ahead instead", 0.5, self.to_asker("reply.look_ahead"))
            return
        if name in tactics.suspects[:2]:
            weight, remarks = self._case_against(name)
            worth = 0.3 + 0.5 * tactics.aim(name) + 0.3 * weight + 0.4 * (name == tactics.stance)
            yield self.idea(f"accuse {name}", worth, *remarks, why=tactics.reason(name))
        if tactics.would_vouch(name):
            yield self.idea(f"vouch for {name}", 0.7, self._vouching(name))
        if name != tactics.stance:
            key = "reply.unsure_of_you" if name == self.asker else "reply.unsure"
            unsure = self.to_asker(key, other=name)
            yield self.idea("reserve judgement", 0.3, unsure)
            yield from self._pointing_elsewhere(unsure)

    def _vouching(self, name: str) -> Remark:
        if name == self.asker:
            return self.to_asker("reply.trust_you", Statement("trust", name))
        return self.mind.state("trust", name)

    def silence(self) -> Iterator[Idea]:
        excuse = self.to_asker("rebut.silence")
        yield self.idea("explain my silence", 0.5, excuse)
        for name in self.tactics.suspects[:1]:
            yield self.idea(f"name {name}", 0.6, excuse, self.mind.state("accuse", name))

    def formula(self) -> Iterator[Idea]:
        yield self.idea("refuse to recite", 0.6, self.to_asker("reply.no_formula"))

    def anything(self) -> Iterator[Idea]:
        puzzled = self.to_asker("reply.puzzled")
        yield self.idea("get back to the game", 0.4, puzzled)
        for name in self.tactics.suspects[:1]:
            yield self.idea(f"bring up {name}", 0.4, puzzled, self.mind.state("accuse", name))
