"""Writing a file so that neither another llm-town nor a full disk can spoil it, on any system."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from llm_town.errors import TownError, UsageError


@contextmanager
def naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise TownError(f"{path} is being written by another llm-town") from None
    except FileExistsError:
        raise UsageError(f"{path} exists already: choose another name, or add --force") from None
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Be its only writer. The system frees the lock when its process dies, so a kill leaves none to clear."""
    lock = Path(f"{os.path.realpath(path)}.lock")
    with ExitStack() as stack:
        with naming_faults(path):
            if path.is_dir():
                raise UsageError(f"cannot write {path}: it is a folder")
            if not lock.parent.is_dir():
                raise UsageError(f"cannot write {path}: there is no folder {path.parent}")
            stack.enter_context(FileLock(lock, timeout=0))
        # Windows refuses to remove an open file. There, filelock removes it on letting go.
        stack.callback(_discard, lock)
        yield


def write_whole(path: Path, data: bytes, *, overwrite: bool) -> None:
    with writing_whole(path, overwrite=overwrite) as file:
        file.write(data)


@contextmanager
def writing_whole(path: Path, *, overwrite: bool) -> Iterator[BinaryIO]:
    """Whatever goes wrong, the file is as it was or has all that was written."""
    with naming_faults(path):
        if path.is_char_device() or path.is_fifo():
            with path.open("wb") as file:
                yield file
            return
        with locked(path):
            target = Path(os.path.realpath(path))
            if target.exists() and not overwrite:
                raise FileExistsError
            yield from _replace(target)


def _replace(target: Path) -> Iterator[BinaryIO]:
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # A file that may not be written is not replaced either.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        _discard(draft)


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
