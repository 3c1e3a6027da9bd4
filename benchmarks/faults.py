"""Do games survive a bad endpoint, and `kill -9`?

python -m benchmarks.faults endpoint
python -m benchmarks.faults kills --model-reads
"""

import argparse
import asyncio
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from llm_town.host.session import Session
from llm_town.models import Models, Patience
from llm_town.record.lines import Call, Line
from llm_town.record.tally import tally
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import Writer
from tests.loopback import Loopback
from tests.standin import hosted, plan_for, townsperson

GAMES = 100
KILLS = 50
MODEL = "stand-in"


async def failing_endpoint(reader: str | None) -> bool:
    # The policy is the default one. Only its clock is shortened.
    patience = Patience(timeout=2, backoff=0.01)
    tables = asyncio.Semaphore(10)

    async def game(seed: int, url: str) -> Transcript:
        plan = plan_for(seed=seed, reader=reader)
        writer = Writer(Transcript(plan.header()))
        async with tables, Models(base_url=url, patience=patience) as models:
            await Session(plan, models, writer).run()
        return writer.transcript

    with Loopback(townsperson, fault_rate=0.2) as server:
        ends = await asyncio.gather(
            *(game(seed, server.url) for seed in range(GAMES)), return_exceptions=True
        )
    finished = [end for end in ends if isinstance(end, Transcript) and end.winner]
    lines = [line for transcript in finished for line in transcript.lines]
    retries = sum(line.retries for line in lines if isinstance(line, Call))
    print(
        f"{len(finished)} of {GAMES} games finished; {retries} of {len(server.requests)} requests failed; "
        f"{tally(lines).choices['fallback']} choices fell back; {_readings(lines)}"
    )
    for failure in {repr(end) for end in ends if isinstance(end, BaseException)}:
        print(failure, file=sys.stderr)
    return len(finished) == GAMES


def _readings(lines: list[Line]) -> str:
    readings = tally(lines).readings
    return f"the model read {readings[MODEL]} of {readings.total()} speeches"


def kills(folder: Path, reader: str | None) -> bool:
    """Kill the command at a random moment, resume it, and kill that too, over as many games as it takes."""
    dice = random.Random(1)
    killed = kept = same = games = 0
    lines: list[Line] = []
    with Loopback(townsperson, delay=0.01) as server:
        endpoint = ["--model", MODEL, "--base-url", server.url, *(["--reader", reader] if reader else [])]
        while killed < KILLS:
            games += 1
            path = folder / f"{games}.jsonl"
            command = ["watch", "--seed", str(games), "--narrator", "none", "--out", str(path)]
            before = None
            while True:
                goal = len(server.requests) + dice.randint(1, 8)
                process = subprocess.Popen(
                    [sys.executable, "-m", "llm_town", *command, *endpoint],
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
                while process.poll() is None and (killed == KILLS or len(server.requests) < goal):
                    time.sleep(0.001)
                time.sleep(dice.uniform(0, 0.02))
                process.kill()
                status, now = process.wait(), read_transcript(path)
                assert status <= 0, f"{command[0]} failed on {path}"
                kept += before is not None and now.lines[: len(before)] == before
                if now.winner:
                    break
                killed, before, command = killed + 1, now.lines, ["resume", str(path)]
            unbroken = hosted(plan_for(seed=games, reader=reader), server.url, patience=Patience())
            same += now.events == unbroken.events
            lines += now.lines
    print(
        f"{kept} of {killed} kills kept every stored line; "
        f"{same} of {games} games ended as if never stopped; {_readings(lines)}"
    )
    return (kept, same) == (killed, games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fault", choices=["endpoint", "kills"])
    parser.add_argument("--model-reads", action="store_true", help="the model reads every speech too")
    args = parser.parse_args()
    reader = MODEL if args.model_reads else None
    if args.fault == "endpoint":
        sys.exit(not asyncio.run(failing_endpoint(reader)))
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not kills(Path(scratch), reader))
