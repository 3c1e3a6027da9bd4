"""Writing the rows as JSON Lines, CSV or Parquet. The file is whole or as it was, whatever goes wrong."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields, is_dataclass
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, Final, get_args, get_origin

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.dataset.rows import Row
from llm_town.evaluation.extras import missing_extra
from llm_town.evaluation.report.sheets import begin_sheet
from llm_town.record.disk import writing_whole

ROW_GROUP: Final = 2000
GUESSED_ROWS: Final = 5000
GUESSED_BYTES: Final = 5 << 20
"""Half of what Hugging Face `datasets` looks at, of CSV and of JSON."""

Records = Iterator[dict[str, Any]]
Destination = Callable[[Iterable[Row]], int]
"""Writes the rows, and returns how many there were."""


@contextmanager
def destination(path: Path, *, format: str | None = None, overwrite: bool = False) -> Iterator[Destination]:
    """The format is by default that of the path's ending. What is wrong with the path is found at once."""
    if (kind := (format or path.suffix.removeprefix(".")).casefold()) not in FORMATS:
        raise UsageError(f"{path}: {unknown('format', kind, FORMATS)}")
    if path.is_file():
        with path.open("rb") as old:
            if old.read(200).replace(b" ", b"").startswith((b'{"type":"header"', b'{"trial":')):
                raise UsageError(f"{path} holds a game or a run's receipts, which a data set never replaces")
    if kind == "parquet" and not find_spec("pyarrow"):
        raise missing_extra("Parquet", "parquet")

    def write(rows: Iterable[Row]) -> int:
        counter = count()
        FORMATS[kind]((asdict(row) for row, _ in zip(rows, counter, strict=False)), file)
        return next(counter)

    with writing_whole(path, overwrite=overwrite) as file:
        yield write


def _samples_first(records: Records) -> Records:
    """Loaders guess each column's type from the start of a file, and fail if it was empty so far.

    So where a column is first filled far down, that one row is moved to the top.
    """
    filled: set[str] = set()
    moved = []
    with TemporaryFile() as spool:
        for number, record in enumerate(records):
            new = {key for key, value in record.items() if value and isinstance(value, str | list)} - filled
            filled |= new
            if new and (number > GUESSED_ROWS or spool.tell() > GUESSED_BYTES):
                moved.append(record)
            else:
                spool.write(f"{json.dumps(record)}\n".encode())
        spool.seek(0)
        yield from moved
        yield from map(json.loads, spool)


def _json_lines(records: Records, file: BinaryIO) -> None:
    file.writelines(f"{json.dumps(record)}\n".encode() for record in _samples_first(records))


def _csv(records: Records, file: BinaryIO) -> None:
    write = begin_sheet(file, [field.name for field in fields(Row)])
    for record in _samples_first(records):
        write(json.dumps(v, ensure_ascii=False) if isinstance(v, list) else v for v in record.values())


def _parquet(records: Records, file: BinaryIO) -> None:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    def arrow_type(kind: Any) -> Any:
        if is_dataclass(kind):
            return pa.struct([(field.name, arrow_type(field.type)) for field in fields(kind)])
        if get_origin(kind) is list:
            return pa.list_(arrow_type(*get_args(kind)))
        return {str: pa.string(), int: pa.int64(), bool: pa.bool_()}[kind]

    schema = pa.schema(arrow_type(Row))
    with ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(records, ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


FORMATS: Final = {"jsonl": _json_lines, "csv": _csv, "parquet": _parquet}
