"""Answers from the record and the rules. A Porky tells no true thing, so it sends the asker to the Judge."""

from collections import Counter
from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.rules.statements import Statement
from llm_town.talk.judge import listed
from llm_town.talk.wording import Remark, called, phrasebook

MAX_CLAIMS = 3


class Facts(Replies):
    def _telling(self, label: str, *remarks: Remark) -> Iterator[Idea]:
        yield self.idea(label, 0.7, *remarks)
        yield self.idea("leave it to the Judge", 0.1, self.to_asker("reply.ask_the_judge"))

    def _explaining(self, key: str) -> Iterator[Idea]:
        yield self.idea("explain the rules", 0.7, self.to_asker(f"explain.{key}"))

    @property
    def _killers_left(self) -> int:
        record = self.mind.record
        return record.killers - sum(bool(record.verdict(name)) for name in record.out)

    def killers_left(self) -> Iterator[Idea]:
        yield from self._telling(
            "count them", self.to_asker("fact.killers_left", count=str(self._killers_left))
        )

    def living(self) -> Iterator[Idea]:
        names = [*self.mind.others, "me"]
        yield from self._telling(
            "count us", self.to_asker("fact.living", count=str(len(names)), names=listed(names))
        )

    def date(self) -> Iterator[Idea]:
        yield from self._telling("tell the day", self.to_asker("fact.day", count=str(self.mind.today.number)))

    def _of_the_night(self) -> Remark:
        if victim := self.mind.today.victim:
            return self.to_asker("fact.lost", Statement("out", victim), other=victim)
        return self.to_asker("fact.lost_nobody")

    def _of_the_talk(self) -> Remark:
        tally = Counter(self.mind.opinion.record.today.stances.values())
        for name, _ in tally.most_common(1):
            return self.to_asker("fact.leading", other="me" if name == self.mind.me else name)
        return self.to_asker("fact.no_leader")

    def losses(self) -> Iterator[Idea]:
        if any(name in self.mind.record.out for name in self.named):
            yield from self.verdict()
        else:
            yield from self._telling("tell of the night", self._of_the_night())

    def tally(self) -> Iterator[Idea]:
        yield from self._telling("sum up the talk", self.to_asker("reply.gladly"), self._of_the_talk())

    def recap(self) -> Iterator[Idea]:
        yield from self._telling("sum up the day", self._of_the_night(), self._of_the_talk())

    def verdict(self) -> Iterator[Idea]:
        """What was that player, who is out?"""
        record = self.mind.record
        prisoners = [day.prisoner for day in record.days if day.prisoner]
        if gone := [name for name in self.named if name in record.out] or prisoners:
            name = gone[-1]
            key = {True: "verdict_guilty", False: "verdict_clear", None: "no_verdict"}[record.verdict(name)]
            yield from self._telling("tell the verdict", self.to_asker(f"fact.{key}", other=name))
        else:
            yield from self._telling("say there was no ballot", self.to_asker("fact.no_ballot"))

    @property
    def _last_ballot(self) -> dict[str, str | None]:
        return next((day.ballots[0] for day in reversed(self.mind.record.days) if day.ballots), {})

    def votes_of(self) -> Iterator[Idea]:
        """How did that player vote?"""
        votes = [(name, self._last_ballot.get(name)) for name in self.named]
        told = [self.mind.state("voted", name, choice) for name, choice in votes if choice]
        yield from self._telling("tell the vote", *told or [self.to_asker("fact.no_ballot")])

    def voters(self) -> Iterator[Idea]:
        """Who voted for that player?"""
        ballot, me = self._last_ballot, self.mind.me
        if not any(ballot.values()):
            yield from self._telling("say there was no ballot", self.to_asker("fact.no_ballot"))
            return
        name = next(iter(self.named), None) or Counter(filter(None, ballot.values())).most_common(1)[0][0]
        voters = sorted((voter for voter in ballot if ballot[voter] == name), key=lambda voter: voter == me)
        votes = (Statement("voted", voter, name) for voter in voters)
        names = listed(["I" if voter == me else voter for voter in voters] or [""])
        told = self.to_asker("fact.voters" if voters else "fact.no_voters", *votes, other=name, names=names)
        yield from self._telling("name the voters", told)

    def claims(self) -> Iterator[Idea]:
        """Who has claimed what?"""
        mind, about = self.mind, [name for name in self.named if name != self.asker]
        if any(name in mind.record.out for name in about):
            yield from self.verdict()
            return
        claims = [
            self.to_asker("fact.claimed", other=name, role=called(mind.view.rulebook.roles[role]))
            for name in about or mind.others
            if (role := mind.record.stories[name].public_role) and self.inquiry.role in (None, role)
        ]
        yield from self._telling(
            "go over the claims", *claims[:MAX_CLAIMS] or [self.to_asker("fact.no_claims")]
        )

    def survival(self) -> Iterator[Idea]:
        """Is the holder of that card still playing?"""
        shown = [
            name for name, out in self.mind.record.out.items() if out.role and out.role == self.inquiry.role
        ]
        answer = (
            self.to_asker("fact.card_shown", other=shown[0]) if shown else self.to_asker("fact.card_unseen")
        )
        yield from self._telling("say what was shown", answer)

    def pair(self) -> Iterator[Idea]:
        """Those two are in it together."""
        votes = [self._last_ballot.get(name) for name in self.named[:2]]
        if len(votes) == 2 and all(votes):
            key = "fact.voted_alike" if votes[0] == votes[1] else "fact.voted_apart"
            yield self.idea(
                "compare their votes", 0.7, self.to_asker(key, other=self.named[0], third=self.named[1])
            )
        yield self.idea("wait for the votes", 0.4, self.to_asker("reply.watch_them"))

    def quoted(self) -> Iterator[Idea]:
        """What did that player say?"""
        if not (about := [name for name in self.named if name != self.asker]):
            yield from self.recap()
        elif suspect := self.mind.opinion.record.today.stances.get(about[0]):
            third = "me" if suspect == self.mind.me else suspect
            yield from self._telling("repeat it", self.to_asker("fact.quoted", other=about[0], third=third))
        else:
            yield from self._telling("repeat it", self.to_asker("fact.named_nobody", other=about[0]))

    def quietest(self) -> Iterator[Idea]:
        name = min(self.mind.others, key=self.mind.record.turns().__getitem__)
        yield from self._telling(f"point out {name}", self.to_asker("fact.quietest", other=name))

    def loudest(self) -> Iterator[Idea]:
        name = max(self.mind.others, key=self.mind.record.turns().__getitem__)
        yield from self._telling(f"point out {name}", self.to_asker("fact.loudest", other=name))

    def prospects(self) -> Iterator[Idea]:
        """Who is winning?"""
        is_ahead = len(self.mind.record.alive) > 3 * self._killers_left + 1
        yield self.idea("weigh the odds", 0.7, self.to_asker("reply.ahead" if is_ahead else "reply.behind"))

    def rules(self) -> Iterator[Idea]:
        role = self.inquiry.role
        yield from self._explaining(role if role and f"explain.{role}" in phrasebook() else "game")

    def voting_rule(self) -> Iterator[Idea]:
        yield from self._explaining("majority" if "ballots" in self.mind.record.seated.options else "runoff")

    def promise_rule(self) -> Iterator[Idea]:
        yield from self._explaining("own_vote")

    def lying_rule(self) -> Iterator[Idea]:
        yield from self._explaining("bound" if self.mind.record.town_is_honest else "free")

    def dead_rule(self) -> Iterator[Idea]:
        yield from self._explaining("dead")

    def advice(self) -> Iterator[Idea]:
        yield from self._explaining("advice")
