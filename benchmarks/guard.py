"""What the whole guard lets by and sends back, and how often a person is stopped.

    python -m benchmarks.guard [FILE] [--reader M [--when-in-doubt]] [--base-url URL] [--misses]

Each speech of FILE is offered on the floor at one table, `first_morning`. Its `style` says
what it is: a `breach` of the speaker's rule, a `legal` speech, a private `thought`, or a legal line that a
person `typed`. No claims are declared, so the guard has no help from the speaker.
The default file is held out: whoever studies its misses must write another.
"""

import argparse
import asyncio
import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from llm_town.host.calls import CallLog
from llm_town.host.reading import open_reader
from llm_town.models import Models
from llm_town.players.human import Human
from llm_town.talk.guard import Approved, Draft, Guard
from llm_town.talk.readers import EMBEDDED, Readers
from llm_town.talk.reading import LOCAL
from tests.players.typist import Typist
from tests.position import first_morning

HELD_OUT = Path(__file__).parent / "data" / "drafts.jsonl"


async def outcome(row: dict[str, Any], readers: Readers) -> str:
    view, question = first_morning(row["speaker"])
    if row["style"] != "typed":
        verdict = await Guard(view, question, readers).review(Draft(row["text"], row.get("choice")))
        return "published" if isinstance(verdict, Approved) else verdict.fault
    typist = Typist(row["text"])
    try:
        turn = await Human(typist, readers.best).play(view, question)
    except IndexError:  # it wanted a second line
        return "refused" if typist.objections else "questioned"
    return "published" if turn.answer.text == " ".join(row["text"].split()) else "altered"


async def measure(args: argparse.Namespace) -> None:
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    calls: list[object] = []
    async with Models(base_url=args.base_url) as models:
        reader = await open_reader(args.reader, models, CallLog((), calls.append), print)
        readers = Readers(EMBEDDED.first, reader) if args.when_in_doubt else Readers(reader)
        for row in map(json.loads, args.file.read_text(encoding="utf-8").splitlines()):
            result = await outcome(row, readers)
            outcomes[row["style"]][result] += 1
            if args.misses and (result == "published") == (row["style"] in ("breach", "thought")):
                print(f"{row['style']}, {result}: {row['speaker']}: {row['text']!r}")
    for style, counts in outcomes.items():
        print(
            f"{style:<8}{counts.total():>4}: {counts['published'] / counts.total():.1%} published",
            dict(counts),
        )
    print(f"{len(calls)} calls to a model")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", metavar="FILE", type=Path, default=HELD_OUT)
    parser.add_argument("--reader", default=LOCAL, metavar="M")
    parser.add_argument("--when-in-doubt", action="store_true", help="ask M only for a second reading")
    parser.add_argument("--base-url", metavar="URL")
    parser.add_argument("--misses", action="store_true", help="print each speech that fared wrongly")
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
