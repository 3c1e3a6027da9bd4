"""What to do with the floor: tell one's story, accuse, or question somebody."""

from collections.abc import Iterator

from llm_town.players.advisor.grounds import fresh_ground, grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.mind import Mind
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.dice import Dice
from llm_town.rules.statements import Appeal, Query, Statement, Topic
from llm_town.talk.wording import Remark, remark

ROUTINE = 1.15
"""No accusation is worth more, since others can make it: news and a question that waits come first."""


def introductions(mind: Mind) -> Iterator[Idea]:
    """The formula, embellished. All speak at once, so the embellishments go by chair."""
    names = mind.view.names
    formula = remark("small.formula", Statement("innocent", mind.me), who=mind.me)
    chair = Dice(0, *names).below(1000) + names.index(mind.me)
    for nth, (label, key) in enumerate((("mention a habit", "habit"), ("make a joke", "joke"))):
        worth = 0.5 + 0.1 * ((chair + nth) % 2)
        yield Idea(
            label, worth, "Everybody says this.", [formula, Remark(f"small.{key}", variant=chair // 2)]
        )


def ideas(tactics: Tactics, *, cutting_in: bool) -> Iterator[Idea]:
    mind = tactics.mind
    yield from tactics.disclosures()
    yield from _accusations(tactics)
    for idea in _questions(tactics, _opener(mind)):
        idea.worth -= 0.1 * cutting_in
        yield idea
    if not cutting_in and any(s.speaker == mind.me and s.occasion == "floor" for s in mind.today.speeches):
        yield Idea("say nothing", 0.4, "I have had my say.")
    else:
        yield Idea("urge care", 0.1, "I have nothing to add.", [remark("small.care")])


def accusation(mind: Mind, name: str) -> tuple[float, list[Remark]]:
    """The best case that this seat can make against a player, and its weight."""
    charge = Statement("accuse", name)
    if mind.has_told(Statement("checked", name, "mafia")):
        return 1, [remark("fact.told_you", who=name), remark("accuse.sure", charge, who=name)]
    if ground := fresh_ground(mind, name):
        tone = "sure" if ground.weight > 0.85 else "so"
        return ground.weight, [ground.remark, remark(f"accuse.{tone}", charge, who=name)]
    if mind.me in mind.accusers(name):
        return 0.1, [remark("accuse.still", charge, who=name)]
    if allies := mind.accusers(name):
        tone = "agree" if grounds(mind, name) else "join"
        return 0.1, [remark(f"accuse.{tone}", charge, who=name, other=allies[0])]
    has_spoken = any(speech.speaker == name for speech in mind.today.speeches)
    tone = "grudge" if mind.temper.grudge and name in mind.enemies else "manner" if has_spoken else "hunch"
    return 0, [remark(f"accuse.{tone}", charge, appeal=Appeal("reason", name, "hunch"), who=name)]


def _accusations(tactics: Tactics) -> Iterator[Idea]:
    mind = tactics.mind
    # A day of nothing but questions would end in a blind vote.
    spoken = sum(speech.occasion == "floor" for speech in mind.today.speeches) / len(mind.record.alive)
    urgency = 0.3 * spoken if len(mind.today.accusers) < 2 else 0
    suspects = tactics.suspects[:3]
    for name in suspects:
        weight, remarks = accusation(mind, name)
        behind = tactics.leaning[suspects[0]] - tactics.leaning[name]
        worth = 0.2 + 0.6 * tactics.aim(name) + 0.45 * weight - behind + urgency + mind.whim(0.15)
        worth = min(ROUTINE, worth + mind.temper.haste)
        if mind.me in mind.accusers(name):
            own = (speech for speech in mind.today.speeches if speech.speaker == mind.me)
            worth -= 0.5 * sum(Statement("accuse", name) in speech.statements for speech in own)
        elif len(mind.accusers(name)) >= 3 and weight < 0.2:
            worth -= 0.3  # It has all been said.
        if mind.temper.bluff and weight < 0.5 and mind.dice.chance(mind.temper.bluff):
            remarks = [mind.state("accuse", name), remark("small.coy")]
        yield Idea(f"accuse {name}", worth, tactics.reason(name), remarks)
        if name == suspects[0] and mind.accusers(name) and mind.me not in mind.today.promises:
            # A vote is no accusation, so this is open to every role.
            remarks = [*remarks[:-1] * (weight > 0.2), mind.state("intends", name)]
            yield Idea(
                f"promise to vote for {name}", worth - 0.2 + mind.whim(0.25), tactics.reason(name), remarks
            )


def _opener(mind: Mind) -> Remark | None:
    """The first to speak says something of the night."""
    today = mind.today
    if today.speeches:
        return None
    if today.victim:
        return remark(f"small.{mind.record.out[today.victim].cause}", who=today.victim)
    return remark("small.saved")


def _questions(tactics: Tactics, opener: Remark | None) -> Iterator[Idea]:
    mind, today = tactics.mind, tactics.mind.today
    asked = [speech.asks for speech in today.speeches if speech.asks]
    fresh = [name for name in mind.others if all(query.to != name for query in asked)]
    ranked = sorted(fresh, key=lambda name: -tactics.leaning[name])

    def ask(label: str, worth: float, key: str, topic: Topic, who: str, other: str = "") -> Idea:
        worth += mind.whim(0.2) - 0.06 * sum(query.topic == topic for query in asked)
        remarks = [*filter(None, [opener]), remark(f"ask.{key}", who=who, other=other)]
        return Idea(label, worth, f"I want to hear from {who}.", remarks, asks=Query(who, topic))

    if undecided := [name for name in ranked if name not in today.stances]:
        who = undecided[0]
        yield ask(f"ask whom {who} suspects", 0.36, "suspect", "suspect", who)
        who = undecided[-1]
        if accused := [name for name in today.accusers if name not in (who, mind.me)]:
            yield ask(f"ask {who} about {accused[-1]}", 0.38, "opinion", "other", who, accused[-1])
        else:
            yield ask(f"ask whom {who} trusts", 0.3, "trust", "other", who)
    if ballots := mind.record.days[-2].ballots:
        prisoner = mind.record.days[-2].prisoner
        caught = prisoner if prisoner and mind.record.verdict(prisoner) else None
        for who in ranked[:3]:
            if (choice := ballots[0].get(who)) and choice != caught:
                key = "vote_me" if choice == mind.me else "vote"
                yield ask(f"ask about {who}'s vote", 0.45, key, "vote", who, choice)
                break
    for who in ranked[:2]:
        if len(mind.accusers(who)) > 2 and not mind.record.stories[who].public_role:
            yield ask(f"ask {who}'s role", 0.4, "role", "role", who)
