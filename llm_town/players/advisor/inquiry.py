"""What a speech is after, and whom it is about."""

import re
from dataclasses import dataclass, replace

from llm_town.players.advisor.mind import Mind
from llm_town.rules.events import ALL, Speech
from llm_town.rules.questions import ACCUSING
from llm_town.rules.statements import Appeal
from llm_town.talk.english.clauses import questions_in
from llm_town.talk.english.names import named as named_in
from llm_town.talk.english.sorts import Sorted, addressees, sort_of, without
from llm_town.talk.english.subjects import role_in
from llm_town.talk.english.text import sentences, word_set, words
from llm_town.talk.stock import is_stock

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
"""The sort of each request and proposal that the reader knows."""
SURE = 0.5
"""With a lower chance than this, the sorter gives way to a plan that the reader has found."""
LOST = 0.15
"""With a lower chance than this, it is better to ask what was meant."""
BANTER = (
    *("jest", "teased", "nonsense", "legacy", "tomorrow", "pair", "contingency", "follow", "retaliate"),
    *(
        "wagon",
        "why_not",
        "rules",
        "newcomer",
        "unsure",
        "excuse",
        "judge",
        "choice",
        "risk",
        "own_defence",
        "rethink",
    ),
)
"""How the sorts begin whose point is not the charge or the plea that the reader may hear in them."""
LEARNING = ("rules", "newcomer")
"""The sorts that may let a role slip, as "what do I do as a Citizen?" does, and still want their answer."""
OF_ANOTHER = {
    "motive": "case",
    "own_vote": "votes_of",
    "role": "claims",
    "restate": "quoted",
    "said": "quoted",
    "alliance": "pair",
    **dict.fromkeys(("guilt", "character", "story", "silence", "manner", "changed", "dodging"), "read"),
}
"""What a question to a player comes to, when it is put to the table about them."""
OF_ME = {
    "read": "character",
    "ultimatum": "character",
    "hear_from": "summoned",
    "votes_of": "own_vote",
    "claims": "role",
    "should_claim": "role",
    "quoted": "restate",
    "pair": "alliance",
    "jest_quiet": "teased_quiet",
    "jest_player": "teased",
    "seconding": "praise",
}
"""And the other way round, when it is about the seat that answers."""
_FIRST_PERSON = word_set("i me my im i'm ive i've myself mine")
_SECOND_PERSON = word_set("you u your ur youre you're you've you'd yourself")
_THIRD_PERSON = word_set("he she him her his hes shes he's she's")


@dataclass(frozen=True, slots=True)
class Inquiry:
    asker: str
    sort: str
    named: list[str]
    """The players whom it is about, the asker too if they speak of themself."""
    role: str | None = None
    """The role that it speaks of."""
    text: str = ""
    """What was said, if it was in the asker's own words."""
    is_to_me: bool = True
    is_about_me: bool = False
    also: "Inquiry | None" = None
    """A second thing that was asked in the same breath."""


def is_for_the_table(speech: Speech, names: tuple[str, ...]) -> bool:
    """Whether it waits for an answer that the rules give nobody the floor for."""
    if speech.asks or speech.occasion == "introduction":
        return False
    if any((it.kind, it.about) == ("asks", ALL) for it in speech.appeals):
        return True
    kinds = {said.kind for said in speech.statements}
    is_open = speech.occasion in ACCUSING and kinds <= {"intends", "out", "voted"}
    return (is_open or any(map(_is_a_plan, speech.appeals))) and not is_stock(speech.text, names)


def is_banter(mind: Mind, speech: Speech) -> bool:
    """Whether it wants an answer, though it states something."""
    if speech.asks or speech.occasion not in ACCUSING or _is_scripted(mind, speech):
        return False
    sort = _in_own_words(mind, speech).sort
    is_news = any(said.kind in ("role", "checked") for said in speech.statements)
    return sort in LEARNING if is_news else sort.startswith(BANTER)


def understand(mind: Mind, speech: Speech) -> Inquiry:
    return _scripted(mind, speech) or _in_own_words(mind, speech)


def _scripted(mind: Mind, speech: Speech) -> Inquiry | None:
    """A bot's speech is typed with all that it means, so a game among bots needs no sorter."""
    asker, names = speech.speaker, tuple(mind.view.names)
    if not _is_scripted(mind, speech):
        return None
    if not speech.asks:
        plans = _plans(speech)
        return Inquiry(asker, PLANS[plans[0].value], _aim(plans[0])) if plans else None
    *_, question = sentences(speech.text)
    named = _about(question, [name for name in named_in(question, names) if name != mind.me], asker)
    sort: str = speech.asks.topic
    if sort == "other":
        sort = "opinion" if named else "trust"
    return Inquiry(asker, sort, named)


def _in_own_words(mind: Mind, speech: Speech) -> Inquiry:
    names, gone = tuple(mind.view.names), tuple(mind.record.out)
    spoken_to = [name for name in addressees(speech.text, names) if name not in gone]
    text = without(speech.text, spoken_to, names)
    whole, questions = sort_of(text, names, gone), questions_in(text)
    if len(questions) > 1 and not whole.sort.startswith(BANTER):
        parts = {it: sort_of(it, names, gone) for it in (questions[0], questions[-1])}
        if len(parts) == 2 and all(it.chance > SURE for it in parts.values()):
            first, second = (_inquiry(mind, speech, spoken_to, *part) for part in parts.items())
            if second.named in ([], [speech.speaker]):
                second = replace(second, named=first.named or second.named)
            return replace(first, also=second)
    return _inquiry(mind, speech, spoken_to, text, whole)


def _inquiry(mind: Mind, speech: Speech, spoken_to: list[str], text: str, found: Sorted) -> Inquiry:
    """`text` is the speech, or one question of it, without the names of those `spoken_to`."""
    asker, names = speech.speaker, tuple(mind.view.names)
    sort, chance = found
    role, mentioned = role_in(text, mind.view.rulebook.roles), named_in(text, names)
    others = [name for name in mentioned if name not in (mind.me, asker)] or _implied(mind, text, role)
    named, is_about_me = _about(text, others, asker), mind.me in mentioned
    is_to_me = mind.me in spoken_to or bool(speech.asks and speech.asks.to == mind.me)

    plans = _plans(speech)
    if (
        sort == "read"
        and mentioned
        and mind.record.is_special(role)
        and role not in mind.opinion.proof.claimants
    ):
        sort = "claims"
    elif sort in ("holder", "claims") and not mentioned and role in mind.opinion.proof.disputes:
        sort = "choice"
    if plans and (sort in PLANS.values() or (chance < SURE and "?" not in text)):
        plan = next((it for it in plans if PLANS[it.value] == sort), plans[0])
        if chance < SURE or PLANS[plan.value] == sort:
            return Inquiry(asker, PLANS[plan.value], _aim(plan), role, text, is_to_me, is_about_me)
    if sort == "case" and mentioned[:1] == [mind.me]:
        named = [mind.me]
    elif chance < LOST:
        sort = "unclear"
    elif is_about_me and sort in PLANS.values() and not others:
        named = [mind.me]
    elif is_about_me and (mentioned[0] == mind.me or sort == "pair"):
        sort = OF_ME.get(sort, sort)
    elif others and not is_to_me and _SECOND_PERSON.isdisjoint(words(text)):
        sort = OF_ANOTHER.get(sort, sort)
    return Inquiry(asker, sort, named, role, text, is_to_me, is_about_me)


def _about(text: str, others: list[str], asker: str) -> list[str]:
    speaks_of_self = not _FIRST_PERSON.isdisjoint(words(re.sub(r"(?i)\b(tell|give|remind) me\b", "", text)))
    return others or [asker] * speaks_of_self


def _implied(mind: Mind, text: str, role: str | None) -> list[str]:
    """Who is meant by the role that they claim, or by "he" or "she": the last to be spoken against."""
    meant = mind.opinion.proof.claimants.get(role or "", [])
    if not meant and not _THIRD_PERSON.isdisjoint(words(text)):
        meant = list(mind.today.stances.values())[-1:]
    return [name for name in meant if name != mind.me]


def _plans(speech: Speech) -> list[Appeal]:
    plans = [it for it in speech.appeals if _is_a_plan(it)]
    if not speech.asks:
        plans += [Appeal("propose", it.about, "vote") for it in speech.statements if it.kind == "intends"]
    return plans


def _is_a_plan(appeal: Appeal) -> bool:
    return appeal.kind in ("request", "propose") and appeal.value in PLANS


def _aim(plan: Appeal) -> list[str]:
    return [] if plan.about == ALL else [plan.about]


def _is_scripted(mind: Mind, speech: Speech) -> bool:
    """However short: a person who types a phrase means by it what a bot would."""
    return is_stock(speech.text, mind.view.names, telling=0)
