"""The trained model in a seat.

    the advisor's shortlist → the model picks → a brief → the model writes the line → the guard

A line that fails is written again. After a few tries the plain wording is said, and recorded as a fallback.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from llm_town.models import Completion
from llm_town.players.advisor import shortlist
from llm_town.players.advisor.character import Character
from llm_town.players.advisor.thoughts import thought
from llm_town.players.bots import sharp_bot
from llm_town.players.moves import Move
from llm_town.players.player import Caller, Turn
from llm_town.players.trained.briefs import Brief, choice_prompt, request_for
from llm_town.players.trained.standins import StandIns
from llm_town.rules.dice import Dice
from llm_town.rules.events import By
from llm_town.rules.questions import AFTERWORD, HAND, Answer, Question
from llm_town.rules.view import View
from llm_town.talk.faults import Fault
from llm_town.talk.guard import Approved, Draft, Guard
from llm_town.talk.ledger import Rejection
from llm_town.talk.readers import EMBEDDED, Readers
from llm_town.talk.town import Persona

TRIES = 6
TEMPERATURE = 0.3
WARMING = 0.1
"""Each further try is sampled this much warmer, or it would be the same line again."""
PICK_TEMPERATURE = 0.3
LINE_TOKENS = 70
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
        stand_ins = StandIns(view.names, view.me)
        prompt = Brief.of(view, question, self.persona, plain).prompt(stand_ins)
        if question.kind == AFTERWORD or not stand_ins.suffice:
            return Turn(replace(plain, words_by="bot"))
        rejections: list[Rejection] = []
        for tried in range(TRIES):
            temperature = TEMPERATURE + WARMING * tried if self.temperature is None else self.temperature
            request = request_for(prompt, LINE_TOKENS, temperature, dice)
            reply = await self.caller.call(request, question=question.id, purpose="voice")
            verdict = await _review(Guard(view, question, self.readers), plain, reply, stand_ins)
            if isinstance(verdict, Approved):
                return replace(Turn.of(verdict.answer, verdict.reading), rejections=tuple(rejections))
            rejections.append(verdict)
        return Turn(replace(plain, words_by="fallback"), rejections=tuple(rejections), fallback="useless")


async def _review(
    guard: Guard, plain: Answer, reply: Completion, stand_ins: StandIns
) -> Approved | Rejection:
    if reply.finish == "length":
        return Fault("unfinished").reject(reply.text)
    if (text := stand_ins.restore(reply.text)) is None:
        return Fault("meaning").reject(reply.text)
    return await guard.review(Draft(text, plain.choice, meant=plain, is_retold=True))
