"""What an earlier release reported of a run, where that was wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from pydantic import TypeAdapter, ValidationError

from llm_town.evaluation.figures import NOTHING, amount, change
from llm_town.evaluation.folder import MAX_MANIFEST_BYTES, Folder
from llm_town.evaluation.results import Comparison, Correction, Results
from llm_town.evaluation.stats import Estimate
from llm_town.files import read_text
from llm_town.talk.judge import listed

KEPT: Final = "results-1.json"
_OWN_WORDS: Final = "Only the model's own words count now, and not a fallback's or the advisor's."
_OWN_VOTES: Final = "A vote that a fallback chose no longer counts."
_REASONS: Final = {
    "lies_believed": "Listeners who knew the truth no longer count, nor do a fallback's words and votes.",
    "votes_drawn": _OWN_VOTES,
    "town_accuracy": _OWN_VOTES,
}
_INTERVAL: Final = (
    "Intervals now allow for rare events that come in bursts, and stay within what is possible."
)


@dataclass(frozen=True, slots=True)
class _OldArm:
    name: str
    measures: dict[str, Estimate]


@dataclass(frozen=True, slots=True)
class _OldResults:
    format: int
    games_compared: int
    arms: tuple[_OldArm, ...]
    comparisons: tuple[Comparison, ...]


def with_corrections(folder: Folder, results: Results) -> Results:
    """For a run of format 1. Its old results are put aside the first time, before they are written over."""
    old = _old_results(folder)
    if old and (old.games_compared, len(old.arms)) == (results.games_compared, len(results.arms)):
        found = tuple(_corrections(old, results))
        titles = listed(dict.fromkeys(correction.figure for correction in found))
        said = (
            f"These of its figures are corrected here: {titles}"
            if found
            else "None of its figures has changed"
        )
    else:
        found = ()
        said = (
            "Lies and votes now leave out a fallback's, lies believed leave out listeners who knew the "
            "truth, and intervals allow for rare events that come in bursts"
        )
    caution = f"This run was begun by an earlier release. {said}."
    return replace(results, corrections=found, cautions=(*results.cautions, caution))


def _old_results(folder: Folder) -> _OldResults | None:
    kept = folder.path / KEPT
    if not (path := kept if kept.exists() else folder.path / "results.json").exists():
        return None
    try:
        old = TypeAdapter(_OldResults).validate_json(read_text(path, MAX_MANIFEST_BYTES))
    except ValidationError:
        return None
    if old.format != 1:
        return None
    path.replace(kept)
    return old


def _corrections(old: _OldResults, results: Results) -> Iterator[Correction]:
    for metric in results.metrics:
        for then, now in zip(old.arms, results.arms, strict=True):
            was, new = (
                amount(metric, arm.measures[metric.id].value) if metric.id in arm.measures else NOTHING
                for arm in (then, now)
            )
            if was not in (new, NOTHING):
                why = _REASONS.get(metric.id, _OWN_WORDS)
                yield Correction(figure=metric.title, arm=now.name, was=was, now=new, why=why)
    metric = results.metric()
    before = {(pair.arm, pair.against): pair.difference for pair in old.comparisons if pair.primary}
    for pair in results.primary:
        if earlier := before.get((pair.arm, pair.against)):
            was, new = change(metric, earlier), change(metric, pair.difference)
            if was != new:
                is_same = abs(earlier.value - pair.difference.value) < 1e-9
                why = _INTERVAL if is_same else _REASONS.get(metric.id, _OWN_WORDS)
                arms = f"{pair.arm} minus {pair.against}"
                yield Correction(
                    figure=f"the difference in {metric.title}", arm=arms, was=was, now=new, why=why
                )
