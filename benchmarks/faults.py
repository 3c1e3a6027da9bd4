"""Do games survive a bad endpoint, and `kill -9`?

python -m benchmarks.faults endpoint
    python -m benchmarks.faults kills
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
from llm_town.record.lines import Call
from llm_town.record.tally import tally
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import Writer
from tests.loopback import Loopback
from tests.standin import hosted, plan_for, townsperson

GAMES = 100
KILLS = 50


async def failing_endpoint() -> None:
    # The policy is the default one. Only its clock is shortened.
    patience = Patience(timeout=2, backoff=0.01)
    tables = asyncio.Semaphore(10)

    async def game(seed: int, url: str) -> Transcript:
        plan = plan_for(seed=seed)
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
        f"{tally(lines).choices['fallback']} choices fell back"
    )


def kills(folder: Path) -> None:
    """Kill the command at a random moment, resume it, and kill that too, over as many games as it takes."""
    dice = random.Random(1)
    killed = kept = same = games = 0
    with Loopback(townsperson, delay=0.01) as server:
        endpoint = ["--model", "stand-in", "--base-url", server.url]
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
            same += now.events == hosted(plan_for(seed=games), server.url, patience=Patience()).events
    print(
        f"{kept} of {killed} kills kept every stored line; {same} of {games} games ended as if never stopped"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fault", choices=["endpoint", "kills"])
    if parser.parse_args().fault == "endpoint":
        asyncio.run(failing_endpoint())
    else:
        with tempfile.TemporaryDirectory() as scratch:
            kills(Path(scratch))
