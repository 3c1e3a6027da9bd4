"""The models of one run, with the budget and the limits that they share."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Self

from llm_town.errors import UsageError
from llm_town.models.budget import FREE, Budget, Meter, Prices, Spent
from llm_town.models.faults import Patience
from llm_town.models.names import Local, Remote, public_name, resolve
from llm_town.models.settings import SMALLEST_CONTEXT, Endpoint, read_settings, settings_path

if TYPE_CHECKING:
    from rich.console import Console

    from llm_town.models.client import ChatModel, Connection

DEFAULT_CONCURRENCY = 16
# A slow machine can take many minutes to read a full context, and asking again would not help it.
_EMBEDDED_PATIENCE = Patience(timeout=3600, deadline=3600, attempts=2)


class Models:
    """Opens models by name, and closes them on leaving `async with`.

    `concurrency` is the number of requests in flight over all models. `console` is told of downloads and
    long waits. With `embedded_url`, the embedded model is taken to be served there already and nothing
    is downloaded or started, which is how recorded calls are replayed.
    """

    def __init__(
        self,
        *,
        base_url: str | None = None,
        settings: Path | None = None,
        budget: Budget | None = None,
        concurrency: int | None = None,
        console: "Console | None" = None,
        patience: Patience | None = None,
        embedded_url: str | None = None,
    ) -> None:
        if concurrency is not None and concurrency < 1:
            raise UsageError(f"concurrency must be at least 1, not {concurrency}")
        self._base_url = base_url
        self._settings_path = settings or settings_path()
        self._settings = read_settings(settings)
        self._meter = Meter(budget or Budget())
        self._concurrency = concurrency or DEFAULT_CONCURRENCY
        self._in_flight = asyncio.Semaphore(self._concurrency)
        self._console = console
        self._patience = patience or Patience()
        self._embedded_url = embedded_url
        self._models: dict[str | Local, ChatModel] = {}
        self._connections: dict[tuple[str, str], Connection] = {}
        self._opening = asyncio.Lock()
        self._closing = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._closing.aclose()

    @property
    def spent(self) -> Spent:
        return self._meter.spent

    def charge(self, spent: Spent) -> None:
        """Count against the budget what was spent earlier, as by a game that is now resumed."""
        self._meter.charge(spent)

    def check(self, name: str) -> None:
        """Raise `UsageError` if the name is of no use. Nothing is downloaded or called."""
        if self.prices(name) is None and self._meter.budget.dollars is not None:
            raise UsageError(
                f"a budget in money needs the prices of {public_name(name)}: "
                f"give them in {self._settings_path}, or set a budget in tokens"
            )

    def prices(self, name: str) -> Prices | None:
        target = resolve(name, self._settings, self._base_url)
        return FREE if isinstance(target, Local) else target.endpoint.prices

    async def open(self, name: str) -> "ChatModel":
        async with self._opening:
            if name not in self._models:
                self.check(name)
                target = resolve(name, self._settings, self._base_url)
                if isinstance(target, Remote):
                    self._models[name] = await self._connect(public_name(name), target)
                else:
                    # Two names for the same weights share one server.
                    if target not in self._models:
                        self._models[target] = await self._start(public_name(name), target)
                    self._models[name] = self._models[target]
            return self._models[name]

    async def _connect(self, name: str, remote: Remote) -> "ChatModel":
        from llm_town.models.client import ChatModel
        from llm_town.models.context import discover

        endpoint = remote.endpoint
        own = endpoint.model_dump(include={"timeout", "deadline"}, exclude_none=True)
        connection = self._connection(endpoint, endpoint.key, replace(self._patience, **own))
        return ChatModel(name, remote, connection, await discover(connection.wire, endpoint, remote.model))

    async def _start(self, name: str, local: Local) -> "ChatModel":
        from llm_town.models.context import Context
        from llm_town.models.embedded.client import EmbeddedModel, VoiceModel
        from llm_town.models.embedded.server import Served, serve

        runtime, slots = self._settings.local, 0
        if local.adapter:  # its prompts are short, and a ballot's are written together
            runtime, slots = runtime.model_copy(update={"context": SMALLEST_CONTEXT}), VoiceModel.slots
        if self._embedded_url:
            served = Served(self._embedded_url, "", runtime.context)
        else:
            if find_spec("xllamacpp") is None:
                raise UsageError(
                    "the embedded model needs xllamacpp, which is not built for this system. "
                    "Play with --model bot:sharp or an endpoint, or compile it: pip install xllamacpp"
                )
            if not local.gguf.exists():
                from llm_town.models.embedded.weights import prepare

                await prepare(local, self._console)
            served = await self._closing.enter_async_context(serve(local.gguf, runtime, slots))
        # A chat model's long prompts go one at a time, in order of arrival: they would only share the cores.
        endpoint = Endpoint(base_url=served.url, prices=FREE, concurrency=slots or 1)
        connection = self._connection(endpoint, served.key, _EMBEDDED_PATIENCE)
        kind = VoiceModel if slots else EmbeddedModel
        model = kind(name, Remote(endpoint, "local"), connection, Context(served.context, "the runtime"))
        model.served = served
        return model

    def _connection(self, endpoint: Endpoint, key: str, patience: Patience) -> "Connection":
        from llm_town.models.client import Connection
        from llm_town.models.retry import Throttle
        from llm_town.models.wire import Wire

        if (endpoint.base_url, key) not in self._connections:
            concurrency = endpoint.concurrency or self._concurrency
            wire = Wire(endpoint, key, concurrency)
            self._closing.push_async_callback(wire.close)
            self._connections[endpoint.base_url, key] = Connection(
                wire=wire,
                throttle=Throttle(concurrency, endpoint.requests_per_minute),
                patience=patience,
                in_flight=self._in_flight,
                meter=self._meter,
                notify=self._notify,
            )
        return self._connections[endpoint.base_url, key]

    def _notify(self, notice: str) -> None:
        if self._console:
            self._console.print(notice, style="dim", markup=False, highlight=False, emoji=False)
