"""Prompts repeat their start, so a call is stored as what it adds. `Transcript.prompts` undoes this."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence

from llm_town.models import Message
from llm_town.record.lines import Sent

RECENT = 4


class Abridger:
    def __init__(self) -> None:
        self._recent: deque[tuple[int, Sequence[Message]]] = deque(maxlen=RECENT)

    def abridge(self, number: int, messages: Sequence[Message]) -> tuple[Sent, ...]:
        """The messages of call `number`, each less the longest start that it shares with a recent call."""
        sent = []
        for index, message in enumerate(messages):
            overlaps = (
                (_shared(earlier[index].content, message.content), call)
                for call, earlier in self._recent
                if index < len(earlier)
            )
            shared, base = max(overlaps, default=(0, None))
            sent.append(Sent(message.role, message.content[shared:], base if shared else None, shared))
        self._recent.append((number, messages))
        return tuple(sent)


def _shared(one: str, other: str) -> int:
    """The length of their common start."""
    return bisect_left(range(1, len(one) + 1), True, key=lambda size: not other.startswith(one[:size]))
