"""How much prompt a model takes, without its tokenizer."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from llm_town.models.faults import Patience, PromptTooLongError, RequestError, rate_outgrown, stated_context
from llm_town.models.settings import Endpoint

if TYPE_CHECKING:  # the client is slow to import, and a rehearsal needs only `Context`
    from llm_town.models.wire import Wire

ASSUMED_TOKENS = 32_768
"""For a server that tells nothing. If that is too many, its refusal teaches us."""
GUESSED = "a guess"
OLLAMA_TOKENS = 4096
"""The least that it gives a model by default. It has more on a large graphics card."""
REPLY_TOKENS = 400
CHARS_PER_TOKEN = 3.2
"""English prose has about four. A game's record, with its names and numbers, has fewer."""

_ASKING_SECONDS = 5.0
_SERVER, _SETTINGS = "the server", "the settings file"


class Context:
    """The room only ever shrinks, since each change makes the caller fold anew and lose its cache."""

    def __init__(self, tokens: int, source: str, *, is_ollama: bool = False) -> None:
        self.tokens = tokens
        self.source = source
        self.is_ollama = is_ollama
        self._chars_per_token = CHARS_PER_TOKEN
        self._reply_tokens = REPLY_TOKENS
        self._last_refusal = ""

    def room(self) -> int:
        return int(self._prompt_tokens() * self._chars_per_token)

    def admit(self, prompt: str, reply_tokens: int) -> None:
        """Refuse what might not fit, since some servers would cut it and say nothing."""
        self._reply_tokens = max(self._reply_tokens, reply_tokens)
        tokens = estimate_tokens(prompt)
        if tokens > self._prompt_tokens():
            self._chars_per_token = min(self._chars_per_token, len(prompt) / tokens)
            raise self._too_long(len(prompt))

    def observe(self, chars: int, tokens: int, *, cached: int) -> None:
        """The server has read so many tokens of a prompt. Raises if it must have cut the rest in silence."""
        # No tokenizer packs seven characters in a token.
        is_part = tokens > 1500 and chars > 7 * tokens and not cached
        if is_part or (self.is_ollama and tokens == self.tokens):
            self._limit(tokens, "what the server read")
            raise self.overflowed(chars)
        # In a short prompt the chat template's own tokens would skew the measure.
        if 2 * tokens > self._prompt_tokens() and chars / tokens < self._chars_per_token:
            self._chars_per_token = 0.9 * chars / tokens

    def heed(self, said: str) -> None:
        """The server refused a request as too long, and may have said what it takes."""
        self._last_refusal = f" [{said}]"
        if tokens := rate_outgrown(said):
            self._limit(tokens, "the account's limit of tokens a minute")
        elif tokens := stated_context(said):
            self._limit(tokens, "the server's refusal")

    def overflowed(self, chars: int) -> PromptTooLongError:
        """The server refused or cut a prompt of this length."""
        if self.room() > 0.8 * chars:
            self._chars_per_token = 0.8 * chars / self._prompt_tokens()
        return self._too_long(chars)

    def _limit(self, tokens: int, source: str) -> None:
        if tokens < self.tokens:
            self.tokens, self.source = tokens, source

    def _prompt_tokens(self) -> int:
        return max(self.tokens - self._reply_tokens, self.tokens // 2, 1)

    def _too_long(self, chars: int) -> PromptTooLongError:
        """A user sees this only when folding the game's record has not helped."""
        return PromptTooLongError(
            f"the prompt is too long, even with the least of the game in it. It has {chars:,} characters, "
            f"and {self.room():,} fit a context of {self.tokens:,} tokens (by {self.source}). Give the model "
            f"a larger context, or shorten the templates of your prompt pack.{self._last_refusal}"
        )


def estimate_tokens(text: str) -> int:
    """On the high side. Outside ASCII, a small vocabulary spends up to a token on each byte."""
    plain = len(text.encode("ascii", errors="ignore"))
    other_bytes = len(text.encode(errors="replace")) - plain
    return int(plain / CHARS_PER_TOKEN + 0.7 * other_bytes)


async def discover(wire: "Wire", endpoint: Endpoint, model: str) -> Context:
    root = wire.base_url.removesuffix("/v1")
    listed = _objects((await _ask(wire.get("/models"))).get("data"))
    owners = [entry.get("owned_by") for entry in listed]
    if "library" in owners or endpoint.place.endswith(":11434"):
        return await _of_ollama(wire, root, endpoint, model)
    if endpoint.context:
        return Context(endpoint.context, _SETTINGS)
    if "llamacpp" in owners:
        entries = _objects([(await _ask(wire.get(f"{root}/props"))).get("default_generation_settings")])
    else:
        if "organization_owner" in owners:  # LM Studio
            listed = _objects((await _ask(wire.get(f"{root}/api/v0/models"))).get("data"))
        # A server of one model answers to any name.
        entries = [entry for entry in listed if entry.get("id") == model or len(listed) == 1]
    tokens = _stated(entries)
    return Context(tokens, _SERVER) if tokens else Context(ASSUMED_TOKENS, GUESSED)


async def _of_ollama(wire: "Wire", root: str, endpoint: Endpoint, model: str) -> Context:
    """It settles a model's context on loading it, and cuts longer prompts whatever our settings say."""

    async def loaded() -> int | None:
        running = _objects((await _ask(wire.get(f"{root}/api/ps"))).get("models"))
        names = (model.casefold(), f"{model.casefold()}:latest")
        return _stated([entry for entry in running if str(entry.get("name")).casefold() in names])

    if model.endswith((":cloud", "-cloud")) or endpoint.host == "ollama.com":
        tokens, default = None, (ASSUMED_TOKENS, GUESSED)
    else:
        if not await loaded():
            # With no prompt, this only loads the model.
            await _ask(
                wire.post(f"{root}/api/generate", {"model": model}), endpoint.timeout or Patience().timeout
            )
        tokens, default = await loaded(), (OLLAMA_TOKENS, "Ollama's default")
    known = [found for found in ((tokens or 0, _SERVER), (endpoint.context or 0, _SETTINGS)) if found[0]]
    return Context(*min(known, default=default), is_ollama=True)


def _stated(entries: list[dict[str, Any]]) -> int | None:
    for entry in entries:
        for field in ("max_model_len", "loaded_context_length", "context_length", "context_window", "n_ctx"):
            if isinstance(tokens := entry.get(field), int) and 0 < tokens < 10**9:
                return tokens
    return None


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


async def _ask(asking: Awaitable[dict[str, Any]], seconds: float = _ASKING_SECONDS) -> dict[str, Any]:
    """Many servers lack these pages. If something is really wrong, the first call will say what."""
    with suppress(RequestError, TimeoutError):
        async with asyncio.timeout(seconds):
            return await asking
    return {}
