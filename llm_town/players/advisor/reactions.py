"""What to say to something that was not put to this seat: news, a case, a plan, or a word to the table.

The first to answer has most cause to, so a reaction is worth less for each answer that has been given.
"""

from collections.abc import Iterator
from functools import partial

from llm_town.players.advisor import replies
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.inquiry import LEARNING, is_banter, is_for_the_table, understand
from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.rebuttals import rebuttal
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.players.deduction.cases import Case
from llm_town.players.deduction.record import targets
from llm_town.rules.events import Speech
from llm_town.rules.questions import ACCUSING
from llm_town.rules.statements import Appeal, Query, Statement
from llm_town.talk.english.cues import charges
from llm_town.talk.english.names import named
from llm_town.talk.stock import is_stock
from llm_town.talk.wording import Remark, remark

RECENT = 5
"""Speeches. Anything older has passed."""
ANSWERED = 0.45
AGEING = 0.04
OWED = 1.3
"""The least worth of a reply to something that was put to the whole table, since somebody has to take it."""
OWN_WORDS = 0.4
"""What it adds when somebody has troubled to find their own words."""
ARGUING = ("support", "ultimatum", "read", "theory", "unclear")
"""The sorts of speech whose point may be the reason that they give."""


def ideas(tactics: Tactics, *, is_extra_turn: bool) -> Iterator[Idea]:
    mind = tactics.mind
    yield from _to_broken_promises(mind)
    later: list[Speech] = []
    for speech in reversed(mind.today.speeches):
        if speech.speaker == mind.me:
            return
        if mind.me in targets(speech):
            yield from _retorts(mind, speech, 0.5 + 0.3 * is_extra_turn + mind.whim(0.2))
        if len(later) < RECENT:
            answers = sum(_answers(answer, speech, mind.view.names) for answer in later)
            for idea in _to(tactics, speech):
                # One more voice against a player adds something, and the same fact or courtesy does not.
                loss = ANSWERED if idea.takes_a_side else 3 * ANSWERED
                idea.worth += 0.1 * is_extra_turn - loss * answers - AGEING * len(later)
                yield idea
        later.append(speech)


def _to_broken_promises(mind: Mind) -> Iterator[Idea]:
    eve = mind.record.days[-2]
    asked = {speech.asks for speech in mind.today.speeches}
    for name, promised in eve.promises.items():
        if name in mind.others and eve.ballots[0].get(name) != promised and Query(name, "vote") not in asked:
            for ground in grounds(mind, name):
                if ground.is_new and ground.remark.key == "fact.broke":
                    remarks = [ground.remark, remark("ask.change", who=name)]
                    why, query = f"{name} broke a promise.", Query(name, "vote")
                    yield Idea(f"hold {name} to a promise", 1.2, why, remarks, asks=query)


def _answers(later: Speech, speech: Speech, names: tuple[str, ...]) -> bool:
    if later.speaker in (speech.speaker, speech.accused) or not named(later.text, [speech.speaker]):
        return False
    # To accuse the speaker answers their news, and not their question.
    return speech.speaker not in targets(later) or not is_for_the_table(speech, names)


def _to(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    mind = tactics.mind
    news = [*_to_news(tactics, speech)]
    yield from news
    cases = [case for case in mind.opinion.cases_in(speech) if case.suspect != mind.me]
    verdicts = [idea for case in cases for idea in _to_a_case(tactics, case)]
    yield from verdicts
    if not news:
        yield from _to_an_accusation(tactics, speech)
    is_asked = any((it.kind, it.about) == ("asks", mind.me) for it in speech.appeals)
    if is_asked or is_for_the_table(speech, mind.view.names) or is_banter(mind, speech):
        inquiry = understand(mind, speech)
        # What is said of the news or the reason is more to the point than a bare yes or no.
        is_weighed = (verdicts and inquiry.sort in ARGUING) if inquiry.text else cases
        has_better = (news and inquiry.sort not in LEARNING) or is_weighed
        is_busy = not (inquiry.is_about_me and inquiry.named in ([], [mind.me])) and any(
            idea.worth > 1 for idea in tactics.disclosures()
        )
        owed = OWED + OWN_WORDS * bool(inquiry.text)
        for idea in replies.to_the_point(tactics, inquiry):
            idea.worth = min(idea.worth, 1) if has_better or is_busy else owed + idea.worth / 4
            yield idea
    elif not (news or cases) and speech.occasion in ACCUSING and not speech.accused:
        yield from _to_a_word(tactics, speech)


def _siding(mind: Mind, name: str) -> Remark:
    if mind.prefers_a_promise(name):
        return mind.state("intends", name)
    return remark("accuse.so", Statement("accuse", name), who=name)


def _retorts(mind: Mind, speech: Speech, worth: float) -> Iterator[Idea]:
    """To a charge that this seat has had no chance to answer."""
    is_charge = Statement("accuse", mind.me) in speech.statements or mind.opinion.cases_in(speech)
    opener = rebuttal(mind, speech) if is_charge else remark("react.threatened", who=speech.speaker)
    remarks = [opener, mind.state("innocent", mind.me)]
    yield Idea(f"answer {speech.speaker}", worth, "I have been accused.", remarks)


def _on_news(mind: Mind, label: str, worth: float, *remarks: Remark) -> Idea:
    return Idea(label, worth + mind.whim(0.15), "This news needs an answer.", remarks)


def _to_news(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    """A claim of a role, a result, a confession, or a tale that cannot be true."""
    mind, who = tactics.mind, speech.speaker
    idea = partial(_on_news, mind)
    for said in speech.statements:
        match said:
            case Statement("role", about, role) if about == who and role in mind.view.rulebook.roles:
                yield from _to_a_claim(tactics, who, role or "")
            case Statement("checked", about, "mafia") if about in mind.others:
                if tactics.believes(who) and about in tactics.suspects[:1]:
                    yield idea(
                        f"act on {who}'s check", 1.2, remark("react.catch", who=who), _siding(mind, about)
                    )
                elif about not in tactics.suspects[:1]:
                    yield idea(f"doubt {who}'s check", 0.8, remark("rebut.check", who=who))
            case Statement("checked", about, "clear") if tactics.believes(who):
                key = "react.cleared_me" if about == mind.me else "react.cleared"
                yield idea(f"thank {who}", 0.7, remark(key, who=who))
            case Statement("ghost", about) if about != mind.me:
                yield idea("weigh the ghost's word", 0.7, remark("react.ghost", who=who))
            case Statement("witness"):
                yield idea(f"scorn {who}'s tale", 1.2, remark("rebut.witness", who=who))


def _to_a_claim(tactics: Tactics, who: str, role: str) -> Iterator[Idea]:
    mind, suspects = tactics.mind, tactics.suspects
    idea, doubt = partial(_on_news, mind), remark("react.doubtful_reveal", who=who)
    rivals = [name for name in mind.opinion.proof.disputes.get(role, ()) if name != who]
    if mind.view.rulebook.roles[role].side != "town":
        verdict = [mind.state("intends", who)] if who in suspects[:2] else []
        yield idea(f"take {who} at their word", 1.4, remark("react.confession", who=who), *verdict)
    elif rivals:
        if mind.me not in rivals:  # or it has its own tactics for an impostor
            fakes = [_siding(mind, name) for name in suspects[:1] if name in (who, *rivals)]
            rival = next((name for name in suspects if name in rivals), rivals[0])
            dispute = remark("fact.two_claims", who=who, other=rival)
            yield idea("weigh the two claims", 1.25, dispute, *fakes)
            yield idea(f"doubt {who}'s claim", 0.8, doubt, *fakes)
    elif not mind.record.is_special(role):
        yield idea(f"note {who}'s claim", 1, remark("react.plain_reveal", who=who))
    elif not tactics.believes(who):
        yield idea(f"doubt {who}'s claim", 1.2, doubt)
    elif tactics.stance == who and suspects and suspects[0] != who:
        yield idea(f"turn from {who}", 1.5, remark("react.retract", who=who), _siding(mind, suspects[0]))
    else:
        yield idea(f"accept {who}'s claim", 1.2, remark("react.reveal", who=who))


def _to_a_case(tactics: Tactics, case: Case) -> Iterator[Idea]:
    mind, who, name = tactics.mind, case.speaker, case.suspect
    # A charge in a player's own words is owed an answer. Stock ones come thick and fast.
    worth = (0.55 if is_stock(case.speech.text, mind.view.names) else OWED) + mind.whim(0.2)
    if case.merit == "false" and mind.character.skill.guile:
        is_of_a_vote = any((said.kind, said.about) == ("voted", name) for said in case.speech.statements)
        remarks = [remark(f"fact.untrue_{'vote' if is_of_a_vote else case.reason}", who=who, other=name)]
        remarks += [_siding(mind, who)] if who in tactics.suspects[:1] else []
        yield Idea(f"correct {who}", 1.4, "The record says otherwise.", remarks)
    elif case.merit == "sound" and case.finding and case.finding.other != who:
        granted = remark("fact.checks_out", who=who)
        if name in tactics.suspects[:1] and name != tactics.stance:
            yield Idea(
                f"come round to {who}'s case",
                worth + 0.1,
                tactics.reason(name),
                [granted, _siding(mind, name)],
            )
        elif name not in tactics.suspects[:1] and not is_stock(case.speech.text, mind.view.names):
            remarks = [remark("reply.not_enough", who=who, other=name)]
            yield Idea(f"ask {who} for more", worth - 0.2, "It is true, but not enough.", remarks)
    elif case.merit == "empty" and not charges(case.speech.text) and name not in tactics.suspects[:1]:
        remarks = [remark("react.empty", who=who, other=name)]
        yield Idea(f"dismiss {who}'s reason", worth - 0.2, "It has no bearing on guilt.", remarks)


def _to_an_accusation(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    mind, suspect, who = tactics.mind, speech.accused, speech.speaker
    if not suspect or suspect == mind.me or mind.me in mind.accusers(suspect):
        return
    vouch = mind.state("trust", suspect)
    if tactics.would_vouch(suspect) and not mind.has_told(vouch.statements[0]):
        remarks = [remark("small.object", who=who), vouch]
        yield Idea(f"stand up for {suspect}", 0.55 + mind.whim(0.2), f"I want {suspect} to stay.", remarks)
    if tactics.would_defend(suspect):
        doubt = remark("small.doubt", appeal=Appeal("propose", suspect, "spare"), who=who, other=suspect)
        yield Idea(f"doubt {who}'s case", 0.4 + mind.whim(0.2), "The case is weak.", [doubt])


def _to_a_word(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    """Somebody has used their turn only to vouch, for themself or another."""
    who = speech.speaker
    for said in speech.statements[:1]:
        if said.kind == "innocent":
            key = "innocent"
        elif said.kind == "trust" and said.about == tactics.mind.me:
            key = "vouched"
        elif said.kind == "trust":
            key = "vouch_doubted" if said.about in tactics.suspects[:3] else "vouch_agreed"
        else:
            return
        worth = 0.3 if is_stock(speech.text, tactics.mind.view.names) else OWED
        yield Idea(
            f"reply to {who}",
            worth,
            "It calls for a word.",
            [remark(f"react.{key}", who=who, other=said.about)],
        )
