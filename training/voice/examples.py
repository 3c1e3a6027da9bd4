"""What the voice learns from: each example is a prompt, made by the game's own code, and its reply."""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from llm_town.host.plan import GameOptions, make_plan
from llm_town.players.advisor import shortlist
from llm_town.players.trained.briefs import Brief, choice_prompt
from llm_town.players.trained.standins import StandIns
from llm_town.players.trained.story import narration_prompt
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import HAND

DATA = Path(__file__).parent / "data"
NAMES = ("Ada", "Bo", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Kit")
PICKS = 450


class Example(NamedTuple):
    prompt: str
    reply: str


def examples() -> list[Example]:
    return [*speeches(), *narrations(), *islice(picks(), PICKS)]


def speeches() -> Iterator[Example]:
    """Each row answers the one before. A row with no point is there only to be answered."""
    for exchange in (DATA / "speeches.txt").read_text(encoding="utf-8").split("\n\n"):
        last = "", ""
        for speaker, persona, manner, point, line in map(_cells, exchange.splitlines()):
            if point:
                mood, _, simply = manner.partition(", ")
                stand_ins = StandIns(NAMES, speaker)
                prompt = Brief(persona, point, mood, bool(simply), *last).prompt(stand_ins)
                yield Example(prompt, stand_ins.hide(line))
            last = speaker, line


def narrations() -> Iterator[Example]:
    for theme in (DATA / "narrations.txt").read_text(encoding="utf-8").split("\n\n"):
        style, *rows = theme.splitlines()
        for simply, scene, line in map(_cells, rows):
            yield Example(narration_prompt(style, scene, bool(simply)), line)


def picks() -> Iterator[Example]:
    """The advisor's best move among its shortlist, in a few of the turns of many seeded games."""
    for seed in count(7000):
        plan = make_plan(GameOptions(rules="nsa" if seed % 4 == 0 else "mafia", model="bot:sharp", seed=seed))
        game = Game(plan.setup)
        while game.pending:
            question = next(iter(game.pending.values()))
            view, dice = game.view(question.seat), Dice(seed, question.id)
            offered = shortlist(view, question, dice, plan.character(view.me))
            if len(offered) > 1 and question.kind != HAND and dice.chance(0.3):
                stand_ins = StandIns(view.names, view.me)
                options = {move.label: move.why for move in dice.shuffled(offered)}
                prompt = choice_prompt(plan.actors[view.me].persona, options, stand_ins)
                yield Example(prompt, stand_ins.hide(offered[0].label))
            game.answer(question, offered[0].answer)


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")]
