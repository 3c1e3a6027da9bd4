"""Finding the JSON object in a reply, whatever the model wrapped it in."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from llm_town.forms import explain

T = TypeVar("T", bound=BaseModel)

MAX_REPLY_CHARS = 100_000
MAX_NESTING = 32
MAX_CANDIDATES = 32

_OPENING = re.compile(r'\{\s*["}]')
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_PIECE = re.compile(rf"{_STRING}|[][{{}}]", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[]}}])", re.DOTALL)


class ReplyError(Exception):
    """The reply is of no use. The reason is fit to tell the model."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def parse_reply(text: str, schema: type[T]) -> T:
    """The last object in `text` that fits: a model that corrects itself means what it said last."""
    if len(text) > MAX_REPLY_CHARS:
        raise ReplyError(f"the reply is longer than {MAX_REPLY_CHARS:,} characters")
    reasons = []
    for candidate in reversed(list(islice(_objects(text), MAX_CANDIDATES))):
        try:
            # Models leave trailing commas, and real line breaks in strings.
            data = json.loads(_TRAILING_COMMA.sub(r"\1", candidate), strict=False)
            return schema.model_validate_json(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        except ValidationError as error:
            reasons.append(explain(error)[:300])
        except ValueError:
            reasons.append("the JSON object is malformed or cut short")
    raise ReplyError(reasons[0] if reasons else "the reply holds no JSON object")


def _objects(text: str) -> Iterator[str]:
    """Each outermost pair of braces. What is nested in a broken object is never taken for the reply."""
    end = 0
    while opening := _OPENING.search(text, end):
        depth, end = 0, len(text)
        for piece in _PIECE.finditer(text, opening.start()):
            depth += (piece[0] in ("{", "[")) - (piece[0] in ("}", "]"))
            if depth > MAX_NESTING:
                raise ReplyError(f"the JSON is nested more than {MAX_NESTING} deep")
            if depth == 0:
                end = piece.end()
                break
        yield text[opening.start() : end]
