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
    asking = Asking.within(speech.text, mind.view.names)
    role = asking.role(mind.view.rulebook.roles)
    others = _others_meant(mind, speech, asking, role)
    named = others or [speech.speaker] * asking.is_about_asker
    topics = [speech.asks.topic] if speech.asks else [it.value for it in speech.appeals if it.kind == "asks"]
    sort = asking.sort(is_addressed=bool(topics))

    plans = [it for it in speech.appeals if _is_a_plan(it)]
    if not topics:
        plans += [Appeal("propose", it.about, "vote") for it in speech.statements if it.kind == "intends"]
    if plans and sort not in FINER and (sort in ("", *PLANS.values()) or not (topics and asking.is_question)):
        sort, named = PLANS[plans[0].value], [plans[0].about] * (plans[0].about != ALL)
    elif sort in OF_A_PLAYER and not others and not speech.asks and mind.me in asking.named:
        named = [mind.me]
    elif (
        sort != "formula"
        and asking.compares_claims
        and not asking.names_other_than(mind.me)
        and (rivals := _rivals(mind))
    ):
        sort, named = "choice", rivals
    elif sort in ("", "suspect", "trust") and len(others) > 1 and asking.offers_choice:
        sort = "choice"
    elif others and (
        about_them := _of_others(sort or next(iter(topics), ""), asking, role, is_cued=bool(sort))
    ):
        sort = about_them
    elif not sort:
        sort = _without_a_cue(asking, next(iter(topics), "other"), role, is_named=mind.me in asking.named)
    if sort == "suspect" and named and not asking.wants_a_name:
        sort = "opinion"
    return Inquiry(speech.speaker, sort, named, role, asking.subject)


def _is_a_plan(appeal: Appeal) -> bool:
    return appeal.kind in ("request", "propose") and appeal.value in PLANS


def _others_meant(mind: Mind, speech: Speech, asking: Asking, role: str | None) -> list[str]:
    """By name, by a pronoun ("Dev lied. Why do you follow him?"), or by the role that they claim."""
    if others := asking.names_other_than(mind.me, speech.speaker):
        return others
    meant = named_in(speech.text, mind.view.names) if asking.has_pronoun else []
    if asking.is_about_a_claimant:
        meant = mind.opinion.proof.claimants.get(role or "", [])[::-1]
    return [name for name in meant if name not in (mind.me, speech.speaker)][:1]


def _of_others(sort: str, asking: Asking, role: str | None, *, is_cued: bool) -> str | None:
    """The same words ask something else when they are about a third player."""
    if sort == "suspect" and not asking.wants_a_name:
        return "support" if is_cued else "opinion"
    if not asking.is_about_listener:
        if sort == "vote":
            return "votes_of"
        if sort in ("role", "holder") or (role and not is_cued and asking.is_about_a_power):
            return "claims"
        if sort in ("character", "guilt", "story", "silence", "manner"):
            return "opinion"
    return None if is_cued else "opinion"


def _without_a_cue(asking: Asking, topic: str, role: str | None, *, is_named: bool) -> str:
    if topic != "other" and (asking.is_of_the_game or not asking.subject):
        return topic
    if asking.is_about_a_power and role and asking.is_question:
        return "holder"
    if not asking.is_question and is_named:
        return "manner" if asking.subject or asking.is_of_the_game else "summons"
    if asking.subject and not asking.is_of_the_game:
        return "aside" if not asking.is_question else "personal" if asking.is_about_listener else "trivia"
    return "gibberish" if asking.is_noise else "anything" if asking.is_question else "musing"


def _rivals(mind: Mind) -> list[str]:
    """Living players who claim the same role."""
    disputes = mind.opinion.proof.disputes.values()
    living = ([name for name in rivals if name not in mind.record.out] for rivals in disputes)
    return next((rivals for rivals in living if len(rivals) > 1), [])
