"""Playing one trial, into a run's folder or only in memory."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from llm_town.evaluation.design import Design
from llm_town.evaluation.folder import Folder, Receipt, Trial
from llm_town.evaluation.probes import fork, probe
from llm_town.evaluation.sources import Sources, plan_of
from llm_town.host.session import Session
from llm_town.models import ModelSource, Spent
from llm_town.record.lines import HEADER, LINE, Header
from llm_town.record.tally import spent_on
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import Writer, begin, reopen


class TrialRunner:
    def __init__(self, design: Design, models: ModelSource, folder: Folder | None = None) -> None:
        self._design = design
        self._models = models
        self._folder = folder
        self._source: tuple[int, Transcript] | None = None
        self._sourcing = asyncio.Lock()

    async def play(self, trial: Trial) -> tuple[Receipt, Transcript | None]:
        """From wherever the folder's transcript of it stands."""
        design = self._design
        if design.sources:
            return await self._probe(trial, design.sources)
        plan = design.cast(design.dealer.plan(trial.deal), trial)
        with self._writer(trial, plan.header()) as writer:
            await Session(plan, self._models, writer, given=design.dealer.given(plan.setup)).run()
        spent = spent_on(writer.transcript)
        return Receipt(trial=trial, seats=design.seats(plan), spent=spent), writer.transcript

    def spent_so_far(self, trial: Trial) -> Spent:
        if not (self._folder and self._is_begun(trial)):
            return Spent()
        return spent_on(read_transcript(self._folder.game(trial)))

    async def _probe(self, trial: Trial, sources: Sources) -> tuple[Receipt, Transcript | None]:
        source = await self._source_of(trial.deal, sources)
        plan = self._design.cast(plan_of(source.header), trial)
        receipt = Receipt(trial=trial, seats=self._design.seats(plan))
        if not (at := fork(source, receipt.seats, sources.probes, trial.probe)):
            return replace(receipt, void=True), None
        with self._writer(trial, plan.header()) as writer:
            opinions = await probe(at, plan, self._models, writer)
        spent = spent_on(writer.transcript)
        return replace(receipt, moment=at.question.id, opinions=opinions, spent=spent), writer.transcript

    async def _source_of(self, deal: int, sources: Sources) -> Transcript:
        """Trials begin in order, so the latest source is the only one worth keeping."""
        async with self._sourcing:
            if not self._source or self._source[0] != deal:
                self._source = deal, await self._fetch(deal, sources)
            return self._source[1]

    async def _fetch(self, deal: int, sources: Sources) -> Transcript:
        path = self._folder.source(deal) if self._folder else None
        if path and path.exists():
            return read_transcript(path)
        source = await sources.game(deal, self._models)
        if path:
            draft = path.with_suffix(".new")
            rows = (HEADER.dump_json(source.header), *map(LINE.dump_json, source.lines))
            draft.write_bytes(b"".join(row + b"\n" for row in rows))
            draft.replace(path)
        return source

    @contextmanager
    def _writer(self, trial: Trial, header: Header) -> Iterator[Writer]:
        if not self._folder:
            yield Writer(Transcript(header))
            return
        path = self._folder.game(trial)
        with reopen(path) if self._is_begun(trial) else begin(path, header, overwrite=True) as writer:
            yield writer

    def _is_begun(self, trial: Trial) -> bool:
        """A kill can leave a file with less than its header."""
        if not (self._folder and (path := self._folder.game(trial)).exists()):
            return False
        with path.open("rb") as file:
            return file.readline().endswith(b"\n")
