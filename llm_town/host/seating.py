"""Putting a player in each seat of a plan."""

from collections.abc import Sequence
from dataclasses import dataclass

from llm_town.host.calls import CallLog, LoggedModel
from llm_town.host.plan import Plan
from llm_town.host.reading import open_reader
from llm_town.models import ModelSource, is_voice
from llm_town.players.bots import BOTS, Bot
from llm_town.players.model import ModelPlayer
from llm_town.players.narrator import Narrator
from llm_town.players.own import OwnPlayer
from llm_town.players.player import Player, Turn
from llm_town.players.prompting import Prompter
from llm_town.players.trained.narrator import TrainedNarrator
from llm_town.players.trained.player import TrainedPlayer
from llm_town.rules.dice import Dice
from llm_town.rules.questions import Question
from llm_town.rules.view import View
from llm_town.talk.readers import Readers


@dataclass(frozen=True, slots=True)
class BotPlayer:
    bot: Bot
    seed: int

    async def play(self, view: View, question: Question) -> Turn:
        return Turn(self.bot(view, question, Dice(self.seed, question.id)))


async def seat_player(plan: Plan, seat: str, models: ModelSource, log: CallLog) -> Player:
    actor, seed = plan.actors[seat], _players_seed(plan)
    if actor.model in BOTS:
        return BotPlayer(plan.bot(seat), seed)
    if actor.function:
        prompter = Prompter(actor.pack, actor.persona, actor.style)
        return OwnPlayer(actor.function, prompter, seed, await seat_readers(plan, models, log))
    model, readers = await models.open(actor.model), await seat_readers(plan, models, log)
    if is_voice(actor.model):
        caller, character = LoggedModel(model, log, seat), plan.character(seat)
        return TrainedPlayer(caller, actor.persona, character, seed, readers, actor.style.temperature)
    prompter = Prompter(actor.pack, actor.persona, actor.style)
    return ModelPlayer(
        LoggedModel(model, log, seat), prompter, seed, model.embedded, readers, plan.character(seat)
    )


async def seat_readers(plan: Plan, models: ModelSource, log: CallLog) -> Readers:
    second = await open_reader(plan.second_reader, models, log) if plan.second_reader else None
    return Readers(await open_reader(plan.reader, models, log), second)


async def seat_narrator(
    plan: Plan, models: ModelSource, log: CallLog, told: Sequence[str]
) -> Narrator | None:
    """`told` are its lines so far, which it must not repeat."""
    if plan.narrator is None:
        return None
    caller = LoggedModel(await models.open(plan.narrator), log, None)
    personas = {seat: actor.persona for seat, actor in plan.actors.items()}
    kind = TrainedNarrator if is_voice(plan.narrator) else Narrator
    return kind(caller, plan.pack, plan.theme, personas, _players_seed(plan), told)


def _players_seed(plan: Plan) -> int:
    """Not a sum, or one game's luck would be another game's seed."""
    return Dice(plan.setup.seed, "luck", str(plan.luck)).below(2**63) if plan.luck else plan.setup.seed
