"""What a question is after, and what a charge rests on, by their words alone.

Bots go by these, so that a game among them needs no reader and stays quick.
"""

import re
from dataclasses import dataclass

from llm_town.talk.english.text import words

_KILLER = r"(mafia|maf|killer|murderer|agent|nsa|porky|godmother|guilty|innocent|lying|evil|bad|good|town)"
_PRONOUN = r"\b(he|she|him|her|his)\b"
_SPECIAL = r"(police|cop|nurse|doc|doctor|witch|lover|snowden|eff)"

# The first that matches a question's words is its sort. The advisor has replies for each.
SORTS = (
    ("character", r"\b(can|should|would|do)(n't| not)? (i|we)( \w+)? (trust|believe|keep|\w+ you out)\b"),
    ("character", r"\bwhy( \S+){0,3} (vote|jail|lynch)( for)? you\b|\b(prove|convince|defend yourself)\b"),
    ("guilt", rf"\b(are you|r u|aren't you)( \w+){{0,2}} {_KILLER}\b|\bdid you (kill|murder|do it)"),
    ("character", r"\bfor yourself|\byour defen[cs]e"),
    ("guilt", r"\bside are you on|\byour (partner|accomplice|teammate)|\b(was it|it was) you\b"),
    ("accomplice", r"\bwho\b.*\b(partner|accomplice|teammate|work\w* with|else|other one)"),
    ("story", r"\b(you are|you're|youre|ur)( \w+){0,2} (lying|liar|bluffing|faking)|\byour (story|claim)"),
    ("story", r"\bdid you lie|\bi (don'?t|do not) believe you|\bcontradict"),
    ("alliance", r"\byou( \w+){0,2} (defend|cover|vouch|st\w+ up|sid(e|ed|ing)\b|work\w* with|in league)"),
    ("alliance", r"\bwhy\b.*\byou( \w+)? (follow|back|listen|cop(y|ied)|go\w* along)"),
    ("alliance", r"\byour (friend|ally|buddy)|\byou two\b"),
    ("murder", r"\bwhy\b(?!.*\byou (did|kill)).*\b(kill|murder|die|dead|render|target)"),
    ("timing", r"\bwhy\b.*\b(wait\w*|sooner|earlier|only now|so late)\b"),
    ("holder", rf"\bwho('s| is| do you think is)( the| our)? (real )?{_SPECIAL}\b"),
    ("alibi", r"\bwhere were you|\balibi|\b(you do|you see|you doing)\b.*\bnight"),
    ("deeds", r"\b(check|investigat|protect|saved?\b|heal|ghost|s[eé]ance|night action)"),
    ("trust", r"\bwho\b.*\b(never|least|not suspect)\b"),
    ("motive", r"\b(would|could|will) change your mind|\bback (that|it) up|\b(i done|did i do|i say)\b"),
    ("support", r"\bagree\b(?! with)|\bwith (me|us)\b|\b(back|join|help|follow) me\b"),
    ("suspect", r"\b(will|would|going to|gonna|should)\b.*\b(vot|jail|lynch|do\b|go\b)|\bwho\b.*\bvoting"),
    ("suspect", r"\bare you voting|\bgets your vote|\byour plan|\bany (ideas|thoughts|reads)"),
    ("vote", r"\bvot(e|ed|ing)\b|\bregret|\byesterday|\bverdict|\bchang\w+ your mind|\bswitch"),
    ("motive", r"\bwhy\b.*\b(accus|suspect|sus\b|blam|think|after|pick|attack|push|me\b)"),
    ("motive", r"\b(against|evidence|proof|reasons?)\b|\bwhat (makes|made) you|\bhow do you know"),
    ("trust", r"\btrust|\bbelieve|\bvouch|\brely|\bagree|\bwho\b.*\b(innocent|safe|clear)"),
    ("silence", r"\bquiet|\bsilent"),
    (
        "greeting",
        r"\bhow are you|\bhow do you feel$|\bsleep well|\bare you (ok|okay|all right|nervous|scared)",
    ),
    # The loosest cues come last.
    ("motive", r"\b(why|how come)\b.*\byour?\b|\bexplain\b|\b(sure|certain|confident)\b|\byour case\b"),
    ("suspect", rf"\b(who|which)\b.*\b({_KILLER}|sus\w*|next|worst|worr\w+)\b"),
    ("opinion", r"\byour (reads?|take|thoughts?|theory|guess|gut|opinion)|\bwhat do you (know|think|make)"),
)
_WHICH_CLAIMANT = r"\bwhich\b.*\b(two|them|claim\w*)\b|\b(which|who)\b.*\b(real|fake|lying|truth|believe)\b"
_FORMULA = (
    r"\b(repeat after me|(every(body|one)|all|each of (you|us))( must| should)? (say|recite)\b|\w, say ['\"])"
)
_CHALLENGE = r"\b(you|your|youre|u|ur)\b|^\S+ (who|what|why|which|how)"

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

    @classmethod
    def within(cls, speech: str) -> "Asking":
        sentences = re.findall(r"[^.!?]+[.!?]*", speech.replace("’", "'"))
        return cls("".join([sentence for sentence in sentences if sentence.endswith("?")] or sentences))

    @property
    def sort(self) -> str:
        return "formula" if self._has(_FORMULA) else next((sort for sort, cue in SORTS if self._has(cue)), "")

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


def charges(speech: str) -> list[str]:
    return [charge for charge, cue in CHARGES.items() if re.search(cue, speech, re.IGNORECASE)]


def is_challenge(speech: str) -> bool:
    """Whether it calls for an answer, though it has no question mark."""
    return bool(re.search(_CHALLENGE, speech, re.IGNORECASE))


def is_bare_accusation(speech: str, accused: str) -> bool:
    """The formal words, and no reason."""
    return words(speech) == words(f"I accuse {accused}")
