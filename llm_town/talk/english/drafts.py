"""Tidying a draft, and the checks that suit a player's words and the narrator's alike."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from rapidfuzz import fuzz

from llm_town.talk.english.names import COMMON, TITLES, mentions
from llm_town.talk.english.text import sentences, word_set, words
from llm_town.talk.english.vocabulary import is_among_commonest
from llm_town.talk.faults import Fault
from llm_town.talk.quoting import one_line
from llm_town.talk.town import EXTRAS, load_town

MAX_DRAFT = 20_000
"""Characters of a draft that are looked at."""
ECHO = 85
"""How alike two lines are, out of 100, when one is the other again."""
OPENING = 3
"""Words."""

_TAGS = r"(?:think(?:ing)?|thoughts?|reasoning|analysis|scratchpad|private|plan)"
_THOUGHT = re.compile(rf"<({_TAGS})>.*?(?:</\1>|\Z)|\A.*</{_TAGS}>", re.IGNORECASE | re.DOTALL)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_OPEN_ASIDE = re.compile(r"[(\[][^)\]]*$")
# Stars round a whole sentence's worth are a stage direction. Inside a sentence they only stress a word.
_DIRECTION = re.compile(r"(?:^|(?<=[.!?\"] ))\*(?:\w+ly )?\w+(?:s|ing)\b[^*]*\*(?= [A-Z\"]|$)")
_MARKUP = re.compile(r"</?(?:speech|say|answer|response)>|<\|\w+\|>|[*`]+|^[#>-]+ ")
_QUOTED = re.compile(r"\"([^\"]*)\"?|'(.*)'")
_REFUSAL = re.compile(
    r"\b(?:as an ai|(?:i am|i'm) (?:just |only )?an? (?:ai|assistant|chatbot)|language model|ai assistant"
    r"|i (?:can't|cannot|won't|will not|(?:am|'m) (?:unable|not able) to)"
    r" (?:assist|comply|fulfill?|role-?play|engage in|participate in|help with|continue with this)"
    r"|(?:my|content|usage) (?:guidelines|policy|policies|programming)"
    r"|how (?:can|may) i (?:help|assist))\b",
    re.IGNORECASE,
)
_IN_A_PLAYERS_PLACE = re.compile(
    r"(?:(?i:\b(?:suspect|accuse|trust|vot(?:e|ed|ing) (?:for|against)|checked|protected|agree with)) )"
    r"([A-Z][a-z]+)\b"
    r"|\b([A-Z][a-z]+) (?:voted|accused|(?:is|was) (?:an? |the )?(?:Mafia|NSA|agent|lying|guilty))\b"
)


_INTRODUCTION = re.compile(
    r"\b(?:I am|I'm|name is|name's|call me|it's|this is|I,|me,) (?:\w+ )?$", re.IGNORECASE
)
_PAST = re.compile(r"\b(?:was|were|had|turned out|must have|proved|suspected|thought|did)\b", re.IGNORECASE)
_DANGLING = word_set(
    """a an the and or but because that which if whether of to with my your our their very than is are was
    were has have had will would should i we"""
)
_NO_NAMES = TITLES | word_set(
    """he she it they we you i who that this one nobody somebody someone anybody anyone everybody everyone
    neither either each both none all many most some several few half others people town nor and but or so
    which what whoever there here then never also still yet just only already nothing something
    judge internet mafia"""
)


def clean(draft: str, speaker: str, names: Sequence[str]) -> str:
    """The words to be said aloud: no thoughts, stage directions, name prefix or wrapping quotes."""
    text = _THOUGHT.sub(" ", draft[:MAX_DRAFT]).strip()
    # A model may run on, and write the next speaker's part too. A line such as "Dev: scum" is its own.
    others = "|".join(re.escape(name) for name in names if name != speaker)
    run_on = (
        rf"\n[ *]*(?:(?:Judge|Narrator|Note)\**:|(?:{others})\**:\** *(?:[\"“]|I\b|[A-Z]\S*(?: \S+){{3}}))"
    )
    if "\n" in text:  # the pattern is new for each table, and slow to compile
        text = re.split(run_on, text, maxsplit=1)[0]
    text = _without_asides(one_line(text).translate(str.maketrans("“”‘’", "\"\"''")), names)
    text = one_line(_MARKUP.sub("", _DIRECTION.sub("", text)))
    prefix = rf"^(?:\"?(?:{re.escape(speaker)}(?: says| said| replies)?|speech|reply|response|rewrite) ?: ?)+"
    text = re.sub(prefix, "", text, flags=re.IGNORECASE)
    if wrapped := _QUOTED.fullmatch(text):
        text = re.sub(prefix, "", wrapped[1] or wrapped[2] or "", flags=re.IGNORECASE)
    if text.count('"') == 1:
        text = text.replace('"', "")
    return re.sub(r" (?=[,.!?;:](?: |$))", "", text).strip()


def _without_asides(text: str, names: Sequence[str]) -> str:
    """Brackets hold a thought or a stage direction, unless a sentence needs the names in them."""

    def kept(aside: re.Match[str]) -> str:
        inside, before, after = aside[0][1:-1], aside.string[: aside.start()], aside.string[aside.end() :]
        found = mentions(inside, names)
        stands_alone = before.rstrip()[-1:] in ("", *".!?") and not after.lstrip()[:1].islower()
        return aside[0] if found and (not stands_alone or len(words(inside)) <= 2 * len(found)) else ""

    for _ in range(3):  # brackets within brackets
        text = _ASIDE.sub(kept, text)
    return one_line(_OPEN_ASIDE.sub("", text))


def sentences_of(text: str, names: Sequence[str]) -> list[str]:
    return sentences(text, [(mention.start, mention.end) for mention in mentions(text, names)])


def is_whole(sentence: str) -> bool:
    return sentence.rstrip("\"')").endswith((*".!?…",))


def breaks_off(text: str, names: Sequence[str]) -> bool:
    """Chat needs no full stop. But it does not end on "the", or lose its stops only at the end."""
    *earlier, last = sentences_of(text, names)
    if last.endswith((",", ";", ":")):
        return True
    if not last[-1].isalnum():
        return False
    ends_on_a_name = any(mention.end == len(last) for mention in mentions(last, names))
    is_cut = words(last)[-1] in _DANGLING or (bool(earlier) and last[0].isupper() and len(words(last)) > 5)
    return is_cut and not ends_on_a_name


def looks_back(sentence: str) -> bool:
    return bool(_PAST.search(sentence))


def in_third_person(text: str, me: str, names: Sequence[str], is_introduction: bool) -> bool:
    """Whether the speaker is named, other than to say who is speaking."""
    own = [(text[: found.start], text[found.end :]) for found in mentions(text, names) if found.name == me]
    loose = [(a, b) for a, b in own if not (_INTRODUCTION.search(a) or re.match(r" here\b", b))]
    if is_introduction and (len(loose) < len(own) or text.startswith(me)):
        return any(a.endswith(", ") and b[:1] in (".", "!") for a, b in loose)  # "Hello, Ada!"
    return bool(loose)


def likeness(one: str, other: str) -> float:
    return fuzz.ratio(words(one), words(other))


def refusals(text: str) -> Iterator[Fault]:
    if _REFUSAL.search(text):
        yield Fault("refusal")


def strangers(text: str, names: Collection[str], known: Iterable[str]) -> Iterator[Fault]:
    """People who are not at the table. `known` holds the other words that may take a capital."""
    allowed = _NO_NAMES | set(words(" ".join((*names, *known))))
    capitalised = (first or second for first, second in _IN_A_PLAYERS_PLACE.findall(text))
    # A headline gives capitals to common words too.
    placed = (word for word in capitalised if not is_among_commonest(word.lower(), COMMON))
    absent = (name for name in _townsfolk() if name in text and re.search(rf"\b{re.escape(name)}\b", text))
    for name in (*absent, *placed):
        if name.casefold() not in allowed and not name.endswith("ly"):
            yield Fault("stranger", name)


@cache
def _townsfolk() -> tuple[str, ...]:
    return (*EXTRAS, *(persona.name for persona in load_town().personas))


def echoes(text: str, earlier: Sequence[str]) -> Iterator[Fault]:
    """Lines that repeat themselves or an earlier one, or that begin as it did."""
    long = [tuple(line) for line in map(words, sentences(text)) if len(line) > OPENING]
    if len(set(long)) < len(long):
        yield Fault("echo")
    for other in earlier:
        if likeness(text, other) >= ECHO:
            yield Fault("echo")
        elif words(text)[:OPENING] == words(other)[:OPENING]:
            yield Fault("same_opening", " ".join(text.split()[:OPENING]).rstrip(",.!?:"))
