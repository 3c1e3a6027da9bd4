"""Writing up a run."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from llm_town.evaluation.corrections import with_corrections
from llm_town.evaluation.folder import Folder
from llm_town.evaluation.labels import Labels, label_again, second_reading
from llm_town.evaluation.measures import Measure, MeasureFunction, own_measures
from llm_town.evaluation.options import RunOptions
from llm_town.evaluation.report.markdown import markdown
from llm_town.evaluation.report.page import page
from llm_town.evaluation.report.replays import write_replays
from llm_town.evaluation.report.sheets import disagreements, sheets
from llm_town.evaluation.results import Results
from llm_town.evaluation.scoring import Scorer, metrics_of


def rescore(run: str | Path, *, measures: Iterable[Measure | MeasureFunction] = ()) -> Results:
    """Count every measure again from a run's transcripts, and write its reports. No model is needed."""
    (folder := Folder(run)).manifest()
    with folder.writing():
        with scoring(folder, own_measures(measures)) as scorer:
            results = scorer.results()
        return write_up(folder, results)


@contextmanager
def scoring(folder: Folder, own: Sequence[Measure]) -> Iterator[Scorer]:
    """A scorer that fills the CSV files as it goes."""
    manifest = folder.manifest()
    with sheets(folder.path, manifest.conditions, metrics_of(manifest, own)) as onlooker:
        yield Scorer(folder, own, onlooker)


def write_up(folder: Folder, results: Results) -> Results:
    for labels in Labels.all_in(folder):
        with disagreements(labels.path / "differences.csv") as note:
            reading = second_reading(folder, labels, note)
        reading.sheet = f"labels/{labels.path.name}/differences.csv"
        results = replace(results, second_readings=(*results.second_readings, reading))
    if folder.manifest().format == 1:
        results = with_corrections(folder, results)
    (folder.path / "results.json").write_bytes(TypeAdapter(Results).dump_json(results, indent=1) + b"\n")
    (folder.path / "report.md").write_text(markdown(results), encoding="utf-8")
    (folder.path / "report.html").write_text(page(results), encoding="utf-8")
    write_replays(folder, results)
    return results


async def relabel(run: str | Path, reader: str, means: RunOptions | None = None) -> Results:
    """Have another reader label a run's speeches. Both sets are kept, and the reports compare them."""
    (folder := Folder(run)).manifest()
    await label_again(folder, reader, means or RunOptions())
    return rescore(run)
