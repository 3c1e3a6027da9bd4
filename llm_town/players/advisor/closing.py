"""What is said as things close: a hand for the open floor, a vote's reason, and a word after the reveal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.mind import Mind
from llm_town.players.deduction.memory import recall
from llm_town.players.moves import Move
from llm_town.rules.dice import Dice
from llm_town.rules.events import Checked, Reveal, speeches
from llm_town.rules.questions import MAX_REASON, Question
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.judge import listed
from llm_town.talk.wording import Remark, called, compose, remark

RETICENCE = 0.15
"""How often anybody gives a neutral line for a vote, so that one does not mark a seat whose rule binds it."""
DAILY_TURN = 4
"""How far on in a list of reasons each day starts, so that it does not repeat the day before."""


def wants_the_floor(view: View, question: Question) -> bool:
    """To answer a player who has claimed the one card that this seat holds, or has said that it holds."""
    if question.to is None:
        return False
    stories = recall(view).stories
    own = stories[view.me].public_role or (view.role.id if view.role.side == "town" else "")
    return stories[question.to].public_role == own and view.seated.counts.get(own) == 1


def neutral_line(view: View) -> str:
    english = view.seated.options.get("english")
    return compose([_neutral(view)], view.rulebook.roles, Dice(0), english=english)


def _neutral(view: View) -> Remark:
    """It states nothing, so every role may say it. All vote at once, so the phrases go by chair."""
    return Remark("vote.neutral", variant=view.names.index(view.me) + len(view.out))


def with_reason(mind: Mind, vote: Idea, question: Question) -> Move:
    """The vote, and the first reason that the seat may give for it."""
    reasons = () if vote.choice is None or mind.dice.chance(RETICENCE) else _reasons(mind, vote.choice)
    sayable = chain((remarks for remarks in reasons if mind.may_say(*remarks)), [[_neutral(mind.view)]])
    worded = (replace(vote, remarks=remarks).move(mind, question) for remarks in sayable)
    return next(move for move in worded if len(move.answer.text) <= MAX_REASON)


def _reasons(mind: Mind, name: str) -> Iterator[list[Remark]]:
    def saying(key: str, *statements: Statement, **slots: str) -> Remark:
        return Remark(key, statements, {"who": name, **slots}, variant=place + turned)

    charge, accusers = Statement("accuse", name), mind.accusers(name)
    # Those who accused together vote together, and must not all say the same.
    place = (accusers if mind.me in accusers else mind.record.alive).index(mind.me)
    turned = 1 + DAILY_TURN * (mind.today.number - 1)
    if mind.me in accusers:
        yield [saying("vote.as_said", charge)]
    if found := grounds(mind, name):
        yield [found[0].remark, saying("accuse.so", charge)]
    if others := [accuser for accuser in accusers if accuser != mind.me]:
        yield [saying("vote.following", other=others[0])]
    yield [saying("vote.hunch", charge)]


def afterwords(view: View) -> Iterator[Idea]:
    """Out of role: the seat's card, what it knew, and how it takes the result."""
    fates = {fate.name: fate for fate in view.of(Reveal)[-1].fates}
    roles, chair = view.rulebook.roles, view.names.index(view.me)
    killers = [name for name, fate in fates.items() if roles[fate.role].killer and name != view.me]
    caught = [check.target for check in view.of(Checked) if check.mafia]
    own = (speech for speech in speeches(view.events) if speech.speaker == view.me)
    accused = [said.about for speech in own for said in speech.statements if said.kind == "accuse"]
    wronged = [name for name in accused if roles[fates[name].role].side == "town"]
    if view.role.side == "mafia":
        secret = remark("after.framed", who=wronged[-1]) if wronged else remark("after.lay_low")
    elif caught:
        secret = remark("after.caught", who=caught[0])
    elif suspected := [name for name in accused if name in killers]:
        secret = remark("after.right", who=suspected[0])
    elif wronged:
        secret = remark("after.sorry", who=wronged[-1])
    else:
        secret = remark("after.fooled", who=listed(killers))
    card = remark("after.card", value=called(view.role))
    result = remark("after.won" if fates[view.me].won else "after.lost")
    remarks = [replace(said, variant=chair) for said in (card, secret, result)]
    yield Idea("tell what happened", 1, "The game is over.", remarks)
