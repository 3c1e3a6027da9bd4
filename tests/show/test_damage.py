"""Damaged transcripts give a clear error, a replay or a game to go on with, and never a traceback."""

import json
import random
from collections import Counter

import pytest

from llm_town.errors import TownError
from llm_town.host.restore import restore
from llm_town.record.transcript import read_transcript
from llm_town.show.exports import EXPORTS
from tests.stored import bots_game, dumped

WORDS = ["", "Ada", "Bo", "Zed", "all", "mafia", "nsa", "dragon", "other", "{0}", "{", "\x1b[2J\n", "checked"]


def places(value):
    """Every container inside `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def of_the_same_type(value, dice):
    match value:
        case bool():
            return not value
        case int():
            return dice.choice([-1, 0, 7, 10**30])
        case list():
            return dice.choice([[], value * 2, value[1:]])
        case dict():
            return dice.choice([{}, {dice.choice(WORDS): item for item in value.values()}])
    return dice.choice([*WORDS, None])


def damaged(data, dice):
    rows = [json.loads(row) for row in data.splitlines()]
    for _ in range(dice.randint(1, 3)):
        # By type first, or nearly every blow would fall on a speech or an answer.
        kind = dice.choice(sorted({row["type"] for row in rows}))
        at = dice.choice([at for at, row in enumerate(rows) if row["type"] == kind])
        match dice.randrange(6):
            case 0:
                rows = [rows[0], *(row for row in rows[1:] if row["type"] != kind)]
            case 1:
                rows.insert(dice.randint(1, len(rows)), rows[at])
            case 2:
                del rows[at + 1 :]
            case _:
                holder, key = dice.choice([place for place in places(rows[at]) if place[1] != "type"])
                holder[key] = of_the_same_type(holder[key], dice)
    return "".join(json.dumps(row) + "\n" for row in rows)


def replays_of_damage(rules, seeds, path):
    data = dumped(bots_game(rules, 7))
    for seed in seeds:
        dice = random.Random(seed)
        path.write_text(damaged(data, dice))
        try:
            transcript = read_transcript(path)
        except TownError:
            yield None
            continue
        viewer = dice.choice(["all", "all", "public", transcript.header.seats[0].name])
        yield "".join(export(transcript, viewer) for export in EXPORTS.values())


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_damage_never_gives_a_traceback(rules, tmp_path):
    results = list(replays_of_damage(rules, range(40), tmp_path / "game.jsonl"))
    replays = [text for text in results if text]
    assert 10 < len(replays) < len(results)
    assert not any("\x1b" in text for text in replays)


def garbled(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        at, source = dice.randrange(len(data)), dice.randrange(len(data))
        pieces = (b"", dice.randbytes(1), data[source : source + 80], b"\\ud800", b"\n")
        data[at : at + dice.choice([0, 1, 80])] = dice.choice(pieces)
    return data


@pytest.mark.parametrize("rules", ["mafia", "nsa"])
def test_a_damaged_game_is_taken_up_or_refused(rules, tmp_path):
    data, path, outcomes = dumped(bots_game(rules, 7)), tmp_path / "game.jsonl", Counter()
    for seed in range(150):
        dice = random.Random(seed)
        path.write_bytes(garbled(data, dice) if seed % 2 else damaged(data, dice).encode())
        try:
            restore(read_transcript(path))
        except TownError as error:
            outcomes[type(error).__name__] += 1
        else:
            outcomes["taken up"] += 1
    assert set(outcomes) == {"TranscriptError", "DivergedError", "taken up"}
