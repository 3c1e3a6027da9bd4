"""Writing the rows as JSON Lines, CSV or Parquet. The file is whole or as it was, whatever goes wrong."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, fields, is_dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, get_args, get_origin

from llm_town.errors import UsageError, unknown
from llm_town.evaluation.dataset.rows import Row
from llm_town.evaluation.extras import missing_extra
from llm_town.evaluation.report.sheets import sheet

ROW_GROUP: Final = 2000

Records = Iterator[dict[str, Any]]


def write_rows(rows: Iterable[Row], path: Path, *, format: str | None = None, overwrite: bool = False) -> int:
    """Returns how many there were. The format is by default that of the path's ending."""
    write, count = writer_for(path, format, overwrite), 0

    def records() -> Records:
        nonlocal count
        for row in rows:
            count += 1
            yield asdict(row)

    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        write(records(), draft := Path(scratch, "draft"))
        draft.replace(path)
    return count


def writer_for(path: Path, format: str | None, overwrite: bool) -> Callable[[Records, Path], None]:
    if (kind := (format or path.suffix.removeprefix(".")).casefold()) not in FORMATS:
        raise UsageError(f"{path}: {unknown('format', kind, FORMATS)}")
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise UsageError(f"cannot write {path}: it must name a file in a folder that exists")
    if path.exists():
        with path.open("rb") as file:
            if file.read(200).replace(b" ", b"").startswith((b'{"type":"header"', b'{"trial":')):
                raise UsageError(f"{path} holds a game or a run's receipts, which a data set never replaces")
        if not overwrite:
            raise UsageError(f"{path} exists already: choose another name, or add --force")
    return FORMATS[kind]


def _json_lines(records: Records, path: Path) -> None:
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records)


def _csv(records: Records, path: Path) -> None:
    with sheet(path, [field.name for field in fields(Row)]) as write:
        for record in records:
            write(json.dumps(v, ensure_ascii=False) if isinstance(v, list) else v for v in record.values())


def _parquet(records: Records, path: Path) -> None:
    try:
        import pyarrow as pa
        from pyarrow.parquet import ParquetWriter
    except ImportError:
        raise missing_extra("Parquet", "parquet") from None

    def arrow_type(kind: Any) -> Any:
        if is_dataclass(kind):
            return pa.struct([(field.name, arrow_type(field.type)) for field in fields(kind)])
        if get_origin(kind) is list:
            return pa.list_(arrow_type(*get_args(kind)))
        return {str: pa.string(), int: pa.int64(), bool: pa.bool_()}[kind]

    schema = pa.schema(arrow_type(Row))
    with ParquetWriter(path, schema, compression="zstd") as writer:
        while group := list(islice(records, ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


FORMATS: Final = {"jsonl": _json_lines, "csv": _csv, "parquet": _parquet}
