"""What one seat wants to know afterwards: the nights, who lied to it, and how well it voted."""

from collections.abc import Iterator
from itertools import takewhile

from llm_town.players.human import Page
from llm_town.record.lines import Answered, Line
from llm_town.record.transcript import Transcript
from llm_town.rules import RULEBOOKS
from llm_town.rules import events as e
from llm_town.rules.view import seen_by
from llm_town.show.words import counted
from llm_town.talk.judge import Judge, title


class Debrief:
    def __init__(self, transcript: Transcript, seat: str) -> None:
        header, self._lines = transcript.header, transcript.lines
        self._seat = seat
        self._judge = Judge(header.rules, header.options)
        self._roles = {place.name: RULEBOOKS[header.rules].roles[place.role] for place in header.seats}

    def nights(self) -> Page:
        return Page("What happened in the night", list(self._deeds()))

    def _deeds(self) -> Iterator[tuple[str, str]]:
        night = 0
        for line in self._lines:
            night += isinstance(line, e.Night)
            match line:
                case e.Pointed(deed="kill"):
                    continue  # what the killers agreed is enough
                case e.Pointed() | e.Agreed() | e.Checked() | e.Seance() | e.Tested():
                    yield f"Night {night}", self._judge.announce(line) or ""

    def lies(self) -> Page:
        """Those that the seat heard while it was in the game."""
        marks = {line.question: line.marks for line in self._lines if isinstance(line, Answered)}
        played = takewhile(lambda line: not _is_exit(line, self._seat), self._lines)
        told: dict[str, dict[str, None]] = {}
        for speech in e.speeches(seen_by(self._seat, played)):
            if speech.speaker != self._seat:
                for mark in marks.get(speech.question, ()):
                    if mark.label == "lie":
                        told.setdefault(speech.speaker, {})[self._judge.restate(mark.statement)] = None
        rows = [
            (f"{liar} ({title(self._roles[liar].id)})", f"{'; '.join(claims)}.")
            for liar, claims in told.items()
        ]
        return Page("Who lied to you", rows or [("", "Nobody did.")])

    def votes(self) -> Page:
        """A vote is good if it falls on the other side. Chance is a vote for any other living player."""
        side = self._roles[self._seat].side
        rows, hits, chance, day = [], 0, 0.0, 0
        for line in self._lines:
            day += isinstance(line, e.Night)
            if isinstance(line, e.Ballot) and (vote := line.votes.get(self._seat)):
                is_hit = self._roles[vote].side != side
                hits += is_hit
                chance += sum(self._roles[name].side != side for name in line.votes) / (len(line.votes) - 1)
                rows.append(
                    (f"Day {day}", f"{'✓' if is_hit else '✗'} {vote}, {self._judge.a(self._roles[vote].id)}")
                )
        if not rows:
            return Page("Your votes", [("", "You cast none.")])
        score = (
            f"{hits} of {counted(len(rows), 'vote')} fell on the other side. Chance would give {chance:.1f}."
        )
        return Page("Your votes", [*rows, ("In all", score)])

    def verdict(self) -> str:
        reveal = next(line for line in self._lines if isinstance(line, e.Reveal))
        fate = next(fate for fate in reveal.fates if fate.name == self._seat)
        side = "It is a draw" if reveal.winner == "draw" else f"Your side {'won' if fate.won else 'lost'}"
        joint = "and" if fate.won == fate.survived else "but"
        return f"{side}, {joint} you {'survived' if fate.survived else 'did not survive'}."


def _is_exit(line: Line, seat: str) -> bool:
    return isinstance(line, e.Out) and line.player == seat
