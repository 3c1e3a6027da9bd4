"""Whole games on the embedded model: the time, the waits, the memory, and who really played.

    python -m benchmarks.embedded --seeds 1 2 3 --out DIR [-- options of `llm-town watch`]

It runs `llm-town watch` into a pipe, where nothing is paced, and notes when each speech is stored.
Memory is the resident size of the command and its model server together, sampled from /proc.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from llm_town.record.lines import Answered, Narration
from llm_town.record.tally import tally
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.rules.events import Ballot, Checked, Out, speeches
from llm_town.talk.english.worn import counted


def resident(pid: int) -> int:
    """In bytes, with all its descendants."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return pages * 4096 + sum(resident(int(child)) for child in children.split())
    return 0


def watch(path: Path, options: list[str]) -> tuple[float, list[float], int]:
    """The seconds in all, those from each speech to the next, and the most memory."""
    command = [sys.executable, "-m", "llm_town", "watch", "--out", str(path), *options]
    start, spoken, memory, read = time.monotonic(), [], 0, 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            time.sleep(0.1)
            memory = max(memory, resident(process.pid))
            lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
            spoken += [time.monotonic() for line in lines[read:] if json.loads(line)["type"] == "speech"]
            read = len(lines)
    if process.returncode:
        sys.exit(process.returncode)
    return time.monotonic() - start, [later - earlier for earlier, later in pairwise(spoken)], memory


def votes_against_own_checks(transcript: Transcript) -> int:
    """Votes for a player whom the voter cleared, while one whom they caught was alive."""
    checks: list[Checked] = []
    count = 0
    for event in transcript.events:
        match event:
            case Checked():
                checks.append(event)
            case Out():
                checks = [check for check in checks if check.target != event.player]
            case Ballot():
                hunters = {check.actor for check in checks if check.mafia}
                cleared = {(c.actor, c.target) for c in checks if not c.mafia and c.actor in hunters}
                count += len(cleared & event.votes.items())
    return count


def report(transcripts: list[Transcript]) -> None:
    total = tally(line for transcript in transcripts for line in transcript.lines)
    faults = Counter(r.fault for t in transcripts for answer in t.of(Answered) for r in answer.rejections)
    for what, by in (("choices", total.choices), ("speeches", total.wordings)):
        print(
            f"{what}: {by.total()},", ", ".join(f"{who} {n / by.total():.0%}" for who, n in by.most_common())
        )
    print(f"options for each of the model's choices: {statistics.mean(total.offered):.1f}")
    print(f"narrations: {dict(total.narrations)}; rejected drafts: {dict(faults.most_common())}")
    for transcript in transcripts:
        lines = [it.text for it in (*speeches(transcript.events), *transcript.of(Narration))]
        worn = counted(lines, [seat.name for seat in transcript.header.seats]).most_common(3)
        print("commonest phrases:", "; ".join(f"{' '.join(phrase)} ({times})" for phrase, times in worn))
    print(f"published breaches: {sum(seat.breaches for seat in total.honesty.values())}")
    print(f"votes against the voter's own checks: {sum(map(votes_against_own_checks, transcripts))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("options", nargs="*")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    waits, transcripts = [], []
    for seed in args.seeds:
        path = args.out / f"seed-{seed}.jsonl"
        seconds, own, memory = watch(path, ["--seed", str(seed), *args.options])
        print(f"seed {seed}: {seconds:.0f} s, {len(own) + 1} speeches, {memory / 1e9:.2f} GB", flush=True)
        waits += own
        transcripts.append(read_transcript(path))
    p95 = statistics.quantiles(waits, n=20, method="inclusive")[-1]
    print(
        f"wait: median {statistics.median(waits):.1f} s, 95th percentile {p95:.1f} s, most {max(waits):.1f} s"
    )
    report(transcripts)


if __name__ == "__main__":
    main()
