"""Whether `llm-town eval` goes faster with a second worker, and keeps its memory as a run grows.

    python -m benchmarks.eval_scaling [speed|memory] [--games N]

speed: the real command plays `smoke`, in one process and then with two workers, from start-up to the written
report. It fails unless two are 1.6 times as fast, and needs two idle cores.

memory: it plays 1,000 and then 10,000 games of `bot:random` with two workers. It fails if the largest process
takes 20% more.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SILENT = """
games = 1
table = { players = 5, set = { rounds = 0, max_days = 1 } }
defaults.model = "bot:random"
arms = [{ name = "one" }, { name = "other" }]
"""


def measure(experiment: str, games: int, workers: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "llm_town", "eval", experiment, "--out", folder]
        start = time.monotonic()
        child = subprocess.Popen(
            [*command, f"--games={games // 2}", f"--workers={workers}"], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds, megabytes = time.monotonic() - start, usage.ru_maxrss / 1024
    if status:
        sys.exit("the run failed")
    cpu = usage.ru_utime + usage.ru_stime
    print(
        f"{games:6} games, --workers {workers}: {seconds:.1f} s, {cpu:.1f} s of CPU, {megabytes:.0f} MB",
        flush=True,
    )
    return seconds, megabytes


def speed(games: int) -> None:
    one, two = (measure("smoke", games, workers)[0] for workers in (1, 2))
    print(f"two workers are {one / two:.2f} times as fast")
    if one / two < 1.6:
        sys.exit("under 1.6 times")


def memory(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "silent.toml")).write_text(SILENT)
        short, long = (measure(str(path), count, 2)[1] for count in (games, 10 * games))
    if long > 1.2 * short:
        sys.exit("memory grows with the number of games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=("speed", "memory"), help="(both)")
    parser.add_argument("--games", type=int, default=1000, help="of `smoke`, and in the short run (1000)")
    args = parser.parse_args()
    for part in (speed, memory):
        if args.part in (None, part.__name__):
            part(args.games)


if __name__ == "__main__":
    main()
