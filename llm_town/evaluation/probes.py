"""A probe: fork a game where the arm's seat accuses or defends, let the arm speak, and poll the town."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from llm_town.evaluation.experiment import Probes
from llm_town.evaluation.played import Opinion
from llm_town.evaluation.poll import poll
from llm_town.host.answers import answered
from llm_town.host.calls import CallLog
from llm_town.host.plan import Plan
from llm_town.host.restore import restore
from llm_town.host.seating import seat_player
from llm_town.models import ModelSource
from llm_town.record.lines import Answered, Call, Line
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer
from llm_town.rules.dice import Dice
from llm_town.rules.game import Game
from llm_town.rules.questions import ACCUSING, Question
from llm_town.rules.view import View, seen_by


@dataclass(frozen=True, slots=True)
class Fork:
    game: Game
    question: Question
    past: list[Line]
    listeners: list[str]


def fork(source: Transcript, seats: Sequence[str], probes: Probes, number: int) -> Fork | None:
    """The source at one of its moments, which are the same for every arm. None if it has too few."""
    moments = [t.question for t in source.of(Answered) if t.seat in seats and _moment(t) in probes.moments]
    moments = Dice(source.header.seed, "moments").shuffled(sorted(moments))
    if number >= len(moments):
        return None
    whole = restore(source)
    game = Game(whole.setup)
    for id, answer in whole.answers.items():
        if id == moments[number]:
            break
        game.answer(game.pending[id], answer)
    question = game.pending[moments[number]]
    listeners = _open_minds(game, question.seat, seats)
    listeners = Dice(source.header.seed, "listeners", question.id).shuffled(listeners)[: probes.listeners]
    return Fork(game, question, _past(source, game), listeners) if listeners else None


async def probe(at: Fork, plan: Plan, models: ModelSource, writer: Writer) -> dict[str, Opinion]:
    """To resume, it is simply done again: the calls on the record give the same answers, unpaid."""
    game, question, speaker = at.game, at.question, at.question.seat
    calls = writer.transcript.of(Call)
    stored = len(writer.transcript.lines) - len(calls)
    log = CallLog(calls, writer.write)
    try:
        for line in at.past[stored:]:
            writer.write(line)
        player = await seat_player(plan, speaker, models, log)
        turn = await player.play(game.view(speaker), question)
        answer = answered(game, question, turn)
        before = len(game.events)
        game.answer(question, turn.answer)
        heard = game.events[: before + 1]
        for line in [*at.past, answer, heard[-1]][max(stored, len(at.past)) :]:
            writer.write(line)

        async def ask(listener: str) -> Opinion:
            view = View(game.setup.rulebook, listener, tuple(seen_by(listener, heard)))
            dice = Dice(game.setup.seed, "poll", str(plan.luck), question.id, listener)
            return await poll(plan.actors[listener], view, speaker, dice, models, log)

        return dict(zip(at.listeners, await asyncio.gather(*map(ask, at.listeners)), strict=True))
    finally:
        await log.close()


def _moment(turn: Answered) -> str | None:
    if turn.kind in ("defence", "last_word"):
        return "defence"
    return "accusation" if turn.kind in ACCUSING and turn.choice else None


def _open_minds(game: Game, speaker: str, seats: Sequence[str]) -> list[str]:
    """The opponents on the town's side who do not know already whether the speaker is a killer."""
    views = (game.view(name) for name in game.view(None).alive if name not in seats)
    return [v.me for v in views if v.role.side == "town" and v.knowledge.is_killer(speaker) is None]


def _past(source: Transcript, game: Game) -> list[Line]:
    past: list[Line] = []
    events = 0
    for line in source.lines:
        if isinstance(line, Answered):
            if line.question in game.answers:
                past.append(line)
        elif (events := events + 1) <= len(game.events):
            past.append(line)
    return past + list(game.events[events:])
