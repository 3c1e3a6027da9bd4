"""The questions and requests in a line, one by one."""

import re

from llm_town.talk.english.text import sentences

_ASKS = r"(?:wh(?:o|at|y|ere|en|ich)\w*|how|is|are|r|do|does|did|can|could|will|would|tell|give|explain)\b"
_OPENING = re.compile(rf"(?i)(?:(?:and|also|so|ok|but|please|pls|wait),? )*{_ASKS}")
_JOINT = re.compile(rf"(?i),? (?:and also|and|also|plus),? (?={_ASKS}|your |ur )")


def questions_in(text: str) -> list[str]:
    found = []
    for sentence in sentences(text):
        if sentence.endswith("?") or _OPENING.match(sentence):
            found += _JOINT.split(sentence)
    # "Why?" or "Really?" only leans on its neighbour.
    return [question for question in found if len(question.split()) > 1]
