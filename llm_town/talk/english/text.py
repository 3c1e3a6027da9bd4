"""Sentences and words."""

import re
import unicodedata
from collections.abc import Collection, Iterator

Span = tuple[int, int]

_MARKS = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("–—―", "-") | {"。": ". "}
)
_SPELT_OUT = re.compile(r"(?<![\w'])[a-zA-Z](?:[ .-][a-zA-Z](?![\w'])){3,20}")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
# A full stop ends no sentence after a title, nor does the pause in "Dev is... Mafia".
_END = re.compile(
    r"(?<![.!?…])(?<!\b[md]r)(?<!\bmrs)(?<!\bms)(?<!\bst)(?:(?<!\bis)(?<!\bam)(?<!\bthe)|(?!\.\.|…))"
    r"[.!?…]++[\"'”)*_]*+(?=\s|$|(?-i:[A-Z][a-z' ]))|\n",
    re.IGNORECASE,
)


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def tidy(text: str) -> str:
    """One form for each letter and mark, and nothing that could split a word, as in "M-a-f-i-a"."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_MARKS))
        text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Cs"))
    if "\b" in text:
        text = _erase(text)
    return _SPELT_OUT.sub(lambda letters: letters[0][::2], text.replace("`", "'"))


def _erase(text: str) -> str:
    """Some terminals pass the backspace key through."""
    kept: list[str] = []
    for char in text:
        if char == "\b":
            del kept[-1:]
        else:
            kept.append(char)
    return "".join(kept)


def folded(text: str) -> str:
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("’", "'"))


def sentence_spans(text: str, unbroken: Collection[Span] = ()) -> Iterator[Span]:
    """No sentence ends inside an `unbroken` span, such as the name "Sam B."."""
    inside = {place for start, end in unbroken for place in range(start, end)}
    start = 0
    for stop in (*(end.end() for end in _END.finditer(text) if end.end() - 1 not in inside), len(text)):
        if text[start:stop].strip():
            yield start, stop
        start = stop


def sentences(text: str, unbroken: Collection[Span] = ()) -> list[str]:
    return [text[start:end].strip() for start, end in sentence_spans(text, unbroken)]
