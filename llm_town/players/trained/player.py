"""The trained model in a seat.

    the advisor's shortlist → the model picks → a brief → the model writes the line → the guard

A line that fails is written again. After a few tries the plain wording is said, and recorded as a fallback.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from llm_town.models import Completion
from llm_town.players.advisor import shortlist
from llm_town.players.advisor.character import Character
from llm_town.players.advisor.thoughts import thought
from llm_town.players.bots import sharp_bot
from llm_town.players.moves import Move
from llm_town.players.player import Caller, Turn
from llm_town.players.trained import sayings
from llm_town.players.trained.briefs import Brief, choice_prompt, request_for
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import By, speeches
from llm_town.rules.questions import AFTERWORD, HAND, Answer, Question
from llm_town.rules.view import View
from llm_town.talk.english import paraphrase
from llm_town.talk.english.text import words
from llm_town.talk.english.worn import Phrase, counted, worn_phrases
from llm_town.talk.faults import Fault
from llm_town.talk.guard import Approved, Comparison, Draft, Guard
from llm_town.talk.ledger import Rejection
from llm_town.talk.readers import EMBEDDED, Readers
from llm_town.talk.town import Persona

TRIES = 6
TEMPERATURE = 0.3
WARMING = 0.1
"""Each further try is sampled this much warmer, or it would be the same line again."""
PICK_TEMPERATURE = 0.3
MAX_INVENTED = 5
"""Telling words that are in neither the point nor the saying. A line with more is mostly nonsense."""
LINE_TOKENS = 80
LABEL_TOKENS = 20


@dataclass(frozen=True, slots=True)
class TrainedPlayer:
    caller: Caller
    persona: Persona
    character: Character
    seed: int
    readers: Readers = EMBEDDED
    temperature: float | None = None

    async def play(self, view: View, question: Question) -> Turn:
        dice = Dice(self.seed, question.id)
        if question.kind == HAND:  # no call is spent on choosing who speaks
            return Turn(sharp_bot(view, question, dice, self.character))
        offered = shortlist(view, question, dice, self.character)
        move = await self.pick(view, question, offered, dice)
        turn = await self.say(view, question, move.answer, dice)
        return replace(
            turn,
            reasoning=thought(view, question, move, self.character),
            offered=len(offered) if move.answer.by == "model" else None,
        )

    async def pick(self, view: View, question: Question, offered: Sequence[Move], dice: Dice) -> Move:
        def taken(move: Move, by: By) -> Move:
            return replace(move, answer=replace(move.answer, by=by))

        if len(offered) == 1:
            return taken(offered[0], "forced")
        stand_ins = StandIns(view.names, view.me)
        prompt = choice_prompt(self.persona, {it.label: it.why for it in dice.shuffled(offered)}, stand_ins)
        by_label = {stand_ins.hide(move.label): move for move in offered}
        request = request_for(prompt, LABEL_TOKENS, PICK_TEMPERATURE, dice)
        request = replace(request, choices=tuple(f" {label}" for label in sorted(by_label)))
        reply = await self.caller.call(request, question=question.id, purpose="decide")
        return (
            taken(by_label[reply.text], "model") if reply.text in by_label else taken(offered[0], "fallback")
        )

    async def say(self, view: View, question: Question, plain: Answer, dice: Dice) -> Turn:
        """`plain` in the model's own words, if the guard approves some."""
        if not plain.text:
            return Turn(plain)
        stand_ins, brief = StandIns(view.names, view.me), Brief.of(view, question, self.persona, plain, dice)
        prompt = brief.prompt(stand_ins)
        if question.kind == AFTERWORD or not stand_ins.suffice:
            return Turn(replace(plain, words_by="bot"))
        guard = Guard(view, question, self.readers)
        heard = counted((speech.text for speech in speeches(view.events)), view.names)
        rejections: list[Rejection] = []
        for tried in range(TRIES):
            if tried == TRIES // 2:  # the saying may be what the guard objects to
                prompt = replace(brief, saying="").prompt(stand_ins)
            temperature = TEMPERATURE + WARMING * tried if self.temperature is None else self.temperature
            request = request_for(prompt, LINE_TOKENS, temperature, dice)
            reply = await self.caller.call(request, question=question.id, purpose="voice")
            verdict = await _review(guard, plain, reply, stand_ins, partial(_strays, brief, heard))
            if isinstance(verdict, Approved):
                answer = replace(verdict.answer, words_by="model", plain=plain.text)
                return replace(Turn.of(answer, verdict.reading), rejections=tuple(rejections))
            rejections.append(verdict)
        return Turn(replace(plain, words_by="fallback"), rejections=tuple(rejections), fallback="useless")


async def _review(
    guard: Guard, plain: Answer, reply: Completion, stand_ins: StandIns, compare: Comparison
) -> Approved | Rejection:
    if reply.finish == "length":
        return Fault("unfinished").reject(reply.text)
    if (text := stand_ins.restore(sayings.capitalised(reply.text))) is None:
        return Fault("meaning").reject(reply.text)
    return await guard.review(Draft(text, plain.choice, meant=plain, compare=compare))


def _strays(
    brief: Brief, heard: Counter[Phrase], point: str, text: str, names: Sequence[str]
) -> Iterator[Fault]:
    own = sayings.without([brief.saying], text)
    yield from paraphrase.strays(point, own, names, brief.answering)
    if paraphrase.inventions(point, own) > MAX_INVENTED:
        yield Fault("meaning")
    if words(point) == words(text):
        yield Fault("copied")
    yield from (Fault("worn", phrase) for phrase in worn_phrases(text, heard, names))
