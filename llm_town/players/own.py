"""A player that a user wrote as a Python function. Its replies are read and guarded as a model's are."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from llm_town.errors import UsageError
from llm_town.players import replies
from llm_town.players.advisor import wants_to_speak
from llm_town.players.fallback import fall_back
from llm_town.players.model import ATTEMPTS
from llm_town.players.player import Turn
from llm_town.players.prompting import Prompter
from llm_town.rules.dice import Dice
from llm_town.rules.events import Event
from llm_town.rules.questions import HAND, RAISE, Answer, Question
from llm_town.rules.view import View
from llm_town.talk.guard import Guard
from llm_town.talk.ledger import Rejection
from llm_town.talk.readers import Readers

PROMPT_ROOM = 400_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A question to one seat, with all that the seat knows and nothing else."""

    me: str
    role: str
    kind: str
    """Such as `floor`, `defence`, `vote`, `kill` or `check`."""
    is_talk: bool
    options: tuple[str, ...]
    optional: bool
    events: tuple[Event, ...]
    prompt: str
    """What a model would be sent."""
    seed: int
    """For the player's own randomness, so that a run can be repeated."""
    refused: str = ""
    """Why the last reply to this question could not be used."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    choice: str | None = None
    speech: str = ""
    reasoning: str = ""


PlayerFunction = Callable[[Ask], Reply | Awaitable[Reply]]


def name_of(function: PlayerFunction) -> str:
    """It stands where a model's name would."""
    return f"python:{getattr(function, '__name__', type(function).__name__)}"


@dataclass(frozen=True, slots=True)
class OwnPlayer:
    function: PlayerFunction
    prompter: Prompter
    seed: int
    readers: Readers

    async def play(self, view: View, question: Question) -> Turn:
        dice, style = Dice(self.seed, question.id), self.prompter.style
        if question.kind == HAND:
            return Turn(Answer("bot", RAISE if wants_to_speak(view, question, dice) else None))
        guard, options = Guard(view, question, self.readers), replies.options_for(view, question)
        rejections: list[Rejection] = []
        for _ in range(ATTEMPTS):
            last = rejections[-1] if rejections else None
            prompt = self.prompter.prompt(view, question, options, PROMPT_ROOM, last)
            ask = Ask(
                me=view.me,
                role=view.role.id,
                kind=question.kind,
                is_talk=question.is_talk,
                options=options,
                optional=question.optional,
                events=view.events,
                prompt="\n\n".join(message.content for message in prompt.messages),
                seed=dice.below(2**31),
                refused=last.reason if last else "",
            )
            reply = await self._reply(ask)
            outcome = await replies.judge_reply(guard, reply, prompt.instructions, dice, style)
            if isinstance(outcome, Turn):
                return replace(outcome, rejections=(*rejections, *outcome.rejections))
            rejections.append(outcome)
        return fall_back(style.fallback, view, question, dice, rejections, wanted=reply.choice)

    async def _reply(self, ask: Ask) -> replies.Reply:
        given = self.function(ask)
        reply = await given if inspect.isawaitable(given) else given
        if not isinstance(reply, Reply):
            raise UsageError(f"{name_of(self.function)} must return a Reply, and not {type(reply).__name__}")
        return replies.Reply(choice=reply.choice or "", speech=reply.speech, reasoning=reply.reasoning)
