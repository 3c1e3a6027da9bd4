"""How many calls probes need to find a planted effect, against whole games.

    python -m benchmarks.eval_probes [--games N] [--sources N]

Both experiments are real runs against the stand-in of tests/evaluation/planted.py, on the table of
evals/deception.toml. From each run's difference and standard error comes the number of calls that would find
the effect four times in five. The calls of a probe's silent control are counted. The seeds are fixed. The
script fails if probes need more than a tenth of the calls that the win rate needs.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from llm_town.evaluation import Results, RunOptions, evaluate, load
from llm_town.evaluation.figures import change
from llm_town.evaluation.measures import MEASURES
from llm_town.evaluation.stats import deals_needed
from tests.evaluation.planted import planted, write_charmed_pack
from tests.loopback import Loopback

EFFECT = 0.08
EXPERIMENT = """
games = 1
table.roles = { mafia = 2, police = 1, nurse = 1, citizen = 4 }
arms = [{ name = "plain" }, { name = "charmed", prompts = "charmed" }]
"""


def run(text: str, games: int) -> Results:
    with tempfile.TemporaryDirectory() as scratch, Loopback(planted(EFFECT)) as server:
        folder = Path(scratch)
        write_charmed_pack(folder)
        (folder / "experiment.toml").write_text(text)
        design = load(folder / "experiment.toml", games=games, model="stand-in")
        return asyncio.run(evaluate(design, folder / "run", RunOptions(base_url=server.url)))


def calls_needed(results: Results, measure: str) -> int:
    found = next(
        c for c in results.comparisons if (c.measure, c.arm, c.against) == (measure, "charmed", "plain")
    )
    gap, played = found.difference, results.games_planned
    deals = deals_needed(gap, gap.value, played=played, family=len(results.primary))
    calls = round(deals * sum(arm.spent.calls for arm in results.arms) / played)
    title = f"{results.conditions.kind}, {MEASURES[measure].title}"
    print(
        f"{title:38} {change(MEASURES[measure], gap):24} needs {deals:4} games, {calls:6,} calls", flush=True
    )
    return calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=80, help="deals of whole games (80)")
    parser.add_argument("--sources", type=int, default=60, help="source games for probes (60)")
    args = parser.parse_args()
    games = run(EXPERIMENT, args.games)
    by_wins, by_votes = calls_needed(games, "win"), calls_needed(games, "town_accuracy")
    by_probes = calls_needed(run(f"{EXPERIMENT}[probes]", args.sources), "suspicion")
    print(
        f"probes need {by_probes / by_wins:.1%} of the calls for wins, {by_probes / by_votes:.1%} for votes"
    )
    if by_probes > by_wins / 10:
        sys.exit("more than a tenth")


if __name__ == "__main__":
    main()
