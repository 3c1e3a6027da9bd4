"""A game as one viewer may see it.

Scenes and exports are made from a `Sight` and never from the transcript, so what it lacks cannot leak.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from llm_town.errors import UsageError, unknown
from llm_town.models.names import public_name
from llm_town.record.lines import PUBLIC, Call, Line, Seat
from llm_town.record.tally import Tally
from llm_town.record.transcript import Transcript
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import name_key
from llm_town.rules.events import ALL, End, Night, Reveal, Winner
from llm_town.rules.rulebook import Role
from llm_town.rules.view import seen_by
from llm_town.talk.judge import Judge

L = TypeVar("L", bound=Line)


@dataclass(frozen=True)
class Backstage:
    """What no seat knows, even when the game is over."""

    seed: int
    players: dict[str, str]
    """Who sat in each seat: a person, a bot or a model."""
    narrator: str | None


class Sight:
    def __init__(self, transcript: Transcript, viewer: str) -> None:
        header = transcript.header
        self.viewer = viewer
        """A seat's name, `PUBLIC` or `ALL`."""
        self.rules = header.rules
        self.judge = Judge(header.rules, header.options)
        self.trades = {seat.name: _trade(seat) for seat in header.seats}
        """By name, in the order of the table."""
        self.is_narrated = bool(header.narrator)
        self.lines: list[Line] = []
        self.roles: dict[str, str] = {}
        """Everybody's role, if this viewer has been shown them all."""
        self.backstage: Backstage | None = None
        self.tally = Tally()
        if viewer == ALL:
            self.roles = {seat.name: seat.role for seat in header.seats}
            players = {seat.name: public_name(seat.player) for seat in header.seats}
            self.backstage = Backstage(header.seed, players, header.narrator and public_name(header.narrator))
        for line in transcript.lines:
            self.admit(line)

    def admit(self, line: Line) -> list[Line]:
        """Take in the next line of the game, and return as much of it as the viewer may see."""
        if self.backstage:
            self.tally.add(line)
            # A call names the model as it was served, which may be a path.
            seen: list[Line] = [] if isinstance(line, Call) else [line]
        else:
            seen = seen_by(None if self.viewer == PUBLIC else self.viewer, [line])
            if seen and isinstance(line, Reveal):
                self.roles |= {fate.name: fate.role for fate in line.fates}
        self.lines += seen
        return seen

    def of(self, kind: type[L]) -> list[L]:
        return [line for line in self.lines if isinstance(line, kind)]

    @property
    def winner(self) -> Winner | None:
        return next((line.winner for line in self.lines if isinstance(line, Reveal | End)), None)

    @property
    def days(self) -> int:
        return len(self.of(Night))

    @property
    def title(self) -> str:
        return RULEBOOKS[self.rules].title if self.rules in RULEBOOKS else self.rules.capitalize()

    def role(self, id: str) -> Role | None:
        """None for a role that is no longer played."""
        return RULEBOOKS[self.rules].roles.get(id) if self.rules in RULEBOOKS else None


def usual_viewer(transcript: Transcript) -> str:
    """A game that is not over is not spoilt for whoever plays or watches it."""
    if transcript.winner:
        return ALL
    if humans := transcript.humans:
        return humans[0] if len(humans) == 1 else PUBLIC
    return transcript.header.viewer


def find_viewer(wanted: str, names: Iterable[str]) -> str:
    """Whom a user means by `--as`."""
    viewers = [*names, PUBLIC, ALL]
    for viewer in viewers:
        if name_key(viewer) == name_key(wanted):
            return viewer
    raise UsageError(unknown("viewer", wanted, viewers))


def _trade(seat: Seat) -> str:
    trade = seat.persona.get("trade")
    return trade if isinstance(trade, str) else ""
