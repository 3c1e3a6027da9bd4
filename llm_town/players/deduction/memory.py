"""A view only grows, so what was made of the last one is brought up to date instead of being made again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVar

from llm_town.players.deduction.opinion import Opinion
from llm_town.players.deduction.record import Record
from llm_town.rules.events import ALL, Event
from llm_town.rules.view import View

MAX_KEPT = 256

Kept = TypeVar("Kept", Record, Opinion)

_RECORDS: OrderedDict[Hashable, Record] = OrderedDict()
_OPINIONS: OrderedDict[Hashable, Opinion] = OrderedDict()


def recall(view: View) -> Record:
    """The seat's own record. It is good until the next call for the same seat."""
    return _caught_up(_RECORDS, (id(view.seated), view.seat), view.events, lambda: Record(view, public=False))


def public_opinion(view: View) -> Opinion:
    """It is good until the next call for the same table."""
    events = tuple([event for event in view.events if event.audience == ALL])
    return _caught_up(_OPINIONS, id(view.seated), events, lambda: Opinion(view))


def _caught_up(
    store: OrderedDict[Hashable, Kept], key: Hashable, events: tuple[Event, ...], new: Callable[[], Kept]
) -> Kept:
    kept = store.pop(key, None)
    if kept is None or events[: len(kept.events)] != kept.events:
        kept = new()
    kept.catch_up(events)
    store[key] = kept
    if len(store) > MAX_KEPT:
        store.popitem(last=False)
    return kept
