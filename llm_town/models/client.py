"""A model at an OpenAI-compatible endpoint."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from llm_town.errors import TownError
from llm_town.models import dialect
from llm_town.models.budget import Meter, Spent
from llm_town.models.context import Context, estimate_tokens
from llm_town.models.dialect import Body, Lessons, Quirk, Quirks
from llm_town.models.faults import Cause, EndpointError, Patience, PromptTooLongError, RequestError
from llm_town.models.model import Completion, Request
from llm_town.models.names import Remote, public_name
from llm_town.models.parsing import MAX_REPLY_CHARS
from llm_town.models.response import Response, Usage, as_response, read_response
from llm_town.models.retry import Retries, Throttle
from llm_town.models.wire import Wire

_SAMPLING = ("temperature", "seed", "max_tokens", "max_completion_tokens")
_TEMPLATE_TOKENS = 64
_HIDDEN_TOKENS = 10_000
"""The most that a provider is believed to add to a prompt."""
_LONG_WAIT_SECONDS = 5.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Connection:
    """The way to one endpoint, and the limits that its models share with each other and with the run."""

    wire: Wire
    throttle: Throttle
    patience: Patience
    in_flight: asyncio.Semaphore
    meter: Meter
    notify: Callable[[str], None]


class ChatModel:
    embedded = False

    def __init__(self, name: str, remote: Remote, connection: Connection, context: Context) -> None:
        self.name = name
        self.context = context
        self.counts_cache = False
        """Whether the server says how much of a prompt was cached. Ollama has a cache, and does not."""
        self._lessons = Lessons()
        self._model = remote.model
        self._endpoint = remote.endpoint
        self._connection = connection

    @property
    def quirks(self) -> Quirks:
        return self._lessons.kept

    def room(self) -> int:
        return self.context.room()

    async def complete(self, request: Request) -> Completion:
        async with self._connection.throttle.slots, self._connection.in_flight:
            try:
                return await self._negotiate(request)
            except PromptTooLongError as error:
                raise PromptTooLongError(f"{self.name}: {error}") from None

    async def _negotiate(self, request: Request) -> Completion:
        """Ask until the model takes it. Each round adds a quirk or shrinks the context, so it ends."""
        started = time.monotonic()
        prompt = "".join(message.content for message in request.messages)
        retries = Retries(self._connection.patience, self._connection.throttle, self._tell)
        quirks, spent, rounds = self.quirks, Spent(), 0
        named: Quirks = frozenset()
        guess = None
        while True:
            body, context = self._word(request, quirks), self.context.tokens
            self._admit(prompt, _reply_limit(body))
            try:
                response, cost = await self._send(body, quirks, retries)
            except RequestError as fault:
                learnt, guess = self._lesson(fault, body, quirks)
                named |= learnt - {guess}
                # A smaller context leaves less room to think, which may be all that it takes.
                if not learnt and not (fault.cause is Cause.TOO_LONG and self.context.tokens < context):
                    raise self._explain(fault, len(prompt)) from None
            else:
                spent += cost
                usage, habits = response.usage, self._habits(request, response)
                self.context.observe(len(prompt), usage.prompt_tokens or 0, cached=usage.cached_tokens or 0)
                self.counts_cache |= usage.cached_tokens is not None
                self._lessons.settle(body, named, guess)
                self._lessons.kept |= habits
                learnt, guess = habits - quirks or self._last_resort(response, body), None
                if not _spoilt(response, learnt):
                    break
            quirks |= learnt | self.quirks
            rounds += 1
        return Completion(
            text=self._fit(self._trim(request, response.text)),
            reasoning=self._fit(response.reasoning),
            finish=response.finish,
            model=self._served(response),
            sampling={field: body[field] for field in _SAMPLING if field in body},
            prompt_tokens=spent.prompt_tokens,
            cached_tokens=spent.cached_tokens,
            completion_tokens=spent.completion_tokens,
            cost=spent.dollars if self._endpoint.prices else None,
            seconds=time.monotonic() - started,
            retries=retries.count + rounds,
        )

    async def _send(self, body: Body, quirks: Quirks, retries: Retries) -> tuple[Response, Spent]:
        async def attempt() -> Response:
            try:
                return read_response(await self._connection.wire.post("/chat/completions", body))
            except RequestError as fault:
                if useless := as_response(fault, _reply_limit(body)):
                    return useless
                # llama.cpp reports the complaint of a chat template as its own failure.
                if (
                    fault.cause is Cause.PASSING
                    and Quirk.NO_SYSTEM in dialect.blamed(fault.said, body) - quirks
                ):
                    fault.cause = Cause.REJECTED
                raise

        sent = "".join(turn["content"] for turn in body["messages"])
        # No tokenizer makes more than a token of a byte.
        most = len(sent.encode(errors="replace")) + len(json.dumps(body.get("response_format", "")))
        async with self._connection.meter.reserve(self._cost(most + _TEMPLATE_TOKENS, 0, _reply_limit(body))):
            response = await retries.run(attempt)
            if (response.usage.prompt_tokens or 0) > most + _HIDDEN_TOKENS:
                response = replace(response, usage=Usage())
            usage = response.usage
            read = estimate_tokens(sent) if usage.prompt_tokens is None else usage.prompt_tokens
            written = usage.written or min(
                estimate_tokens(response.text + response.reasoning), _reply_limit(body)
            )
            cost = self._cost(read, min(usage.cached_tokens or 0, read), written)
            self._connection.meter.charge(cost)
        return response, cost

    def _lesson(self, fault: RequestError, body: Body, quirks: Quirks) -> tuple[Quirks, Quirk | None]:
        """The new quirks that a refusal points to, and which of them is only a guess."""
        if fault.cause is Cause.TOO_LONG:
            self.context.heed(fault.said)
        if fault.cause is not Cause.REJECTED:
            return frozenset(), None
        if named := dialect.blamed(fault.said, body):
            return named - quirks, None
        guess = self._lessons.guess(body)
        return frozenset({guess} if guess else ()) - quirks, guess

    def _last_resort(self, response: Response, body: Body) -> Quirks:
        """For this call alone, since a model that does not think is another player."""
        can_be_hushed = self.context.is_ollama and "reasoning_effort" not in body
        return frozenset({Quirk.OVERTHINKS} if can_be_hushed and response.starved else ())

    def _word(self, request: Request, quirks: Quirks) -> Body:
        body = dialect.word(request, quirks, min(self._endpoint.thinking_tokens, self.context.tokens // 3))
        if self._endpoint.host == "openrouter.ai":
            # Otherwise it drops the middle of a long prompt, and any field that a provider lacks.
            body["plugins"] = [{"id": "context-compression", "enabled": False}]
            body["provider"] = {"require_parameters": True}
        return {"model": self._model, **body, **self._endpoint.extra}

    def _admit(self, prompt: str, reply_tokens: int) -> None:
        self.context.admit(prompt, reply_tokens)

    def _habits(self, request: Request, response: Response) -> Quirks:
        """The quirks that show in a reply, and not in a refusal."""
        habits = {Quirk.REASONS} if response.starved or response.reasoned else set()
        if request.schema and (text := response.text.strip()) and not text.startswith("{"):
            habits.add(Quirk.IGNORES_SCHEMA)
        # LM Studio can hold a model's thinking to the schema, and end the reply with it.
        if request.schema and not response.text.strip() and response.reasoning.startswith("{"):
            habits.add(Quirk.NO_SCHEMA)
        return frozenset(habits)

    def _trim(self, request: Request, text: str) -> str:
        text = text.lstrip()
        for stop in filter(None, request.stop):
            text = text.partition(stop)[0]
        return text.rstrip()

    def _fit(self, text: str) -> str:
        """For the record. One character is kept beyond the limit, by which a reader knows it was too long."""
        return self._connection.wire.blot(text)[: MAX_REPLY_CHARS + 1]

    def _served(self, response: Response) -> str:
        served = public_name(self._connection.wire.blot(response.model))
        return served if served and served.isprintable() and len(served) <= 200 else self.name

    def _cost(self, read: int, cached: int, written: int) -> Spent:
        prices = self._endpoint.prices
        dollars = prices.cost(read, cached, written) if prices else 0.0
        return Spent(
            calls=1, prompt_tokens=read, cached_tokens=cached, completion_tokens=written, dollars=dollars
        )

    def _tell(self, fault: RequestError, wait: float) -> None:
        if wait >= _LONG_WAIT_SECONDS:
            self._connection.notify(f"{self.name}: trying again in {wait:.0f} s ({fault.said[:120]})")

    def _explain(self, fault: RequestError, chars: int) -> TownError:
        place, variable = self._endpoint.place, self._endpoint.key_variable
        match fault.cause:
            case Cause.TOO_LONG:
                return self.context.overflowed(chars)
            case Cause.KEY if variable:
                what = f"refused the key in {variable}"
            case Cause.KEY:
                what = "wants a key: set OPENAI_API_KEY, or its key_variable if it is in the settings file"
            case Cause.ACCOUNT:
                what = "says that the account has no credit left"
            case Cause.QUOTA:
                what = "says that the account has no quota for this model, or none left today"
            case Cause.NO_PROVIDER:
                what = "has no provider for this model that is up, and that the account's settings allow"
            case Cause.MODEL:
                what = f"has no model {public_name(self._model)!r}"
            case Cause.ADDRESS:
                what = "has no such model or address (most addresses end in /v1)"
            case Cause.UNREACHABLE:
                what = "cannot be reached: check the address, and that the server is running"
            case Cause.RATE_LIMIT:
                what = (
                    f"keeps up its rate limit past the deadline of {self._connection.patience.deadline:g} s"
                )
            case Cause.PASSING:
                what = "keeps failing"
            case _:
                what = "rejects the request"
        return EndpointError(f"{self.name}: {place} {what}. [{fault.said}]")


def _reply_limit(body: Body) -> int:
    return int(body.get("max_tokens") or body.get("max_completion_tokens") or 0)


def _spoilt(response: Response, learnt: Quirks) -> bool:
    """Whether the reply was lost to a quirk that it has just shown, and is worth asking for again."""
    if learnt & {Quirk.REASONS, Quirk.OVERTHINKS} and (
        response.finish == "length" or not response.text.strip()
    ):
        return True
    return Quirk.IGNORES_SCHEMA in learnt and "{" not in response.text
