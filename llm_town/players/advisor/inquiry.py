"""What a speech is after, and whom it is about. The reader's kinds come first, and then the cues."""

from dataclasses import dataclass

from llm_town.players.advisor.mind import Mind
from llm_town.rules.events import ALL, Speech
from llm_town.rules.questions import ACCUSING
from llm_town.rules.statements import Appeal
from llm_town.talk.english.cues import Asking
from llm_town.talk.english.names import named as named_in
from llm_town.talk.wording import is_stock

PLANS = {
    "vote": "support",
    "spare": "spare",
    "ballot": "ballot",
    "abstain": "abstain",
    "claim": "all_claim",
    "protect": "protect",
    "check": "check",
    "hide": "hide",
}
"""The sort of each request and proposal."""
FINER = ("orders", "mercy", "together", "go_round", "hunt_the_quiet", "by_lot", "confess", "self_vote")
"""Plans that the reader can only take for one of those."""
OF_A_PLAYER = ("support", "spare", "protect", "check")


@dataclass(frozen=True, slots=True)
class Inquiry:
    asker: str
    sort: str
    named: list[str]
    """The players whom it is about, the asker too if they speak of themself."""
    role: str | None = None
    """The role that it speaks of."""
    word: str = ""
    """What it is about, if that is no part of the game."""


def is_for_the_table(speech: Speech) -> bool:
    """Whether it waits for an answer that the rules give nobody the floor for."""
    if speech.asks or speech.occasion == "introduction" or is_stock(speech.text):
        return False
    if any(_is_a_plan(it) or (it.kind, it.about) == ("asks", ALL) for it in speech.appeals):
        return True
    kinds = {said.kind for said in speech.statements}
    return speech.occasion in ACCUSING and kinds <= {"intends", "out", "voted"}


def understand(mind: Mind, speech: Speech) -> Inquiry:
    names, asker = mind.view.names, speech.speaker
    asking = Asking.within(speech.text, names)
    # "Dev lied. Why do you follow him?"
    told = named_in(speech.text, names) if asking.has_pronoun else []
    others = [name for name in asking.named if name not in (mind.me, asker)]
    others = others or [name for name in told if name not in (mind.me, asker)][:1]
    named = others or [asker] * asking.is_about_asker

    sort = asking.sort(is_addressed=speech.asks is not None)
    plans = [it for it in speech.appeals if _is_a_plan(it)]
    plans += [Appeal("propose", it.about, "vote") for it in speech.statements if it.kind == "intends"]
    if plans and sort not in FINER and (sort in ("", *PLANS.values()) or not asking.is_question):
        sort, named = PLANS[plans[0].value], [plans[0].about] * (plans[0].about != ALL)
    elif sort in OF_A_PLAYER and not others and not speech.asks and mind.me in asking.named:
        named = [mind.me]
    elif sort != "formula" and not others and asking.compares_claims and (rivals := _rivals(mind)):
        sort, named = "choice", rivals
    elif sort in ("", "suspect", "trust") and len(others) > 1 and asking.offers_choice:
        sort = "choice"
    else:
        sort = _by_topic(sort, speech, asking, named, others) or _at_a_loss(asking, mind.me)
    return Inquiry(asker, sort, named, asking.role(mind.view.rulebook.roles), asking.subject)


def _is_a_plan(appeal: Appeal) -> bool:
    return appeal.kind in ("request", "propose") and appeal.value in PLANS


def _by_topic(sort: str, speech: Speech, asking: Asking, named: list[str], others: list[str]) -> str:
    asked = (it.value for it in speech.appeals if it.kind == "asks")
    topic = speech.asks.topic if speech.asks else next(asked, "other")
    if (sort or topic) == "suspect" and named and not asking.wants_a_name:
        return "support" if sort and others else "opinion"
    if sort == "vote" and others and not asking.is_about_listener:
        return "votes_of"
    if sort == "role" and others and not asking.is_about_listener:
        return "claims"
    return sort or (
        topic
        if topic != "other" and (asking.is_of_the_game or not asking.subject)
        else "opinion"
        if others
        else ""
    )


def _at_a_loss(asking: Asking, me: str) -> str:
    """No cue fits."""
    if asking.is_of_the_game:
        return "anything" if asking.is_question else "musing"
    if asking.subject:
        return "trivia" if asking.is_question else "aside"
    if me in asking.named:
        return "summons"
    return "gibberish" if asking.is_noise else "anything" if asking.is_question else "musing"


def _rivals(mind: Mind) -> list[str]:
    """Living players who claim the same role."""
    disputes = mind.opinion.proof.disputes.values()
    living = ([name for name in rivals if name not in mind.record.out] for rivals in disputes)
    return next((rivals for rivals in living if len(rivals) > 1), [])
