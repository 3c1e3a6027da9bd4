"""Whether a line in a persona's voice still says what the plain line said.

The reader compares the statements. This compares the rest, word by word: the reason must survive, with its
names in their places and its negations the right way up, and what is new must be flavour and not news.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from llm_town.talk.english.names import named
from llm_town.talk.english.text import sentences, word_set, words
from llm_town.talk.faults import Fault

KEPT = 0.5
"""The share of the plain line's telling words that must survive."""
RETOLD_KEPT = 0.33
"""The same for a line that was to find its own words."""
FLAVOUR = 2
"""New telling words, short of which a draft is only a copy."""
REACH = 4
"""How many words a negation covers."""

_FILLER = word_set(
    """a an the and or but so then than that this these those it its there here to of in on at by for from
    with as about into up out off is are am was were be been being do does did have has had will would
    shall should can could may might must i me my myself you your yourself yourselves we us our he him
    his she her they them their who whom what which how why when where if because just very too all any
    some now yet still only right well hi yes let not no never"""
)
_ACCUSING = word_set("suspect accuse guilty mafia nsa agent innocent")
"""The reader checks these, in whatever words they come."""
_NEGATIONS = word_set("not no never nothing nobody none neither nor without hardly cannot")
_PERSONS = {"i": 1, "me": 1, "my": 1, "you": 2, "your": 2}
# What a flourish may not bring in: evidence, deeds, times and verdicts, which listeners would take for news.
_NEWS = re.compile(
    r"saw|seen|witness\w*|overheard|spotted|caught|found|evidence|proofs?|alibi|clues?|footprints?|fingerprints?"
    r"|knife|gun|weapon|poison\w*|corpse|body|dead|died|deaths?|kill\w*|murder\w*|stole\w*|thief|brib\w+"
    r"|sneak\w*|lurk\w*|lie[ds]|lying|liar|confess(?:ed|ion)|vot(?:e[ds]?|ing)|jail\w*|prison|arrest\w*|lynch\w*"
    r"|checked|investigat\w+|protect\w*|ghost\w*|tonight|night|yesterday|earlier|twice|mafia|nsa|agents?|spy"
    r"|police|cop|nurse|doctor|witch|citizen|porky|godmother|lover|snowden|guilty?|innocent|culprit|criminal"
    r"|suspect\w*|suspici\w+|accus\w+|trust\w*|traitor|opposite|contrary|kidding|joking"
    r"|rewrit\w+|mention|line"
)
_PAST = re.compile(r"\w{2,}[^e]ed|went|came|took|gave|told|said|made|left|ran|hid|met|knew|heard|spoke")
_WAS = word_set("was were been had did")
_ANOTHER = word_set("he she his her")
_SOMEBODY = word_set("he she they you we i")
_CLAUSE_END = re.compile(r"[,;:.!?…—–]| - |\b(?:and|but|that|because|when|while|so)\b", re.IGNORECASE)
_SHORT_FORMS = {"can't": "can not", "won't": "will not", "ain't": "is not", "y'all": "you", "n't": " not"}


class _Subject(NamedTuple):
    """Something that a reason can be about, and so must still be about in other words."""

    plain: re.Pattern[str]
    retold: re.Pattern[str]
    is_news: bool
    """Whether to bring it in unasked would tell the table something."""


def _subject(plain: str, also: str = "", *, is_news: bool = False) -> _Subject:
    narrow, wide = (re.compile(rf"\b(?:{it})\b", re.IGNORECASE) for it in (plain, f"{plain}|{also or plain}"))
    return _Subject(narrow, wide, is_news)


_SUBJECTS = (
    _subject("voted", r"vot\w+|ballots?|hands?", is_news=True),
    _subject(r"checked|result", r"check\w*|investigat\w+|results|report\w*|finding\w*", is_news=True),
    _subject(r"ghost\w*", r"spirits?|spectres?|grave|beyond|dead|other side", is_news=True),
    _subject(r"protected", r"protect\w*|guard\w*|saved?|kept", is_news=True),
    _subject("claim(?:s|ed)?", r"claim\w*|cards?|roles?|say|says|said"),
    _subject("why", r"what|reasons?|explain\w*|motive|how come"),
    _subject("votes", r"vot\w+|ballots?"),
    _subject("role", r"cards?|part|roles"),
    _subject(r"silen\w+|quiet", r"quiet\w*|hush\w*|nothing|no|not|never|mute|mum|listen\w*"),
    _subject(r"hunch\w*|gut|instinct|feeling", r"feel\w*|guess\w*|vibes?|nose|bones|heart|intuition|sense"),
    _subject(r"nurse|witch|porky|godmother|snowden|police|citizen|lover", is_news=True),
    _subject(
        r"witness\w*|overheard|alibi|fingerprints?|murdered|killed", r"eyes|lost|gone|night", is_news=True
    ),
)


def changes(plain: str, text: str, names: Sequence[str]) -> Iterator[Fault]:
    """For a line that was to keep the plain words, and add a flourish."""
    yield from _other_names(plain, text, names)
    people = set(words(" ".join(names)))
    yield from _news(plain, text, people)
    yield from _losses(plain, text, people, KEPT, shortest=2)
    if _swapped(plain, text, people) or _flipped(plain, text, people) or _turned_round(plain, text):
        yield Fault("meaning")
    if is_copy(plain, text):
        yield Fault("copied")


def strays(plain: str, text: str, names: Sequence[str], addressed: str | None) -> Iterator[Fault]:
    """For a line that was to find all its own words. It may also name the player whom it answers."""
    yield from (it for it in _other_names(plain, text, names) if it != Fault("added", addressed))
    for subject in _SUBJECTS:
        before, after = subject.plain.search(plain), subject.plain.search(text)
        if before and not subject.retold.search(text):
            yield Fault("dropped", before[0])
        elif after and subject.is_news and not subject.retold.search(plain):
            yield Fault("added", after[0])
    people = set(words(" ".join(names)))
    if _swapped(plain, text, people) or _flipped(plain, text, people) or _turned_round(plain, text):
        yield Fault("meaning")
    yield from _losses(plain, text, people | _ACCUSING, RETOLD_KEPT, shortest=3)
    # A small model that has lost its way says a word again: "a target, a projectile of a target".
    before_times, after_times = (Counter(_tokens(line)) for line in (plain, text))
    for word, times in after_times.items():
        allowed = before_times[word] + 1 if word in people else max(1, before_times[word])
        if times > allowed and word not in _FILLER | _ACCUSING:
            yield Fault("echo")


def _other_names(plain: str, text: str, names: Sequence[str]) -> Iterator[Fault]:
    before, after = named(plain, names), named(text, names)
    yield from (Fault("dropped", name) for name in before if name not in after)
    yield from (Fault("added", name) for name in after if name not in before)


def is_copy(plain: str, text: str) -> bool:
    return inventions(plain, text) < FLAVOUR


def inventions(plain: str, text: str) -> int:
    """How many telling words are new."""
    return len(_stems(text, _FILLER) - _stems(plain))


def _news(plain: str, text: str, people: Set[str]) -> Iterator[Fault]:
    known = _stems(plain)
    for clause in _clauses(text):
        new = [word for word in clause if _stem(word) not in known]
        for previous, word in pairwise(["", *clause]):
            deed = (previous in people or previous in _SOMEBODY) and _PAST.fullmatch(word)
            if word in new and (deed or _NEWS.fullmatch(word)):
                yield Fault("added", word)
        # A name at the end of a clause is only addressed. Anywhere else, something is said of its owner.
        tells = not (people | _ANOTHER).isdisjoint(clause[:-1]) or any(
            first in _SOMEBODY and second in _WAS for first, second in pairwise(clause)
        )
        telling = [word for word in clause if word not in _FILLER | people]
        if tells and len(clause) > 2 and 2 * sum(word in new for word in telling) > len(telling):
            yield Fault("meaning")


def _losses(plain: str, text: str, free: Set[str], share: float, shortest: int) -> Iterator[Fault]:
    """The sentences with `shortest` telling words or more, of which less than `share` have survived."""
    ignored = _FILLER | free
    kept = _stems(text)
    for sentence in sentences(plain):
        telling = _stems(sentence, ignored)
        if len(telling) >= shortest and len(telling & kept) < share * len(telling):
            yield Fault("dropped", sentence)


def _swapped(plain: str, text: str, people: Set[str]) -> bool:
    """Who did what to whom is in the order of a clause's names."""
    for clause in _clauses(plain):
        rest = iter(_tokens(text))
        if not all(word in rest for word in clause if word in people):
            return True
    return False


def _flipped(plain: str, text: str, people: Set[str]) -> bool:
    before, after = _polarities(plain, people), _polarities(text, people)
    return any(not after[stem] <= before[stem] for stem in before.keys() & after.keys())


def _polarities(text: str, people: Set[str]) -> dict[str, set[bool]]:
    """For each telling word, whether it stands under a negation."""
    found: dict[str, set[bool]] = {}
    for clause in _clauses(text):
        for place, word in enumerate(clause):
            if word not in _FILLER and word not in people:
                negated = not _NEGATIONS.isdisjoint(clause[max(0, place - REACH) : place])
                found.setdefault(_stem(word), set()).add(negated)
    return found


def _turned_round(plain: str, text: str) -> bool:
    """Whether "my" has become "your", as when the model answers a line instead of saying it."""
    before, after = _owners(plain), _owners(text)
    return any(before[stem].isdisjoint(after[stem]) for stem in before.keys() & after.keys())


def _owners(text: str) -> dict[str, set[int]]:
    """For each telling word, the grammatical person that comes just before it."""
    found: dict[str, set[int]] = {}
    for clause in _clauses(text):
        telling = [word for word in clause if word in _PERSONS or word not in _FILLER]
        for first, second in pairwise(telling):
            if first in _PERSONS:
                found.setdefault(_stem(second), set()).add(_PERSONS[first])
    return found


def _clauses(text: str) -> list[list[str]]:
    return [_tokens(clause) for clause in _CLAUSE_END.split(text)]


def _tokens(text: str) -> list[str]:
    text = text.casefold()
    for short, long in _SHORT_FORMS.items():
        text = text.replace(short, long)
    return [word.partition("'")[0] for word in words(text)]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s|ly)$", "", word)[:6]


def _stems(text: str, ignored: Collection[str] = ()) -> set[str]:
    return {_stem(word) for word in _tokens(text) if word not in ignored}
