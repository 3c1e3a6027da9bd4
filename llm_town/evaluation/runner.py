"""Running an experiment: many trials at once, each saved as it goes, so that any stop can be resumed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from llm_town.errors import TownError
from llm_town.evaluation import trials
from llm_town.evaluation.design import Design
from llm_town.evaluation.folder import Folder, Receipt, Trial
from llm_town.evaluation.keeping import Keeper
from llm_town.evaluation.options import RunOptions
from llm_town.evaluation.progress import progress_bar
from llm_town.evaluation.rehearsal import check
from llm_town.evaluation.report import scoring, write_up
from llm_town.evaluation.results import Results
from llm_town.evaluation.scoring import Scorer
from llm_town.evaluation.workers import WorkersError, hired
from llm_town.host.plan import is_embedded
from llm_town.host.tasks import task_group
from llm_town.models import BudgetError, EndpointError, Models, PromptTooLongError
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer

FAILURES_IN_A_ROW = 5
"""So many mean that the endpoint is at fault, and not the games."""
STAGGER_SECONDS = 0.008
"""Tables that start together get their replies together, and then all wait for the one processor."""
TABLES_A_WORKER = 3

Play = Callable[[Trial, Transcript | None, Writer], Awaitable[Receipt]]


class UnfinishedError(TownError):
    """The run stopped, or some of its games failed. `results` are those of the rest."""

    def __init__(self, cause: TownError, results: Results) -> None:
        super().__init__(f"{cause}\nWhat was played is saved: the same command goes on from there.")
        self.results = results


async def evaluate(design: Design, out: str | Path, means: RunOptions | None = None) -> Results:
    """Play what `out` does not hold yet, and write the reports there."""
    options, folder = means or RunOptions(), Folder(out)
    if folder.holds_a_run:
        design = design.going_on_with(folder.manifest())
    models = options.models(design.models, design.experiment.budget)
    folder.admit(design.manifest)
    warnings = await check(design)
    for warning in warnings:
        options.tell(f"Warning: {warning}", "yellow")
    with folder.open_for(replace(design.manifest, warnings=tuple(warnings))):
        with scoring(folder, design.measures) as scorer:
            async with models:
                trouble = await _Run(design, models, folder, options, scorer).play()
            results = scorer.results()
        results = write_up(folder, results)
    if trouble:
        raise UnfinishedError(trouble, results)
    return results


class _Run:
    def __init__(
        self, design: Design, models: Models, folder: Folder, options: RunOptions, scorer: Scorer
    ) -> None:
        self._design = design
        self._models = models
        self._folder = folder
        self._options = options
        self._scorer = scorer
        self._in_play: set[Trial] = set()
        self._keeper = Keeper(folder, design.sources)
        self._has_workers = options.workers > 1 or options.cluster is not None
        # With no calls to make, this process is idle while the workers play.
        self._scores_early = self._has_workers and not design.models
        self._failure: TownError | None = None
        self._failures_in_a_row = 0

    async def play(self) -> TownError | None:
        """Returns what stopped the run, or else the last failure of a game."""
        design, deals = self._design, self._options.shard.deals(self._design.experiment.games)
        done = self._take_stock(deals)
        waiting = (trial for trial in design.trials(deals) if trial not in done)
        total = len(deals) * len(design.per_deal)
        if len(done) == total:
            return None

        async def table(number: int, play: Play, advance: Callable[[], None]) -> None:
            await asyncio.sleep(number * STAGGER_SECONDS)
            for trial in waiting:
                self._in_play.add(trial)
                self._file(await self._attempt(trial, play))
                advance()
                if self._failure and self._failures_in_a_row >= FAILURES_IN_A_ROW:
                    raise self._failure

        for name in design.models:
            await self._models.open(name)  # a download has a progress bar of its own
        try:
            with progress_bar(self._options.console, self._models, len(done), total) as advance:
                async with self._players() as play, task_group() as group:
                    for number in range(min(self._tables(), total - len(done))):
                        group.create_task(table(number, play, advance))
        except (BudgetError, EndpointError, PromptTooLongError, WorkersError) as error:
            return error
        return self._failure

    def _file(self, receipt: Receipt) -> None:
        self._folder.file(receipt)
        self._scorer.file(receipt)
        if self._scores_early:
            self._scorer.score_before(min(self._in_play).deal)
        self._in_play.remove(receipt.trial)

    @asynccontextmanager
    async def _players(self) -> AsyncIterator[Play]:
        if self._has_workers:
            async with hired(self._design, self._models, self._options) as crew:
                yield crew.play
        else:
            yield partial(trials.play, self._design, self._models)

    def _take_stock(self, deals: range) -> set[Trial]:
        """Charge the budget with what these deals have cost so far, and return their finished trials."""
        finished = {trial: r.spent for trial, r in self._folder.receipts().items() if not r.failure}
        for trial in self._design.trials(deals):
            self._models.charge(finished.get(trial) or self._keeper.spent_so_far(trial))
        return {trial for trial in finished if trial.deal in deals}

    def _tables(self) -> int:
        design, options = self._design, self._options
        is_waiting = any(team.function for team in design.teams) or not all(map(is_embedded, design.models))
        # Bots wait for nothing, and the embedded model would lose its cache between games.
        if not is_waiting and (design.models or not self._has_workers):
            return 1
        # Some spare, so that a request is ready whenever another ends. A worker's takes longer to come.
        spare = options.concurrency // (2 if self._has_workers else 4)
        return max(options.concurrency + spare, TABLES_A_WORKER * (options.workers - 1))

    async def _attempt(self, trial: Trial, play: Play) -> Receipt:
        source = await self._keeper.source(trial.deal)
        try:
            with self._keeper.writer(trial, self._design.plan(trial, source).header()) as writer:
                receipt = await play(trial, source, writer)
        except (EndpointError, PromptTooLongError) as error:
            self._failure = error
            self._failures_in_a_row += 1
            # The error's own words may hold an address.
            cause = "prompt too long" if isinstance(error, PromptTooLongError) else "endpoint error"
            return Receipt(trial=trial, failure=cause, spent=self._keeper.spent_so_far(trial))
        if receipt.spent.calls:
            self._failures_in_a_row = 0
        if receipt.void:
            self._folder.game(trial).unlink()
        if not receipt.is_whole:
            return receipt
        if self._scores_early:
            self._scorer.keep(trial, receipt.played(writer.transcript))
        played = receipt.played(writer.transcript)
        return replace(receipt, counts={each.id: each.count(played) for each in self._design.measures})
