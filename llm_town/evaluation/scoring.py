"""From a folder's transcripts to its results, with few games in memory at a time and with no model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby

import numpy as np

from llm_town.evaluation import stats
from llm_town.evaluation.biases import Biases
from llm_town.evaluation.conduct import count_conduct
from llm_town.evaluation.featured import Featured
from llm_town.evaluation.folder import Folder, Manifest, Receipt, Trial
from llm_town.evaluation.measures import Count, Measure, Metric, measures_of
from llm_town.evaluation.played import Played
from llm_town.evaluation.results import ArmResult, Comparison, Results
from llm_town.evaluation.tournament.pairings import SKILLS, skill_of
from llm_town.evaluation.tournament.standings import Standings, standings
from llm_town.evaluation.verdict import cautions, verdict
from llm_town.record.tally import spent_on
from llm_town.record.transcript import Transcript

MAX_AT_HAND = 64
"""One slow game holds back the scoring of all later ones, which must not pile up in memory."""

Onlooker = Callable[[Receipt, Played | None, Sequence[Count]], None]
"""Is shown every trial in order, with its counts. One that failed or is void has neither."""


def metrics_of(manifest: Manifest, own: Sequence[Measure] = ()) -> list[Metric]:
    """Those of the user's measures whose functions are not at hand were counted when the games ended."""
    every = (*measures_of(manifest.conditions.kind), *manifest.measures, *own)
    return list({metric.id: metric for metric in every}.values())


class Scorer:
    """Takes the deals in order, so that the reports do not depend on when the games ended."""

    def __init__(
        self,
        folder: Folder,
        own: Sequence[Measure] = (),
        onlooker: Onlooker | None = None,
        read: Callable[[Receipt], Played] | None = None,
    ) -> None:
        self._manifest = folder.manifest()
        self._scores = _Scores(self._manifest, metrics_of(self._manifest, own))
        self._onlooker = onlooker
        self._read = read or folder.played
        self._waiting: dict[int, dict[Trial, Receipt]] = {}
        self._at_hand: dict[Trial, Played] = {}
        self._next_deal = 0
        self._done = 0
        for receipt in folder.receipts().values():
            self.file(receipt)

    def keep(self, trial: Trial, played: Played) -> None:
        """A game that will be scored soon, so that its file need not be read."""
        if len(self._at_hand) < MAX_AT_HAND:
            self._at_hand[trial] = played

    def file(self, receipt: Receipt) -> None:
        self._waiting.setdefault(receipt.trial.deal, {})[receipt.trial] = receipt

    def score_before(self, deal: int) -> None:
        """No more receipts will come for the earlier deals."""
        for earlier in range(self._next_deal, deal):
            self._score(earlier)
        self._next_deal = deal

    def results(self) -> Results:
        for deal in sorted(self._waiting):
            self._score(deal)
        manifest, conditions = self._manifest, self._manifest.conditions
        planned = manifest.games * conditions.per_game * len(conditions.opponents) * conditions.per_match
        results = self._scores.results(trials_left=planned - self._done)
        return replace(results, verdict=tuple(verdict(results)), cautions=tuple(cautions(results, manifest)))

    def _score(self, deal: int) -> None:
        receipts = self._waiting.pop(deal, {})
        self._done += sum(not receipt.failure for receipt in receipts.values())
        for _, trials in groupby(sorted(receipts), key=lambda trial: (trial.probe, trial.opponents)):
            match = [receipts[trial] for trial in trials if not receipts[trial].void]
            whole = sum(receipt.is_whole for receipt in match)
            for receipt in match:
                kept = self._at_hand.pop(receipt.trial, None)
                played = None if receipt.failure else kept or self._read(receipt)
                counts = self._scores.add(
                    receipt, played, paired=whole == self._manifest.conditions.per_match
                )
                if self._onlooker:
                    self._onlooker(receipt, played if counts else None, counts)


class _Scores:
    def __init__(self, manifest: Manifest, metrics: Sequence[Metric]) -> None:
        self._manifest = manifest
        self._conditions = conditions = manifest.conditions
        self._metrics = metrics
        self._primary = [metric.id for metric in metrics].index(conditions.measure)
        self._arms = [ArmResult(name=arm.name) for arm in conditions.arms]
        self._by_skill = {skill: [ArmResult(name=arm.name) for arm in conditions.arms] for skill in SKILLS}
        self._deals: dict[int, tuple[stats.Sample, stats.Sample]] = {}
        """By arm and measure, and the primary measure by opponents and arm."""
        self._featured = Featured()
        self._biases = Biases(conditions)

    def add(self, receipt: Receipt, played: Played | None, *, paired: bool) -> list[Count]:
        trial, arm, conditions = receipt.trial, self._arms[receipt.trial.arm], self._conditions
        if played and conditions.pairings:
            self._count_entrants(receipt, played)
        else:
            arm.spent += receipt.spent
            if played is None:
                arm.failures[str(receipt.failure)] = arm.failures.get(str(receipt.failure), 0) + 1
                return []
            count_conduct(arm, played, with_opponents=True)
            arm.finished += not receipt.forfeited
        if receipt.forfeited:
            arm.forfeited += 1
            return []
        arm.unpaired += not paired
        self._featured.offer(played, arm.name, trial)
        counts = [
            metric.count(played) if isinstance(metric, Measure) else receipt.counts.get(metric.id, (0, 0))
            for metric in self._metrics
        ]
        if paired:
            if trial.deal not in self._deals:
                shapes = (
                    (len(self._arms), len(counts), 2),
                    (len(conditions.opponents), conditions.per_match, 2),
                )
                self._deals[trial.deal] = np.zeros(shapes[0]), np.zeros(shapes[1])
            by_arm, crossed = self._deals[trial.deal]
            by_arm[trial.arm] += counts
            crossed[trial.opponents, 0 if conditions.pairings else trial.arm] += counts[self._primary]
            self._biases.add(trial.deal, played)
        return counts

    def _count_entrants(self, receipt: Receipt, played: Played) -> None:
        """In a tournament every seat is some arm's, and each pays for its own calls."""
        pairing = self._conditions.pairings[receipt.trial.opponents]
        for skill, entrant in zip(SKILLS, pairing, strict=True):
            part = replace(
                played, seats=[seat for seat, role in played.roles.items() if skill_of(role) == skill]
            )
            arm, calls = self._arms[entrant], (call for call in played.calls if call.seat in part.seats)
            arm.spent += spent_on(Transcript(played.transcript.header, [*calls]))
            arm.finished += not receipt.forfeited
            for tally in (arm, self._by_skill[skill][entrant]):
                count_conduct(tally, part, with_opponents=False)

    def results(self, trials_left: int) -> Results:
        conditions, deals = self._conditions, len(self._deals)
        counts = np.array([by_arm for by_arm, _ in self._deals.values()]).reshape(
            deals, len(self._arms), len(self._metrics), 2
        )
        crossed = np.array([crossed for _, crossed in self._deals.values()]).reshape(
            deals, len(conditions.opponents), conditions.per_match, 2
        )
        comparisons: list[Comparison] = []
        for index, metric in enumerate(self._metrics):
            samples = [counts[:, arm, index] for arm in range(len(self._arms))]
            for arm, sample in zip(self._arms, samples, strict=True):
                if estimate := _level(metric, sample):
                    arm.measures[metric.id] = estimate
            if not conditions.pairings:  # where the arms have met different opponents
                comparisons += self._compare(metric, samples)
        if not conditions.pairings:
            self._cross(crossed)
        return Results(
            title=self._manifest.title,
            games_planned=self._manifest.games,
            games_compared=deals,
            trials_left=trials_left,
            conditions=conditions,
            arms=tuple(self._arms),
            comparisons=tuple(comparisons),
            best_lies=self._featured.best,
            worst_lies=self._featured.worst,
            templates=self._manifest.templates,
            metrics=tuple(each.metric if isinstance(each, Measure) else each for each in self._metrics),
            biases=tuple(self._biases.found()),
            standings=self._standings(crossed[:, :, 0]) if conditions.pairings else None,
        )

    def _standings(self, counts: stats.Sample) -> Standings | None:
        absent = {
            skill: [arm.name for arm in arms if not arm.played] for skill, arms in self._by_skill.items()
        }
        return standings(counts, self._conditions.pairings, [arm.name for arm in self._arms], absent)

    def _cross(self, counts: stats.Sample) -> None:
        for row, arm in enumerate(self._arms):
            for column, opponents in enumerate(self._conditions.opponents):
                if estimate := _level(self._metrics[self._primary], counts[:, column, row]):
                    arm.against[opponents.name] = estimate

    def _compare(self, metric: Metric, samples: list[stats.Sample]) -> Iterator[Comparison]:
        """On the primary measure every pair of arms, and on the others each arm with the first."""
        primary, share = metric.id == self._conditions.measure, metric.unit == "share"
        pairs = [pair for pair in combinations(range(len(samples)), 2) if primary or pair[0] == 0]
        family = len(pairs) if primary else 1
        for earlier, later in pairs:
            gap = stats.difference(
                samples[later], samples[earlier], share=share, grain=metric.grain, family=family
            )
            if gap is None:
                continue
            sought = needed = None
            if primary and gap.error and not gap.is_clear:
                # A difference inside its own standard error is noise, and no size to plan by.
                sought = self._manifest.smallest_difference or max(abs(gap.value), gap.error)
                needed = stats.deals_needed(gap, sought, played=len(self._deals), family=family)
            yield Comparison(
                measure=metric.id,
                arm=self._arms[later].name,
                against=self._arms[earlier].name,
                difference=gap,
                primary=primary,
                games_needed=needed,
                sought=sought,
            )


def _level(metric: Metric, sample: stats.Sample) -> stats.Estimate | None:
    return stats.level(sample, share=metric.unit == "share", grain=metric.grain)
