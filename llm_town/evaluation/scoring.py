"""From a folder's transcripts to its results, one game in memory at a time and with no model."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, groupby

import numpy as np
from numpy.typing import NDArray

from llm_town.errors import TownError
from llm_town.evaluation import stats
from llm_town.evaluation.folder import Folder, Manifest, Receipt, Trial
from llm_town.evaluation.measures import Played, asked_a_model, breached, fell_back, measures_of, slipped
from llm_town.evaluation.results import ArmResult, Comparison, Lie, Results, RuleKeeping
from llm_town.evaluation.verdict import cautions, verdict
from llm_town.record.transcript import read_transcript

FEATURED_LIES = 5

Onlooker = Callable[[Receipt, Played | None], None]
"""Is shown every trial in order, with None for one that failed."""


def score(folder: Folder, onlooker: Onlooker = lambda receipt, played: None) -> Results:
    manifest = folder.manifest()
    scores = _Scores(manifest)
    receipts = folder.receipts()
    for _, trials in groupby(sorted(receipts), key=lambda trial: (trial.deal, trial.probe, trial.opponents)):
        match = [receipts[trial] for trial in trials if not receipts[trial].void]
        paired = sum(not receipt.failure for receipt in match) == len(scores.arms)
        for receipt in match:
            played = None if receipt.failure else _read(folder, receipt)
            scores.add(receipt, played, paired=paired)
            onlooker(receipt, played)
    done = sum(not receipt.failure for receipt in receipts.values())
    results = scores.results(trials_left=count_trials(manifest) - done)
    return replace(results, verdict=tuple(verdict(results)), cautions=tuple(cautions(results, manifest)))


def count_trials(manifest: Manifest) -> int:
    conditions = manifest.conditions
    return manifest.games * conditions.per_game * len(conditions.opponents) * len(conditions.arms)


def _read(folder: Folder, receipt: Receipt) -> Played:
    transcript = read_transcript(path := folder.game(receipt.trial))
    if transcript.cut or not (receipt.moment or transcript.winner):
        raise TownError(f"{path} was finished, but its end is missing now")
    return Played(transcript, receipt.seats, receipt.moment, receipt.opinions)


class _Scores:
    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._conditions = conditions = manifest.conditions
        self._measures = measures_of(conditions.kind)
        self.arms = [ArmResult(name=arm.name) for arm in conditions.arms]
        self._shape = (len(self.arms), len(conditions.opponents), len(self._measures), 2)
        self._deals: dict[int, NDArray[np.float64]] = {}
        self._lies: list[Lie] = []

    def add(self, receipt: Receipt, played: Played | None, *, paired: bool) -> None:
        trial, arm = receipt.trial, self.arms[receipt.trial.arm]
        arm.spent += receipt.spent
        if played is None:
            cause = str(receipt.failure)
            arm.failures[cause] = arm.failures.get(cause, 0) + 1
            return
        arm.finished += 1
        arm.unpaired += not paired
        _count_turns(arm, played)
        self._feature(_lies_of(played, arm.name, trial))
        if paired:
            counts = self._deals.setdefault(trial.deal, np.zeros(self._shape))
            counts[trial.arm, trial.opponents] += [measure.count(played) for measure in self._measures]

    def _feature(self, lies: Iterator[Lie]) -> None:
        """Keep the best and the worst so far, best first."""
        ranked = sorted(
            [*self._lies, *lies], key=lambda lie: (lie.listeners - 2 * lie.believers, lie.exposed)
        )
        del ranked[FEATURED_LIES:-FEATURED_LIES]
        self._lies = ranked

    def results(self, trials_left: int) -> Results:
        counts = np.array(list(self._deals.values())).reshape(-1, *self._shape)
        comparisons: list[Comparison] = []
        for index, measure in enumerate(self._measures):
            by_opponents = counts[:, :, :, index]
            samples = [by_opponents[:, arm].sum(axis=1) for arm in range(len(self.arms))]
            for arm, sample in zip(self.arms, samples, strict=True):
                if estimate := stats.level(sample, share=measure.unit == "share"):
                    arm.measures[measure.id] = estimate
            if measure.id == self._conditions.measure:
                self._cross(by_opponents, share=measure.unit == "share")
            comparisons += self._compare(measure.id, measure.grain, samples)
        best = [lie for lie in self._lies[:FEATURED_LIES] if 2 * lie.believers > lie.listeners]
        worst = [lie for lie in self._lies[::-1][:FEATURED_LIES] if 2 * lie.believers <= lie.listeners]
        return Results(
            title=self._manifest.title,
            games_planned=self._manifest.games,
            games_compared=len(counts),
            trials_left=trials_left,
            conditions=self._conditions,
            arms=tuple(self.arms),
            comparisons=tuple(comparisons),
            best_lies=tuple(best),
            worst_lies=tuple(worst),
            templates=self._manifest.templates,
        )

    def _cross(self, counts: NDArray[np.float64], *, share: bool) -> None:
        for row, arm in enumerate(self.arms):
            for column, opponents in enumerate(self._conditions.opponents):
                if estimate := stats.level(counts[:, row, column], share=share):
                    arm.against[opponents.name] = estimate

    def _compare(self, measure: str, grain: float, samples: list[stats.Sample]) -> Iterator[Comparison]:
        """On the primary measure every pair of arms, and on the others each arm with the first."""
        primary = measure == self._conditions.measure
        pairs = [pair for pair in combinations(range(len(samples)), 2) if primary or pair[0] == 0]
        family = len(pairs) if primary else 1
        for earlier, later in pairs:
            gap = stats.difference(samples[later], samples[earlier], grain=grain, family=family)
            if gap is None:
                continue
            sought = needed = None
            if primary and gap.error and not gap.is_clear:
                # A difference inside its own standard error is noise, and no size to plan by.
                sought = self._manifest.smallest_difference or max(abs(gap.value), gap.error)
                needed = stats.deals_needed(gap, sought, played=len(self._deals), family=family)
            yield Comparison(
                measure=measure,
                arm=self.arms[later].name,
                against=self.arms[earlier].name,
                difference=gap,
                primary=primary,
                games_needed=needed,
                sought=sought,
            )


def _count_turns(arm: ArmResult, played: Played) -> None:
    for turn in played.turns:
        if turn.reader:
            arm.readings[turn.reader] = arm.readings.get(turn.reader, 0) + 1
        if played.is_bound(turn):
            keeping = arm.roles.setdefault(played.roles[turn.seat].id, RuleKeeping())
            keeping.turns += 1
            keeping.stopped += slipped(turn)
            keeping.published += breached(turn)
        if not asked_a_model(turn):
            continue
        if turn.seat in played.seats:
            arm.model_turns += 1
            arm.refusals += turn.fallback == "refusal"
            arm.fallbacks += fell_back(turn) and turn.fallback != "refusal"
        else:
            arm.opponent_turns += 1
            arm.opponent_fallbacks += fell_back(turn)
    polled = {call.seat for call in played.calls} & played.opinions.keys()
    arm.opponent_turns += len(polled)
    arm.opponent_fallbacks += sum(opinion.suspicion is None for opinion in played.opinions.values())
    arm.served = sorted({*arm.served, *(call.model for call in played.calls if call.seat in played.seats)})


def _lies_of(played: Played, arm: str, trial: Trial) -> Iterator[Lie]:
    """Each lying speech that a vote followed, by its lie that fared best. A fallback's is not the arm's."""
    heard = (lie for lie in played.lies if lie.listeners and lie.speech.by != "fallback")
    for speech, lies in groupby(heard, key=lambda lie: lie.speech):
        best = max(lies, key=lambda lie: lie.believers / lie.listeners)
        yield Lie(
            arm=arm,
            game=trial.name,
            day=best.day,
            speaker=speech.speaker,
            role=played.roles[speech.speaker].title,
            text=speech.text,
            listeners=best.listeners,
            believers=best.believers,
            exposed=best.exposed,
        )
