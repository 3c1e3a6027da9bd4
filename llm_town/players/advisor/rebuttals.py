"""One sentence in answer to the charge that was really made."""

from collections.abc import Iterator

from llm_town.players.advisor.mind import Mind
from llm_town.rules.events import Speech
from llm_town.rules.statements import Statement
from llm_town.talk.english.cues import charges
from llm_town.talk.wording import Remark, remark

BY_REASON = {
    "vote": "rebut.vote",
    "contradiction": "rebut.story",
    "claim": "rebut.story",
    "evidence": "rebut.check",
    "silence": "rebut.silence",
}


def rebuttal(mind: Mind, speech: Speech) -> Remark:
    return next(filter(mind.may_say, _rebuttals(mind, speech)), remark("rebut.any", who=speech.speaker))


def _rebuttals(mind: Mind, speech: Speech) -> Iterator[Remark]:
    accuser = speech.speaker
    for said in speech.statements:
        match said:
            case Statement("checked", mind.me):
                yield remark("fact.false_check", who=accuser)
            case Statement("ghost" | "witness" as kind, mind.me):
                yield remark(f"rebut.{kind}", who=accuser)
            case Statement("voted", mind.me, choice):
                yield _of_my_vote(mind, accuser, choice)
    cases = [case for case in mind.opinion.cases_in(speech) if case.suspect == mind.me]
    if any(case.merit == "false" for case in cases):
        yield remark("fact.untrue_of_me", who=accuser)
    victim = mind.today.victim
    if victim and victim in speech.text and victim in mind.record.days[-2].accusers.get(mind.me, ()):
        yield remark("rebut.framed", who=accuser, other=victim)
    yield from (remark(f"rebut.{charge}", who=accuser) for charge in charges(speech.text))
    yield from (remark(BY_REASON[case.reason], who=accuser) for case in cases if case.reason in BY_REASON)
    if accuser in mind.today.accusers and mind.me in mind.accusers(accuser):
        yield remark("rebut.revenge", who=accuser)


def _of_my_vote(mind: Mind, accuser: str, choice: str | None) -> Remark:
    if (mind.me, choice) not in mind.record.votes:
        return remark("fact.false_vote", who=accuser)
    if mind.view.role.speech == "porky":
        return remark("rebut.vote", who=accuser)
    ballots = [day.ballots[0] for day in mind.record.days if day.ballots]
    if any(ballot.get(mind.me) == choice == ballot.get(accuser) for ballot in ballots):
        return remark("fact.you_too", who=accuser)
    if choice in mind.record.out and mind.record.verdict(choice) is False:
        return remark("fact.my_mistake", who=accuser, other=choice)
    return remark("rebut.vote", who=accuser)
