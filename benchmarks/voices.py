"""The trained voice's lines, narrations and picks, printed for somebody to judge.

    python -m benchmarks.voices lines --count 100 --seed 100 > lines.jsonl
    python -m benchmarks.voices narrations --count 20
    python -m benchmarks.voices picks --count 300

`lines` plays games in the model's words, with the advisor's best moves, and gives each point with the first
draft and what was published. `picks` compares the model's choices from a shortlist with a coin's.
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from copy import copy
from itertools import count

from llm_town.host.calls import CallLog
from llm_town.host.plan import GameOptions, Plan, make_plan
from llm_town.host.seating import seat_narrator, seat_player
from llm_town.models import VOICE, Models
from llm_town.players.advisor import shortlist
from llm_town.players.bots import play_out, sharp_bot
from llm_town.players.narrator import cue
from llm_town.players.trained.briefs import Brief
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import AFTERWORD, HAND
from llm_town.rules.view import View


def plans(args: argparse.Namespace) -> Iterator[Plan]:
    """Every third game is NSA."""
    settings = dict(setting.split("=") for setting in args.set)
    for seed in count(args.seed):
        rules = "mafia" if (seed - args.seed) % 3 < 2 else "nsa"
        yield make_plan(GameOptions(rules=rules, model=VOICE, seed=seed, settings=settings))


def unlogged() -> CallLog:
    return CallLog((), lambda call: None)


async def turns(args: argparse.Namespace, models: Models):
    """Each question of many games, with its player and shortlist. The caller answers it."""
    for plan in plans(args):
        game = Game(plan.setup)
        while game.pending:
            question = next(iter(game.pending.values()))
            dice = Dice(plan.setup.seed, question.id)
            player = await seat_player(plan, question.seat, models, unlogged())
            offered = shortlist(game.view(question.seat), question, dice, player.character)
            yield game, question, player, offered, dice


async def lines(args: argparse.Namespace, models: Models) -> AsyncIterator[dict[str, object]]:
    async for game, question, player, offered, dice in turns(args, models):
        view, plain = game.view(question.seat), offered[0].answer
        if not plain.text or question.kind == AFTERWORD or not dice.chance(args.share):
            game.answer(question, plain)
            continue
        brief = Brief.of(view, question, player.persona, plain, copy(dice))
        turn = await player.say(view, question, plain, dice)
        game.answer(question, turn.answer)
        yield {
            "speaker": view.me,
            "persona": brief.persona,
            "heard": brief.answering and f"{brief.answering}: {brief.heard}",
            "point": plain.text,
            "saying": brief.saying,
            "first": turn.rejections[0].draft if turn.rejections else turn.answer.text,
            "published": turn.answer.text,
            "words_by": turn.answer.words_by,
            "rejected": [[it.fault, it.reason, it.draft] for it in turn.rejections],
        }


async def narrations(args: argparse.Namespace, models: Models) -> AsyncIterator[dict[str, object]]:
    for plan in plans(args):
        events = play_out(plan.setup, dict.fromkeys(plan.actors, sharp_bot)).view(None).events
        calls = []
        narrator = await seat_narrator(plan, models, CallLog((), calls.append), ())
        for index in range(len(events)):
            if moment := cue(events, index):
                told = await narrator.narrate(View(plan.setup.rulebook, None, events[: index + 1]), moment)
                drafts = [call.draft for call in calls if call.question == moment]
                yield {"cue": moment, "published": told and told[0], "drafts": drafts}


async def picks(args: argparse.Namespace, models: Models) -> AsyncIterator[dict[str, object]]:
    """One row, of totals."""
    total: Counter[str] = Counter()
    async for game, question, player, offered, dice in turns(args, models):
        if len(offered) > 1 and question.kind != HAND and dice.chance(args.share):
            view = game.view(question.seat)
            picked = await player.pick(view, question, offered, dice)
            total.update(
                {"picks": 1, "best": picked.label == offered[0].label, "best by coin": 1 / len(offered)}
            )
            if question.kind in ("vote", "check") and view.role.side == "town":
                roles, seats = view.rulebook.roles, game.setup.seats
                hits = {move.label: roles[seats[move.label]].killer for move in offered if move.answer.choice}
                by_coin = sum(hits.values()) / len(offered)
                total.update({"aimed": 1, "hits": hits.get(picked.label, 0), "hits by coin": by_coin})
            if total["picks"] == args.count:
                yield {what: round(number, 1) for what, number in total.items()}
                return
        game.answer(question, offered[0].answer)


async def run(args: argparse.Namespace) -> None:
    async with Models() as models:
        printed = 0
        async for row in MEASURES[args.measure](args, models):
            print(json.dumps(row, ensure_ascii=False), flush=True)
            if (printed := printed + 1) == args.count:
                break


MEASURES = {measure.__name__: measure for measure in (lines, narrations, picks)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=100, help="of the first game")
    parser.add_argument("--share", type=float, default=0.35, help="of the turns that go to the model")
    parser.add_argument("--set", nargs="+", default=[], metavar="KEY=VALUE")
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
