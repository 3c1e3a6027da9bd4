"""A reader's precision and recall on model-labelled speeches, and the embedded reader's speed.

    python -m benchmarks.reader [FILE ...] [--reader M] [--base-url URL] [--every N] [--misses]

FILE holds a speech a line: `style`, `speaker`, `names`, `text`, perhaps `to`, and labels as in
training/reader/LABELS.md. Those in `must` have to be heard, those in `may` are defensible, and any other is
wrong. The default file is held out: whoever studies its misses must write another.
"""

import argparse
import asyncio
import json
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from llm_town.host.reading import read_all
from llm_town.models import Models
from llm_town.talk.english.reader import hear
from llm_town.talk.model_reader import parsed
from llm_town.talk.reading import LOCAL, MAX_TEXT, STATEMENTS, Point, Reading, Situation

HELD_OUT = Path(__file__).parent / "data" / "speeches.jsonl"
ACTS = ("reason", "asks", "request", "propose")
AWKWARD = ("Dev, {} ", "I checked Dev {}. ", "{}!", "a{}")

Row = dict[str, Any]


def situation(row: Row) -> Situation:
    return Situation(row["speaker"], tuple(row["names"]), to=row.get("to"))


def key(point: Point) -> tuple[str, str, str | None]:
    """An accusation's force is scored apart, and a ghost need not be named."""
    return point.kind, point.about, None if point.kind in ("accuse", "ghost") else point.value


def score(rows: list[Row], readings: list[Reading], show_misses: bool) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row, reading in zip(rows, readings, strict=True):
        must, may = ({key(p): p for p in parsed(row[part], situation(row))} for part in ("must", "may"))
        heard = {key(point): point for point in reading.of(*STATEMENTS, *ACTS)}
        for each in heard.keys() | must.keys():
            groups = (each[0], "acts") if each[0] in ACTS else (each[0], row["style"], "statements")
            for group in groups:
                counts[group].update(
                    heard=each in heard,
                    right=each in heard and (each in must or each in may),
                    wanted=each in must,
                    found=each in must and each in heard,
                )
            if each[0] == "accuse" and each in must and each in heard:
                counts["its force"].update(wanted=1, found=must[each].value == heard[each].value)
        wrong, missed = heard.keys() - must.keys() - may.keys(), must.keys() - heard.keys()
        if show_misses and (wrong or missed):
            print(f"{row['speaker']}: {row['text']!r}\n    wrong {wrong or ''} missed {missed or ''}")
    print(f"{'':<12}{'labelled':>9}{'precision':>11}{'recall':>8}")
    styles = dict.fromkeys(row["style"] for row in rows)
    for group in (*STATEMENTS, "its force", *styles, "statements", *ACTS, "acts"):
        if count := counts[group]:
            print(f"{group:<12}{count['wanted']:>9}{share(count, 'right', 'heard'):>11}", end="")
            print(f"{share(count, 'found', 'wanted'):>8}")
    print(f"{len(rows)} speeches, read by", dict(Counter(reading.reader for reading in readings)))


def share(count: Counter[str], part: str, whole: str) -> str:
    return f"{count[part] / count[whole]:.3f}" if count[whole] else "-"


def milliseconds(text: str, at: Situation) -> float:
    start = time.process_time()
    hear(text, at)
    return 1000 * (time.process_time() - start)


def speed(rows: list[Row]) -> None:
    times = [milliseconds(row["text"], situation(row)) for row in rows]
    print(f"a speech: {median(times):.1f} ms (median), {quantiles(times, n=20)[-1]:.1f} (95th percentile)")
    for length in (MAX_TEXT // 10, MAX_TEXT):
        # Numbered, so that no passage is remembered from the last.
        texts = ("".join(piece.format(length + n) for n in range(length))[:length] for piece in AWKWARD)
        slowest = max(milliseconds(text, Situation("Ada", ("Ada", "Dev"))) for text in texts)
        print(f"the slowest awkward text of {length:,} characters: {slowest:.0f} ms")


async def read(rows: list[Row], name: str, base_url: str | None) -> list[Reading]:
    return await read_all(
        [(row["text"], situation(row)) for row in rows], name, Models(base_url=base_url), print
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", metavar="FILE", type=Path, default=[HELD_OUT])
    parser.add_argument("--reader", default=LOCAL, metavar="M")
    parser.add_argument("--base-url", metavar="URL")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="read only every Nth speech")
    parser.add_argument("--misses", action="store_true", help="print each speech that was misread")
    args = parser.parse_args()
    lines = [line for file in args.files for line in file.read_text(encoding="utf-8").splitlines()]
    rows = [json.loads(line) for line in lines[:: args.every]]
    score(rows, asyncio.run(read(rows, args.reader, args.base_url)), args.misses)
    if args.reader == LOCAL:
        speed(rows)


if __name__ == "__main__":
    main()
