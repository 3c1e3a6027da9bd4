"""Writing a transcript line by line, so that a game stopped at any moment can go on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeVar

from pydantic import TypeAdapter

from llm_town.errors import TownError
from llm_town.record.disk import locked, naming_faults
from llm_town.record.flaws import flaw_in_header, flaw_in_line
from llm_town.record.lines import HEADER, LINE, Header, Line
from llm_town.record.transcript import MAX_LINE, MAX_TRANSCRIPT_BYTES, Transcript, read_transcript

T = TypeVar("T")


class Writer:
    """Keeps a transcript, and its file too if it has one. It writes nothing that could not be read back."""

    def __init__(self, transcript: Transcript, file: IO[bytes] | None = None) -> None:
        self.transcript = transcript
        self._file = file
        self._names = frozenset(transcript.names)

    def write(self, line: Line) -> None:
        if self._file:
            _append(self._file, _row(self._file.name, LINE, line, flaw_in_line(line, self._names)))
        self.transcript.lines.append(line)


@contextmanager
def begin(path: Path, header: Header, *, overwrite: bool = False) -> Iterator[Writer]:
    row = _row(path, HEADER, header, flaw_in_header(header))
    with _opened(path, "wb" if overwrite else "xb") as file:
        _append(file, row)
        yield Writer(Transcript(header), file)


@contextmanager
def reopen(path: Path) -> Iterator[Writer]:
    """Go on with a stored game. The file is not touched until there is a line to add."""
    read_transcript(path)  # so that a wrong path is neither created nor locked
    with _opened(path, "ab") as file:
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
def _opened(path: Path, mode: str) -> Iterator[IO[bytes]]:
    with locked(path):
        with naming_faults(path):
            file = path.open(mode, buffering=0)
        with file:
            yield file


def _row(path: str | Path, form: TypeAdapter[T], line: T, flaw: str | None) -> bytes:
    try:
        row = form.dump_json(line)
    except ValueError:
        row, flaw = b"", "it holds a character that UTF-8 does not have"
    if len(row) > MAX_LINE:
        flaw = f"it is longer than the limit of {MAX_LINE >> 20} MB"
    if flaw:
        raise TownError(f"cannot add a line to {path}: {flaw}")
    return row + b"\n"


def _append(file: IO[bytes], data: bytes) -> None:
    try:
        if os.fstat(file.fileno()).st_size + len(data) > MAX_TRANSCRIPT_BYTES:
            raise TownError(f"{file.name} has reached the limit of {MAX_TRANSCRIPT_BYTES >> 20} MB")
        while data:
            data = data[file.write(data) :]
    except OSError as error:
        raise TownError(f"cannot write {file.name}: {error.strerror}") from None
