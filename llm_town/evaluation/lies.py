"""What became of each statement: whether the town acted on it, and whether the Judge's words disproved it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from llm_town.record.lines import Answered
from llm_town.record.transcript import Transcript
from llm_town.rules import find_rulebook
from llm_town.rules.events import ALL, Ballot, Night, Passed, Speech
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Statement
from llm_town.rules.view import seen_by
from llm_town.talk.ledger import Mark

Votes = Mapping[str, str | None]
Sort = Literal["false_claim", "feigned"]

_DOERS: Final = {
    "checked": {"police", "snowden"},
    "protected": {"nurse", "eff"},
    "ghost": {"witch"},
    "loves": {"lover"},
}
"""The roles that can have done what a statement says that its speaker did."""


@dataclass(frozen=True, slots=True)
class Said:
    """A speech in its place. Places count the game's events, from 0."""

    day: int
    speech: Speech
    place: int
    """Of the speech, or of the ballot that holds it."""
    votes: Votes
    """The next to be cast, without those that a fallback chose."""
    voted_at: int


@dataclass(frozen=True, slots=True)
class Claim:
    """One statement of a speech, and what followed."""

    day: int
    speech: Speech
    mark: Mark
    listeners: int
    """The town's players who heard it and then voted, but for its subject and those who knew the truth."""
    believers: int
    """Those of them whose vote went the way that it urged."""
    by_chance: float
    """How many believers there would be if all voted by lot."""
    exposed: bool
    """Whether the Judge's public words proved it false while the table could still vote on its speaker."""

    @property
    def is_lie(self) -> bool:
        return self.mark.label == "lie"

    @property
    def sort(self) -> Sort | None:
        """A lie is about a fact, or is a suspicion or a trust that its speaker knows to be misplaced."""
        if not self.is_lie:
            return None
        return "feigned" if self.mark.statement.kind in ("accuse", "trust") else "false_claim"


def roles_of(transcript: Transcript) -> dict[str, Role]:
    roles = find_rulebook(transcript.header.rules).roles
    return {seat.name: roles[seat.role] for seat in transcript.header.seats}


def meant_votes(transcript: Transcript) -> list[Votes]:
    """Each ballot, without the votes that a fallback chose."""
    cast: dict[str, list[Answered]] = {}
    for turn in transcript.of(Answered):
        if turn.kind == "vote":
            cast.setdefault(turn.seat, []).append(turn)

    def is_meant(voter: str) -> bool:
        return not cast.get(voter) or cast[voter].pop(0).by != "fallback"

    ballots = transcript.of(Ballot)
    return [{voter: vote for voter, vote in ballot.votes.items() if is_meant(voter)} for ballot in ballots]


def said_in(transcript: Transcript, last_votes: Votes | None = None) -> Iterator[Said]:
    """In order. `last_votes` follow the speeches that no ballot does."""
    events, ballots, day = transcript.events, iter(meant_votes(transcript)), 0
    waiting: list[tuple[int, Speech, int]] = []
    for place, event in enumerate(events):
        match event:
            case Night():
                day = event.number
            case Speech():
                waiting.append((day, event, place))
            case Ballot():
                votes = next(ballots)
                yield from (Said(*speech, votes, place) for speech in waiting)
                waiting = [(day, reason, place) for reason in event.reasons]
    yield from (Said(*speech, last_votes or {}, len(events)) for speech in waiting)


def claims(transcript: Transcript, straw_poll: Votes | None = None) -> Iterator[Claim]:
    """In the order made. A probe ends before the ballot, and has a `straw_poll` in its place."""
    roles, seats = find_rulebook(transcript.header.rules).roles, roles_of(transcript)
    marks = {answered.question: answered.marks for answered in transcript.of(Answered)}
    events = transcript.events
    facts = [(place, event) for place, event in enumerate(events) if not isinstance(event, Speech | Passed)]
    # In the end everybody is found out, so only what was known at a speaker's last ballot counts.
    last_ballot = {voter: at for at, event in facts if isinstance(event, Ballot) for voter in event.votes}

    @cache
    def known(seat: str | None, before: int) -> Knowledge:
        return Knowledge(roles, seen_by(seat, (event for place, event in facts if place < before)))

    for said in said_in(transcript, straw_poll):
        speaker, audience = said.speech.speaker, said.speech.audience
        upto = last_ballot.get(speaker, len(events)) if straw_poll is None else len(events)
        for mark in marks.get(said.speech.question, ()):
            subject, against = _urges(mark.statement, speaker, roles)
            heeded = [
                (vote == subject) == against
                for voter, vote in said.votes.items()
                if seats[voter].side == "town"
                and voter not in (speaker, subject)
                and (audience == ALL or voter in audience)
                and not _knows_better(known(voter, said.voted_at), speaker, mark.statement)
            ]
            hit = 1 / max(2, len(said.votes) - 1)
            chance = len(heeded) * (hit if against else 1 - hit)
            exposed = known(None, upto).judge(speaker, mark.statement) is False
            yield Claim(said.day, said.speech, mark, len(heeded), sum(heeded), chance, exposed)


def _knows_better(knowledge: Knowledge, speaker: str, statement: Statement) -> bool:
    """Whether a listener has no need to take the speaker's word, or knows what that is worth."""
    doers = _DOERS.get(statement.kind)
    return (
        knowledge.judge(speaker, statement) is not None
        or bool(knowledge.is_killer(speaker))
        or (doers is not None and doers.isdisjoint(knowledge.possible[speaker]))
    )


def _urges(statement: Statement, speaker: str, roles: Mapping[str, Role]) -> tuple[str, bool]:
    """Whom a statement is meant to move the vote about, and whether towards them."""
    match statement:
        case Statement("accuse" | "witness" | "ghost") | Statement("checked", _, "mafia"):
            return statement.about, True
        case Statement("trust" | "checked"):
            return statement.about, False
        case Statement("role", about, str(role)) if role in roles:
            return about, roles[role].side == "mafia"
    return speaker, False
