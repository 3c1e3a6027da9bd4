"""Whatever a player or a model writes stays that player's words, on a screen and in a prompt."""

import re
import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Sequence

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
# Other scripts and emoji need the joiners. The rest of the format characters reorder or hide text.
_JOINERS = "\u200c\u200d"
_HIDDEN = ("Cc", "Cf", "Cs")


def one_line(text: str) -> str:
    """`text` with no line break, terminal escape or other control character."""
    if text.isprintable():  # nearly always, and then no character needs looking up
        return " ".join(text.split())
    kept = (
        character
        for character in _ESCAPES.sub("", text)
        if character.isspace() or character in _JOINERS or unicodedata.category(character) not in _HIDDEN
    )
    return " ".join("".join(kept).split())


def disarmed(text: str) -> str:
    """`text` as it is, but with a `?` for each character that a terminal would obey."""
    return "".join(
        "?" if unicodedata.category(c) in _HIDDEN and c not in f"\n\t{_JOINERS}" else c for c in text
    )


def command_line(words: Sequence[str]) -> str:
    """As it is typed on this system. Windows' own shell knows no single quotes."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def single_stops(text: str) -> str:
    """A phrase that ends on a name such as "Sam B." needs no second full stop."""
    return re.sub(r"(?<=\w)\.\.(?!\.)", ".", text)


def quoted(text: str) -> str:
    """For a prompt: one line in quotes, which can close neither them nor a chat template's turn."""
    return '"' + one_line(text).translate(str.maketrans('"“”<>[]', "'''‹›()")) + '"'


def in_a_cell(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    text = one_line(text)
    return f"'{text}" if unicodedata.normalize("NFKC", text[:1]) in ("=", "+", "-", "@") else text
