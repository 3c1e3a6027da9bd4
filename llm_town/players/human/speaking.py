"""One speech by a person at a terminal."""

import re
from dataclasses import replace
from typing import Final

from llm_town.players.advisor.closing import neutral_line
from llm_town.players.human.asking import CALL, Asker, number_in
from llm_town.players.human.console import Prompt
from llm_town.players.human.meaning import LET_US_VOTE, Interpreter
from llm_town.players.human.vetting import RefusedError, vet
from llm_town.players.player import Turn
from llm_town.rules.dice import Dice
from llm_town.rules.honesty import breaches, is_bound
from llm_town.rules.questions import Answer, Question
from llm_town.rules.statements import Query, Statement
from llm_town.talk.english.cues import is_bare_accusation
from llm_town.talk.english.names import named
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.reading import Reader

SILENCE: Final = Turn(Answer("human"))
ACCUSE: Final = "Accuse somebody…"
ASK: Final = "Ask somebody a question…"
CALL_THE_VOTE: Final = "Call for the vote"
KEEP_SILENT: Final = "Keep silent"
BACK: Final = "Go back"
MAX_SUGGESTIONS: Final = 3

_NUMBERS: Final = re.compile(r"[-#(]?\d[\d\s,.)-]*")
"""Meant for the menu, even if they pick nothing from it."""


class Speaking:
    """Each step returns None to send the person back to the question."""

    def __init__(self, asker: Asker, question: Question, dice: Dice, reader: Reader) -> None:
        self._asker = asker
        self._question = question
        self._reader = reader
        self._words = Interpreter(asker.view, question, dice)
        self._text = Judge.of(asker.view).ask(question, may_accuse=asker.view.role.speech != "lover")
        self._suggested = self._words.suggestions()
        self._silence = "Leave it there" if question.cause == "answered" else KEEP_SILENT
        self._nearest: list[Answer] = []
        self._rejections: list[Rejection] = []

    async def turn(self) -> Turn:
        if self._question.kind == "whisper":
            text, options = f"{self._text} To whom?", self._question.options
            if (listener := await self._asker.choose(text, options, or_else="Nobody")) is None:
                return SILENCE
            self._text, self._words = f"What do you tell {listener}?", replace(self._words, choice=listener)
            self._suggested = [answer for answer in self._suggested if answer.choice == listener]
        while (turn := await self._draft()) is None:
            pass
        return replace(turn, answer=await self._deliver(turn.answer), rejections=tuple(self._rejections))

    async def reason(self, vote: str) -> Turn:
        """For a vote, which stands whatever is said. Without one, the seat gives the neutral line."""
        self._text, self._words = f"Why {vote}? The table will hear it.", replace(self._words, choice=vote)
        neutral = Answer("human", vote, neutral_line(self._asker.view), words_by="bot")
        self._suggested = [a for a in self._suggested if a.choice == vote and a.text != neutral.text]
        self._silence = f"Say only “{neutral.text}”"
        while (turn := await self._draft()) is None:
            pass
        answer = turn.answer if turn.answer.text else neutral
        return replace(turn, answer=answer, rejections=tuple(self._rejections))

    async def _draft(self) -> Turn | None:
        menu: list[Answer | str] = [*[*self._nearest, *self._suggested][:MAX_SUGGESTIONS]]
        if self._words.has_floor:
            menu += [ASK] if self._asker.view.role.speech == "lover" else [ACCUSE, ASK]
            menu += [CALL_THE_VOTE] * self._asker.may_call_the_vote
        menu.append(self._silence)
        options = [item if isinstance(item, str) else f"“{item.text}”" for item in menu]
        prompt = Prompt(
            self._text, options, f"Type your own words, or a number. An empty line picks {len(menu)}."
        )
        typed = await self._asker.line(prompt, is_speech=True)
        while _NUMBERS.fullmatch(typed) and not 1 <= (number_in(typed) or 0) <= len(menu):
            self._asker.console.object(f"Type a number from 1 to {len(menu)}, or your own words.")
            typed = await self._asker.line(replace(prompt, again=True), is_speech=True)
        if chosen := CALL_THE_VOTE if typed == CALL else self._picked(menu, typed):
            return await self._take(chosen)
        return await self._own_words(typed) if typed else SILENCE

    def _picked(self, menu: list[Answer | str], typed: str) -> Answer | str | None:
        """Whoever types "keep silent" means to do so, and not to say so."""
        if (number := number_in(typed)) and number <= len(menu):
            return menu[number - 1]
        wish = typed.casefold().rstrip(".…")
        deeds = {item.casefold().rstrip("…"): item for item in menu if isinstance(item, str)}
        deeds |= {item.split()[0].casefold(): item for item in (ACCUSE, ASK) if item in menu}
        return None if wish in map(str.casefold, self._asker.view.names) else deeds.get(wish)

    async def _take(self, chosen: Answer | str) -> Turn | None:
        if isinstance(chosen, Answer):
            return Turn(replace(chosen, by="human", words_by="bot" if chosen in self._suggested else None))
        if chosen == CALL_THE_VOTE:
            return Turn(LET_US_VOTE)
        if chosen == self._silence:
            return SILENCE
        name = await self._asker.choose("Whom?", self._question.options, or_else=BACK)
        if name is None:
            return None
        return await (self._accuse(name) if chosen == ACCUSE else self._ask(name))

    async def _own_words(self, text: str) -> Turn | None:
        for name in self._question.options if self._words.has_floor else ():
            if name.casefold() == text.casefold():
                place = await self._asker.pick(f"What of {name}?", ["Accuse", "Ask a question"], or_else=BACK)
                return None if place is None else await (self._accuse, self._ask)[place](name)
            if is_bare_accusation(text, name):
                return await self._accuse(name, text)
        return await self._say(text)

    async def _accuse(self, name: str, typed: str = "") -> Turn | None:
        """The Judge asks the reason for a formal accusation."""
        charge, text = Statement("accuse", name), typed or f"I accuse {name}."
        if is_bound(self._asker.view) and breaches(self._asker.view, [charge]):
            return await self._say(text, charge)  # to be refused before they have typed a reason
        tip = f"An empty line: {'give no reason' if typed else 'go back'}."
        if reason := await self._asker.line(Prompt(f"Why {name}?", tip=tip)):
            return await self._say(f"{text}{'.' * text[-1].isalnum()} {reason}", charge, to=name)
        return await self._say(text, charge) if typed else None

    async def _ask(self, name: str) -> Turn | None:
        stock = ["whom do you suspect?", "what is your role?", "why did you vote as you did?"]
        stock = stock if self._asker.view.day > 1 else stock[:2]
        options = [f"“{name}, {query}”" for query in stock]
        tip = "Type your own question, or a number. An empty line: go back."
        typed = await self._asker.line(Prompt(f"What do you ask {name}?", options, tip))
        if (number := number_in(typed)) is not None:
            typed = stock[number - 1] if 1 <= number <= len(stock) else ""
        if not typed:
            return None
        turn = await self._say(typed if name in named(typed, [name]) else f"{name}, {typed}", to=name)
        if turn is None or (turn.answer.asks and turn.answer.asks.to == name):
            return turn
        return replace(turn, answer=replace(turn.answer, asks=Query(name, "other")))

    async def _say(self, text: str, *meant: Statement, to: str | None = None) -> Turn | None:
        try:
            return await vet(self._words, self._reader, text, meant, to=to, confirm=self._confirm)
        except RefusedError as refused:
            self._asker.console.object(str(refused))
            self._rejections.append(refused.rejection)
            if refused.rejection.is_slip:
                self._nearest = refused.nearest
                self._text = "The nearest that you may say:" if self._nearest else "You may say instead:"
            return None

    async def _confirm(self, query: str) -> bool:
        return await self._asker.pick(query, ["Yes", "No: say it as I typed it"]) == 0

    async def _deliver(self, answer: Answer) -> Answer:
        if self._question.kind != "whisper" or not answer.text:
            return answer
        whisper = "Whisper it: the table sees to whom, but not what"
        place = await self._asker.pick("How?", ["Pass a note: the table sees nothing"], or_else=whisper)
        return replace(answer, note=place is not None)
