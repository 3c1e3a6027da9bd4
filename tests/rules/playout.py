"""One harness for both games: random tables, and a player who does at random whatever is legal."""

from dataclasses import replace
from typing import get_args

from llm_town.errors import UsageError
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import deal
from llm_town.rules.debate import CALL_FOR_THE_VOTE
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import ACCUSING, HAND, RAISE, Answer
from llm_town.rules.refusals import IllegalAnswerError, check_answer
from llm_town.rules.statements import Kind, Query, Statement

NAMES = [f"{first}{last}" for last in ("a", "o", "ix") for first in "BDFGJKLPRZ"]
CHOICES = {
    "rounds": (0, 1, 1, 2),
    "cut_ins": (0, 1, 3),
    "open_floor": (0, 1, 3, 3),
    "follow_ups": (0, 3),
    "vote_reasons": (True, True, False),
    "afterwords": (0, 3),
    "max_days": (None, None, None, 2),
    "honesty": ("engine", "engine", "prompt"),
    "spare_human": (True, False),
    "ending": ("wipeout", "parity"),
    "test_chance": (0, 0.25, 1),
    "whispers": (0, 1, 2),
    "ballots": (1, 2, 3),
    "reveal": ("show", "no-show"),
}


def random_setup(rules, seed, seats=None, **fixed):
    """Any table that can be played, with any options and up to two people."""
    book, dice = RULEBOOKS[rules], Dice(seed, "table")
    while True:
        names = NAMES[: seats or book.min_seats + dice.below(8)]
        plain = list(book.roles)[-1]
        deck = [id for id, role in book.roles.items() for _ in range(1 if role.unique else 3)]
        deck = dice.shuffled(deck + [plain] * max(4, len(names) - 9))[: len(names)]
        options = {
            key: dice.pick(CHOICES[key]) for key in book.options.model_fields if key in CHOICES
        } | fixed
        humans = frozenset(dice.shuffled(names)[: dice.below(3)])
        try:
            counts = {id: deck.count(id) for id in deck}
            return deal(book, counts, names, seed, book.options(**options), humans=humans)
        except UsageError:
            continue


def random_statement(view, dice):
    kind = dice.pick(get_args(Kind))
    values = {
        "role": list(view.rulebook.roles),
        "not_role": list(view.rulebook.roles),
        "checked": ["mafia", "clear"],
        "voted": view.names,
        "ghost": [None, *view.names],
    }
    about = view.me if kind == "innocent" else dice.pick(view.names)
    return Statement(kind, about, dice.pick(values.get(kind, [None])))


def random_answer(view, question, dice, talks=0.5):
    """Talks, accuses, asks, cuts in and whispers. What the engine would refuse becomes small talk."""
    if question.kind == HAND:
        return Answer("bot", RAISE if dice.chance(0.2) else None)
    choice = None
    if not question.is_talk:
        # Leaning to the first option makes for majorities.
        options = question.options[:1] if dice.chance(0.5) else question.options
        choice = None if question.optional and dice.chance(0.2) else dice.pick(options)
    if not ((question.is_talk or question.takes_reason) and dice.chance(talks)):
        return Answer("bot", choice)
    plain = Answer("bot", choice, "Well.")
    if question.kind == "whisper":
        plain = replace(plain, choice=dice.pick(question.options), note=dice.chance(0.5))
    bold = replace(plain, statements=(random_statement(view, dice),))
    if question.kind in ACCUSING:
        asks = Query(dice.pick(question.options), "vote") if dice.chance(0.3) else None
        bold = replace(bold, choice=dice.pick(question.options) if dice.chance(0.5) else None, asks=asks)
    if dice.chance(0.05):
        bold = replace(bold, appeals=(CALL_FOR_THE_VOTE,))
    try:
        check_answer(view, question, bold)
    except IllegalAnswerError:
        return plain
    return bold


def steps(game, player=random_answer, order=list):
    """Play on, and yield each question with its seat's view, just before it is answered."""
    while game.pending:
        for question in order(list(game.pending.values())):
            view = game.view(question.seat)
            yield question, view
            game.answer(question, player(view, question, Dice(game.setup.seed, question.id)))


def play(setup, **how):
    """The finished game, and all that it asked."""
    game = Game(setup)
    return game, list(steps(game, **how))
