"""The straw poll that ends a probe: one call asks a listener for its suspicion and its vote."""

from dataclasses import replace
from functools import cache, lru_cache

from pydantic import BaseModel, Field

from llm_town.evaluation.played import Opinion
from llm_town.files import shipped
from llm_town.host.calls import CallLog, LoggedModel
from llm_town.host.plan import Actor
from llm_town.models import Message, ModelSource, ReplyError, Request, parse_reply
from llm_town.players.bots import BOTS, random_bot
from llm_town.players.deduction import suspicion
from llm_town.players.model import ATTEMPTS, TEMPERATURE
from llm_town.players.prompting import Prompter
from llm_town.players.replies import pick_label
from llm_town.rules.dice import Dice
from llm_town.rules.questions import Question
from llm_town.rules.view import View
from llm_town.talk.pack import Pack

POLL_TOKENS = 200


class Poll(BaseModel):
    suspicion: int = Field(ge=0, le=100)
    choice: str


async def poll(
    actor: Actor, view: View, speaker: str, dice: Dice, models: ModelSource, log: CallLog
) -> Opinion:
    options = tuple(dice.shuffled(name for name in view.alive if name != view.me))
    question = Question(f"{view.day}/poll/{view.me}/1", view.me, "vote", options)
    if bot := BOTS.get(actor.model):
        stated = dice.fraction() if bot is random_bot else suspicion(view)[speaker]
        return Opinion(round(stated, 2), bot(view, question, dice).choice)

    caller = LoggedModel(await models.open(actor.model), log, view.me)
    prompter = Prompter(actor.pack, actor.persona, actor.style.model_copy(update={"mode": "direct"}))
    rules, asked = prompter.messages(view, question, options, caller.room())
    request = Request(
        messages=(rules, Message("user", f"{asked.content}\n\n{_wording().render('poll', speaker=speaker)}")),
        max_tokens=POLL_TOKENS,
        temperature=TEMPERATURE if actor.style.temperature is None else actor.style.temperature,
        seed=0,
        schema=_schema(tuple(sorted(options))),
    )
    for _ in range(ATTEMPTS):
        attempt = replace(request, seed=dice.below(2**31))
        completion = await caller.call(attempt, question=question.id, purpose="poll")
        try:
            reply = parse_reply(completion.text, Poll)
        except ReplyError:
            continue
        if vote := pick_label(reply.choice, options):
            return Opinion(reply.suspicion / 100, vote)
    # No fallback: the advisor's opinion is not the listener's.
    return Opinion()


@lru_cache(maxsize=256)
def _schema(options: tuple[str, ...]) -> type[Poll]:
    class StrawPoll(Poll):
        choice: str = Field(json_schema_extra={"enum": list(options)})

    return StrawPoll


@cache
def _wording() -> Pack:
    return Pack("probes", {"poll.j2": shipped("prompts") / "probes" / "poll.j2"})
