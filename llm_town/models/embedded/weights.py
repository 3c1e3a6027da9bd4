"""Getting a model's weights into the cache.

All work is done under a lock in a scratch folder, and the finished file is renamed into place. So a file
in the cache is whole, whatever became of the run that made it.
"""

import asyncio
import errno
import logging
import os
import re
import shutil
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

import httpx2
import huggingface_hub as hub
from filelock import FileLock, Timeout
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError
from huggingface_hub.utils.tqdm import tqdm
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from llm_town.errors import TownError, UsageError
from llm_town.models.embedded.convert import convert, read_config
from llm_town.models.names import Local

Report = Callable[[int, int], None]

_NEEDED = re.compile(
    r"model(-\d+-of-\d+)?\.safetensors(\.index\.json)?|(config|tokenizer|tokenizer_config)\.json|chat_template\.jinja"
)
_PART = re.compile(r"-\d{5}-of-\d{5}\.gguf$")
_HELPER = re.compile(r"(?:mmproj|imatrix|(?:eagle3|mtp|dflash|dspark)-)[^/]*$")
"""Files beside a model that are none: an eye for pictures, statistics for quantising, a draft head."""
_FAVOURITE_QUANTISATIONS = ("q4_0", "q4_k_m", "q8_0", "q4", "q5", "q6")
_CONVERTED_SHARE = 0.55


async def prepare(local: Local, console: Console | None) -> None:
    """Make `local.gguf`, in a thread that neither Ctrl-C nor the program's end has to wait for."""
    job = _Job(local, console or Console(quiet=True))
    outcome: Future[None] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            job.run()
            outcome.set_result(None)
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        await asyncio.wrap_future(outcome)
    finally:
        job.abandon()


class _Job:
    def __init__(self, local: Local, console: Console) -> None:
        self._source = local.source
        self._local = local
        self._target = local.gguf
        self._scratch = self._target.with_suffix(".partial")
        self._console = console
        self._abandoned = False
        columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
        self._progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)

    def abandon(self) -> None:
        self._abandoned = True
        if self._progress.live.is_started:
            self._progress.stop()

    def run(self) -> None:
        # These libraries log their retries and remarks straight to the terminal.
        for library in ("huggingface_hub", "gguf"):
            logging.getLogger(library).setLevel(logging.CRITICAL)
        try:
            self._target.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                if not self._local.gguf.exists():
                    self._make()
        except RepositoryNotFoundError:
            raise UsageError(f"the hub has no model {self._source}, or it needs a login (HF_TOKEN)") from None
        except HfHubHTTPError as error:
            status = error.response.status_code
            raise TownError(f"cannot download {self._source}: the hub answers HTTP {status}") from None
        except (
            httpx2.HTTPError,
            ConnectionError,
            hub.errors.LocalEntryNotFoundError,
            hub.errors.DryRunError,
        ):
            raise TownError(
                f"cannot download {self._source}: the hub cannot be reached. Only the first run needs it."
            ) from None
        except OSError as error:
            raise TownError(
                f"cannot store the model in {self._target.parent}: {error.strerror or error}. "
                "LLM_TOWN_CACHE can name another folder."
            ) from None

    def _lock(self) -> AbstractContextManager[object]:
        lock = FileLock(self._target.with_suffix(".lock"))
        try:
            return lock.acquire(blocking=False)
        except Timeout:
            self._say("Waiting for another run, which is fetching the same model.")
            return lock.acquire()

    def _make(self) -> None:
        self._scratch.mkdir(exist_ok=True)
        converted = self._scratch / "converted"
        try:
            self._sweep(converted)
            weights = self._source if isinstance(self._source, Path) else self._download(self._source)
            if _PART.search(weights.name):  # llama.cpp finds the other parts by their names
                self._scratch.replace(self._target.with_suffix(".parts"))
                return
            if weights.is_dir():
                self._say("Converting the model, once.")
                convert(weights, converted, self._bar("Converting"), self._local.adapter)
                weights = converted
            with weights.open("rb+") as file:
                os.fsync(file.fileno())
            weights.replace(self._target)
        finally:
            self._sweep(converted)
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _sweep(self, converted: Path) -> None:
        """Free the space of half-written files. Whole downloads are kept for the next try."""
        for leftover in (converted, *self._scratch.rglob("*.incomplete")):
            with suppress(OSError):  # Windows, while a failed conversion still has it open
                leftover.unlink()

    def _download(self, source: str) -> Path:
        """The GGUF file, the first of its parts, or the folder of safetensors."""
        repo, _, quantisation = source.partition(":")
        names = choose_files(hub.list_repo_files(repo), source, quantisation)
        is_gguf = names[0].endswith(".gguf")
        if not is_gguf:
            # Find out that it cannot be converted before fetching gigabytes.
            self._fetch(repo, "config.json", lambda _: None)
            read_config(self._scratch)
        files = [hub.hf_hub_download(repo, name, local_dir=self._scratch, dry_run=True) for name in names]
        total = sum(file.file_size or 0 for file in files)
        done = sum(file.file_size or 0 for file in files if (self._scratch / file.filename).exists())
        needed = total - done + (0 if is_gguf else int(total * _CONVERTED_SHARE))
        if needed > shutil.disk_usage(self._scratch).free:
            raise OSError(errno.ENOSPC, f"it needs {_size(needed)} of free space")
        self._say(f"Downloading {repo} from Hugging Face, once: {_size(total)}, into {self._target.parent}")
        report = self._bar("Downloading")

        def advance(count: int) -> None:
            nonlocal done
            done += count
            report(done, total)

        for file in files:
            self._fetch(repo, file.filename, advance, file.commit_hash)
        return self._scratch / names[0] if is_gguf else self._scratch

    def _fetch(self, repo: str, name: str, advance: Callable[[int], None], commit: str | None = None) -> None:
        class Bar(tqdm):
            def __init__(self, **_: Any) -> None:
                super().__init__(disable=True)  # type: ignore[no-untyped-call]

            def update(self, n: float | None = 1) -> None:
                advance(int(n or 0))

            def update_transfer(self, *_: object, **__: object) -> None:
                """Without these, a Xet download opens a second bar and each byte counts twice."""

            set_transfer_postfix_str = update_transfer

        try:
            hub.hf_hub_download(repo, name, revision=commit, local_dir=self._scratch, tqdm_class=Bar)
        except RuntimeError as error:  # How Xet fails, for the network and the disk alike.
            raise TownError(f"cannot download {repo}: {str(error)[:200]!r}") from None

    def _bar(self, label: str) -> Report:
        task = self._progress.add_task(label)
        if not self._abandoned:
            self._progress.start()
        tenths = 0

        def report(done: int, total: int) -> None:
            nonlocal tenths
            if self._abandoned:
                raise asyncio.CancelledError
            self._progress.update(task, completed=done, total=total)
            if self._progress.disable and total and 10 * done // total > tenths:
                tenths = 10 * done // total
                self._say(f"{label}: {done / total:.0%}")

        return report

    def _say(self, notice: str) -> None:
        self._console.print(notice, markup=False, highlight=False, emoji=False, soft_wrap=True)


def choose_files(listed: list[str], source: str, quantisation: str) -> list[str]:
    """One GGUF model, with all its parts, if the repository has any, or else all that a conversion needs."""
    models = defaultdict(list)
    for name in sorted(listed):
        if name.endswith(".gguf") and not _HELPER.search(name):
            models[_PART.sub("", name)].append(name)
    for wanted in (quantisation.casefold(),) if quantisation else (*_FAVOURITE_QUANTISATIONS, ""):
        if found := [name for name in models if wanted in name.casefold()]:
            return models[min(found, key=len)]
    needed = [name for name in listed if _NEEDED.fullmatch(name)]
    if quantisation or not any(name.endswith(".safetensors") for name in needed):
        raise UsageError(f"{source} matches no safetensors and no GGUF file")
    return needed


def _size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
