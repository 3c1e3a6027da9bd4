"""Answers to what another player has put to this seat, a person's typed words too.

`inquiry` finds the sort of thing that was said, and each sort is a method of one of the classes here.
"""

from collections.abc import Iterator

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
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.events import Speech
from llm_town.rules.questions import Question
from llm_town.talk.wording import remark


def ideas(tactics: Tactics, question: Question) -> Iterator[Idea]:
    asked = [s for s in tactics.mind.today.speeches if s.speaker == question.to and s.asks]
    yield from answers(tactics, asked[-1])


def answers(tactics: Tactics, speech: Speech) -> Iterator[Idea]:
    yield from to_the_point(tactics, understand(tactics.mind, speech))
    yield Idea(
        "decline to answer", DODGE, "Anybody may decline.", [remark("reply.decline", who=speech.speaker)]
    )


def to_the_point(tactics: Tactics, inquiry: Inquiry) -> Iterator[Idea]:
    for kind in (Opinions, Reads, Account, Plans, Facts, Rules, Chat):
        if method := vars(kind).get(inquiry.sort):
            yield from method(kind(tactics, inquiry))
            return
    yield from Chat(tactics, inquiry).in_kind()
