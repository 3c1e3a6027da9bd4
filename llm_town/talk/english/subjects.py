"""What a line is about, picked out of its own words so that a reply can take it up."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from llm_town.rules.rulebook import Role
from llm_town.talk.english.names import mentions
from llm_town.talk.english.text import tidy, word_set, words
from llm_town.talk.english.vocabulary import rank

LONGEST = 3
"""Words."""
_LEADS = {"a": "a", "an": "an", "the": "the", "our": "our", "my": "your", "your": "my"}
"""The words that lead a thing, as the one who answers says them."""
_EMPTY = word_set(
    """
    brb afk bro bruh dear dude hello hiya omg smh soon till
    four five six seven eight nine ten eleven twelve twenty hundred
    about actually after again all almost already also always and another any anybody anyone anything anyway
    apparently are around asked back basically because been before being best better between btw but came
    can cannot cant come could definitely did didnt does doesnt doing dont down each either else enjoy even
    ever every everybody everyone everything fan favorite favourite feel feels few first folks for from get
    gets getting give goes going gonna good got guess guys had haha hahaha has have having her here hes hey
    him his honestly how idk ill imagine imo into isnt its ive just keep keeps kinda know last least less
    let lets like literally lmao lol look looks lot made make makes many maybe mean might more most much
    must need needs never next ngl nobody none not nothing now off okay once one only other out over own
    people please pls prefer probably rather really right said same say says see seems seen seriously she
    should since some somebody someone something sorry starting still such sure take tbh tell than thanks
    that thats their them then there theres these they thing things think this those though thought three
    thx today tomorrow too took two under until very wait wanna want wants was way well went were what whats
    when where which while who whoever whole whom whos why will with without wont worst would yeah yes
    yesterday yet you youre yours yourself
    """
)
# Said again by a bot, one of these could make a statement that its rule forbids.
_OF_THE_GAME = re.compile(
    r"(mafi|maf$|kill|murder|agent|nsa|scum|wol[fv]|police|cops?$|detective|sheriff|nurse|doc$|doctor|medic"
    r"|witch|lover|snowden|eff$|citizen|villager|user|pork|god[mf]|vot|jail|lynch|town|sus$|suspi|suspe|accus"
    r"|guilt|innocen|lie[sd]?$|liar|lying|trust|claim|role|night|tonight|dead|die[sd]?$|check|protect|ghost)"
)
_SIGNS = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "x": "times",
    "/": "divided by",
    "and": "plus",
    "% of": "percent of",
}
_SUMS: dict[str, Callable[[int, int], float]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided by": operator.truediv,
    "percent of": lambda share, whole: share * whole / 100,
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS, 1)}


def subject(text: str, names: Sequence[str]) -> str:
    """Its most striking thing: "your left sock", or failing that some words in quotes. Never a player."""
    return max(_things(text, names), key=lambda thing: thing[0], default=(0, ""))[1]


def alternatives(text: str, names: Sequence[str]) -> list[str]:
    """The things on either side of its "or"."""
    before, *after = (list(_things(side, names)) for side in re.split(r"(?i)\bor\b", text, maxsplit=1))
    return [thing.strip("“”") for _, thing in before[-1:] + [thing for side in after for thing in side[:1]]]


def role_in(text: str, roles: Mapping[str, Role]) -> str | None:
    """The first of these that it speaks of. The killers' plain role comes up in passing, so it is last."""
    plain = f" {' '.join(words(text))} "
    places = [
        (role.killer and not role.unique, place, id)
        for id, role in roles.items()
        for word in role.words
        for ending in ("", "s", "'s")
        if (place := plain.find(f" {word}{ending} ")) >= 0
    ]
    return min(places)[2] if places else None


def is_of_the_game(typed: Sequence[str]) -> bool:
    return any(map(_OF_THE_GAME.match, typed))


def sum_in(text: str) -> str | None:
    """The result of a sum of two numbers."""
    text = re.sub(r"[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), text.lower())
    signs = "|".join(map(re.escape, (*_SIGNS, *_SUMS)))
    found = re.search(rf"\b(\d{{1,6}}) ?({signs}) ?([1-9]\d{{0,5}})\b", text)
    return found and f"{_SUMS[_SIGNS.get(found[2], found[2])](int(found[1]), int(found[3])):.12g}"


def _things(text: str, names: Sequence[str]) -> Iterator[tuple[float, str]]:
    """Each run of words of substance, and how striking it is. One that a word like "the" leads is a noun."""
    text = tidy(text)
    for mention in reversed(mentions(text, names)):
        text = f"{text[: mention.start]},{text[mention.end :]}"
    lead = None
    for has_substance, group in groupby(re.findall(r"[\w']+|\S", text), _has_substance):
        run = list(group)
        if not has_substance:
            lead = _LEADS.get(run[-1].lower())
            continue
        rarity = max(rank(word.lower()) for word in run) ** 0.5
        if lead and (noun := _before_a_verb(run)):
            yield 150 + rarity, f"{lead} {' '.join(noun[:LONGEST])}"
        else:
            yield rarity + 20 * len(run), f"“{' '.join(run[-LONGEST:])}”"


def _before_a_verb(run: list[str]) -> list[str]:
    """A noun phrase ends at the latest with a plural, and "moon owes" is none."""
    ends = (nth for nth, word in enumerate(run) if nth and re.search(r"([^s'u]s|ed|ing|ly)$", word))
    return run[: next(ends, len(run))]


def _has_substance(word: str) -> bool:
    word = word.lower()
    is_plain = re.fullmatch(r"[a-z][a-z']{2,19}", word) and not re.search(r"'(m|ll|ve|re|d|t)$", word)
    is_empty = word in _LEADS or word.replace("'", "") in _EMPTY
    return bool(is_plain) and not is_empty and not _OF_THE_GAME.match(word)
