"""What a charge rests on, by its words alone, since a game among bots runs without the reader."""

import re

from llm_town.talk.english.text import words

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


def charges(speech: str) -> list[str]:
    return [charge for charge, cue in CHARGES.items() if re.search(cue, speech, re.IGNORECASE)]


def is_bare_accusation(speech: str, accused: str) -> bool:
    """The formal words, and no reason."""
    return words(speech) == words(f"I accuse {accused}")
