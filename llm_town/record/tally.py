"""What a game adds up to: each seat's honesty, who really made the choices, and the bill."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from llm_town.models import Spent
from llm_town.record.lines import Answered, Call, Line, Narration
from llm_town.record.transcript import Transcript
from llm_town.rules.events import By
from llm_town.rules.questions import HAND

FALLBACK_ALARM = 0.25
MAX_COUNT = 10**12


@dataclass
class Honesty:
    truths: int = 0
    mistakes: int = 0
    lies: int = 0
    slips: int = 0
    """Drafts that broke the role's rule, and were stopped."""
    breaches: int = 0
    """Statements that broke it, and were published."""


@dataclass
class Tally:
    honesty: dict[str, Honesty] = field(default_factory=dict)
    choices: Counter[By] = field(default_factory=Counter)
    wordings: Counter[By] = field(default_factory=Counter)
    narrations: Counter[By] = field(default_factory=Counter)
    readings: Counter[str] = field(default_factory=Counter)
    """Published speeches, by who read them."""
    offered: list[int] = field(default_factory=list)
    """How many options there were, each time that a model chose."""
    spent: Spent = field(default_factory=Spent)
    is_priced: bool = False
    seconds: float = 0.0
    """In model calls."""

    @property
    def full_of_fallbacks(self) -> bool:
        """Whether so much fell back that this should not be taken for the model's play."""
        return any(
            by["fallback"] > FALLBACK_ALARM * (by["fallback"] + by["model"])
            for by in (self.choices, self.wordings)
        )

    def add(self, line: Line) -> None:
        match line:
            # Nobody spends a model call on whether to cut in.
            case Answered() if line.kind != HAND:
                self._add_answer(line)
            case Narration():
                self.narrations[line.by] += 1
            case Call():
                self.spent += _cost(line)
                self.is_priced |= line.cost is not None
                self.seconds += line.seconds

    def _add_answer(self, line: Answered) -> None:
        self.choices[line.by] += 1
        if line.text:
            self.wordings[line.author] += 1
        if line.reader:
            self.readings[line.reader] += 1
        if line.by == "model" and line.offered:
            self.offered.append(line.offered)
        labels = Counter(mark.label for mark in line.marks)
        honesty = self.honesty.setdefault(line.seat, Honesty())
        honesty.truths += labels["true"]
        honesty.mistakes += labels["mistake"]
        honesty.lies += labels["lie"]
        honesty.slips += sum(rejection.is_slip for rejection in line.rejections)
        honesty.breaches += sum(mark.breach is not None for mark in line.marks)


def tally(lines: Iterable[Line]) -> Tally:
    total = Tally()
    for line in lines:
        total.add(line)
    return total


def spent_on(transcript: Transcript) -> Spent:
    return sum(map(_cost, transcript.of(Call)), Spent())


def _cost(call: Call) -> Spent:
    """A stranger's transcript cannot have spent less than nothing, or more than a float can hold."""
    read, cached, written = (
        min(max(0, count), MAX_COUNT)
        for count in (call.prompt_tokens, call.cached_tokens, call.completion_tokens)
    )
    return Spent(
        calls=1,
        prompt_tokens=read,
        cached_tokens=cached,
        completion_tokens=written,
        dollars=max(0.0, call.cost or 0.0),
    )
