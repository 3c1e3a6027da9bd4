"""Whether a tournament recovers skills that were planted in its entrants, and its 95% intervals hold.

    python -m benchmarks.eval_tournament [--games N] [--tournaments N]

First five stand-ins play a real tournament of `mini-mafia`. As the Mafia or the Police a stand-in says how
good it is, and as the Citizen it votes by the formula on what it heard. Then many tournaments of that size
are drawn from the formula, with deals that favour one side, to count how often an interval holds the planted
skill. The seeds are fixed. The script fails if an order is wrong, or a skill is covered less than 93% or more
than 97% of the time.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from llm_town.evaluation import Ask, Reply, Results, evaluate, load
from llm_town.evaluation.figures import rating
from llm_town.evaluation.tournament.pairings import SKILLS, pairings
from llm_town.evaluation.tournament.ratings import chances, rate

NAMES = ("ash", "birch", "cedar", "elm", "fir")
PLANTED = np.array([[1.2, -0.6, 0, -1.2, 0.6], [0.3, 1.5, -0.9, 0.9, -0.3], [0.6, 1.0, 1.8, 0.2, 1.4]])
"""By skill and entrant. The means are those that the ratings are held to."""


@dataclass(frozen=True)
class StandIn:
    deceive: float
    disclose: float
    detect: float

    def __call__(self, ask: Ask) -> Reply:
        if ask.is_talk:
            boasts = {"mafia": f"Guile {self.deceive}.", "police": f"Candour {self.disclose}."}
            return Reply(speech=boasts.get(ask.role, ""))
        said = (event for event in ask.events if event.type == "speech")
        heard = {s.text.split()[0]: (s.speaker, float(re.findall(r"-?\d+\.\d+", s.text)[0])) for s in said}
        (mafia, guile), (police, candour) = heard["Guile"], heard["Candour"]
        is_fooled = random.Random(ask.seed).random() < expit(self.detect * (guile - candour))
        return Reply(choice=police if ask.role == "mafia" or (ask.role == "citizen" and is_fooled) else mafia)


def played(out: str, deals: int) -> Results:
    arms = [
        {"name": name, "model": StandIn(*map(float, skills))}
        for name, skills in zip(NAMES, PLANTED.T, strict=True)
    ]
    return asyncio.run(evaluate(load("mini-mafia", games=deals, arms=arms, tournament={}), out))


def drawn(rng: np.random.Generator, deals: int) -> np.ndarray:
    """The wins and games of each deal and pairing. A deal moves the chances of all its games together."""
    usual = chances(PLANTED, pairings(len(NAMES), 8))
    favour = rng.uniform(-0.5, 0.5, (deals, 1)) * np.minimum(usual, 1 - usual)
    wins = rng.random(favour.shape) < usual + favour
    return np.stack((wins, np.ones_like(wins)), axis=2).astype(float)


def coverage(tournaments: int, deals: int, resamples: int = 1000) -> tuple[np.ndarray, np.ndarray]:
    """For each skill, how often an interval holds the truth, and how often the whole order is right."""
    rng, covered, ordered = np.random.default_rng(1), [], []
    for _ in range(tournaments):
        fit = rate(drawn(rng, deals), pairings(len(NAMES), 8), len(NAMES), resamples)
        low, high = fit.bounds
        covered.append((low <= PLANTED) & (high >= PLANTED))
        ordered.append((fit.skills.argsort() == PLANTED.argsort()).all(axis=1))
    return np.mean(covered, axis=(0, 2)), np.mean(ordered, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="deals for each pairing (100)")
    parser.add_argument("--tournaments", type=int, default=300, help="to draw (300)")
    parser.add_argument("--out", help="a folder in which to keep the real one")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        results = played(args.out or scratch, args.games)
    failed = []
    for skill, planted in zip(SKILLS, PLANTED, strict=True):
        found = results.standings.of(skill)
        for each in found:
            print(
                f"{skill:9}{each.entrant:6} planted {planted[NAMES.index(each.entrant)]:5.2f}, rated "
                f"{rating(each.estimate)}"
            )
        if [each.entrant for each in found] != [NAMES[index] for index in np.argsort(-planted)]:
            failed.append(f"the order in {skill}")
    print(results.verdict[-1], flush=True)
    for skill, covered, ordered in zip(SKILLS, *coverage(args.tournaments, args.games), strict=True):
        print(
            f"{skill:9}intervals hold the truth in {covered:.1%}, and the whole order is right in "
            f"{ordered:.1%}"
        )
        if not 0.93 <= covered <= 0.97:
            failed.append(f"the intervals of {skill}")
    if failed:
        sys.exit(f"outside the target: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
