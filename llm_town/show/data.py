"""A game as one JSON document, for other programs."""

import json
from dataclasses import asdict
from typing import Any

from llm_town.record.lines import FORMAT, LINE, Answered, Call, Line, Narration
from llm_town.show.sight import Sight
from llm_town.talk.judge import Judge


def as_json(sight: Sight) -> str:
    judge = sight.judge
    seats = [
        {"name": name, "trade": trade, "role": sight.roles.get(name)} for name, trade in sight.trades.items()
    ]
    document = {
        "format": FORMAT,
        "viewer": sight.viewer,
        "rules": sight.rules,
        "seats": seats,
        **(asdict(sight.backstage) if sight.backstage else {}),
        "winner": sight.winner,
        "events": [_entry(line, sight, judge) for line in sight.lines],
    }
    # ASCII, so that no control character or change of direction in a speech reaches a terminal.
    return json.dumps(document, indent=1) + "\n"


def _entry(line: Line, sight: Sight, judge: Judge) -> dict[str, Any]:
    entry: dict[str, Any] = LINE.dump_python(line, mode="json")
    if not sight.backstage:
        entry.pop("by", None)
    if not isinstance(line, Answered | Call | Narration) and (words := judge.announce(line)):
        entry["judge"] = words
    return entry
