from dataclasses import replace
from typing import Final

from llm_town.players.advisor import best_move
from llm_town.players.human.asking import Asker
from llm_town.players.human.console import Console
from llm_town.players.human.speaking import Speaking
from llm_town.players.player import Turn
from llm_town.rules.dice import Dice
from llm_town.rules.questions import HAND, RAISE, Answer, Question
from llm_town.rules.view import View
from llm_town.talk.judge import Judge
from llm_town.talk.readers import EMBEDDED
from llm_town.talk.reading import Reader

PASSES: Final = {"vote": "Abstain", "overrule": "Keep the victim", "seance": "Not tonight"}


class Human:
    def __init__(self, console: Console, reader: Reader = EMBEDDED.first) -> None:
        self._reader = reader
        self._console = console

    async def play(self, view: View, question: Question) -> Turn:
        console = self._console
        # Not the game's seed: the suggestions are to depend on nothing that the seat does not know.
        dice = Dice(0, question.id)
        if console.has_shown_secrets:
            # Somebody who has seen the cards cannot guess them, so the advisor does, from the seat's view.
            return Turn(best_move(view, question, dice).answer)
        asker = Asker(console, view, question)
        if question.is_talk:
            return await Speaking(asker, question, dice, self._reader).turn()
        text = Judge.of(view).ask(replace(question, takes_reason=False))  # which is asked for next
        if question.kind == HAND:
            return Turn(Answer("human", RAISE if await asker.choose(text, ["Yes"], or_else="No") else None))
        or_else = PASSES.get(question.kind, "Pass") if question.optional else None
        choice = await asker.choose(text, question.options, or_else=or_else)
        if choice and question.takes_reason:
            return await Speaking(asker, question, dice, self._reader).reason(choice)
        return Turn(Answer("human", choice))
