"""Answers to a request or a plan. A yes is a promise, and `Tactics.leaning` holds the seat to it."""

from collections.abc import Iterator
from dataclasses import replace

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.rules.statements import Appeal
from llm_town.talk.english.names import named
from llm_town.talk.judge import listed
from llm_town.talk.wording import remark

ENDGAME = 5
"""With no more players than this, there is little left to hide."""


class Plans(Replies):
    def _saying(self, label: str, key: str, other: str = "") -> Idea:
        return self.idea(label, 0.6, self.to_asker(f"plan.{key}", other=other))

    def _is_gone(self, name: str | None) -> bool:
        return name in self.mind.record.out

    def _too_late(self, name: str) -> Iterator[Idea]:
        yield self.idea("say it is too late", 0.6, self.mind.state("out", name))
        yield self.idea("look ahead instead", 0.3, self.to_asker("reply.look_ahead"))

    def support(self) -> Iterator[Idea]:
        """Let us vote for that player. Will you back me?"""
        tactics, mind = self.tactics, self.mind
        name = next((name for name in self.named if name != self.asker), mind.today.stances.get(self.asker))
        if self.named == [self.asker] and mind.urging("propose", self.asker, "vote")[:1] == [self.asker]:
            yield from self.self_vote()
        elif not name:
            yield self.idea("ask for a name", 0.5, self.to_asker("reply.no_case"))
        elif name == mind.me:
            yield self.idea("protest", 0.6, self.to_asker("react.threatened"), mind.state("innocent", name))
        elif self._is_gone(name):
            yield from self._too_late(name)
        elif tactics.would_join(name, self.asker):
            remarks = self.to_asker("plan.join"), mind.state("intends", name)
            yield self.idea(f"join against {name}", 0.7, *remarks, why=tactics.reason(name))
        else:
            is_argued = any(case.suspect == name and case.merit == "sound" for case in mind.opinion.cases)
            no = self.to_asker("reply.no" if is_argued else "plan.why", other=name)
            doubts = [self.to_asker("fact.poor_record")] if mind.opinion.standing[self.asker] < 0.7 else []
            yield self.idea("say no", 0.5, no, *doubts * mind.may_say(*doubts))
            yield from self.pointing_elsewhere(no)

    def spare(self) -> Iterator[Idea]:
        """Do not vote for me, or for that player."""
        name = next(iter(self.named), self.asker)
        you = "_you" * (name == self.asker)
        if name == self.mind.me:
            yield self.idea(f"thank {self.asker}", 0.6, self.to_asker("react.vouched"))
        elif self._is_gone(name):
            yield from self._too_late(name)
        elif name in self.tactics.suspects[:2]:
            yield self._saying("promise nothing", f"no_spare{you}", name)
        else:
            yes = self.to_asker(f"plan.spare{you}", other=name)
            yield self.idea(f"spare {name}", 0.6, replace(yes, appeals=(Appeal("propose", name, "spare"),)))

    def protect(self) -> Iterator[Idea]:
        yield from self._of_the_night("protected", "protect", "guard_me")

    def check(self) -> Iterator[Idea]:
        yield from self._of_the_night("checked", "check", "check_me")

    def _of_the_night(self, deed: str, key: str, of_me: str) -> Iterator[Idea]:
        """It goes by what the table knows, so the answer is the same from the one who could grant it."""
        mind, name = self.mind, next(iter(self.named), self.asker)
        doer, suspicion = mind.record.doer(deed), mind.public.suspicion
        typical = sum(suspicion[other] for other in mind.record.alive) / len(mind.record.alive)
        is_wise = suspicion[name] < 1.5 * typical if key == "protect" else suspicion[name] > typical / 2
        if self._is_gone(name):
            yield from self._too_late(name)
        elif doer is None:
            yield self._saying("say nobody can", "nobody_can")
        elif mind.story.public_role == doer:
            yield self._saying("take note", "heard")
        elif name == mind.me:
            yield self._saying("let them", of_me)
        elif is_wise or (key, name) == ("check", self.asker):
            yield self._saying("back the request", key + "_you" * (name == self.asker), name)
        else:
            yield self._saying("question the request", f"no_{key}", name)

    def all_claim(self) -> Iterator[Idea]:
        if len(self.mind.record.alive) <= ENDGAME:
            yield self._saying("agree to claim", "claims")
            yield from self.telling_my_role(0.8)
        else:
            yield self._saying("refuse to claim", "no_claims")

    def ballot(self) -> Iterator[Idea]:
        is_ready = bool(self.tactics.stance) or len(self.mind.today.stances) > len(self.mind.others) // 2
        yield self._saying(*(("agree to vote", "ballot") if is_ready else ("ask for more time", "no_ballot")))

    def abstain(self) -> Iterator[Idea]:
        may_abstain = "ballots" in self.mind.record.seated.options
        yield self._saying("insist on a vote", "no_abstain" if may_abstain else "must_vote")

    def self_vote(self) -> Iterator[Idea]:
        yield self._saying("refuse the sacrifice", "self_vote")

    def together(self) -> Iterator[Idea]:
        """Let us all vote alike."""
        yield from self.naming("agree to work together", 0.7, self.to_asker("plan.together"))

    def deal(self) -> Iterator[Idea]:
        is_wary = self.asker in self.tactics.suspects[:2]
        yield self._saying(*(("refuse the deal", "no_deal") if is_wary else ("take the deal", "deal")))

    def ultimatum(self) -> Iterator[Idea]:
        """That player has my vote, unless they explain."""
        for name in self.third_parties[:1]:
            yield self.idea(
                f"let {name} answer",
                0.7,
                self.to_asker("plan.ultimatum", other=name),
                *self.weighing(name)[:1],
            )
        yield from self.naming("give way", 0.5, self.to_asker("reply.plainly"))

    @property
    def _mentioned(self) -> list[str]:
        """In order, and this seat too."""
        return [name for name in named(self.inquiry.text, self.mind.view.names) if name != self.asker]

    def instead(self) -> Iterator[Idea]:
        """Leave this player, and vote for that one."""
        fresh = [name for name in self._mentioned if name != self.most_accused]
        yield from Plans(self.tactics, replace(self.inquiry, named=fresh[-1:])).support()

    def tomorrow(self) -> Iterator[Idea]:
        for name in self._mentioned[:1]:
            yield self._saying("bear it in mind", "later", self.called(name))
        yield self.idea("keep to today", 0.3, self.to_asker("reply.no_case"))

    def keep_word(self) -> Iterator[Idea]:
        for name in [self.tactics.stance] if self.tactics.stance else self.tactics.suspects[:1]:
            promise = self.to_asker("plan.keep_word"), self.mind.state("intends", name)
            yield self.idea(f"promise to vote for {name}", 0.7, *promise)

    def sequence(self) -> Iterator[Idea]:
        """This player today, and that one tomorrow."""
        mentioned = self._mentioned
        for idea in Plans(self.tactics, replace(self.inquiry, named=mentioned)).support():
            later = [remark("plan.afterwards", other=self.called(name)) for name in mentioned[1:2]]
            yield replace(idea, remarks=[*idea.remarks, *later])

    def legacy(self) -> Iterator[Idea]:
        """If I die, go after that player."""
        name = self.mind.me if self.inquiry.is_about_me else next(iter(self.third_parties), "")
        key = "legacy_me" if name == self.mind.me else "legacy" if name else "legacy_nameless"
        yield self._saying("promise to remember", key, name)

    def hear_from(self) -> Iterator[Idea]:
        """Not so fast. Let that player speak, or everybody."""
        key = "plan.hear_from" if self.third_parties else "plan.wait"
        yield self.idea("agree to listen", 0.6, self.to_asker(key, names=listed(self.third_parties)))

    def hush(self) -> Iterator[Idea]:
        yield self._saying("make room", "hush" if self.inquiry.is_to_me else "hush_all")

    def go_round(self) -> Iterator[Idea]:
        """Let everybody name a suspect."""
        yield from self.naming("go first", 0.7, self.to_asker("plan.go_round"))

    def hunt_the_quiet(self) -> Iterator[Idea]:
        turns = self.mind.record.turns()
        others = (name for name in self.mind.others if name not in (self.asker, *self.named[:1]))
        if name := min(others, key=turns.__getitem__, default=""):
            quietest = self.to_asker("fact.quietest", other=name)
            yield self.idea(f"point out {name}", 0.7, quietest, remark("plan.not_on_silence"))
        yield self.idea("ask for more", 0.4, remark("plan.not_on_silence"))
