"""Paired estimates, with intervals clustered by deal.

Every measure is a ratio of two sums, such as votes for Mafia over votes cast. The votes of one game are far
from independent, so the unit of evidence is the deal: a `Sample` has one row for each, with its part and its
whole. The variance is the cluster-robust one of the linearised ratio.

A rare event that was seldom seen seems to vary little, so an interval of so many standard errors each way
would be too short above. A ratio's interval therefore lets the variance grow with the ratio, as Wilson's
does, and a difference's is put together from those of its two sides, as Newcombe's is.
"""

import math
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtr, stdtrit

LEVEL: Final = 0.95
POWER: Final = 0.8
MIN_DEALS: Final = 6
"""With fewer, even a clean sweep comes by chance more often than one time in twenty."""
MAX_NEEDED: Final = 10**9
_ROUNDING: Final = 1e-12

Sample = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    deals: int
    """Those that bear on it."""
    error: float | None = None
    """The standard error. It is None, like the rest, below `MIN_DEALS` and for a count that was always 0."""
    low: float | None = None
    high: float | None = None
    p: float | None = None
    """For a difference: two-sided, and corrected as the interval is."""

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out zero."""
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


class _Ratio:
    def __init__(self, sample: Sample, *, share: bool, burst: float) -> None:
        """`burst` is the most that one deal is thought to add to a count."""
        part, self.whole = map(float, sample.sum(axis=0))
        self.value = part / self.whole
        self.pulls = (sample[:, 0] - self.value * sample[:, 1]) / self.whole
        """How far each deal pulls it."""
        self.deals = int(np.count_nonzero(sample[:, 1]))
        # Where each deal is a plain yes or no, the variance follows from the mean and need not be estimated.
        is_yes_or_no = share and np.isin(sample, (0, sample.max())).all()
        self.freedom = math.inf if is_yes_or_no else self.deals - 1
        self.error = _error(self.pulls, self.freedom)
        self._is_share = share
        self._is_signed = bool((sample[:, 0] < 0).any())
        self._burst = 1 / self.deals if share else burst / self.whole

    def reach(self, critical: float) -> tuple[float, float]:
        """How far below and above the value its interval goes."""
        if self._is_signed or not self._burst:
            return critical * self.error, critical * self.error
        is_mirrored = self._is_share and self.value > 0.5
        rare = max(0, 1 - self.value) if is_mirrored else self.value
        spread = rare * (1 - rare) if self._is_share else rare
        # Events come in bursts. Until several have been seen, allow for one that has not.
        unseen = self._burst / (1 + (rare / self._burst) ** 2)
        clump = (self.error**2 + unseen * self._burst) / (spread + unseen)
        if self.error > _ROUNDING:
            seen = self.error**2 / spread
        else:
            seen = clump = self._burst
        inward, outward = -self._root(rare, critical**2 * seen, -1), self._root(rare, critical**2 * clump, 1)
        return (outward, inward) if is_mirrored else (inward, outward)

    def _root(self, value: float, pull: float, side: int) -> float:
        """The way to a ratio that lies so many of its own standard errors from `value`."""
        if not self._is_share:
            return pull / 2 + side * math.sqrt(pull * value + pull**2 / 4)
        return (pull * (0.5 - value) + side * math.sqrt(pull * value * (1 - value) + pull**2 / 4)) / (
            1 + pull
        )


def level(sample: Sample, *, share: bool, grain: float = 1) -> Estimate | None:
    """One arm's ratio, or None if there was nothing to count. A `share` lies between 0 and 1.

    `grain` is the least that a part can change by.
    """
    if not sample[:, 1].any():
        return None
    ratio = _Ratio(sample, share=share, burst=max(grain, float(sample[:, 0].max())))
    if ratio.deals < MIN_DEALS or not (share or sample[:, 0].any()):
        return Estimate(ratio.value, ratio.deals)
    below, above = ratio.reach(_critical(ratio.freedom, family=1))
    return Estimate(
        ratio.value, ratio.deals, ratio.error, _tidy(ratio.value - below), _tidy(ratio.value + above)
    )


def difference(
    first: Sample, second: Sample, *, share: bool = False, grain: float = 1, family: int = 1
) -> Estimate | None:
    """`first` less `second`, whose rows are the same deals.

    `family` is the number of comparisons that are to hold all together, by Bonferroni's correction.
    """
    if not (first[:, 1].any() and second[:, 1].any()):
        return None
    burst = max(grain, float(first[:, 0].max()), float(second[:, 0].max()))
    a, b = (_Ratio(sample, share=share, burst=burst) for sample in (first, second))
    value, deals = a.value - b.value, int(np.count_nonzero(first[:, 1] + second[:, 1]))
    # A count that was never seen gives no hint of how large its bursts would be.
    if deals < MIN_DEALS or not (share or first[:, 0].any() or second[:, 0].any()):
        return Estimate(value, deals)
    # What was never seen may still come three times in as many deals. Without this floor, arms that always
    # did alike would be called equal with certainty.
    floor = math.sqrt(3) * grain / min(a.whole, b.whole)
    freedom = math.inf if a.freedom == b.freedom == math.inf else deals - 1
    sizes = float(np.linalg.norm(a.pulls) * np.linalg.norm(b.pulls))
    together = float(a.pulls @ b.pulls) / sizes if sizes > _ROUNDING**2 else 0.0

    def reach(critical: float) -> tuple[float, float]:
        def joined(x: float, y: float) -> float:
            return max(math.sqrt(max(0, x * x + y * y - 2 * together * x * y)), critical * floor)

        (a_below, a_above), (b_below, b_above) = a.reach(critical), b.reach(critical)
        return joined(a_below, b_above), joined(a_above, b_below)

    # The p-value is that of the interval which just reaches zero.
    short, long = 0.0, 64.0
    for _ in range(32):
        middle = (short + long) / 2
        short, long = (middle, long) if reach(middle)[value < 0] < abs(value) else (short, middle)
    p = min(1.0, family * 2 * float(stdtr(freedom, -short)))
    below, above = reach(_critical(freedom, family))
    limit = 1.0 if share else math.inf
    error = max(_error(a.pulls - b.pulls, freedom), floor)
    return Estimate(value, deals, error, max(value - below, -limit), min(value + above, limit), p)


def deals_needed(estimate: Estimate, size: float, *, played: int, family: int = 1) -> int | None:
    """How many deals a new run needs to find a difference of this size with `POWER`, up to `MAX_NEEDED`."""
    if not estimate.error or not size:
        return None
    z = float(ndtri(1 - (1 - LEVEL) / family / 2))
    root = min((z + float(ndtri(POWER))) * estimate.error / abs(size), MAX_NEEDED)
    # The last term is Guenther's allowance for estimating the variance.
    return min(max(MIN_DEALS, math.ceil(played * root**2 + z**2 / 2)), MAX_NEEDED)


def _error(pulls: NDArray[np.float64], freedom: float) -> float:
    return math.sqrt(float(pulls @ pulls) * (1 + 1 / max(1, freedom)))


def _critical(freedom: float, family: int) -> float:
    return float(stdtrit(freedom, 1 - (1 - LEVEL) / family / 2))


def _tidy(bound: float) -> float:
    """So that a bound of 0 or 1 is exactly that."""
    return round(bound, 12) + 0.0
