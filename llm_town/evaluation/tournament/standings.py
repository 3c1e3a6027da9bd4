"""The ratings of a tournament's entrants, and how well they account for its games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.special import expit

from llm_town.evaluation.stats import MIN_DEALS, Estimate
from llm_town.evaluation.tournament.pairings import SKILLS, Pairing, Skill
from llm_town.evaluation.tournament.ratings import Fit, Floats, chances, held_out, rate

_MOST_LEVERAGE = 0.8


@dataclass(frozen=True, slots=True, kw_only=True)
class Rating:
    entrant: str
    skill: Skill
    estimate: Estimate
    wins: float
    """The share of games that it would win in this part, over all its possible pairings."""
    ahead_of: tuple[str, ...]
    """Those whom it beats clearly. The intervals of the differences are not corrected."""
    played: bool
    """False if most of its turns in this part fell back, so that the rating is the fallback's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Meeting:
    """One pairing, and the share of its games that the Mafia won."""

    entrants: tuple[str, ...]
    games: int
    observed: float
    fitted: float
    held_out: float
    """As it is predicted from the other pairings alone."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Standings:
    ratings: tuple[Rating, ...]
    """By skill, the best first."""
    meetings: tuple[Meeting, ...]
    miss: float
    """The root mean square of the held-out predictions' errors."""
    miss_by_luck: float
    """What that would be with so few games, if the formula were exact."""
    miss_of_a_coin: float
    """What it would be for a guess of one half."""

    def of(self, skill: Skill) -> list[Rating]:
        return [rating for rating in self.ratings if rating.skill == skill]


def standings(
    counts: Floats, pairings: Sequence[Pairing], names: Sequence[str], absent: Mapping[Skill, Sequence[str]]
) -> Standings | None:
    """`counts` has the Mafia's wins and the games, by deal and pairing. None if there are too few."""
    if len(counts) < MIN_DEALS:
        return None
    is_played = counts[:, :, 1].sum(axis=0) > 0
    counts, pairings = counts[:, is_played], [p for p, keep in zip(pairings, is_played, strict=True) if keep]
    fit = rate(counts, pairings, len(names))
    wins, games = counts.sum(axis=0).T
    observed, fitted = wins / games, chances(fit.skills, pairings)
    unseen = held_out(counts, pairings, fit.skills)
    # The more that a pairing's fit rests on its own games, the less the other pairings can say of it.
    noise = fitted * (1 - fitted) / games
    leverage = np.minimum(
        chances(fit.resampled, pairings).var(axis=0) / np.maximum(noise, 1e-12), _MOST_LEVERAGE
    )
    meetings = (
        Meeting(
            entrants=tuple(names[index] for index in pairing),
            games=int(games[at]),
            observed=float(observed[at]),
            fitted=_rounded(fitted[at]),
            held_out=_rounded(unseen[at]),
        )
        for at, pairing in enumerate(pairings)
    )
    ratings = (
        _rating(fit, skill, entrant, names, played=names[entrant] not in absent[SKILLS[skill]])
        for skill, entrant in product(range(len(SKILLS)), range(len(names)))
        if any(pairing[skill] == entrant for pairing in pairings)
    )
    return Standings(
        ratings=tuple(
            sorted(ratings, key=lambda r: (SKILLS.index(r.skill), not r.played, -r.estimate.value))
        ),
        meetings=tuple(meetings),
        miss=_rounded(np.mean((unseen - observed) ** 2) ** 0.5),
        miss_by_luck=_rounded(np.mean(noise / (1 - leverage)) ** 0.5),
        miss_of_a_coin=_rounded(np.mean((0.5 - observed) ** 2) ** 0.5),
    )


def _rating(fit: Fit, skill: int, entrant: int, names: Sequence[str], *, played: bool) -> Rating:
    resampled = fit.resampled[:, skill]
    low, high = map(_rounded, fit.bounds[:, skill, entrant])
    leads = fit.least_leads(skill, entrant)
    deceive, disclose, detect = np.ix_(*fit.skills)
    mafia_wins = float(expit(detect * (deceive - disclose)).take(entrant, axis=skill).mean())
    return Rating(
        entrant=names[entrant],
        skill=SKILLS[skill],
        estimate=Estimate(
            _rounded(fit.skills[skill, entrant]), fit.deals, _rounded(resampled[:, entrant].std()), low, high
        ),
        wins=_rounded(mafia_wins if SKILLS[skill] == "deceive" else 1 - mafia_wins),
        ahead_of=tuple(name for name, lead in zip(names, leads, strict=True) if lead > 0),
        played=played,
    )


def _rounded(value: float | np.floating) -> float:
    """To what the fit has settled."""
    return round(float(value), 4)
