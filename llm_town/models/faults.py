"""The ways in which a request fails, and what each of them calls for."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from llm_town.errors import TownError


class EndpointError(TownError):
    """The model cannot be used: it is down, or refuses the key, the account or the request."""


class PromptTooLongError(TownError):
    """The prompt does not fit. The model's `room()` has shrunk, so fold the prompt and ask again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Patience:
    """How long a call is waited for. Times are in seconds."""

    timeout: float = 180.0
    """For one request."""
    deadline: float = 600.0
    """For the whole call, with its retries."""
    attempts: int = 10
    """Requests that may fail, not counting those that met a rate limit."""
    backoff: float = 0.5
    """The longest first wait. It doubles with each failure, up to 64 times this."""


class Cause(Enum):
    UNREACHABLE = auto()
    PASSING = auto()
    NO_PROVIDER = auto()
    CROWDED = auto()
    """The requests in flight have together filled a cache that they share."""
    RATE_LIMIT = auto()
    QUOTA = auto()
    """A rate limit that no wait of ours will clear."""
    KEY = auto()
    ACCOUNT = auto()
    MODEL = auto()
    ADDRESS = auto()
    TOO_LONG = auto()
    FILTERED = auto()
    CUT_SHORT = auto()
    """The reply reached its limit, and the server calls that an error."""
    GARBLED = auto()
    """The model replied, and the server could make nothing of it."""
    REJECTED = auto()


class RequestError(Exception):
    """One request failed. `said` is in the server's words, with every secret blotted out."""

    def __init__(self, cause: Cause, said: str, retry_after: float = 0.0) -> None:
        super().__init__(said)
        self.cause = cause
        self.said = said
        self.retry_after = retry_after


# Servers disagree on the status of each of these, so their words count for more than it does.
_ACCOUNT = re.compile(r"insufficient.(quota|balance|credit|funds)|credit balance|billing.hard.limit")
_KEY = re.compile(r"api.key.(not valid|invalid|expired)|(invalid|incorrect|valid).(x.)?api.key")
_MODEL = re.compile(
    r"model.not.(found|exist)|(invalid|unknown|not a valid|no such) model|no models loaded"
    r"|\bmodels?\b\W+\S+ (is |was )?(not found|does not exist)|supported api model names"
    r"|not_found_error.*\bmodel|\bmodel: .*not_found_error"
)
_NO_PROVIDER = re.compile(r"no (endpoints|allowed providers) (found|available|are available)")
_TOO_LONG = re.compile(
    r"context.(length|size|window)|prompt is too long|input token count|maximum (model|prompt) length"
    r"|n_ctx|max_model_len"
)
_FILTERED = re.compile(r"content.(filter|policy|management)|flagged|content exists risk")
_GARBLED = re.compile(r"json_validate_failed|failed to parse input at pos")
# These two are looked for in the whole body, since Groq and Gemini leave them out of the message.
_CUT_SHORT = re.compile(r'output limit was reached|"failed_generation":\s*"("|max completion tokens)')
_QUOTA = re.compile(r'(\blimit:?|limit_value":) ?"?0(?![.,]?\d)|"quotaid":\s*"\w*perday|free-models-per-day')

_ALLOWED = re.compile(r"\blimit(?: is|:)? (\d[\d,]{0,12})")
_NEEDED = re.compile(r"\b(?:requested|needs):? (\d[\d,]{0,12})")
# The plainest first: LM Studio can follow "context length" with the size of the prompt.
_CONTEXTS = (
    re.compile(r"(?:n_ctx|max_model_len)\D{1,20}(\d{3,8})"),
    re.compile(r"(?:context (?:length|size|window)|maximum \w+ length|tokens allowed)\D{1,16}(\d{3,8})"),
    re.compile(r"> (\d{3,8}) maximum"),
)


def diagnose(status: int, said: str, body: str) -> Cause:
    """`said` is the gist of the error, and `body` is all of it."""
    words, body = said.casefold(), body.casefold()
    signs = {
        # First, since these may quote the model, which can say anything.
        Cause.CUT_SHORT: _CUT_SHORT.search(body),
        Cause.GARBLED: _GARBLED.search(words),
        Cause.ACCOUNT: status == 402 or _ACCOUNT.search(words),
        Cause.QUOTA: status == 429 and _QUOTA.search(body),
        Cause.RATE_LIMIT: status == 429 and not rate_outgrown(words),
        Cause.FILTERED: _FILTERED.search(words),
        Cause.KEY: status in (401, 403) or _KEY.search(words),
        Cause.CROWDED: "context size has been exceeded" in words,
        Cause.TOO_LONG: status in (413, 429) or _TOO_LONG.search(words),
        Cause.MODEL: _MODEL.search(words),
        # OpenRouter has no provider for some field of the request.
        Cause.REJECTED: status == 404 and "parameter" in words,
        Cause.NO_PROVIDER: _NO_PROVIDER.search(words),
        Cause.ADDRESS: status in (404, 405) or 300 <= status < 400 or "unexpected endpoint" in words,
        Cause.PASSING: status in (200, 408, 409, 425, 499) or status >= 500,
    }
    return next((cause for cause, sign in signs.items() if sign), Cause.REJECTED)


def rate_outgrown(said: str) -> int | None:
    """The tokens a minute, if one request alone has asked for more than that."""
    words = said.casefold()
    if "token" in words and (allowed := _ALLOWED.search(words)) and (needed := _NEEDED.search(words)):
        limit, size = (int(found[1].replace(",", "")) for found in (allowed, needed))
        return limit if size > limit else None
    return None


def stated_context(said: str) -> int | None:
    found = (pattern.search(said.casefold()) for pattern in _CONTEXTS)
    return next((int(stated[1]) for stated in found if stated), None)
