"""Whatever a player or a model writes stays that player's words, on a screen and in a prompt."""

import re
import unicodedata

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
# Other scripts and emoji need the joiners. The rest of the format characters reorder or hide text.
_JOINERS = "\u200c\u200d"


def one_line(text: str) -> str:
    """`text` with no line break, terminal escape or other control character."""
    kept = (
        character
        for character in _ESCAPES.sub("", text)
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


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
