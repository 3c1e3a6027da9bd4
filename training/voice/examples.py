"""What the voice learns from: each example is a prompt, made by the game's own code, and its reply."""

import re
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
PICKS, PICKS_REVISED = 450, 75

_SAYING = re.compile(r"\{(.+?)\}")


class Example(NamedTuple):
    prompt: str
    reply: str


def lessons() -> list[list[Example]]:
    """First it learns to talk in character. Then it learns to take its images from the brief alone."""
    chosen = list(islice(picks(), PICKS))
    return [
        [*speeches("speeches.txt"), *narrations("narrations.txt"), *chosen],
        [
            *speeches("speeches-with-sayings.txt"),
            *speeches("speeches-without-images.txt"),
            *narrations("narrations-with-sayings.txt"),
            *chosen[:: PICKS // PICKS_REVISED],
        ],
    ]


def speeches(name: str) -> Iterator[Example]:
    """Each row answers the one before. A row with no point is there only to be answered."""
    for exchange in _sections(name):
        last = "", ""
        for speaker, persona, manner, point, marked in map(_cells, exchange):
            line, sayings = _unmarked(marked)
            if point:
                mood, _, simply = manner.partition(", ")
                stand_ins = StandIns(NAMES, speaker)
                prompt = Brief(persona, point, mood, bool(simply), *last, *sayings).prompt(stand_ins)
                yield Example(prompt, stand_ins.hide(line))
            last = speaker, line


def narrations(name: str) -> Iterator[Example]:
    for style, *rows in _sections(name):
        for simply, scene, marked in map(_cells, rows):
            line, sayings = _unmarked(marked)
            yield Example(narration_prompt(style, scene, sayings, bool(simply)), line)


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


def _sections(name: str) -> list[list[str]]:
    return [section.splitlines() for section in (DATA / name).read_text(encoding="utf-8").split("\n\n")]


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")]


def _unmarked(line: str) -> tuple[str, list[str]]:
    """The line, and the sayings that stand in braces in it, as the book would give them."""
    sayings = [it if re.match(r"I\b", it) else it[0].lower() + it[1:] for it in _SAYING.findall(line)]
    return _SAYING.sub(r"\1", line), sayings
