"""Workers on this machine."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from llm_town.evaluation.workers.channel import Channel, Link
from llm_town.evaluation.workers.crew import Crew
from llm_town.evaluation.workers.worker import work
from llm_town.host.tasks import task_group

GC_THRESHOLD = 20_000
"""Scores of games are alive at once, and by default the collector spends 6% of a run looking them over."""
NICENESS = 5
"""Every request goes through the parent, and its slot stands empty while the parent waits for a core."""


async def run_processes(crew: Crew, count: int, *, makes_calls: bool) -> None:
    """Until it is cancelled. One that is lost is replaced."""
    async with task_group() as group:
        for _ in range(count):
            group.create_task(_keep_one(crew, NICENESS if makes_calls else 0))


async def _keep_one(crew: Crew, niceness: int) -> None:
    # The one start method that every system has, and that is safe beside threads.
    spawning = multiprocessing.get_context("spawn")
    while True:
        ours, theirs = spawning.Pipe()
        process = spawning.Process(target=_work, args=(theirs, niceness), daemon=True)
        with theirs, _deaf_to_ctrl_c():
            process.start()
        try:
            await crew.employ(Channel(ours))
        finally:
            process.kill()  # it holds nothing that needs saving
            process.join()


def _work(link: Link, niceness: int) -> None:
    gc.set_threshold(GC_THRESHOLD)
    if sys.platform != "win32":
        os.nice(niceness)
    work(link)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this. Ctrl-C reaches them all, and only the parent is to act on it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
