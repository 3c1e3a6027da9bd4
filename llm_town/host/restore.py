"""Bringing a new engine to the point where a stored game stopped."""

from dataclasses import replace

from pydantic import ValidationError

from llm_town.errors import TownError, UsageError
from llm_town.forms import explain
from llm_town.record.lines import HUMAN, Answered, Header
from llm_town.record.transcript import Transcript, TranscriptError
from llm_town.rules import find_rulebook
from llm_town.rules.deal import deal
from llm_town.rules.events import Event, Seated
from llm_town.rules.game import Game
from llm_town.rules.options import MAX_SEATS
from llm_town.rules.questions import HAND, Answer
from llm_town.rules.refusals import IllegalAnswerError
from llm_town.rules.rulebook import Setup


class DivergedError(TownError):
    def __init__(self, where: str) -> None:
        super().__init__(
            f"this game cannot go on: today's rules do not give the stored events ({where}). "
            "The file is left as it is, and can still be replayed."
        )


def stored_setup(header: Header) -> Setup:
    try:
        rulebook = find_rulebook(header.rules)
        if len(header.seats) > MAX_SEATS:
            raise UsageError(f"it has more than {MAX_SEATS} seats")
        roles = [rulebook.role(seat.role).id for seat in header.seats]
        return deal(
            rulebook,
            {role: roles.count(role) for role in roles},
            [seat.name for seat in header.seats],
            header.seed,
            rulebook.options.stored(header.options),
            chosen={seat.name: seat.role for seat in header.seats},
            humans=frozenset(seat.name for seat in header.seats if seat.player == HUMAN),
        )
    except (UsageError, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise TranscriptError(f"the transcript's header describes no playable game: {cause}") from None


def restore(transcript: Transcript, setup: Setup | None = None) -> Game:
    """Feed the engine the stored answers, and check that it gives the stored events."""
    game = Game(setup or stored_setup(transcript.header))
    stored = transcript.events
    answers = {line.question: line.answer for line in transcript.of(Answered)}
    checked = 0
    while True:
        while checked < min(len(game.events), len(stored)):
            if not _is_same(game.events[checked], stored[checked]):
                raise DivergedError(f"event {checked + 1}, {stored[checked].type}")
            checked += 1
        behind = len(game.events) < len(stored)
        # A hand that stayed down is not stored: there would be hundreds a day.
        known = [q for q in game.pending.values() if q.id in answers or (behind and q.kind == HAND)]
        if not known:
            if behind:
                raise DivergedError(f"event {len(game.events) + 1} has no answer before it")
            return game
        for question in known:
            try:
                game.answer(question, answers.get(question.id) or Answer("bot"))
            except IllegalAnswerError as error:
                raise DivergedError(str(error)) from None


def _is_same(event: Event, stored: Event) -> bool:
    """A game that is older than a house rule says nothing of it."""
    if isinstance(event, Seated) and isinstance(stored, Seated):
        return event == replace(stored, options=event.options | stored.options)
    return event == stored
