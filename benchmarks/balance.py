"""How well `bot:sharp` plays, how fair the presets are, and whether the bots keep to their roles' rules.

python -m benchmarks.balance skill --games 300
python -m benchmarks.balance presets --rules mafia --games 100 --players 5 10 16
python -m benchmarks.balance honesty --games 1000
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from scipy.stats import binomtest

from llm_town.players.bots import BOTS, Bot, play_out, sharp_bot
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.honesty import breaches
from llm_town.rules.options import MAX_SEATS
from llm_town.rules.questions import Answer, Question
from llm_town.rules.refusals import asserted
from llm_town.rules.rulebook import Rulebook
from llm_town.rules.view import View
from llm_town.talk.english.reader import hear
from llm_town.talk.reading import Situation

NAMES = [
    *("Ada", "Bo", "Cyrus", "Dev", "Elsa", "Farid", "Gus", "Hana", "Ivo", "Jun", "Kofi", "Lena", "Milo"),
    *("Nora", "Omar", "Pia", "Quinn", "Rosa", "Sami", "Tess", "Uma", "Vik", "Wanda", "Xavi", "Yuri", "Zoe"),
    *("Anton", "Bruno", "Cleo", "Dmitri"),
]


def games(book: Rulebook, players: int, seeds: range, sides: Mapping[str, Bot]) -> Iterator[Game]:
    for seed in seeds:
        setup = deal(book, book.preset(players), NAMES[:players], seed)
        yield play_out(setup, {name: sides[book.roles[role].side] for name, role in setup.seats.items()})


def town_wins(played: Iterator[Game]) -> str:
    """The cells of a table row: games, the town's share with its 95% interval, and CPU seconds a game."""
    start = time.process_time()
    winners = [game.winner for game in played]
    seconds = (time.process_time() - start) / len(winners)
    test = binomtest(winners.count("town"), len(winners))
    low, high = test.proportion_ci(method="wilson")
    return f"{len(winners)} | {test.statistic:.0%} | {low:.0%} to {high:.0%} | {seconds:.2f}"


def skill(book: Rulebook, sizes: list[int], seeds: range) -> None:
    for players, town, mafia in product(sizes or [10], BOTS, BOTS):
        sides = {"town": BOTS[town], "mafia": BOTS[mafia]}
        print(f"| {town} | {mafia} | {town_wins(games(book, players, seeds, sides))} |", flush=True)


def presets(book: Rulebook, sizes: list[int], seeds: range) -> None:
    sides = {"town": sharp_bot, "mafia": sharp_bot}
    for players in sizes or range(book.min_seats, MAX_SEATS + 1):
        counts = " | ".join(str(book.preset(players).get(role, 0)) for role in book.roles)
        print(f"| {players} | {counts} | {town_wins(games(book, players, seeds, sides))} |", flush=True)


def honesty(book: Rulebook, sizes: list[int], seeds: range) -> None:
    """Each speech is audited before the engine has a chance to refuse it."""
    tally: Counter[str] = Counter()

    def audited(view: View, question: Question, dice: Dice) -> Answer:
        answer = sharp_bot(view, question, dice)
        if answer.text:
            reading = hear(answer.text, Situation.of(view, question, answer.choice))
            tally["speeches"] += 1
            tally["by bound seats"] += view.role.speech != "free"
            tally["typed breaches"] += len(breaches(view, asserted(question, answer)))
            tally["breaches in prose"] += len(breaches(view, reading.statements))
            tally["misheard"] += not set(answer.statements) <= set(reading.statements)
            tally["in doubt"] += bool(reading.doubts)
        return answer

    for players in sizes or [10]:
        print(
            f"| {players} | {town_wins(games(book, players, seeds, {'town': audited, 'mafia': audited}))} |"
        )
    print(", ".join(f"{what}: {count}" for what, count in tally.items()))


def main() -> None:
    measures = {measure.__name__: measure for measure in (skill, presets, honesty)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--rules", choices=RULEBOOKS, default="mafia")
    parser.add_argument("--players", type=int, nargs="+", default=[])
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    measures[args.measure](RULEBOOKS[args.rules], args.players, range(args.seed, args.seed + args.games))


if __name__ == "__main__":
    main()
