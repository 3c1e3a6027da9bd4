"""How well `bot:sharp` plays, how fair the presets are, and whether the bots keep to their roles' rules.

python -m benchmarks.balance skill --games 300
python -m benchmarks.balance difficulty --games 300
python -m benchmarks.balance presets --rules nsa --set preset=balanced --games 100 --players 7 10 16
python -m benchmarks.balance presets --roles godmother=1 mafia=1 police=1 citizen=5
python -m benchmarks.balance honesty --games 1000
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from scipy.stats import binomtest

from llm_town.host.plan import GameOptions, Plan, make_plan
from llm_town.players.advisor.character import SKILLS
from llm_town.players.bots import BOTS, Bot, in_character, play_out, sharp_bot
from llm_town.rules import RULEBOOKS
from llm_town.rules.dice import Dice
from llm_town.rules.honesty import breaches
from llm_town.rules.options import MAX_SEATS, Difficulty
from llm_town.rules.questions import AFTERWORD, Answer, Question
from llm_town.rules.refusals import asserted
from llm_town.rules.view import View
from llm_town.talk.english.reader import hear
from llm_town.talk.reading import Situation


def tables(args: argparse.Namespace, players: int, **cast: str) -> Iterator[Plan]:
    """With the shipped townsfolk, as `simulate` has them."""
    settings = dict(setting.split("=") for setting in args.set)
    wanted = GameOptions(
        rules=args.rules, players=players, roles=args.roles, settings=settings, model="bot:sharp", cast=cast
    )
    return (make_plan(replace(wanted, seed=seed)) for seed in range(args.seed, args.seed + args.games))


def town_wins(plans: Iterator[Plan], seat: Callable[[Plan, str], Bot] = Plan.bot) -> str:
    """The cells of a table row: games, the town's share with its 95% interval, and CPU seconds a game."""
    start = time.process_time()
    winners = [
        play_out(plan.setup, {name: seat(plan, name) for name in plan.actors}).winner for plan in plans
    ]
    seconds = (time.process_time() - start) / len(winners)
    test = binomtest(winners.count("town"), len(winners))
    low, high = test.proportion_ci(method="wilson")
    return f"{len(winners):,} | {test.statistic:.0%} | {low:.0%} to {high:.0%} | {seconds:.2f}"


def skill(args: argparse.Namespace) -> None:
    for players, town, mafia in product(args.players or [10], BOTS, BOTS):
        print(
            f"| {town} | {mafia} | {town_wins(tables(args, players, town=town, mafia=mafia))} |", flush=True
        )


def difficulty(args: argparse.Namespace) -> None:
    """Each side at each level, against a normal other side."""

    def seating(town: Difficulty, mafia: Difficulty) -> Callable[[Plan, str], Bot]:
        def seat(plan: Plan, name: str) -> Bot:
            level = town if name in plan.seats_of("town") else mafia
            return in_character(sharp_bot, replace(plan.character(name), skill=SKILLS[level]))

        return seat

    for players, town, mafia in product(args.players or [10], SKILLS, SKILLS):
        if "normal" in (town, mafia):
            print(
                f"| {town} | {mafia} | {town_wins(tables(args, players), seating(town, mafia))} |", flush=True
            )


def presets(args: argparse.Namespace) -> None:
    book = RULEBOOKS[args.rules]
    for players in args.players or range(book.min_seats, MAX_SEATS + 1):
        dealt = Counter(next(tables(args, players)).setup.seats.values())
        counts = " | ".join(str(dealt[role]) for role in book.roles)
        print(f"| {players} | {counts} | {town_wins(tables(args, players))} |", flush=True)


def honesty(args: argparse.Namespace) -> None:
    """Each speech is audited before the engine has a chance to refuse it."""
    tally: Counter[str] = Counter()

    def audited(plan: Plan, name: str) -> Bot:
        def bot(view: View, question: Question, dice: Dice) -> Answer:
            answer = plan.bot(name)(view, question, dice)
            if answer.text and question.kind != AFTERWORD:
                reading = hear(answer.text, Situation.of(view, question, answer.choice))
                tally["speeches"] += 1
                tally["by bound seats"] += view.role.speech != "free"
                tally["typed breaches"] += len(breaches(view, asserted(question, answer)))
                if heard := breaches(view, reading.statements):
                    print(f"{view.role.id}: {answer.text!r} is heard as {heard[0].statement}")
                tally["breaches in prose"] += len(heard)
                tally["misheard"] += not set(answer.statements) <= set(reading.statements)
                tally["in doubt"] += bool(reading.doubts)
            return answer

        return bot

    for players in args.players or [10]:
        print(f"| {players} | {town_wins(tables(args, players), audited)} |")
    print(", ".join(f"{what}: {count}" for what, count in tally.items()))


def main() -> None:
    measures = {measure.__name__: measure for measure in (skill, difficulty, presets, honesty)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--rules", choices=RULEBOOKS, default="mafia")
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--players", type=int, nargs="+", default=[])
    table.add_argument("--roles", nargs="+", metavar="ROLE=N", help="a table to try instead of a preset")
    parser.add_argument("--set", nargs="+", default=[], metavar="KEY=VALUE", help="house rules")
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    if args.roles:
        args.roles = {role: int(count) for role, count in (item.split("=") for item in args.roles)}
        args.players = [sum(args.roles.values())]
    measures[args.measure](args)


if __name__ == "__main__":
    main()
