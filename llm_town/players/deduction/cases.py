"""Checking the reason that a speech gives against a player, by the record as it stood when it was given."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal, cast

from llm_town.players.deduction.findings import Finding
from llm_town.players.deduction.record import Record, targets
from llm_town.rules.events import Speech
from llm_town.rules.statements import Reason, Statement

Merit = Literal["sound", "empty", "false"]


@dataclass(frozen=True, slots=True)
class Case:
    speech: Speech
    suspect: str
    reason: Reason
    merit: Merit
    finding: Finding | None = None
    """What bears out a sound one."""
    weight: float = 0
    """The finding's, by the speaker's standing. It is nothing once the table has heard that point today."""

    @property
    def speaker(self) -> str:
        return self.speech.speaker


def reasons_in(speech: Speech) -> Iterator[tuple[str, Reason]]:
    """Whom it gives a reason against. To tell of a suspect's vote is to give one."""
    given = {appeal.about: cast(Reason, appeal.value) for appeal in speech.appeals if appeal.kind == "reason"}
    for said in speech.statements:
        if said.kind == "voted" and said.about not in given and said.about in targets(speech):
            given[said.about] = "vote"
    yield from given.items()


def check(
    record: Record,
    speech: Speech,
    suspect: str,
    reason: Reason,
    found: Sequence[Finding],
    cited: Collection[Finding],
) -> tuple[Merit, Finding | None]:
    """`found` is what the record holds against the suspect, and `cited` what has been brought up today."""
    votes = [said for said in speech.statements if said.kind == "voted" and said.about == suspect]
    if any((suspect, vote.value) not in record.votes for vote in votes):
        return "false", None
    for said in speech.statements:
        if said.about == suspect and (
            said.kind == "ghost" or (said.kind, said.value) == ("checked", "mafia")
        ):
            return "sound", Finding("haunted" if said.kind == "ghost" else "named", suspect, speech.speaker)
    fitting = [it for it in found if it.vote in votes] or [it for it in found if reason in it.reasons]
    if fitting:
        return "sound", min(fitting, key=lambda it: (it in cited, it.reasons[0] != reason))
    return "false" if not votes and is_refuted(record, suspect, reason) else "empty", None


def is_refuted(record: Record, suspect: str, reason: Reason) -> bool:
    """Only where the record says the opposite. How a player sounds is a matter of opinion."""
    story = record.stories[suspect]
    match reason:
        case "vote":
            return not record.votes and suspect not in record.today.stances
        case "silence":
            turns = record.turns()
            return turns[suspect] > max(1, median(turns.values()))
        case "claim":
            return not story.roles and Statement("innocent", suspect) not in story.said
        case "contradiction":
            named = {said.about for said in story.said if said.about != suspect}
            return not story.roles and len(named | {at for by, at in record.votes if by == suspect}) < 2
        case "evidence":
            told = (said for other in record.stories.values() for said in other.said)
            return not any(said.kind in ("checked", "ghost") for said in told)
    return False
