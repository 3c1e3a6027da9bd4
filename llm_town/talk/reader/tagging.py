"""From words to tags: `I BE NOT ROLE:nurse`, `WHO:3 SEEM BAD`. A word with no tag stands for itself."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from llm_town.rules import RULEBOOKS
from llm_town.rules.rulebook import Role
from llm_town.talk.reader.commas import set_off_calls
from llm_town.talk.reader.lexicon import EMPTY, KNOWN, TAGS, spellings
from llm_town.talk.reader.names import Roster
from llm_town.talk.reader.text import Word, plain_words, word_set

ALL_ROLES = tuple(role for book in RULEBOOKS.values() for role in book.roles.values())

_OFTEN_MISSPELT = word_set(
    """suspicious innocent protected investigated checked suspect definitely probably obviously because
    pointed guilty voted trust ghost think"""
)
# Ways to say "Mafia" that are built on any word for it.
_GANG = """{0} member/members, member/members/part/one of {0}, member/part of any {0},
    in league/cahoots with {0}, connected/linked/tied to {0}, involved/aligned/allied with {0},
    on {0} side/team, on {0} 's side/team, {0} aligned, {0} scum, {0} goon"""
_IS_BEFORE = frozenset(("a", "an", "the", "not", "no", "been", "our", "my", "on", "in", "one", "up", "got"))
# Chat spells "your" and "you're" alike, so the words around them decide.
_YOUR_AFTER = word_set("on is 's was for with of in about to from at by explain reveal share us me what")
_YOUR_BEFORE = word_set("vote role claim story read reads suspect check result turn")
_YOU_ARE_BEFORE = word_set("a an the not so sus lying acting being")


class Vocabulary:
    """The lexicon, and the words for one game's roles."""

    def __init__(self, roles: tuple[Role, ...]) -> None:
        self.killers = frozenset(role.id for role in roles if role.killer)
        special = {id for role in ALL_ROLES + roles for id in role.includes}
        gang = [role for role in roles if role.killer and role.id not in special]
        self.gang = gang[0].id if gang else "mafia"
        """The role that a speaker claims with "I am the killer"."""
        tags: dict[tuple[str, ...], str] = {}
        for role in roles:
            _learn(tags, role, f"MAFIA:{role.id}" if role in gang else f"ROLE:{role.id}")
        for role in ALL_ROLES:
            if role.killer and role.id not in special:
                _learn(tags, role, f"MAFIA:{self.gang}")
        self._hard = [*(phrase[0] for phrase in tags if len(phrase) == 1), *sorted(_OFTEN_MISSPELT)]
        self._tags = TAGS | tags
        self._longest: dict[str, int] = {}
        for phrase in self._tags:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def tag(self, said: Sequence[Word], table: Roster) -> list[str]:
        plain = set_off_calls(list(self._with_names(said, table)))
        tags, place = [], 0
        while place < len(plain):
            tag, length = plain[place], 1
            for size in range(min(self._longest.get(tag, 0), len(plain) - place), 0, -1):
                if (found := self._tags.get(tuple(plain[place : place + size]))) is not None:
                    tag, length = found, size
                    break
            tags += tag.split()
            place += length
        return tags

    def _with_names(self, said: Sequence[Word], table: Roster) -> Iterator[str]:
        place = 0
        while place < len(said):
            word = said[place].plain
            after = said[place + 1].plain if place + 1 < len(said) else ""
            seat, length = table.at(said, place) or (None, 1)
            if seat is not None:
                yield f"WHO:{seat}"
                if word.endswith("s") and (word[:-1],) == plain_words(table.names[seat]):
                    yield "is" if after in _IS_BEFORE else "'s"
            elif word == "'s" and (after in _IS_BEFORE or after in ("acting", "hiding", "lying")):
                yield "is"
            elif word in ("ur", "your"):
                before = said[place - 1].plain if place else ""
                yield from ("you", "are") if _is_you_are(before, word, after) else ("your",)
            elif word not in EMPTY and not _is_adverb(word):
                meant = word if word in KNOWN or word in self._longest else self._corrected(word)
                if meant not in EMPTY:
                    yield meant
            place += length

    def _corrected(self, word: str) -> str:
        """A long word may have any one slip, a short one only two letters swapped: a policy is no police."""
        if word.endswith("in") and f"{word}g" in KNOWN:  # "actin"
            return f"{word}g"
        if len(word) >= 5:
            for right in self._hard:
                near = right[0] == word[0] and OSA.distance(word, right, score_cutoff=1) == 1
                if near and (len(right) >= 7 or not word.isalpha() or sorted(word) == sorted(right)):
                    return right
        return word


@lru_cache(maxsize=16)
def vocabulary(roles: tuple[Role, ...]) -> Vocabulary:
    return Vocabulary(roles)


def _learn(tags: dict[tuple[str, ...], str], role: Role, tag: str) -> None:
    """The first role to bring a word keeps it."""
    for term in (role.title, *role.words):
        single = " ".join(plain_words(term))
        for form in (single, _plural(single)):
            phrases = f"{form}, {_GANG.format(form)}" if tag.startswith("MAFIA") else f"{form}, one of {form}"
            for spelling in spellings(phrases):
                tags.setdefault(spelling, tag)


def _is_you_are(before: str, word: str, after: str) -> bool:
    if before in _YOUR_AFTER or after in _YOUR_BEFORE:
        return False
    return word == "ur" or after in _YOU_ARE_BEFORE


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and len(word) > 5 and word not in KNOWN and word != "family"


def _plural(word: str) -> str:
    for ending, plural in (("lf", "lves"), ("ch", "ches"), ("man", "men"), ("ay", "ays"), ("y", "ies")):
        if word.endswith(ending):
            return word.removesuffix(ending) + plural
    return word + "s"
