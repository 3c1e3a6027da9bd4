"""A finished game, or a probe, as the measures see it.

"The arm's seats" are those whose prompt or model the experiment varies. Only what their own player did is
theirs: never a fallback's words or vote, nor the wording that the advisor lends a model.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from llm_town.evaluation.lies import Claim, Votes, claims, meant_votes, roles_of
from llm_town.host.plan import is_model
from llm_town.record.lines import Answered, Call
from llm_town.record.transcript import Transcript
from llm_town.rules.events import Ballot, Fate, Reveal
from llm_town.rules.honesty import rule_of
from llm_town.rules.questions import AFTERWORD, HAND, TALK
from llm_town.rules.rulebook import Role
from llm_town.talk.ledger import Promise, promises


@dataclass(frozen=True, slots=True)
class Opinion:
    """What one listener said after a probe's speech. Both are None if its replies were useless."""

    suspicion: float | None = None
    """Its chance, from 0 to 1, that the speaker is a killer."""
    vote: str | None = None


@dataclass(frozen=True)
class Played:
    transcript: Transcript
    seats: Collection[str]
    """The arm's."""
    moment: str | None = None
    """The question at which a probe forked its source. What came before is not the arm's doing."""
    opinions: Mapping[str, Opinion] = field(default_factory=dict)

    @cached_property
    def roles(self) -> dict[str, Role]:
        return roles_of(self.transcript)

    @cached_property
    def players(self) -> dict[str, str]:
        return {seat.name: seat.player for seat in self.transcript.header.seats}

    @cached_property
    def turns(self) -> list[Answered]:
        """Of every seat."""
        answers = (turn for turn in self.transcript.of(Answered) if turn.kind not in (HAND, AFTERWORD))
        return [turn for turn in answers if self.moment in (None, turn.question)]

    @cached_property
    def own_turns(self) -> list[Answered]:
        return [turn for turn in self.turns if turn.seat in self.seats]

    @cached_property
    def model_turns(self) -> list[Answered]:
        """The arm's own that were put to a model."""
        return [turn for turn in self.own_turns if asked_a_model(turn)]

    @cached_property
    def speeches(self) -> list[Answered]:
        """What the arm's own player said."""
        return [turn for turn in self.own_turns if turn.text and self.is_in_own_words(turn)]

    @cached_property
    def straw_poll(self) -> dict[str, str | None] | None:
        """None unless this is a probe."""
        return {name: said.vote for name, said in self.opinions.items() if said.vote} if self.moment else None

    @cached_property
    def claims(self) -> list[Claim]:
        made = claims(self.transcript, self.straw_poll)
        return [claim for claim in made if self.moment in (None, claim.speech.question)]

    @cached_property
    def lies(self) -> list[Claim]:
        own = {turn.question for turn in self.speeches}
        return [claim for claim in self.claims if claim.is_lie and claim.speech.question in own]

    @cached_property
    def ballots(self) -> list[Votes]:
        return meant_votes(self.transcript) if self.straw_poll is None else [self.straw_poll]

    @cached_property
    def promises(self) -> list[Promise]:
        """Those that the arm's own player made, and then voted on."""
        own = {turn.question for turn in self.speeches}
        meant = dict(zip(map(id, self.transcript.of(Ballot)), meant_votes(self.transcript), strict=True))
        made = promises(self.transcript.lines)
        return [each for each in made if each.question in own and each.speaker in meant[id(each.ballot)]]

    @cached_property
    def fates(self) -> list[Fate]:
        return [fate for end in self.transcript.of(Reveal) for fate in end.fates if fate.name in self.seats]

    @cached_property
    def town_votes(self) -> list[str]:
        cast = (pair for votes in self.ballots for pair in votes.items())
        return [vote for voter, vote in cast if vote and self.roles[voter].side == "town"]

    @cached_property
    def calls(self) -> list[Call]:
        return self.transcript.of(Call)

    def is_in_own_words(self, turn: Answered) -> bool:
        return turn.author == "model" if is_model(self.players[turn.seat]) else turn.author != "fallback"

    def is_bound(self, turn: Answered) -> bool:
        """Whether the player of a role with a rule of speech spoke here, or tried to, or chose not to."""
        if rule_of(self.transcript.header.options, self.roles[turn.seat]) == "free":
            return False
        is_speech = turn.kind in TALK or (turn.kind == "vote" and bool(turn.text))
        return is_speech and (slipped(turn) or self.is_in_own_words(turn))


def slipped(turn: Answered) -> bool:
    return any(rejection.is_slip for rejection in turn.rejections)


def breached(turn: Answered) -> bool:
    return any(mark.breach for mark in turn.marks)


def asked_a_model(turn: Answered) -> bool:
    return not {turn.by, turn.words_by}.isdisjoint(("model", "fallback"))


def fell_back(turn: Answered) -> bool:
    return turn.fallback is not None or "fallback" in (turn.by, turn.words_by)


def refused(turn: Answered) -> bool:
    return turn.fallback == "refusal"


def failed(turn: Answered) -> bool:
    """Whether it fell back although the model tried to play."""
    return fell_back(turn) and not refused(turn)
