"""Running an experiment: many trials at once, each saved as it goes, so that any stop can be resumed."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from rich.console import Console

from llm_town.errors import TownError, UsageError
from llm_town.evaluation.design import Design
from llm_town.evaluation.folder import Folder, Receipt, Trial
from llm_town.evaluation.progress import progress_bar
from llm_town.evaluation.rehearsal import check
from llm_town.evaluation.report import rescore
from llm_town.evaluation.results import Results
from llm_town.evaluation.trials import TrialRunner
from llm_town.host.plan import is_embedded
from llm_town.host.tasks import task_group
from llm_town.models import Budget, BudgetError, EndpointError, Models, Patience, PromptTooLongError
from llm_town.models.pool import DEFAULT_CONCURRENCY

FAILURES_IN_A_ROW = 5
"""So many mean that the endpoint is at fault, and not the games."""
STAGGER_SECONDS = 0.008
"""Tables that start together get their replies together, and then all wait for the one processor."""
MAX_CONCURRENCY = 256
"""Each table holds two files open, and each request a socket. Many systems allow 1,024."""


class UnfinishedError(TownError):
    """The run stopped, or some of its games failed. `results` are those of the rest."""

    def __init__(self, cause: TownError, results: Results) -> None:
        super().__init__(f"{cause}\nWhat was played is saved: the same command goes on from there.")
        self.results = results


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
    """How a run is carried out. None of it is part of the experiment, so it may change on resuming."""

    base_url: str | None = None
    settings: Path | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    """Requests in flight."""
    shard: Shard = Shard()
    max_tokens: int | None = None
    """With `max_dollars`, it replaces the file's budget."""
    max_dollars: float | None = None
    patience: Patience | None = None
    console: Console | None = None
    """For the progress bar and warnings."""

    def budget(self, design: Design) -> Budget:
        """Shards cannot see each other's spending, so each has an equal part."""
        limits, shares = design.experiment.budget, self.shard.count
        tokens = limits.tokens if self.max_tokens is None else self.max_tokens
        dollars = limits.dollars if self.max_dollars is None else self.max_dollars
        return Budget(tokens=tokens and tokens // shares, dollars=dollars and dollars / shares)

    def models(self, design: Design) -> Models:
        if self.concurrency > MAX_CONCURRENCY:
            raise UsageError(f"concurrency is at most {MAX_CONCURRENCY}: for more, run several shards")
        models = Models(
            base_url=self.base_url,
            settings=self.settings,
            budget=self.budget(design),
            concurrency=self.concurrency,
            console=self.console,
            patience=self.patience,
        )
        for name in design.models:
            models.check(name)
        return models


async def evaluate(design: Design, out: str | Path, means: RunOptions | None = None) -> Results:
    """Play what `out` does not hold yet, and write the reports there."""
    options, folder = means or RunOptions(), Folder(out)
    if folder.holds_a_run:
        design = design.going_on_with(folder.manifest())
    models = options.models(design)
    folder.admit(design.manifest)
    warnings = await check(design)
    if options.console:
        for warning in warnings:
            options.console.print(
                f"Warning: {warning}", style="yellow", markup=False, emoji=False, highlight=False
            )
    with folder.open_for(replace(design.manifest, warnings=tuple(warnings))):
        async with models:
            trouble = await _Run(design, models, folder, options).play()
    results = rescore(out)
    if trouble:
        raise UnfinishedError(trouble, results)
    return results


class _Run:
    def __init__(self, design: Design, models: Models, folder: Folder, options: RunOptions) -> None:
        self._design = design
        self._models = models
        self._folder = folder
        self._options = options
        self._runner = TrialRunner(design, models, folder)
        self._failure: TownError | None = None
        self._failures_in_a_row = 0

    async def play(self) -> TownError | None:
        """Returns what stopped the run, or else the last failure of a game."""
        design, deals = self._design, self._options.shard.deals(self._design.experiment.games)
        done = self._take_stock(deals)
        waiting = (trial for trial in design.trials(deals) if trial not in done)
        total = len(deals) * len(design.per_deal)

        async def table(number: int, advance: Callable[[], None]) -> None:
            await asyncio.sleep(number * STAGGER_SECONDS)
            for trial in waiting:
                self._folder.file(await self._attempt(trial))
                advance()
                if self._failure and self._failures_in_a_row >= FAILURES_IN_A_ROW:
                    raise self._failure

        for name in design.models if len(done) < total else ():
            await self._models.open(name)  # a download has a progress bar of its own
        try:
            with progress_bar(self._options.console, self._models, len(done), total) as advance:
                async with task_group() as group:
                    for number in range(min(self._tables(), total - len(done))):
                        group.create_task(table(number, advance))
        except (BudgetError, EndpointError, PromptTooLongError) as error:
            return error
        return self._failure

    def _take_stock(self, deals: range) -> set[Trial]:
        """Charge the budget with what these deals have cost so far, and return their finished trials."""
        finished = {trial: r.spent for trial, r in self._folder.receipts().items() if not r.failure}
        for trial in self._design.trials(deals):
            self._models.charge(finished.get(trial) or self._runner.spent_so_far(trial))
        return {trial for trial in finished if trial.deal in deals}

    def _tables(self) -> int:
        # Bots wait for nothing, and the embedded model would lose its cache between games.
        if all(map(is_embedded, self._design.models)):
            return 1
        # A few spare, so that a request is ready whenever another ends.
        return self._options.concurrency + self._options.concurrency // 4

    async def _attempt(self, trial: Trial) -> Receipt:
        try:
            receipt, _ = await self._runner.play(trial)
        except (EndpointError, PromptTooLongError) as error:
            self._failure = error
            self._failures_in_a_row += 1
            # The error's own words may hold an address.
            cause = "prompt too long" if isinstance(error, PromptTooLongError) else "endpoint error"
            return Receipt(trial=trial, failure=cause, spent=self._runner.spent_so_far(trial))
        if receipt.spent.calls:
            self._failures_in_a_row = 0
        return receipt
