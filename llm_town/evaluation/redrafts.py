"""How much the guard changed what a model said."""

from dataclasses import dataclass, field

from rapidfuzz.distance import Levenshtein

from llm_town.record.lines import Answered
from llm_town.talk.ledger import Rejection

_NO_DRAFT = ("unusable", "refusal", "not_an_option")
"""The faults of a reply that never reached the guard."""


def sent_back(turn: Answered) -> list[Rejection]:
    return [rejection for rejection in turn.rejections if rejection.fault not in _NO_DRAFT]


def has_a_draft(turn: Answered) -> bool:
    """Whether a model wrote words to be said, whatever became of them."""
    return bool(sent_back(turn)) or _is_published(turn)


def _is_published(turn: Answered) -> bool:
    return bool(turn.text) and turn.author == "model"


@dataclass(slots=True)
class Redrafts:
    """Of the speeches that a model drafted."""

    drafted: int = 0
    reworded: int = 0
    """Sent back, and published in a later draft."""
    dropped: int = 0
    """Sent back, and never published in the model's words."""
    words: int = 0
    """In the first drafts, or in what replaced them if that was longer."""
    words_changed: int = 0
    reasons: dict[str, int] = field(default_factory=dict)
    """Why first drafts were sent back."""

    def add(self, turn: Answered) -> None:
        if not has_a_draft(turn):
            return
        refused, is_published = sent_back(turn), _is_published(turn)
        first = (refused[0].draft if refused else turn.text).split()
        said = turn.text.split() if is_published else []
        self.drafted += 1
        self.words += max(len(first), len(said))
        if refused:
            self.reworded += is_published
            self.dropped += not is_published
            self.words_changed += Levenshtein.distance(first, said)
            self.reasons[refused[0].fault] = self.reasons.get(refused[0].fault, 0) + 1
