"""A language model in a seat.

    decide → the engine checks → voice → the reader guards → retry with the reason → the fallback

In `direct` mode one call decides and speaks. In `voiced` mode a short call picks one of the advisor's moves,
and a second, which sees no secret, puts its plain wording into the persona's voice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from llm_town.models import Completion, PromptTooLongError, ReplyError, Request, parse_reply
from llm_town.players.advisor import moves, shortlist, wants_to_speak
from llm_town.players.advisor.character import USUAL, Character
from llm_town.players.advisor.thoughts import thought
from llm_town.players.fallback import fall_back
from llm_town.players.moves import Move
from llm_town.players.player import Caller, Turn
from llm_town.players.prompting import Prompter
from llm_town.players.replies import (
    Reply,
    judge_reply,
    options_for,
    pick_label,
    refused,
    reply_schema,
    unusable,
)
from llm_town.players.voice import voice
from llm_town.rules.dice import Dice
from llm_town.rules.questions import AFTERWORD, HAND, RAISE, Answer, Question
from llm_town.rules.view import View
from llm_town.talk.guard import Guard
from llm_town.talk.ledger import Rejection
from llm_town.talk.readers import EMBEDDED, Readers

ATTEMPTS = 3
FOLDS = 6
TEMPERATURE = 0.8
REPLY_TOKENS = 600
LABEL_TOKENS = 40


@dataclass(frozen=True, slots=True)
class ModelPlayer:
    caller: Caller
    prompter: Prompter
    seed: int
    small: bool = False
    """Its replies must be held to a length, or it rambles until the tokens run out."""
    readers: Readers = EMBEDDED
    character: Character = USUAL

    async def play(self, view: View, question: Question) -> Turn:
        dice = Dice(self.seed, question.id)
        if question.kind == HAND:  # no call is spent on choosing who speaks
            return Turn(
                Answer("bot", RAISE if wants_to_speak(view, question, dice, self.character) else None)
            )
        if self.prompter.style.mode == "direct":
            return await self._direct(view, question, dice)
        return await self._voiced(view, question, dice)

    async def _direct(self, view: View, question: Question, dice: Dice) -> Turn:
        style = self.prompter.style
        if style.advice == "shortlist" and not question.is_talk:
            best, *others = (move.answer for move in shortlist(view, question, dice, self.character))
            if not others:
                return Turn(_in_the_advisors_words(replace(best, by="forced")))
            sensible = [answer.choice for answer in (best, *others)]
            question = replace(question, options=tuple(filter(None, sensible)), optional=None in sensible)
        choices = dice.shuffled(options_for(view, question))
        schema = reply_schema(view, question, small=self.small)
        rejections: list[Rejection] = []
        reply = Reply()
        for _ in range(ATTEMPTS):
            completion, told = await self._call(view, question, choices, rejections, dice, schema)
            try:
                reply = parse_reply(completion.text, schema)
            except ReplyError as error:
                rejections.append(unusable(completion, f"It must be one JSON object: {error.reason}."))
                continue
            outcome = await judge_reply(Guard(view, question, self.readers), reply, told, dice, style)
            if isinstance(outcome, Turn):
                offered = len(choices) + question.optional if choices else None
                return replace(outcome, offered=offered, rejections=(*rejections, *outcome.rejections))
            rejections.append(outcome)
        return fall_back(style.fallback, view, question, dice, rejections, wanted=reply.choice)

    async def _voiced(self, view: View, question: Question, dice: Dice) -> Turn:
        style = self.prompter.style
        offered = (shortlist if style.advice == "shortlist" else moves)(view, question, dice, self.character)
        decided = await self._decide(view, question, offered, dice)
        # A vote's reason is worth no call, and what is said out of role is not in the persona's voice.
        if not decided.answer.text or question.takes_reason or question.kind == AFTERWORD:
            return replace(decided, answer=_in_the_advisors_words(decided.answer))
        spoken = await voice(
            self.caller,
            self.prompter.pack,
            self.prompter.persona,
            Guard(view, question, self.readers),
            decided.answer,
            dice,
            is_guarded=style.guard == "on",
            temperature=style.temperature,
        )
        if rejection := refused(view, question, spoken.answer):  # only a draft that was not guarded
            spoken = Turn(
                replace(decided.answer, words_by="fallback"), rejections=(rejection,), fallback="useless"
            )
        if spoken.fallback and style.fallback != "advisor":
            return fall_back(style.fallback, view, question, dice, decided.rejections + spoken.rejections)
        return replace(
            decided,
            answer=replace(spoken.answer, by=decided.answer.by),
            rejections=decided.rejections + spoken.rejections,
            fallback=decided.fallback or spoken.fallback,
            unread=spoken.unread,
            reader=spoken.reader,
        )

    async def _decide(self, view: View, question: Question, offered: Sequence[Move], dice: Dice) -> Turn:
        def taking(move: Move, answer: Answer) -> Turn:
            return Turn(
                answer, reasoning=thought(view, question, move, self.character), rejections=tuple(rejections)
            )

        rejections: list[Rejection] = []
        if len(offered) == 1:
            return taking(offered[0], replace(offered[0].answer, by="forced"))
        by_label = {move.label: move for move in dice.shuffled(offered)}
        for _ in range(ATTEMPTS):
            completion, _ = await self._call(view, question, list(by_label), rejections, dice, schema=None)
            if label := pick_label(completion.text, list(by_label)):
                move = by_label[label]
                return replace(taking(move, replace(move.answer, by="model")), offered=len(offered))
            rejections.append(unusable(completion, "It must be exactly one of the options."))
        return fall_back(self.prompter.style.fallback, view, question, dice, rejections)

    async def _call(
        self,
        view: View,
        question: Question,
        choices: Sequence[str],
        rejections: Sequence[Rejection],
        dice: Dice,
        schema: type[BaseModel] | None,
    ) -> tuple[Completion, str]:
        """The reply, and the instructions that it answers."""
        temperature, seed = self.prompter.style.temperature, dice.below(2**31)
        last = rejections[-1] if rejections else None
        purpose, folds = "play" if schema else "decide", 0
        while True:
            prompt = self.prompter.prompt(view, question, choices, self.caller.room(), last)
            request = Request(
                messages=prompt.messages,
                max_tokens=REPLY_TOKENS if schema else LABEL_TOKENS,
                temperature=TEMPERATURE if temperature is None else temperature,
                seed=seed,
                schema=schema,
                choices=() if schema else tuple(choices),
                # Names are public and drawn anew for each game. The seed would give the deal away.
                cache_key=f"llm-town-{Dice(0, *view.names).below(2**48):x}",
            )
            try:
                completion = await self.caller.call(request, question=question.id, purpose=purpose)
                return completion, prompt.instructions
            except PromptTooLongError:
                # The model now knows its room better, so the next prompt is folded further.
                if (folds := folds + 1) > FOLDS:
                    raise


def _in_the_advisors_words(answer: Answer) -> Answer:
    return replace(answer, words_by=answer.words_by or "bot") if answer.text else answer
