"""Whether `llm-town eval --concurrency 64` keeps its requests in flight, and stays flat as a run grows.

    python -m benchmarks.eval_throughput [--games N] [--workers N] [--delay SECONDS]

The real command plays the one-day scenario with two workers, against a loopback stand-in that answers
in 0.5 s: first with N deals, then with ten times as many. "In flight" is the mean over time, from the first
request to the last reply. It is also given without the last tenth of the calls, when too few games are left
to fill the slots. The script fails if the long run keeps under 90% in flight before then, or takes 20% more
time a game or memory. Memory is that of the largest process. It needs two idle cores.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from tests.loopback import Loopback
from tests.standin import townsperson

CONCURRENCY = 64
ARMS = 2


@dataclass(frozen=True)
class Figures:
    games: int
    calls: int
    in_flight: float
    before_the_end: float
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.games:5} games, {self.calls:6} calls: {self.in_flight:.1%} in flight, "
            f"{self.before_the_end:.1%} before the last tenth; a game takes "
            f"{1000 * self.seconds / self.games:.0f} ms, {1000 * self.cpu / self.games:.0f} ms of CPU; "
            f"{self.megabytes:.0f} MB at most"
        )


def measure(deals: int, workers: int, delay: float) -> Figures:
    arrivals = []

    def reply(body: dict) -> str:
        arrivals.append(time.monotonic())
        return townsperson(body, length=120)

    with Loopback(reply, delay=delay) as server, tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", "import sys; from llm_town.cli import main; sys.exit(main())"]
        command += ["eval", "one-day", "--out", folder, "--games", str(deals), "--model", "stand-in"]
        command += ["--base-url", server.url, "--concurrency", str(CONCURRENCY), "--workers", str(workers)]
        start = time.monotonic()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"OPENAI_API_KEY": ""})
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.monotonic() - start
    if status:
        sys.exit("the run failed")
    busy = len(arrivals) * delay / (arrivals[-1] + delay - arrivals[0]) / CONCURRENCY
    cut = arrivals[len(arrivals) * 9 // 10]
    steady = sum(min(delay, cut - at) for at in arrivals if at < cut) / (cut - arrivals[0]) / CONCURRENCY
    cpu = usage.ru_utime + usage.ru_stime
    return Figures(ARMS * deals, len(arrivals), busy, steady, seconds, cpu, usage.ru_maxrss / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=50, help="deals in the short run (50)")
    parser.add_argument("--workers", type=int, default=2, help="processes that play the games (2)")
    parser.add_argument("--delay", type=float, default=0.5, help="seconds for a reply (0.5)")
    args = parser.parse_args()
    print(short := measure(args.games, args.workers, args.delay), flush=True)
    print(long := measure(10 * args.games, args.workers, args.delay))
    if long.before_the_end < 0.9:
        sys.exit("under 90% in flight")
    if long.seconds / 10 > 1.2 * short.seconds or long.megabytes > 1.2 * short.megabytes:
        sys.exit("time or memory grows with the number of games")


if __name__ == "__main__":
    main()
