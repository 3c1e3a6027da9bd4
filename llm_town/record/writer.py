"""Writing a transcript line by line, so that a game stopped at any moment can go on."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from filelock import FileLock, Timeout

from llm_town.errors import TownError, UsageError
from llm_town.record.lines import HEADER, LINE, Header, Line
from llm_town.record.transcript import Transcript, read_transcript


class Writer:
    """Keeps a transcript, and its file too if it has one."""

    def __init__(self, transcript: Transcript, file: IO[bytes] | None = None) -> None:
        self.transcript = transcript
        self._file = file

    def write(self, line: Line) -> None:
        if self._file:
            _append(self._file, LINE.dump_json(line) + b"\n")
        self.transcript.lines.append(line)


@contextmanager
def begin(path: Path, header: Header, *, overwrite: bool = False) -> Iterator[Writer]:
    with _locked(path, "wb" if overwrite else "xb") as file:
        _append(file, HEADER.dump_json(header) + b"\n")
        yield Writer(Transcript(header), file)


@contextmanager
def reopen(path: Path) -> Iterator[Writer]:
    """Go on with a stored game. The file is not touched until there is a line to add."""
    read_transcript(path)  # so that a wrong path is neither created nor locked
    with _locked(path, "ab") as file:
        yield _Mender(read_transcript(path), file, path)


class _Mender(Writer):
    """Before its first line, drops a line that was cut off, or ends one that an editor left open."""

    def __init__(self, transcript: Transcript, file: IO[bytes], path: Path) -> None:
        super().__init__(transcript, file)
        self._path = path
        self._mended = False

    def write(self, line: Line) -> None:
        if self._file and not self._mended:
            self._mended = True
            stored = self._path.read_bytes().replace(b"\r", b"\n")  # the reader ends a line at either
            if b"\0" in stored[:4] or not _is_utf8(stored[: stored.rfind(b"\n") + 1]):
                raise TownError(f"{self._path} is no longer UTF-8: save it as UTF-8, then resume")
            if self.transcript.cut:
                self._file.truncate(stored.rstrip().rfind(b"\n") + 1)
            elif not stored.endswith(b"\n"):
                _append(self._file, b"\n")
        super().write(line)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


@contextmanager
def _locked(path: Path, mode: str) -> Iterator[IO[bytes]]:
    """The system frees the lock when its process dies, so a killed game leaves none to clear."""
    lock = Path(f"{os.path.realpath(path)}.lock")
    with ExitStack() as stack:
        try:
            if path.is_dir():
                raise UsageError(f"cannot write {path}: it is a folder")
            if not lock.parent.is_dir():
                raise UsageError(f"cannot write {path}: there is no folder {path.parent}")
            stack.enter_context(FileLock(lock, timeout=0))
            stack.callback(lock.unlink, missing_ok=True)
            file = stack.enter_context(path.open(mode, buffering=0))
        except Timeout:
            raise TownError(f"{path} is being written by another llm-town") from None
        except FileExistsError:
            raise UsageError(f"{path} exists already: choose another name, or add --force") from None
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None
        yield file


def _append(file: IO[bytes], data: bytes) -> None:
    try:
        while data:
            data = data[file.write(data) :]
    except OSError as error:
        raise TownError(f"cannot write {file.name}: {error.strerror}") from None
