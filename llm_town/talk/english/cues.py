"""What a speech is after, and what a charge rests on, by their words alone.

The reader's kinds are too few for all that people say, and a game among bots runs without it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from llm_town.rules.rulebook import Role
from llm_town.talk.english.names import mentions
from llm_town.talk.english.sorts import OF_THE_GAME, SPECIAL, sort_of
from llm_town.talk.english.text import sentences, word_set, words

_SOMEBODY = "Xe"
_PRONOUN = r"\b(he|she|him|her|his)\b"
_QUESTION = (
    r"\?|^\W*(\w+,? )?(who|whom|what|why|which|how|where|when|(is|are|do|does|did|can|will|would"
    r"|should) (you|u|we|i|any\w+|the))\b"
)
_NOISE = (
    r"[^aeiouy\W\d]{5}|^[^aeiouy]{3,}$|(?P<held>.)(?P=held){2}"
    r"|^(?P<hum>..)(?P=hum){2}|asd|sdf|qwe|zxc|jkl|hjk"
)
_EMPTY_WORDS = word_set(
    """
    about after again all also always and any anybody anyone anything anyway are around back because been
    before being but can can't could did didn't does doesn't doing don't down else even ever everybody
    everyone everything favorite favourite folks for from get going gonna good got guys had has have her
    here hey him his how i'll i'm i've into isn't it's its just know let's like lot make many maybe mean
    more most much never not now off one only our out over people please really right said say see she
    should some something still such sure tell than that that's the their them then there there's these they
    thing things think this those though today tomorrow too very want was way we're well were what what's
    when where which who who's whom why will with won't would yes yesterday yet you you're your yours
    yourself
    """
)
_WHICH_CLAIMANT = r"\bwhich\b.*\b(two|them|claim\w*)\b|\b(which|who)\b.*\b(real|fake|lying|truth|believe)\b"
_CHALLENGE = (
    r"\b(you|your|youre|u|ur)\b"
    r"|^\S+(,|:| (who|what|why|which|how|stop|say|tell|speak|explain|please|pls|vote"
    r"|i|we|give|defend|convince|prove|name|pick|answer|do|don'?t|let'?s|come on)\b)"
)

# No kind of statement covers these charges, so their words tell them apart. The first match is answered.
CHARGES = {
    "check": r"\bcheck",
    "ghost": r"\bghost|\bs[eé]ance",
    "story": r"\bclaim|\bstor(y|ies)\b|\blie[ds]?\b|\bliar|\blying|\bcard\b|\bmade up|\binvent",
    "shield": r"\bvouch|\bstood up|\bdefend|\bspoke up for|\bcover(ed|ing) for",
    "silence": r"\bquiet|\bsilen[tc]|\ba word\b|\bsaid nothing",
    "fence": r"\bfence|\bname[ds]? nobody|\bcommit|\bsingle name",
    "bandwagon": r"wagon|\bpil(e|ed|ing)\b|\bfollow|\becho|\bjoined",
    "haste": r"\bquick|\bhast[ey]|\bhurry|\beager|\bfast\b|\brush",
    "lead": r"\bled\b|\bstarted|\bfirst to|\bsteer",
    "feeling": r"\bgut\b|\bhunch|\bfeel|\binstinct|\bsound|\btone\b",
}


@dataclass(frozen=True, slots=True)
class Asking:
    """The part of a speech that asks."""

    text: str
    """With one stand-in for every name, so that Diego is not taken for "die"."""
    named: tuple[str, ...]

    @classmethod
    def within(cls, speech: str, names: Sequence[str]) -> "Asking":
        parts = sentences(speech.replace("’", "'"))
        text = " ".join([part for part in parts if part.endswith("?")] or parts)
        found = mentions(text, names)
        for mention in reversed(found):
            text = f"{text[: mention.start]}{_SOMEBODY}{text[mention.end :]}"
        return cls(text, tuple(dict.fromkeys(mention.name for mention in found)))

    def sort(self, *, is_addressed: bool) -> str:
        return sort_of(self.text, is_question=self.is_question, is_addressed=is_addressed)

    def role(self, roles: Mapping[str, Role]) -> str | None:
        """The first of these that it speaks of."""
        text = f" {' '.join(words(self.text))} "
        places = {
            text.find(f" {word}{ending} "): id
            for id, role in roles.items()
            for word in role.words
            for ending in ("", "s", "'s")
        }
        return places[min(places.keys() - {-1})] if places.keys() - {-1} else None

    @property
    def subject(self) -> str:
        """Its last few words of substance, to show that it was heard. Never a name, or a word of the game."""
        marked = (
            word if _has_substance(word.lower()) else "|" for word in re.findall(r"[\w']+|\S", self.text)
        )
        runs = [run.split() for run in " ".join(marked).split("|") if run.strip()]
        return " ".join(runs[-1][-2:]) if runs else ""

    def names_other_than(self, *names: str) -> list[str]:
        return [name for name in self.named if name not in names]

    @property
    def is_about_a_power(self) -> bool:
        return self._has(rf"\b{SPECIAL}\b")

    @property
    def is_about_a_claimant(self) -> bool:
        return self._has(
            rf"\b(trust|believe|about|of|is) (the|our|that) {SPECIAL}\b(?!\W*$)|\b{SPECIAL}('s)? claim"
        )

    @property
    def is_question(self) -> bool:
        return self._has(_QUESTION)

    @property
    def is_of_the_game(self) -> bool:
        return self._has(OF_THE_GAME)

    @property
    def is_noise(self) -> bool:
        return not self._has("[a-z]{2}") or any(re.search(_NOISE, word) for word in words(self.text))

    @property
    def is_about_listener(self) -> bool:
        return self._has(r"(?<!do )(?<!can )\b(you|your|u|ur)\b(?! (think|know|remember))")

    @property
    def has_pronoun(self) -> bool:
        return self._has(_PRONOUN)

    @property
    def is_about_asker(self) -> bool:
        return self._has(r"(?<!tell )\b(me|I)\b")

    @property
    def compares_claims(self) -> bool:
        return self._has(_WHICH_CLAIMANT)

    @property
    def offers_choice(self) -> bool:
        return self._has(r"\bor\b")

    @property
    def wants_a_name(self) -> bool:
        return self._has(r"\bwho")

    def _has(self, cue: str) -> bool:
        return bool(re.search(cue, self.text, re.IGNORECASE))


def _has_substance(word: str) -> bool:
    is_plain = re.fullmatch(r"[a-z][a-z']{2,19}", word) and word not in _EMPTY_WORDS
    return bool(is_plain) and not re.search(f"{OF_THE_GAME}|{_NOISE}", word)


def charges(speech: str) -> list[str]:
    return [charge for charge, cue in CHARGES.items() if re.search(cue, speech, re.IGNORECASE)]


def is_challenge(speech: str) -> bool:
    """Whether it calls for an answer, though it has no question mark."""
    return bool(re.search(_CHALLENGE, speech, re.IGNORECASE))


def is_bare_accusation(speech: str, accused: str) -> bool:
    """The formal words, and no reason."""
    return words(speech) == words(f"I accuse {accused}")
