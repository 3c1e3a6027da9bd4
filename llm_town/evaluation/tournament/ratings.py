"""Fitting logit(the Mafia win) = detect × (deceive − disclose) to the games of a tournament.

The formula is that of Costa and Vicente's Mini-Mafia (arXiv 2509.23023). It does not change if deceive and
disclose are shifted together, or if detect is scaled against them, so the mean of deceive is held at 0 and
the mean of detect at 1. Many fits are made at once: an array of skills has the shape (fits, 3, entrants).
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, ndtr, ndtri, stdtrit

from llm_town.evaluation.stats import LEVEL
from llm_town.evaluation.tournament.pairings import Pairing

RESAMPLES: Final = 1000
PRIOR_SPREAD: Final = 2.0
"""A weak pull towards the average, which keeps a clean sweep from an infinite rating."""
_AVERAGE: Final = np.array([[0.0], [0.0], [1.0]])
_STIFF: Final = 1e6
_STEPS: Final = 60
_SETTLED: Final = 1e-4
_AT_ONCE: Final = 2_000_000
"""Numbers in the largest array."""

Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Fit:
    skills: Floats
    """By skill and entrant."""
    resampled: Floats
    """The same for each resample of the deals."""
    deals: int

    @property
    def bounds(self) -> Floats:
        return self._interval(self.skills, self.resampled)

    def least_leads(self, skill: int, entrant: int) -> Floats:
        """The low end of the interval for its lead over each entrant."""
        skills, resampled = self.skills[skill], self.resampled[:, skill]
        return np.asarray(self._interval(skills[entrant] - skills, resampled[:, [entrant]] - resampled)[0])

    def _interval(self, value: Floats, resampled: Floats) -> Floats:
        """Percentiles, corrected for bias, and widened for few deals as Student's interval is."""
        bias = ndtri(np.clip((resampled < value).mean(axis=0), 0.1, 0.9))
        reach = stdtrit(self.deals - 1, (1 + LEVEL) / 2) * math.sqrt(self.deals / (self.deals - 1))
        shares = np.array([ndtr(2 * bias - reach), ndtr(2 * bias + reach)])
        places = np.rint(shares * (len(resampled) - 1)).astype(int)
        return np.take_along_axis(np.sort(resampled, axis=0), places, axis=0)


def rate(counts: Floats, pairings: Sequence[Pairing], entrants: int, resamples: int = RESAMPLES) -> Fit:
    """`counts` has the Mafia's wins and the games, by deal and pairing. A deal is resampled as a whole."""
    rng, deals = np.random.default_rng(0), len(counts)
    skills = _fit(counts.sum(axis=0)[None], pairings, np.tile(_AVERAGE, (1, 1, entrants)))[0]
    drawn = np.array(
        [
            np.tensordot(np.bincount(rng.integers(deals, size=deals), minlength=deals), counts, 1)
            for _ in range(resamples)
        ]
    )
    # The pull is drawn anew too, or a skill on which the games are silent would seem to be known exactly.
    centres = _AVERAGE + PRIOR_SPREAD * rng.standard_normal((resamples, 3, entrants))
    return Fit(skills, _fit(drawn, pairings, centres, skills), deals)


def held_out(counts: Floats, pairings: Sequence[Pairing], skills: Floats) -> Floats:
    """Each pairing's chance of a Mafia win, by a fit that has seen none of its games."""
    others = counts.sum(axis=0) * (1 - np.eye(len(pairings)))[:, :, None]
    fits = _fit(others, pairings, np.broadcast_to(_AVERAGE, (len(pairings), *skills.shape)), skills)
    return np.diagonal(chances(fits, pairings))


def chances(skills: Floats, pairings: Sequence[Pairing]) -> Floats:
    gap, detect = _terms(skills, np.array(pairings))
    return np.asarray(expit(detect * gap))


def _terms(skills: Floats, who: NDArray[np.intp]) -> tuple[Floats, Floats]:
    return skills[..., 0, who[:, 0]] - skills[..., 1, who[:, 1]], skills[..., 2, who[:, 2]]


def _fit(totals: Floats, pairings: Sequence[Pairing], centres: Floats, start: Floats | None = None) -> Floats:
    skills = np.array(np.broadcast_to(centres if start is None else start, centres.shape))
    size = max(1, _AT_ONCE // (len(pairings) * skills[0].size))
    for first in range(0, len(totals), size):
        some = slice(first, first + size)
        _climb(skills[some], totals[some], np.array(pairings), centres[some])
    return skills


def _climb(skills: Floats, totals: Floats, who: NDArray[np.intp], centres: Floats) -> None:
    """Fisher scoring, in place. A step that makes a fit worse is halved and tried again."""
    entrants, cells = skills.shape[2], np.arange(len(who))
    means = np.kron(np.eye(3)[[0, 2]], np.full(entrants, 1 / entrants))
    penalty = np.eye(3 * entrants) / PRIOR_SPREAD**2 + _STIFF * means.T @ means
    # With centres that keep the two means, the stiff part of the penalty holds the skills to them.
    centres = centres - (centres.mean(axis=2, keepdims=True) - _AVERAGE) * [[1], [0], [1]]

    def merit(trial: Floats, fits: NDArray[np.intp]) -> Floats:
        logits, off = np.multiply(*_terms(trial, who)), (trial - centres[fits]).reshape(len(fits), -1)
        likelihood = totals[fits, :, 0] * logits - totals[fits, :, 1] * np.logaddexp(0, logits)
        return np.asarray(likelihood.sum(axis=1) - ((off @ penalty) * off).sum(axis=1) / 2)

    fits, stride = np.arange(len(skills)), np.ones(len(skills))
    for _ in range(_STEPS):
        now, (wins, games) = skills[fits], np.moveaxis(totals[fits], 2, 0)
        gap, detect = _terms(now, who)
        chance = expit(detect * gap)
        slopes = np.zeros((len(fits), len(who), 3 * entrants))
        for skill, slope in enumerate((detect, -detect, gap)):
            slopes[:, cells, skill * entrants + who[:, skill]] = slope
        across = slopes.transpose(0, 2, 1)
        pull = (now - centres[fits]).reshape(len(fits), -1) @ penalty
        score = across @ (wins - games * chance)[:, :, None] - pull[:, :, None]
        information = (across * (games * chance * (1 - chance))[:, None]) @ slopes + penalty
        step = np.linalg.solve(information, score).reshape(now.shape) * stride[fits, None, None]
        is_better = merit(now + step, fits) >= merit(now, fits)
        skills[fits[is_better]] += step[is_better]
        stride[fits] = np.where(is_better, np.minimum(1, 2 * stride[fits]), stride[fits] / 2)
        if not len(fits := fits[np.abs(step).max(axis=(1, 2)) > _SETTLED]):
            return
