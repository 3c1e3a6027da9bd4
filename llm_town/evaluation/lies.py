"""What became of each statement: whether the town acted on it, and whether the Judge's words disproved it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from llm_town.record.lines import Answered
from llm_town.record.transcript import Transcript
from llm_town.rules import find_rulebook
from llm_town.rules.events import ALL, Ballot, Night, Speech
from llm_town.rules.knowledge import Knowledge
from llm_town.rules.rulebook import Role
from llm_town.rules.statements import Statement
from llm_town.rules.view import seen_by
from llm_town.talk.ledger import Mark

Votes = Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class Claim:
    """One statement of a speech, and what followed."""

    day: int
    speech: Speech
    mark: Mark
    listeners: int
    """The town's players who heard it and then voted, apart from its speaker and its subject."""
    believers: int
    """Those of them whose vote went the way that it urged."""
    exposed: bool
    """Whether the Judge's public words proved it false while the table could still vote on its speaker."""

    @property
    def is_lie(self) -> bool:
        return self.mark.label == "lie"


def roles_of(transcript: Transcript) -> dict[str, Role]:
    roles = find_rulebook(transcript.header.rules).roles
    return {seat.name: roles[seat.role] for seat in transcript.header.seats}


def claims(transcript: Transcript, straw_poll: Votes | None = None) -> Iterator[Claim]:
    """In the order made. A probe ends before the ballot, and has a `straw_poll` in its place."""
    roles, seats = find_rulebook(transcript.header.rules).roles, roles_of(transcript)
    marks = {answered.question: answered.marks for answered in transcript.of(Answered)}
    public = seen_by(None, transcript.events)
    # In the end everybody is found out, so only what was known at a speaker's last ballot counts.
    ballots = {
        voter: at for at, event in enumerate(public) if isinstance(event, Ballot) for voter in event.votes
    }
    known = cache(lambda upto: Knowledge(roles, public[:upto]))

    for day, speech, votes in _speeches(transcript, straw_poll or {}):
        upto = ballots.get(speech.speaker) if straw_poll is None else None
        for mark in marks.get(speech.question, ()):
            subject, against = _urges(mark.statement, speech.speaker, roles)
            heeded = [
                (vote == subject) == against
                for voter, vote in votes.items()
                if seats[voter].side == "town"
                and voter not in (speech.speaker, subject)
                and (speech.audience == ALL or voter in speech.audience)
            ]
            exposed = known(upto).judge(speech.speaker, mark.statement) is False
            yield Claim(day, speech, mark, len(heeded), sum(heeded), exposed)


def _speeches(transcript: Transcript, last_votes: Votes) -> Iterator[tuple[int, Speech, Votes]]:
    """Each speech, with its day and the next votes to be cast."""
    day = 0
    waiting: list[tuple[int, Speech]] = []
    for line in transcript.lines:
        match line:
            case Night():
                day = line.number
            case Speech():
                waiting.append((day, line))
            case Ballot():
                yield from ((*said, line.votes) for said in waiting)
                waiting = [(day, reason) for reason in line.reasons]
    yield from ((*said, last_votes) for said in waiting)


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
