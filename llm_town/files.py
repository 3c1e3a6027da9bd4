"""Reading the files that people write, however their editor saved them."""

import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import chardet

from llm_town.errors import UsageError

MAX_FILE_BYTES = 1 << 20
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")

# The time and memory that tomllib takes grow with the square of a dotted key's parts.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")

_PASTED = {
    r"^\s*```": "Delete the lines of ``` around the text.",
    r"^[^\"']*[\xa0\u202f]": "That line has a no-break space: type a plain one in its place.",
    r"^[^\"']*[“”‘’]|[“”‘’]\s*$": 'That line has curly quotes: put plain ones (") around the value.',
    r'"[A-Za-z]:\\|"\.\.?\\': "Write a path with / in place of \\, or put it in single quotes.",
}


def shipped(folder: str) -> Path:
    """`prompts` or `evals`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "shipped" / folder
    return installed if installed.is_dir() else package.parent / folder


def user_path(given: str) -> Path:
    """With `~` expanded. `Path.expanduser` would raise at the name of an unknown user."""
    return Path(os.path.expanduser(given))  # noqa: PTH111


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None


def read_stream(stream: IO[bytes], name: str, limit: int) -> str:
    # In pieces, since one read of `limit` bytes takes that much memory however small the file is.
    data = bytearray()
    while piece := stream.read(1 << 16):
        data += piece
        if len(data) > limit:
            raise UsageError(f"{name} is larger than the limit of {limit >> 20} MB")
    return decode(data)


def decode(data: bytes | bytearray) -> str:
    """UTF-8, UTF-16 or the Windows code page. A bad byte becomes U+FFFD, and newlines become `\\n`."""
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, no_match_encoding="cp1252", max_bytes=len(data) + 1
    )
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, one at a time. Not `splitlines`, which breaks inside a JSON string too."""
    number, end = 1, 0
    for line in re.finditer(r"\S.*", text):
        number, end = number + text.count("\n", end, line.start()), line.end()
        yield number, line[0]


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if _ENDLESS_KEY.search(text):
        raise UsageError(f"{path} is nested too deeply")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path} is not valid TOML: {error}{_pasted(text, str(error))}") from None
    except ValueError:
        raise UsageError(f"{path} holds a number that is too long") from None
    except RecursionError:
        raise UsageError(f"{path} is nested too deeply") from None


def _pasted(text: str, complaint: str) -> str:
    """What a chat or a word processor left in the line at fault, which is not quoted: it may hold a key."""
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    return next((f". {advice}" for marks, advice in _PASTED.items() if re.search(marks, line)), "")
