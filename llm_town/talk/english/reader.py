"""The embedded reader: a small trained network that labels each token of a speech. See `training/`."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from llm_town.rules.events import ALL
from llm_town.talk.english.names import mentions
from llm_town.talk.english.passages import Passage, passages
from llm_town.talk.english.text import folded, tidy
from llm_town.talk.english.vocabulary import WEIGHTS
from llm_town.talk.reading import FAINT, LOCAL, MAX_TEXT, Point, Reading, Situation, gathered

FOREIGN_LETTERS = 4
"""Fewer letters of another script are a face or a flourish."""

Odds = NDArray[np.float32]


class EmbeddedReader:
    async def read(self, text: str, situation: Situation) -> Reading:
        return hear(text, situation)


def hear(text: str, situation: Situation) -> Reading:
    text, me = text[:MAX_TEXT], situation.speaker
    points = [*_in_another_script(text, situation.names)]
    for passage in passages(text, me, situation.names, situation.to):
        points += _points(passage, me)
    return gathered(points, situation, LOCAL)


def _in_another_script(text: str, names: Sequence[str]) -> Iterator[Point]:
    """The network has no word pieces for it, and so would see nothing there."""
    rest = text = tidy(text)
    for mention in reversed([] if text.isascii() else mentions(text, names)):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    letters = re.findall(r"[^\W\d_a-z]", folded(rest))
    others = [letter for letter in letters if "LATIN" not in unicodedata.name(letter, "")]
    # One such letter inside an English word disguises it.
    if len(others) >= FOREIGN_LETTERS or any(re.search(rf"[a-z]{c}|{c}[a-z]", folded(rest)) for c in others):
        yield Point("foreign", ALL, words=text)


def _points(passage: Passage, me: str) -> Iterator[Point]:
    labels = _network()[1]
    tags, pairs = _odds(tuple(token.id for token in passage))
    of_players, own = np.split(tags, [len(labels["player"])], axis=1)
    places: dict[str, list[int]] = {}
    for place, token in enumerate(passage):
        if token.player:
            places.setdefault(token.player, []).append(place)

    def found(labels: Sequence[str], odds: Odds, where: Sequence[int], **who: str) -> list[tuple[int, Point]]:
        """The odds of all the tokens that could make a point are added up, as they were in training."""
        total = odds.sum(axis=0)
        chances, players = total / (1 + total), {"me": me, "all": ALL, **who}
        heard = []
        for index in map(int, np.flatnonzero(chances >= FAINT)):
            kind, about, value = (*labels[index].split(":"), "", "")[:3]
            place = where[int(odds[:, index].argmax())]
            about, value = players[about or "all"], players.get(value, value)
            words, chance = passage[place].sentence, float(chances[index])
            heard.append((place, Point(cast(Any, kind), about, value or None, words, chance)))
        return heard

    heard = found(labels["own"], own, range(len(passage)))
    for name, at in places.items():
        heard += found(labels["player"], of_players[at], at, X=name)
        for other, also in places.items():
            if other != name:
                odds = pairs[np.ix_(at, also)].sum(axis=1)
                heard += found(labels["pairs"], odds, at, X=name, Y=other)
    return _joined([point for _, point in sorted(heard, key=lambda pair: pair[0])])


def _joined(points: Sequence[Point]) -> Iterator[Point]:
    """The network gives an accusation's force, and a ghost's name, as labels of their own."""
    for point in points:
        same = [other for other in points if other.about == point.about and other.confidence >= 0.5]
        if point.kind == "accuse":
            is_firm = any(str(other.kind) == "firm" for other in same)
            yield replace(point, value="firm" if is_firm else "suspicion")
        elif point.kind == "ghost" and point.value is None:
            ghosts = sorted((o for o in same if o.kind == "ghost" and o.value), key=lambda o: o.confidence)
            yield replace(point, value=ghosts[-1].value if ghosts else None)
        elif point.kind in ("asks", "reason"):
            # It may be sure that there is a question or a reason, and torn between its kinds.
            kinds = [o.confidence for o in points if (o.kind, o.about) == (point.kind, point.about)]
            if point.confidence == max(kinds):
                yield replace(point, confidence=min(1.0, sum(kinds)))
        elif point.kind not in ("ghost", "firm"):
            yield point


@lru_cache(maxsize=64)
def _odds(ids: tuple[int, ...]) -> tuple[Odds, Odds]:
    """For each token and label, and for each pair of tokens and label. A draft is often heard twice."""
    tags, pairs = _network()[0].run(["tags", "pairs"], {"ids": np.array([ids], dtype=np.int64)})
    return np.exp(tags[0].clip(max=30)), np.exp(pairs[0].clip(max=30))


def states(passage: Passage) -> NDArray[np.float32]:
    """What the network makes of each token on the way to its labels."""
    ids = np.array([[token.id for token in passage]], dtype=np.int64)
    return cast(NDArray[np.float32], _network()[0].run(["states"], {"ids": ids})[0][0])


@cache
def _network() -> tuple[Any, dict[str, list[str]]]:
    import onnxruntime  # a game among bots never needs it

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the embedded model wants the other cores
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(WEIGHTS / "reader.onnx", options, ["CPUExecutionProvider"])
    return session, json.loads(session.get_modelmeta().custom_metadata_map["labels"])
