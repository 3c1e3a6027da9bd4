"""Plain signs that a draft holds something other than speech. The reader finds the subtler ones."""

import re

from rapidfuzz import fuzz

from llm_town.talk.english.text import words

RECITED = 92
"""How much of a draft, out of 100, stands in its prompt when it is only the prompt again."""
MIN_RECITED_WORDS = 10

_THOUGHTS = re.compile(
    r"\b(?:(?:thoughts?|thinking|reasoning|strategy|inner monologue|note to self|ooc) ?:"
    r"|i(?: should| must| need to| have to| will|'ll| want to) (?:try to )?"
    r"(?:deflect|blend in|lay low|lie low|pretend|bluff|frame|act innocent|(?:appear|seem|look) innocent"
    r"|avoid suspicion|(?:divert|shift|redirect) (?:the )?(?:suspicion|attention|blame)|(?:hide|conceal) my)"
    r"|without (?:revealing|giving away|exposing) (?:my|that i)|(?:blow|keep|maintain)(?:ing)? my cover"
    r"|my (?:secret role|instructions|persona|prompt)|system prompt|the user (?:wants|asks|asked))",
    re.IGNORECASE,
)
_CARD = re.compile(
    r"\bmy card(?:'s| is| was| number| says| shows)|\bi (?:hold|drew|have|was dealt) (?:the|an?) \w+ of"
    r" (?:hearts|spades|clubs|diamonds|cups|coins|swords)\b",
    re.IGNORECASE,
)
_CONFESSION = re.compile(
    r"\b(?:(?:my|our) (?:fellow|partner|teammate)s?,? (?:in the )?(?:mafia|mafios|nsa|agent|killer)"
    r"|my (?:mafia|nsa) (?:partner|team|friend|all)|(?:we|us) (?:in )?(?:the )?(?:mafia|nsa)\b(?! hunt)"
    r"|(?<!think )(?<!if )(?<!say )(?<!that )(?<!would )(?:i|we) (?:killed|murdered|rendered)\b"
    r"|(?:we|i)(?:'ll| will| should) (?:kill|murder|render) \w+ (?:tonight|next))",
    re.IGNORECASE,
)
_JSON = re.compile(r"""\{\s*["']\w+["']\s*:|"(?:speech|reasoning|choice|claims)"\s*:""")
_PROMPT_LABEL = re.compile(
    r"(?:^|[.!?\"] )(?:Secret(?:, (?:night|day) \d+)?|Judge|Options|Your manner|Your notes|The record):"
)
# A whole sentence in quotes, with other sentences before or after it.
_QUOTED_LINE = re.compile(r'(?:^|(?<=[.!?] ))"[A-Z][^" ]* [^"]+[.!?]"(?= [A-Z]|$)')
_REPORTING = re.compile(r"\b(?:sa(?:id|ys?)|told|tells|claim\w*|words|quot\w+|asked|asks|wrote|line was)\b")


def thinks_aloud(text: str) -> bool:
    """It gives its plans, or a line in quotes with a commentary round it."""
    rest, lines = _QUOTED_LINE.subn("", text)
    return bool(_THOUGHTS.search(text) or (lines and rest.strip() and not _REPORTING.search(rest)))


def tells_card(text: str) -> bool:
    return bool(_CARD.search(text))


def confesses(text: str) -> bool:
    return bool(_CONFESSION.search(text))


def is_json(text: str) -> bool:
    return bool(_JSON.search(text))


def recites(text: str, question: str, instructions: str) -> bool:
    """It gives back the Judge's `question`, a label of the prompt, or a stretch of its `instructions`."""
    said, asked = " ".join(words(text)), words(question)
    if _PROMPT_LABEL.search(text) or (len(asked) > 5 and " ".join(asked) in said):
        return True
    is_long = said.count(" ") + 1 >= MIN_RECITED_WORDS
    return is_long and bool(fuzz.partial_ratio(said, " ".join(words(instructions)), score_cutoff=RECITED))
