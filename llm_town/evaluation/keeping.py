"""Keeping the transcripts of a run in its folder, as they are played."""

import asyncio
from contextlib import AbstractContextManager

from llm_town.evaluation.folder import Folder, Trial
from llm_town.evaluation.sources import Sources
from llm_town.models import Spent
from llm_town.record.disk import write_whole
from llm_town.record.lines import HEADER, LINE, Header
from llm_town.record.tally import spent_on
from llm_town.record.transcript import Transcript, read_transcript
from llm_town.record.writer import Writer, begin, reopen


class Keeper:
    def __init__(self, folder: Folder, sources: Sources | None) -> None:
        self._folder = folder
        self._sources = sources
        self._sourcing = asyncio.Lock()

    def writer(self, trial: Trial, header: Header) -> AbstractContextManager[Writer]:
        path = self._folder.game(trial)
        return reopen(path) if self._is_begun(trial) else begin(path, header, overwrite=True)

    def spent_so_far(self, trial: Trial) -> Spent:
        return spent_on(read_transcript(self._folder.game(trial))) if self._is_begun(trial) else Spent()

    async def source(self, deal: int) -> Transcript | None:
        """The game that this deal's probes fork, if they are probes."""
        if not self._sources:
            return None
        async with self._sourcing:
            if (path := self._folder.source(deal)).exists():
                return read_transcript(path)
            source = await self._sources.game(deal)
            rows = (HEADER.dump_json(source.header), *map(LINE.dump_json, source.lines))
            write_whole(path, b"".join(row + b"\n" for row in rows), overwrite=True)
            return source

    def _is_begun(self, trial: Trial) -> bool:
        """A kill can leave a file with less than its header."""
        if not (path := self._folder.game(trial)).exists():
            return False
        with path.open("rb") as file:
            return file.readline().endswith(b"\n")
