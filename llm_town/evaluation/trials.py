"""Playing one trial. Where its transcript is kept, and in which process it is played, is up to the caller."""

from contextlib import suppress
from dataclasses import replace

from llm_town.evaluation.design import Design
from llm_town.evaluation.folder import Receipt, Trial
from llm_town.evaluation.played import fell_back
from llm_town.evaluation.probes import fork, probe
from llm_town.host.plan import Plan
from llm_town.host.session import Session
from llm_town.models import ModelSource
from llm_town.record.lines import Answered, Line
from llm_town.record.tally import spent_on
from llm_town.record.transcript import Transcript
from llm_town.record.writer import Writer


async def play(
    design: Design, models: ModelSource, trial: Trial, source: Transcript | None, writer: Writer
) -> Receipt:
    """From wherever the writer's transcript stands. A probe forks its `source`."""
    plan = design.plan(trial, source)
    receipt = Receipt(trial=trial, seats=design.seats(plan))
    if source is None or design.experiment.probes is None:
        with suppress(_ForfeitError):
            await Session(plan, models, _Referee(plan, writer), given=design.dealer.given(plan.setup)).run()
        receipt = replace(receipt, forfeited=not writer.transcript.winner)
    elif at := fork(source, receipt.seats, design.experiment.probes, trial.probe):
        opinions = await probe(at, plan, models, writer)
        is_forfeited = _forfeits(plan, writer.transcript.of(Answered)[-1])
        receipt = replace(receipt, moment=at.question.id, opinions=opinions, forfeited=is_forfeited)
    else:
        return replace(receipt, void=True)
    return replace(receipt, spent=spent_on(writer.transcript))


async def play_in_memory(design: Design, models: ModelSource, trial: Trial) -> tuple[Receipt, Transcript]:
    source = await design.sources.game(trial.deal) if design.sources else None
    writer = Writer(Transcript(design.plan(trial, source).header()))
    return await play(design, models, trial, source, writer), writer.transcript


class _ForfeitError(Exception):
    pass


class _Referee(Writer):
    """Stops a game that is void, so that nothing more is paid for it."""

    def __init__(self, plan: Plan, writer: Writer) -> None:
        super().__init__(writer.transcript)
        self._plan = plan
        self._writer = writer
        if any(_forfeits(plan, line) for line in writer.transcript.lines):
            raise _ForfeitError

    def write(self, line: Line) -> None:
        self._writer.write(line)
        if _forfeits(self._plan, line):
            raise _ForfeitError


def _forfeits(plan: Plan, line: Line) -> bool:
    return isinstance(line, Answered) and fell_back(line) and plan.actors[line.seat].style.fallback == "void"
