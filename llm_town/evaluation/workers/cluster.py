# mypy: allow-untyped-calls
"""Workers on a Dask cluster. Each gets one long task, and two queues on the scheduler are its link.

So only the scheduler has to be reachable, as through an SSH tunnel, and workers may come and go.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from itertools import count
from uuid import uuid4

from distributed import Client, Future, Queue, get_client

from llm_town.evaluation.workers.channel import Channel
from llm_town.evaluation.workers.crew import Crew, WorkersError
from llm_town.evaluation.workers.worker import work
from llm_town.host.tasks import task_group

CONNECT_SECONDS = 15
LOOK_SECONDS = 0.5
PATIENCE_SECONDS = 300
"""A task that hears nothing for so long ends, or a run that was killed would hold its threads for ever."""
LOOKS_A_GREETING = 60


async def run_cluster(crew: Crew, address: str) -> None:
    """Until it is cancelled."""
    try:
        client = await asyncio.to_thread(Client, address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise WorkersError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    hired: dict[str, tuple[Channel, Future[None]]] = {}

    async def hire(worker: str) -> None:
        try:
            await crew.employ(hired[worker][0])
        finally:
            del hired[worker]

    try:
        async with task_group() as group:
            for look in count():
                present = await asyncio.to_thread(_workers, client)
                if not present and not look % LOOKS_A_GREETING:
                    crew.tell("The cluster has no workers yet. Waiting for some.")
                for worker, (channel, task) in hired.items():
                    if worker not in present:
                        channel.give_up()
                    elif task.status == "error":
                        raise WorkersError(f"the worker at {worker} cannot play: {task.exception()!r}")
                    elif not look % LOOKS_A_GREETING:
                        channel.send("still here")
                # Last, so that a newcomer's first message is its briefing.
                for worker in present - hired.keys():
                    link, task = await asyncio.to_thread(_start, client, worker)
                    hired[worker] = Channel(link), task
                    group.create_task(hire(worker))
                await asyncio.sleep(LOOK_SECONDS)
    finally:
        await asyncio.to_thread(client.close)


class _Queues:
    """A link, seen from the end that `sends` on the one queue and `receives` on the other."""

    def __init__(self, client: Client, sends: str, receives: str, patience: float | None = None) -> None:
        self._sends, self._receives = Queue(sends, client), Queue(receives, client)
        self._patience = patience

    def send_bytes(self, data: bytes) -> None:
        with _as_a_broken_link():
            self._sends.put(data)

    def recv_bytes(self) -> bytes:
        with _as_a_broken_link():
            return bytes(self._receives.get(timeout=self._patience))


@contextmanager
def _as_a_broken_link() -> Iterator[None]:
    try:
        yield
    except (Exception, CancelledError, asyncio.CancelledError) as error:  # a closed client raises many kinds
        raise EOFError from error


def _workers(client: Client) -> set[str]:
    try:
        with _as_a_broken_link():
            return set(client.nthreads())
    except EOFError:
        raise WorkersError("the Dask scheduler has gone") from None


def _start(client: Client, worker: str) -> tuple[_Queues, Future[None]]:
    """The task is tied to its worker, so Dask never starts it again with the queues half read."""
    name = f"llm-town-{uuid4().hex}"
    link = _Queues(client, f"{name}-down", f"{name}-up")
    return link, client.submit(_work, name, key=name, workers=[worker], allow_other_workers=False)


def _work(name: str) -> None:
    work(_Queues(get_client(), f"{name}-up", f"{name}-down", PATIENCE_SECONDS))
