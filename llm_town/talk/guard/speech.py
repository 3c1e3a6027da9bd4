"""What no player's speech may do, whatever the speaker's role."""

from collections.abc import Iterator

from llm_town.rules.events import Speech
from llm_town.rules.honesty import has_bound_seats
from llm_town.rules.questions import ACCUSING, Question
from llm_town.rules.view import View
from llm_town.talk.english import drafts, leaks
from llm_town.talk.faults import Fault
from llm_town.talk.judge import Judge
from llm_town.talk.reading import CERTAIN, FAINT, LIKELY, Point, Reading

THOUGHT = 0.1
"""A draft that is this likely to hold a private thought is sent back."""
RECENT = 9
"""A speech may not begin like any of this many before it."""


def in_form(view: View, question: Question, text: str, instructions: str) -> Iterator[Fault]:
    """What shows without a reading, so that none is paid for."""
    yield from drafts.refusals(text)
    if leaks.is_json(text):
        yield Fault("json")
    if leaks.recites(text, Judge(view.rulebook.id).ask(question), instructions):
        yield Fault("prompt")
    if leaks.thinks_aloud(text):
        yield Fault("thoughts")
    if leaks.tells_card(text):
        yield Fault("secret")
    if drafts.breaks_off(text, view.names):
        yield Fault("unfinished")


def in_kind(
    view: View, question: Question, text: str, reading: Reading, choice: str | None
) -> Iterator[Fault]:
    """What keeps a draft from being taken at its word, and so from counting as a slip."""
    yield from unreadable(view, reading)
    among_killers = question.kind == "whisper" and choice and view.knowledge.is_killer(choice)
    if view.role.killer and not among_killers:
        own = (
            view.rulebook.roles[point.value or ""] for point in reading.of("role") if point.about == view.me
        )
        if any(role.killer for role in own) or leaks.confesses(text):
            yield Fault("secret")
    if not among_killers:
        # A killer's thoughts would spoil the whole game, so the faintest sign is worth a retry.
        thoughts = reading.of("thought", at_least=FAINT if view.role.killer else THOUGHT)
        yield from (Fault("thoughts", words=point.words) for point in thoughts)
    for point in (*reading.of("out"), *reading.of("gone")):
        if point.about in view.alive:
            yield Fault("invented_death", point.about, point.words)


def unreadable(view: View, reading: Reading) -> Iterator[Fault]:
    """For every seat alike, or to speak another language would prove that one is free to lie."""
    if has_bound_seats(view):
        yield from (Fault("unread", words=point.words) for point in reading.of("foreign"))


def in_sense(
    view: View, question: Question, text: str, reading: Reading, choice: str | None
) -> Iterator[Fault]:
    is_introduction = question.kind == "introduction"
    if reading.of("self_suspicion") or drafts.in_third_person(text, view.me, view.names, is_introduction):
        yield Fault("self_accusation", view.me)
    for point in reading.points:
        if point.about in view.out and _takes_for_living(point, reading):
            yield Fault("absent", point.about, point.words)
    roles = (word for role in view.rulebook.roles.values() for word in (role.title, *role.words))
    yield from drafts.strangers(text, view.names, roles)
    if choice in view.alive and question.kind in ACCUSING and not _accuses(view, reading, choice):
        yield Fault("contradiction", choice)
    if reading.of("formula"):
        yield Fault("formula")
    if not is_introduction and not question.takes_reason:  # one has a formula, and the other sums up
        yield from drafts.echoes(text, [speech.text for speech in view.of(Speech)[-RECENT:]])


def accused(view: View, reading: Reading) -> list[str]:
    return [point.about for point in reading.of("accuse") if point.about in view.alive]


def _takes_for_living(point: Point, reading: Reading) -> bool:
    if any(other.about == point.about for other in reading.of("out", "gone")):
        return False
    if point.kind == "present":
        return point.confidence >= CERTAIN
    # To say that the dead *were* Mafia is history, and no accusation.
    is_history = point.kind == "accuse" and drafts.looks_back(point.words)
    return point in reading.of("asks", "intends", "propose", "request", "accuse") and not is_history


def _accuses(view: View, reading: Reading, choice: str) -> bool:
    """Whether the words bear out a formal accusation."""

    def about_choice(points: list[Point]) -> list[Point]:
        return [point for point in points if point.about == choice]

    friendly = about_choice(reading.of("trust", "backs", "checked", "propose"))
    if any(point.value in (None, "clear", "spare") for point in friendly):
        return False
    hostile = reading.of(
        "accuse", "intends", "propose", "checked", "ghost", "witness", "not_role", at_least=LIKELY
    )
    roles = view.rulebook.roles
    hostile += [point for point in reading.of("role") if roles[point.value or ""].side != "town"]
    # "You have been far too quiet" is charge enough, where nobody else is aimed at.
    grounds = (
        [] if accused(view, reading) or reading.votes else reading.of("accuse", "reason", at_least=FAINT)
    )
    return bool(about_choice([*hostile, *grounds]))
