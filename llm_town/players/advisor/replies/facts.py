"""Answers from the record and the rules. A Porky tells no true thing, so it sends the asker to the Judge."""

import re
from collections import Counter
from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.replies.base import Replies
from llm_town.players.deduction.record import targets
from llm_town.rules.statements import Statement
from llm_town.talk.judge import listed
from llm_town.talk.wording import Remark, called

MAX_CLAIMS = 3


class Facts(Replies):
    def _telling(self, label: str, *remarks: Remark) -> Iterator[Idea]:
        yield self.idea(label, 0.7, *remarks)
        if self.inquiry.is_to_me:  # or somebody else will tell
            yield self.idea("leave it to the Judge", 0.1, self.to_asker("reply.ask_the_judge"))

    @property
    def _killers_left(self) -> int:
        record = self.mind.record
        return record.killers - sum(bool(record.verdict(name)) for name in record.out)

    def killers_left(self) -> Iterator[Idea]:
        start, count = str(self.mind.record.killers), str(self._killers_left)
        yield from self._telling("count them", self.to_asker("fact.killers_left", start=start, count=count))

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

    def _against(self, name: str) -> str:
        stances = self.mind.opinion.record.today.stances
        return listed([self.called(voter) for voter in stances if stances[voter] == name] or ["nobody"])

    def _of_the_talk(self) -> Remark:
        if name := self.most_accused:
            return self.to_asker("fact.leading", other=self.called(name), names=self._against(name))
        return self.to_asker("fact.no_leader")

    def losses(self) -> Iterator[Idea]:
        days = self.mind.record.days
        fates = [(day.victim, "taken", day) for day in days] + [(day.prisoner, "ousted", day) for day in days]
        told = {
            name: self.to_asker(f"fact.{key}", Statement("out", name), other=name, count=str(day.number))
            for name, key, day in fates
            if name
        }
        asked = [told[name] for name in self.named if name in told]
        earlier = [said for name, said in told.items() if name != self.mind.today.victim][-MAX_CLAIMS:]
        yield from self._telling("tell of the night", *asked or [self._of_the_night(), *earlier])

    def tally(self) -> Iterator[Idea]:
        told = [self.to_asker("reply.gladly"), self._of_the_talk()]
        asked = self.third_parties or [self.asker] * bool(
            re.search(r"(?i)\b(am i|my name|(on|against|voting) me)\b", self.inquiry.text)
        )
        for name in [name for name in asked if name != self.most_accused][:1]:
            told[0] = self.to_asker("fact.against", other=self.called(name), names=self._against(name))
        yield from self._telling("sum up the talk", *told)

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
        rest = [self.mind.state("voted", it, vote) for it, vote in ballot.items() if vote not in (None, name)]
        yield from self._telling("name the voters", told, *rest[:MAX_CLAIMS] * (not self.third_parties))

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
        if len(self.named) < 2:
            yield self.idea("wait for the votes", 0.4, self.to_asker("reply.watch_them"))
            return
        one, other = self.named[:2]
        votes, days = [self._last_ballot.get(name) for name in (one, other)], self.mind.opinion.record.days
        if any(day.stances.get(one) == other or day.stances.get(other) == one for day in days):
            yield self.idea(
                "recall their quarrel", 0.9, self.to_asker("fact.clashed", other=one, third=other)
            )
        if all(votes):
            key = "fact.voted_alike" if votes[0] == votes[1] else "fact.voted_apart"
            yield self.idea("compare their votes", 0.7, self.to_asker(key, other=one, third=other))
        yield self.idea("wait for the votes", 0.4, self.to_asker("reply.watch_those", other=one, third=other))

    def quoted(self) -> Iterator[Idea]:
        """What did that player say? For one who is out, it is their last day that counts."""
        if not (about := [name for name in self.named if name != self.asker]):
            yield from self.recap()
            return
        name, days = about[0], self.mind.opinion.record.days
        stances = (
            day.stances.get(name) for day in reversed(days if name in self.mind.record.out else days[-1:])
        )
        suspect = next(filter(None, stances), "")
        told = [
            self.to_asker(
                "fact.quoted" if suspect else "fact.named_nobody", other=name, third=self.called(suspect)
            )
        ]
        if not suspect and (vote := self._last_ballot.get(name)):
            told.append(self.mind.state("voted", name, vote))
        yield from self._telling("repeat it", *told)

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

    def stakes(self) -> Iterator[Idea]:
        """How many wrong votes can the town afford? Each costs it one player by day and one by night."""
        alive, killers = len(self.mind.record.alive), self._killers_left
        spare = max(0, (alive - 2 * killers - 1) // 2)
        key = "fact.can_afford" if spare else "fact.last_chance"
        yield from self._telling("count the days", self.to_asker(key, count=str(spare)))

    def cast(self) -> Iterator[Idea]:
        record = self.mind.record
        cards = [f"{role.title} ({record.seated.counts[id]})" for id, role in record.roles.items()]
        yield from self._telling("list the cards", self.to_asker("fact.cast", names=listed(cards)))

    def instigator(self) -> Iterator[Idea]:
        """Who began the case against that player?"""
        days = self.mind.opinion.record.days
        name = next(iter(self.named), None) or self.most_accused or days[-2].prisoner or self.asker
        day = next((day for day in reversed(days) if name in day.stances.values()), self.mind.today)
        first = next((it.speaker for it in day.speeches if name in targets(it)), None)
        key = "fact.started" if first else "fact.nobody_started"
        yield from self._telling(
            "say who began it", self.to_asker(key, other=self.called(name), third=self.called(first or ""))
        )

    def reports(self) -> Iterator[Idea]:
        """Does anybody know anything?"""
        stories = self.mind.opinion.record.stories
        told = [
            self.to_asker("fact.reported", other=self.called(name), third=self.called(said.about))
            for name, story in stories.items()
            for said in story.said
            if said.kind in ("checked", "ghost")
        ]
        yield from self._telling(
            "go over the reports", *told[-MAX_CLAIMS:] or [self.to_asker("fact.no_reports")]
        )

    def ballots(self) -> Iterator[Idea]:
        """Let us go by the votes."""
        if not (tally := Counter(filter(None, self._last_ballot.values()))):
            yield from self._telling("say there was no ballot", self.to_asker("fact.no_ballot"))
            return
        name, count = tally.most_common(1)[0]
        key = "fact.lopsided" if count >= tally.total() - 1 else "fact.divided"
        yield from self._telling(
            "read the ballot", self.to_asker(key, other=self.called(name), count=str(count))
        )

    def liars(self) -> Iterator[Idea]:
        """Has anybody been caught in a lie? It goes by what the table has heard."""
        caught = [self.called(name) for name in self.mind.opinion.proof.lies if name in self.mind.others]
        told = (
            self.to_asker("fact.caught_out", names=listed(caught))
            if caught
            else self.to_asker("fact.no_lies")
        )
        yield from self._telling("go over the stories", told)

    def saves(self) -> Iterator[Idea]:
        nights = [str(day.number) for day in self.mind.record.days if day.saved]
        told = self.to_asker("fact.saved_on", count=nights[-1]) if nights else self.to_asker("fact.no_saves")
        yield from self._telling("tell of the nights", told)

    def undecided(self) -> Iterator[Idea]:
        stances = self.mind.opinion.record.today.stances
        names = [self.called(name) for name in self.mind.record.alive if name not in stances]
        told = (
            self.to_asker("fact.undecided", names=listed(names))
            if names
            else self.to_asker("fact.all_decided")
        )
        yield from self._telling("say who has named nobody", told)

    def chance(self) -> Iterator[Idea]:
        """How likely is a blind vote to catch a killer?"""
        count, start = str(self._killers_left), str(len(self.mind.record.alive))
        yield from self._telling("give the odds", self.to_asker("fact.chance", count=count, start=start))
