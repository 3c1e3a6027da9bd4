"""Players with no model. Each is a pure function of a view, a question and that question's dice."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from llm_town.players.advisor import best_move
from llm_town.players.advisor.character import USUAL, Character
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import HAND, Answer, Question
from llm_town.rules.rulebook import Setup
from llm_town.rules.view import View

Bot = Callable[[View, Question, Dice], Answer]

SILENCE = Answer("bot")


def random_bot(view: View, question: Question, dice: Dice) -> Answer:
    """Says nothing and picks uniformly. Not to overrule, or to hold no séance, is one of its options."""
    if question.is_talk or question.kind == HAND:
        return SILENCE
    may_decline = question.optional and question.kind != "vote"
    return _choosing(dice.pick((*question.options, None) if may_decline else question.options))


@lru_cache(maxsize=256)
def _choosing(choice: str | None) -> Answer:
    """Answers are frozen and slow to build, so they are shared."""
    return Answer("bot", choice)


def sharp_bot(view: View, question: Question, dice: Dice, character: Character = USUAL) -> Answer:
    return best_move(view, question, dice, character).answer


BOTS: dict[str, Bot] = {"bot:random": random_bot, "bot:sharp": sharp_bot}


def in_character(bot: Bot, character: Character) -> Bot:
    """A random bot has none."""
    return partial(sharp_bot, character=character) if bot is sharp_bot else bot


def play_out(setup: Setup, bots: Mapping[str, Bot]) -> Game:
    """A whole game, with a bot for each seat."""
    game = Game(setup)
    while game.pending:
        for question in list(game.pending.values()):
            bot = bots[question.seat]
            game.answer(question, bot(game.view(question.seat), question, Dice(setup.seed, question.id)))
    return game
