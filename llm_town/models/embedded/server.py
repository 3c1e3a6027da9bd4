"""Starting and ending the process that serves the embedded model.

llama.cpp gets a process of its own because it logs to the terminal, takes over Ctrl-C, and aborts on a
damaged file. That process ends when its standard input closes, so it cannot outlive even `kill -9`.
"""

import asyncio
import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from llm_town.errors import TownError
from llm_town.models.settings import Runtime

TUNING = {"GOMP_SPINCOUNT": "2000"}
"""By default a waiting thread spins so long that one other busy program all but stops the model."""


@dataclass(frozen=True, slots=True)
class Served:
    url: str
    key: str = field(repr=False)
    context: int
    gpu: bool = False
    memory: int = 0
    """Bytes, of the device that has the most."""


@asynccontextmanager
async def serve(gguf: Path, runtime: Runtime, plain_slots: int = 0) -> AsyncIterator[Served]:
    key = secrets.token_urlsafe(32)
    # On standard input, since other users can read a command line.
    orders = json.dumps({"gguf": str(gguf), "key": key, "plain_slots": plain_slots, **runtime.model_dump()})
    command = [sys.executable, "-P", str(Path(__file__).with_name("runtime.py"))]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=log,
            env=TUNING | dict(os.environ),
            # Out of the reach of Ctrl-C. Each system ignores the other's way.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        ) as process,
    ):
        try:
            answer = await asyncio.to_thread(_introduce, process, orders)
            if not answer:
                log.seek(0)
                raise TownError(f"cannot load the model {gguf}: {_first_error(log.read(1 << 20))}")
            ready = json.loads(answer)
            yield Served(f"{ready['address']}/v1", key, ready["context"], ready["gpu"], ready["memory"])
        finally:
            process.kill()


def _introduce(process: subprocess.Popen[bytes], orders: str) -> bytes:
    assert process.stdin
    assert process.stdout
    process.stdin.write(f"{orders}\n".encode())
    process.stdin.flush()
    return process.stdout.readline()


def _first_error(log: bytes) -> str:
    lines = log.decode(errors="replace").splitlines()
    errors = [line.partition(" E ")[2] for line in lines if " E " in line] or lines[-1:]
    return "".join(filter(str.isprintable, errors[0]))[:300] if errors else "it may not fit in memory"
