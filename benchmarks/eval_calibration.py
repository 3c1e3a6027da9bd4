"""Whether the 95% intervals of `llm-town eval` hold.

    python -m benchmarks.eval_calibration [--experiments N]

Each row is 1,000 experiments. For the first two, two identical arms of `bot:random` play 1,000 deals through
the engine, with independent luck, and each experiment takes its deals from those by lot. The others are drawn
at random, with deals that favour one side, votes that go together within a game, and rare events that come in
bursts. The seeds are fixed. The script fails unless every row misses 3% to 7% of the time, or less where
events are too few.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from llm_town.evaluation.stats import Sample, difference
from llm_town.players.bots import random_bot
from llm_town.rules.deal import deal
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.mafia import MAFIA
from llm_town.rules.rulebook import Setup

NAMES = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus")
POOL = 1000
SILENT = MAFIA.options.model_validate({"rounds": 0, "ending": "parity"})

Experiment = Callable[[np.random.Generator], list[Sample]]


def town_wins(setup: Setup, luck: str) -> bool:
    game = Game(setup)
    while game.pending:
        for question in list(game.pending.values()):
            dice = Dice(setup.seed, luck, question.id)
            game.answer(question, random_bot(game.view(question.seat), question, dice))
    return game.winner == "town"


def played(*, mafia: int, citizens: int) -> list[Sample]:
    """The town's wins in two identical arms."""
    counts, names = {"mafia": mafia, "citizen": citizens}, NAMES[: mafia + citizens]
    setups = [deal(MAFIA, counts, names, seed, SILENT) for seed in range(POOL)]
    return [np.array([(town_wins(setup, luck), 1) for setup in setups], dtype=float) for luck in "ab"]


def taken(rng: np.random.Generator, *, pool: list[Sample], deals: int) -> list[Sample]:
    some = rng.integers(POOL, size=deals)
    return [arm[some] for arm in pool]


def drawn(
    rng: np.random.Generator,
    *,
    rate: float,
    deals: int = 100,
    arms: int = 2,
    effect: float = 0,
    votes: int = 1,
) -> list[Sample]:
    """The last arm does better by `effect`. A game has up to `votes` outcomes, which share its own chance."""
    favour = rate * rng.uniform(0.5, 1.5, deals)
    samples = []
    for arm in range(arms):
        chance = favour + (effect if arm == arms - 1 else 0)
        cast = rng.integers(1, votes + 1, deals)
        hits = rng.binomial(cast, rng.beta(2 * chance, 2 * (1 - chance)))
        samples.append(np.column_stack((hits, cast)).astype(float))
    return samples


def bursts(
    rng: np.random.Generator, *, rates: tuple[float, float], deals: int, share: bool = True
) -> list[Sample]:
    """A game has 10 to 30 turns. In a few games, at each arm's rate, something happens in 60% of them."""
    samples = []
    for rate in rates:
        turns = rng.integers(10, 31, deals)
        hits = rng.binomial(turns, 0.6 * (rng.random(deals) < rate))
        samples.append(np.column_stack((hits, turns if share else np.ones(deals))).astype(float))
    return samples


def trial_run(
    experiment: Experiment, effect: float, experiments: int, *, share: bool = True
) -> tuple[float, float]:
    """How often an interval misses the true difference, and how often one leaves out zero."""
    rng, missed, found = np.random.default_rng(1), 0, 0
    for _ in range(experiments):
        pairs = list(combinations(experiment(rng), 2))
        gaps = [difference(later, earlier, share=share, family=len(pairs)) for earlier, later in pairs]
        found += any(gap.is_clear for gap in gaps)
        missed += any(gap.low is not None and not gap.low <= effect <= gap.high for gap in gaps)
    return missed / experiments, found / experiments


class Row(NamedTuple):
    title: str
    experiment: Experiment
    effect: float = 0
    """The true difference."""
    is_sparse: bool = False
    """An arm expects events in fewer than five games, so the interval may be wider than it need be."""
    share: bool = True


def rows() -> Iterator[Row]:
    for mafia, citizens, deals in ((1, 4, 50), (2, 5, 30)):
        first, second = pool = played(mafia=mafia, citizens=citizens)
        wins, gap = first[:, 0].mean(), (second - first)[:, 0].mean()
        experiment = partial(taken, pool=pool, deals=deals)
        yield Row(f"engine, {wins:.0%} wins, {deals} deals", experiment, gap, wins * deals < 5)
    yield Row("50% wins, 100 deals", partial(drawn, rate=0.5))
    yield Row("2% wins, 100 deals", partial(drawn, rate=0.02), is_sparse=True)
    yield Row("up to 30 votes a game, 40 deals", partial(drawn, rate=0.3, deals=40, votes=30))
    yield Row("five arms, any of ten pairs, 100 deals", partial(drawn, rate=0.5, arms=5))
    yield Row("35% against 50% wins, 300 deals", partial(drawn, rate=0.35, deals=300, effect=0.15), 0.15)
    for rates, deals in (((0, 0.05), 40), ((0.02, 0.08), 100), ((0.03, 0.08), 200), ((0.05, 0.05), 200)):
        title, gap = (
            f"bursts in {rates[0]:.0%} and {rates[1]:.0%} of {deals} deals",
            0.6 * (rates[1] - rates[0]),
        )
        experiment, is_sparse = partial(bursts, rates=rates, deals=deals), rates[0] * deals < 5
        yield Row(f"{title}, a share", experiment, gap, is_sparse)
        yield Row(f"{title}, a count", partial(experiment, share=False), 20 * gap, is_sparse, share=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--experiments", type=int, default=1000, help="for each row (1000)")
    args = parser.parse_args()
    failed = []
    for row in rows():
        missed, found = trial_run(row.experiment, row.effect, args.experiments, share=row.share)
        print(f"{row.title:46} misses the truth in {missed:5.1%}" + f", and leaves out zero in {found:.1%}")
        if not 0.03 * (not row.is_sparse) <= missed <= 0.07:
            failed.append(row.title)
    if failed:
        sys.exit(f"outside the target: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
