"""Finding the players' names in prose, however they were typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from llm_town.talk.english.text import folded, tidy, word_set
from llm_town.talk.english.vocabulary import is_among_commonest

EVERYDAY = 700
"""A word this common ("will", "may") is a name only where it stands as one."""
COMMON = 5000
"""A word this common ("winter", "mark") is a name unless it stands as a word."""
KNOWN = 15_000
"""A word this common is nobody's misspelt name."""

# Scripts that are written without spaces are read a character at a time.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_LETTERS = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])++"
_TOKEN = re.compile(rf"[{_UNSPACED}]|{_LETTERS}(?:['’]t\b)?|[,;:=@.!?]")

TITLES = word_set("mr mrs ms miss dr sir madam")
_BEFORE_A_NAME = word_set(
    """@ vote voting voted for out suspect accuse trust checked divined investigated protected protect saved
    at with on against is s its think sure love saw lynch jail and or about pick choose from not :"""
)
_AFTER_A_NAME = word_set(
    """is was isn't wasn't s has seems looks sounds acts feels keeps and or voted said says claims claimed
    did ghost sus maf mafia town he she who what why whats , : ? ="""
)
_SUBJECTS = word_set("i we you u he she they it who")
_ARTICLES = word_set("a an the my your our his their")
_AFTER_A_VERB = (
    _SUBJECTS
    | _ARTICLES
    | word_set("be not have vote this that there someone somebody anyone anybody everyone everybody nobody")
) - {"who"}
_NEGATIONS = word_set("not no never dont don't won't wont or but except")
_NOBODY = word_set("nobody none noone")


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    start: int
    end: int


class _Token(NamedTuple):
    plain: str
    typed: str
    start: int
    end: int


def mentions(text: str, names: Sequence[str]) -> list[Mention]:
    return list(_mentions(text, tuple(names)))


def named(text: str, names: Sequence[str]) -> list[str]:
    """In the order in which they come up."""
    return list(dict.fromkeys(mention.name for mention in mentions(text, names)))


def match_name(text: str, options: Sequence[str]) -> str | None:
    """The one option that a short answer picks, or None if it picks none, several, or "not Ada"."""
    typed = tidy(text[:1000]).strip()
    for same in (str, str.casefold):
        if exact := [option for option in options if same(tidy(option)) == same(typed)]:
            return exact[0]
    found = mentions(typed, options)
    rest = [
        token.plain
        for token in _tokens(typed)
        if token.plain[0].isalnum() and not any(m.start <= token.start < m.end for m in found)
    ]
    if not _NEGATIONS.isdisjoint(rest):
        return None
    picked = {mention.name for mention in found}
    if not picked and rest and _NOBODY.isdisjoint(rest):
        picked = {name for name in options if " ".join(_spelling(name)).startswith(" ".join(rest))}
    return picked.pop() if len(picked) == 1 else None


class _Roster:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._names: dict[tuple[str, ...], list[str]] = {}
        spellings = {name: spelling for name in names if (spelling := _spelling(name))}
        for name, spelling in spellings.items():
            self._names.setdefault(spelling, []).append(name)
        # "TJ" will do for T.J., and "Mary" for Mary Ann if she is the only one.
        parts = [part for spelling in spellings.values() for part in spelling]
        for name, spelling in spellings.items():
            own = (part for part in spelling if len(part) > 2 and parts.count(part) == 1)
            for short in ("".join(spelling), *own):
                if short not in TITLES and not is_among_commonest(short, COMMON):
                    self._names.setdefault((short,), [name])
        self._starts = {spelling[0] for spelling in self._names}
        self._longest = max(map(len, self._names), default=0)
        self._single = {key[0]: same[0] for key, same in self._names.items() if len(key) == len(same) == 1}

    def find(self, text: str) -> Iterator[Mention]:
        tokens, place = _tokens(text), 0
        while place < len(tokens):
            name, last = self._at(text, tokens, place) or ("", place)
            if name:
                end = tokens[last].end
                end += name.endswith(".") and text[end : end + 1] == "."
                yield Mention(name, _with_title(tokens, place).start, end)
            place = last + 1

    def _at(self, text: str, tokens: Sequence[_Token], place: int) -> tuple[str, int] | None:
        """The name that begins at this place, and the place of its last word."""
        word = tokens[place].plain
        if word not in self._starts:
            name = self._misspelt(word)
            return (name, place) if name and _stands_as_name(tokens, place) else None
        ahead = range(place, min(place + 2 * self._longest, len(tokens)))
        # A full stop may stand inside a name, after an initial or a title.
        places = [index for index in ahead if tokens[index].plain != "." or len(tokens[index - 1].plain) > 3]
        for length in range(min(self._longest, len(places)), 0, -1):
            names = self._names.get(tuple(tokens[index].plain for index in places[:length]))
            if names and (length > 1 or self._is_meant(tokens, place)):
                last = places[length - 1]
                typed = text[tokens[place].start : tokens[last].end].casefold()
                # Zoe and Zoë may sit at one table.
                return min(names, key=lambda name: OSA.distance(typed, name.casefold())), last
        return None

    def _misspelt(self, word: str) -> str | None:
        """The one name that is shortened so, or a slip of the finger away."""
        if len(word) < 3 or is_among_commonest(word, KNOWN):
            return None
        names = {
            name for plain, name in self._single.items() if plain[0] == word[0] and _is_slip(word, plain)
        }
        return names.pop() if len(names) == 1 else None

    def _is_meant(self, tokens: Sequence[_Token], place: int) -> bool:
        token, (before, after) = tokens[place], _neighbours(tokens, place)
        if is_among_commonest(token.plain, EVERYDAY):
            # "Will, are you ..." and "May thinks so", but not "Will Dev ..." or "May I ...".
            opens = not before and token.typed.istitle() and after not in _AFTER_A_VERB | self._starts
            return opens or _stands_as_name(tokens, place)
        if is_among_commonest(token.plain, COMMON) and not before and after in _ARTICLES:
            return False  # "Mark my words"
        return not (before in _ARTICLES and token.typed.islower() and is_among_commonest(token.plain, KNOWN))


_roster = lru_cache(maxsize=64)(_Roster)


@lru_cache(maxsize=256)
def _mentions(text: str, names: tuple[str, ...]) -> tuple[Mention, ...]:
    """Every seat asks the same of each new speech."""
    return tuple(_roster(names).find(text))


def _tokens(text: str) -> list[_Token]:
    return [
        _Token(folded(found[0]).replace("’", "'") or found[0], found[0], *found.span())
        for found in _TOKEN.finditer(text)
    ]


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(token.plain for token in _tokens(tidy(name)) if token.plain != ".")


def _neighbours(tokens: Sequence[_Token], place: int) -> tuple[str, str]:
    """The words on either side, within the sentence."""
    before = tokens[place - 1].plain if place else ""
    after = tokens[place + 1].plain if place + 1 < len(tokens) else ""
    return "" if before in (".", "!", "?") else before, "" if after in (".", "!") else after


def _with_title(tokens: Sequence[_Token], place: int) -> _Token:
    """Where "Mr. Gus" begins. "I miss Gus" has no title."""
    earlier = [token for token in tokens[max(0, place - 2) : place] if token.plain != "."]
    is_titled = earlier and earlier[-1].plain in TITLES and earlier[-1].typed != "miss"
    return earlier[-1] if is_titled else tokens[place]


def _is_slip(word: str, name: str) -> bool:
    if any(char.isdigit() for char in name):
        return False
    if word == f"{name}s" or (name.startswith(word) and len(name) > 4):  # "Devs" for Dev's, "Ron" for Ronny
        return True
    if len(name) < 4:
        return word == name + name[-1] or sorted(word) == sorted(name)
    allowed = 1 if len(name) < 8 else 2
    return OSA.distance(word, name, score_cutoff=allowed) <= allowed


def _stands_as_name(tokens: Sequence[_Token], place: int) -> bool:
    token, (before, after) = tokens[place], _neighbours(tokens, place)
    if before == "@" or (before and token.typed.istitle() and len(token.typed) > 1):
        return True
    if before in _SUBJECTS | _ARTICLES:
        return False
    if not is_among_commonest(token.plain, KNOWN):
        return True
    return after in _AFTER_A_NAME or not (before or after) or (before in _BEFORE_A_NAME and not after)
