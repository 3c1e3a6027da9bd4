"""Answers to what another player has put to this seat, a person's typed words too.

`inquiry` finds the sort of thing that was said, and each sort is a method of one of the classes here.
"""

from collections.abc import Iterator
from dataclasses import replace

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.inquiry import Inquiry, understand
from llm_town.players.advisor.replies.account import Account
from llm_town.players.advisor.replies.base import DODGE
from llm_town.players.advisor.replies.chat import Chat
from llm_town.players.advisor.replies.facts import Facts
from llm_town.players.advisor.replies.opinions import Opinions
from llm_town.players.advisor.replies.plans import Plans
from llm_town.players.advisor.replies.reads import Reads
from llm_town.players.advisor.replies.rules import Rules
from llm_town.players.advisor.replies.schemes import Schemes
from llm_town.players.advisor.replies.topics import quoted, topics
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.events import Speech
from llm_town.rules.questions import Question
from llm_town.talk.english.clauses import questions_in
from llm_town.talk.wording import remark

OF_A_SUSPECT = ("suspect", "intention", "motive", "case", "restate", "certainty", "read")
"""The sorts that an answer with a name and a reason has met already."""
NEAR_THE_RULES = (
    "seance",
    "porky_hunt",
    "supposing",
    "jest_role",
    "call_out",
    "advice",
    "dead_rule",
    "saves",
    "theory",
)
"""The sorts that a question on a fine point of the rules is often taken for."""


def ideas(tactics: Tactics, question: Question) -> Iterator[Idea]:
    asked = [s for s in tactics.mind.today.speeches if s.speaker == question.to and s.asks]
    yield from answers(tactics, asked[-1])


def answers(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    yield from to_the_point(tactics, understand(tactics.mind, speech))
    yield Idea(
        "decline to answer", DODGE, "Anybody may decline.", [remark("reply.decline", who=speech.speaker)]
    )


def to_the_point(tactics: Tactics, inquiry: Inquiry) -> Iterator[Idea]:
    if inquiry.also is None:
        yield from _to_one_thing(tactics, inquiry)
        return
    sayable = (it for it in _to_one_thing(tactics, inquiry.also) if tactics.mind.may_say(*it.remarks))
    second = max(sayable, key=lambda idea: idea.worth, default=None)
    for idea in _to_one_thing(tactics, inquiry):
        is_named = idea.takes_a_side or inquiry.sort == "case"
        if second is None or (is_named and (second.takes_a_side or inquiry.also.sort in OF_A_SUSPECT)):
            yield idea
        else:
            said = {"reply.gladly", *(it.key for it in idea.remarks)}
            yield replace(idea, remarks=[*idea.remarks, *(it for it in second.remarks if it.key not in said)])


def _to_one_thing(tactics: Tactics, inquiry: Inquiry) -> Iterator[Idea]:
    if inquiry.sort in NEAR_THE_RULES and questions_in(inquiry.text) and Rules(tactics, inquiry).detail:
        inquiry = replace(inquiry, sort="rules")
    elif inquiry.sort in ("restate", "unclear") and any(topics("term", quoted(inquiry.text))):
        inquiry = replace(inquiry, sort="term")
    for kind in (Opinions, Reads, Account, Plans, Schemes, Facts, Rules, Chat):
        if method := vars(kind).get(inquiry.sort):
            yield from method(kind(tactics, inquiry))
            return
    yield from Chat(tactics, inquiry).in_kind()
