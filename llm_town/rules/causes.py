"""Who has cause to speak again. It follows from what was said aloud, and never from anybody's role."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from llm_town.rules.events import Speech
from llm_town.rules.questions import Cause
from llm_town.rules.rulebook import Table
from llm_town.rules.statements import Appeal, Statement

URGENCY: Final[tuple[Cause, ...]] = ("contradicted", "asked", "accused", "news", "hand", "named")
"""The open floor goes to the first of these that anybody has."""


class Owed(NamedTuple):
    """Why a player may speak, and whose words they would answer."""

    cause: Cause
    to: str | None = None

    @property
    def rank(self) -> int:
        return URGENCY.index(self.cause)


RAISED_HAND: Final = Owed("hand")


class Agenda:
    """What today's speeches have left open. Whoever has a turn has had their chance to answer it all."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.owed: dict[str, Owed] = {}
        self.unanswered: dict[str, str] = {}
        """Those who have had no turn since a role was claimed, and who claimed it."""
        self.accusers: dict[str, list[str]] = {}
        """Who has formally accused whom."""

    def had_turn(self, seat: str) -> None:
        self.owed.pop(seat, None)
        self.unanswered.pop(seat, None)

    def hear(self, speech: Speech) -> None:
        speaker, table = speech.speaker, self._table
        if speech.accused:
            self.accusers.setdefault(speech.accused, []).append(speaker)
        for seat, cause in self._causes(speech):
            owed = Owed(cause, speaker)
            if seat != speaker and seat in table.alive and owed.rank <= self.owed.get(seat, owed).rank:
                self.owed[seat] = owed
        if claimed := self._new_claims(speech):
            self.unanswered |= dict.fromkeys(table.others(speaker), speaker)
        for role in claimed:
            table.claims.setdefault(role, []).append(speaker)

    def _new_claims(self, speech: Speech) -> list[str]:
        own = (
            said.value for said in speech.statements if (said.kind, said.about) == ("role", speech.speaker)
        )
        return [role for role in own if role and speech.speaker not in self._table.claims.get(role, ())]

    def _causes(self, speech: Speech) -> Iterator[tuple[str, Cause]]:
        claims = self._table.claims
        for role in self._new_claims(speech):
            yield from ((accuser, "news") for accuser in self.accusers.get(speech.speaker, ()))
            if len(rivals := claims.get(role, ())) >= len(self._table.holders(role)):
                yield from ((rival, "contradicted") for rival in rivals)
        for said in speech.statements:
            if said.kind == "not_role" and said.about in claims.get(said.value or "", ()):
                yield said.about, "contradicted"
        points: list[Statement | Appeal] = [*speech.statements, *speech.appeals]
        for point in points:
            if cause := _cause(point):
                yield point.about, cause


def _cause(point: Statement | Appeal) -> Cause | None:
    """For the player whom it is about."""
    match point.kind, point.value:
        case "reason", "contradiction":
            return "contradicted"
        case "asks", _:
            return "asked"
        case ("accuse" | "ghost" | "intends", _) | ("checked", "mafia") | ("propose", "vote"):
            return "accused"
        case "role" | "not_role" | "checked" | "protected" | "loves" | "witness", _:
            return "named"
    return None
