"""How a run is carried out. None of it is part of the experiment, so it may change on resuming."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from rich.console import Console

from llm_town.errors import UsageError
from llm_town.evaluation.experiment import Limits
from llm_town.models import Budget, Models, Patience
from llm_town.models.pool import DEFAULT_CONCURRENCY

MAX_CONCURRENCY = 256
"""Each table holds two files open, and each request a socket. Many systems allow 1,024."""
MAX_WORKERS = 60


@dataclass(frozen=True, slots=True)
class Shard:
    """The `index`th of every `count` deals, from 1. All the arms of a deal stay together."""

    index: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = [int(p) if p.strip().isdecimal() and len(p) < 10 else 0 for p in text.split("/")]
        if len(parts) != 2 or not 1 <= parts[0] <= parts[1]:
            raise UsageError(f"a shard is I/N with I from 1 to N, such as 2/8, and not {text[:40]!r}")
        return cls(*parts)

    def deals(self, games: int) -> range:
        return range(self.index - 1, games, self.count)


@dataclass(frozen=True, slots=True, kw_only=True)
class RunOptions:
    base_url: str | None = None
    settings: str | Path | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    """Requests in flight, over all the workers."""
    workers: int = 1
    """Processes that play the games. With 1, this one does."""
    cluster: str | None = None
    """The address of a Dask scheduler, whose workers then play them."""
    shard: Shard = Shard()
    max_tokens: int | None = None
    """With `max_dollars`, it replaces the file's budget."""
    max_dollars: float | None = None
    patience: Patience | None = None
    console: Console | None = None
    """For the progress bar and warnings."""

    def __post_init__(self) -> None:
        if not 1 <= self.workers <= MAX_WORKERS:
            raise UsageError(f"the number of workers must be from 1 to {MAX_WORKERS}, not {self.workers}")
        if self.cluster is not None and (self.workers > 1 or not self.cluster.strip()):
            raise UsageError("give either a number of workers, or the address of a cluster that has its own")

    def budget(self, limits: Limits | None = None) -> Budget:
        """Shards cannot see each other's spending, so each has an equal part."""
        limits, shares = limits or Limits(), self.shard.count
        tokens = limits.tokens if self.max_tokens is None else self.max_tokens
        dollars = limits.dollars if self.max_dollars is None else self.max_dollars
        return Budget(tokens=tokens and tokens // shares, dollars=dollars and dollars / shares)

    def models(self, names: Iterable[str], limits: Limits | None = None) -> Models:
        if self.concurrency > MAX_CONCURRENCY:
            raise UsageError(f"concurrency is at most {MAX_CONCURRENCY}: for more, run several shards")
        models = Models(
            base_url=self.base_url,
            settings=None if self.settings is None else Path(self.settings),
            budget=self.budget(limits),
            concurrency=self.concurrency,
            console=self.console,
            patience=self.patience,
        )
        for name in names:
            models.check(name)
        return models

    def tell(self, notice: str, style: str = "dim") -> None:
        if self.console:
            self.console.print(notice, style=style, markup=False, emoji=False, highlight=False)
