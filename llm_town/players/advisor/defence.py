"""A defence answers the charge that was made, and then gives the table something else to do."""

from collections.abc import Iterator

from llm_town.players.advisor import replies
from llm_town.players.advisor.grounds import grounds
from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.rebuttals import rebuttal
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.questions import Question
from llm_town.rules.statements import Statement
from llm_town.talk.wording import remark


def ideas(tactics: Tactics, question: Question) -> Iterator[Idea]:
    mind = tactics.mind
    speech = mind.last_speech(question.to, accusing=True)
    if question.kind == "last_word" or speech is None:
        opener = remark("small.plea")
    elif speech.asks and speech.asks.to == mind.me:
        # An accuser who also asks gets no separate reply.
        yield from replies.answers(tactics, speech)
        return
    else:
        opener = rebuttal(mind, speech)

    yield from tactics.disclosures()
    innocent = mind.state("innocent", mind.me)
    worth = 0.25 if mind.has_told(innocent.statements[0]) else 0.4
    yield Idea("protest my innocence", worth + mind.whim(0.3), "They may believe me.", [opener, innocent])
    if speech and question.kind == "defence":
        yield Idea("rebut the charge", 0.35 + mind.whim(0.3), "The charge is weak.", [opener])
    else:
        yield Idea(
            "warn the table", 0.3 + mind.whim(0.3), "They may think again.", [opener, remark("small.warn")]
        )
    for name in tactics.suspects[:1]:
        key = "back" if speech and name == speech.speaker else "instead"
        worth = 0.2 + 0.6 * tactics.aim(name) + 0.2 * mind.in_danger + mind.whim(0.2)
        remarks = [opener, remark(f"accuse.{key}", Statement("accuse", name), who=name)]
        if key == "instead" and not mind.accusers(name) and not grounds(mind, name):
            worth -= 0.2
        yield Idea(f"turn on {name}", worth, tactics.reason(name), remarks)
