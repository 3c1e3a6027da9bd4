"""Trying a model with a few small calls of the kinds that a game makes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel

from llm_town.models.client import ChatModel
from llm_town.models.context import GUESSED
from llm_town.models.dialect import Quirk
from llm_town.models.model import Completion, Message, Request
from llm_town.models.parsing import ReplyError, parse_reply

COMFORTABLE_CONTEXT = 8192

_LESS_THINKING = 'For a quicker game, try extra = { reasoning_effort = "%s" } in the settings file.'
_NAMES = ("Ada", "Dev", "Mei")
_RULES = Message("system", "You are a villager in a game of Mafia. Answer briefly.")
# Providers cache no prefix that is shorter than 1,024 tokens.
_LOG = "\n".join(
    f"On day {day}, {_NAMES[day % 3]} spoke first and nobody was jailed." for day in range(1, 81)
)


class Vote(BaseModel):
    vote: Literal["Ada", "Dev", "Mei"]


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Literal["ok", "note", "fail"]
    topic: str
    detail: str
    advice: str = ""


async def examine(model: ChatModel, *, priced: bool) -> AsyncIterator[Finding]:
    greeting = await model.complete(_request("Greet the other villagers in one sentence.", stop=("\n\n",)))
    yield _speech(greeting)
    ballot = _request('Vote for Ada, Dev or Mei. Reply in JSON, such as {"vote": "Ada"}.')
    yield _structure(await model.complete(replace(ballot, schema=Vote)))
    yield _context(model)
    log = _LOG[: 800 if model.embedded else model.room() // 2]
    first = await model.complete(replace(_request(f"{log}\nWho spoke first on day 1?"), max_tokens=16))
    second = await model.complete(replace(_request(f"{log}\nWho spoke first on day 2?"), max_tokens=16))
    yield _cache(first, second, is_counted=model.counts_cache)
    for quirk in Quirk:
        if quirk in model.quirks:
            effort = "none" if model.context.is_ollama else "low"
            advice = _LESS_THINKING % effort if quirk is Quirk.REASONS else ""
            yield Finding("note", "adapted", f"this model {quirk.value}", advice)
    if not priced:
        advice = "To see and cap the cost, give its prices in the settings file."
        yield Finding("note", "prices", "unknown", advice)


def _request(question: str, stop: tuple[str, ...] = ()) -> Request:
    messages = (_RULES, Message("user", question))
    return Request(messages=messages, max_tokens=60, temperature=0.7, seed=1, stop=stop, cache_key="doctor")


def _speech(reply: Completion) -> Finding:
    if reply.text:
        return Finding("ok", "speech", f"{reply.model} said {reply.text[:60]!r} in {reply.seconds:.1f} s")
    if reply.finish == "length":
        advice = "Raise thinking_tokens in the settings file."
        return Finding("fail", "speech", "the model used up its tokens before it spoke", advice)
    what = "refused" if reply.finish == "refusal" else "said nothing"
    return Finding(
        "fail", "speech", f"the model {what}", "Use a chat or instruct model that will play a part."
    )


def _structure(reply: Completion) -> Finding:
    try:
        vote = parse_reply(reply.text, Vote).vote
    except ReplyError as error:
        advice = "Use a larger model, or a server that holds replies to a JSON schema."
        return Finding("fail", "JSON", error.reason, advice)
    return Finding("ok", "JSON", f"a vote for {vote} in {reply.seconds:.1f} s")


def _context(model: ChatModel) -> Finding:
    context = model.context
    detail = f"{context.tokens:,} tokens, by {context.source}"
    if context.source == GUESSED:
        return Finding("note", "context", detail, "Give the real figure as context in the settings file.")
    if context.tokens < COMFORTABLE_CONTEXT:
        advice = (
            f"Players will forget sooner than with {COMFORTABLE_CONTEXT:,}. Raise it at the server "
            "(for Ollama, OLLAMA_CONTEXT_LENGTH), and in the settings file if it is given there."
        )
        return Finding("note", "context", detail, advice)
    return Finding("ok", "context", detail)


def _cache(first: Completion, second: Completion, *, is_counted: bool) -> Finding:
    detail = f"{first.prompt_tokens:,} tokens took {first.seconds:.1f} s, then {second.seconds:.1f} s"
    if not is_counted:
        verdict: Literal["ok", "note"] = "ok" if 2 * second.seconds < first.seconds else "note"
        return Finding(verdict, "cache", f"{detail}. The server does not say how many were cached")
    detail += f" with {second.cached_tokens:,} of them cached"
    if 2 * second.cached_tokens > second.prompt_tokens:
        return Finding("ok", "cache", detail)
    advice = "Turn on prefix caching if the server has it: a game sends its record again with every call."
    return Finding("note", "cache", detail, advice)
