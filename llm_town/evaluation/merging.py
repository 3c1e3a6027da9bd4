"""Joining the folders of shards into the folder that one run would have made."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from llm_town.errors import UsageError
from llm_town.evaluation.folder import Folder
from llm_town.evaluation.report import rescore
from llm_town.evaluation.results import Results


def merge(runs: Sequence[str | Path], out: str | Path) -> Results:
    """A trial that finished in several of `runs` counts once, as the first of them played it."""
    if not runs:
        raise UsageError("name at least one folder to merge")
    shards, into = [Folder(run) for run in runs], Folder(out)
    # Arms may have been added to some of them, and the rest are checked against the fullest.
    manifest = max(
        (shard.manifest() for shard in shards), key=lambda m: len(m.conditions.arms + m.conditions.opponents)
    )
    for shard in shards:
        manifest = shard.manifest().joined(manifest, shard.path)
    with into.open_for(manifest):
        held = into.receipts()
        for shard in shards:
            if shard.path.samefile(into.path):
                continue
            for trial, receipt in sorted(shard.receipts().items()):
                if trial in held and not held[trial].failure:
                    continue
                if not into.source(trial.deal).exists():
                    _copy(shard.source(trial.deal), into.source(trial.deal))
                _copy(shard.game(trial), into.game(trial))
                into.file(receipt)
                held[trial] = receipt
    return rescore(out)


def _copy(source: Path, target: Path) -> None:
    if source.exists():
        shutil.copyfile(source, target)
