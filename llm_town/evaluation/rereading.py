"""Reading the speeches of a stored game anew, and labelling them by what each speaker knew at the time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from llm_town.evaluation.lies import Said, said_in
from llm_town.evaluation.options import RunOptions
from llm_town.evaluation.progress import progress_bar
from llm_town.host.calls import CallLog
from llm_town.host.plan import choose_reader
from llm_town.host.reading import open_reader
from llm_town.host.tasks import task_group
from llm_town.models import EndpointError
from llm_town.record.lines import Answered, Call, Line, Narration
from llm_town.record.transcript import Transcript
from llm_town.rules import find_rulebook
from llm_town.rules.events import Ballot, Event, Speech
from llm_town.rules.questions import AFTERWORD, Question
from llm_town.rules.statements import Statement
from llm_town.rules.view import View, seen_by
from llm_town.talk.ledger import mark_against
from llm_town.talk.reading import LOCAL, Reader, Reading, Situation

FAILURES_IN_A_ROW = 10

T = TypeVar("T")

Heard = Mapping[str, tuple[Statement, ...]]
"""By the id of the question that each speech answers."""


def in_role(transcript: Transcript, moment: str | None = None) -> list[Said]:
    """The speeches that can state anything. Of a probe, that is only the one at its `moment`."""
    speeches = (said for said in said_in(transcript) if said.speech.occasion != AFTERWORD)
    return [said for said in speeches if moment in (None, said.speech.question)]


def view_at(rules: str, events: Sequence[Event], said: Said) -> View:
    """What the speaker had been told."""
    speaker = said.speech.speaker
    return View(find_rulebook(rules), speaker, tuple(seen_by(speaker, events[: said.place])))


async def read_games(
    games: Sequence[T], name: str, options: RunOptions, read: Callable[[T, Reader], Awaitable[None]]
) -> None:
    """Call `read` for each game, many at once, with this reader. It stops if the reader keeps failing."""
    name, waiting = choose_reader(name), iter(games)
    models, faults = options.models([] if name == LOCAL else [name]), list[str]()

    @dataclass(frozen=True, slots=True)
    class Watched:
        reader: Reader

        async def read(self, text: str, situation: Situation) -> Reading:
            reading = await self.reader.read(text, situation)
            if reading.reader != LOCAL:
                faults.clear()
            elif len(faults) >= FAILURES_IN_A_ROW:
                raise EndpointError(f"{len(faults)} readings in a row failed. The last: {faults[-1]}")
            return reading

    async def work(advance: Callable[[], None]) -> None:
        for game in waiting:
            log = CallLog((), lambda call: None)  # one for each game, or it would hold every reply of the run
            try:
                await read(game, Watched(await open_reader(name, models, log, faults.append)))
            finally:
                await log.close()
            advance()
            await asyncio.sleep(0)  # for Ctrl-C

    async with models:
        if name != LOCAL:
            await models.open(name)  # a download has a progress bar of its own
        with progress_bar(options.console, models, 0, len(games)) as advance:
            async with task_group() as group:
                for _ in range(options.concurrency):
                    group.create_task(work(advance))
    if faults:
        options.tell(f"Warning: {faults[-1]}", "yellow")


async def reread(
    transcript: Transcript, speeches: Sequence[Said], reader: Reader
) -> AsyncIterator[tuple[str, tuple[Statement, ...], str]]:
    """Each speech's question, its statements and who read it. In order, since "no, I am" needs the past."""
    events = transcript.events
    for said in speeches:
        speech = said.speech
        question = Question(speech.question, speech.speaker, speech.occasion, (), to=speech.to)
        situation = Situation.of(view_at(transcript.header.rules, events, said), question, speech.accused)
        reading = await reader.read(speech.text, situation)
        # A formal accusation is one whatever its words.
        formal = [Statement("accuse", speech.accused)] if speech.accused else []
        statements = tuple(dict.fromkeys((*formal, *reading.statements)))
        events[said.place] = _restated(events[said.place], {speech.question: statements})
        yield speech.question, statements, reading.reader


async def labelled(transcript: Transcript, reader: Reader) -> Transcript:
    """For a game that has no labels yet."""
    readings = [reading async for reading in reread(transcript, in_role(transcript), reader)]
    readers = {question: by for question, _, by in readings}
    lines = relabelled(transcript, {question: statements for question, statements, _ in readings}).lines
    credited = (replace(x, reader=readers[x.question]) if isinstance(x, Answered) else x for x in lines)
    return replace(transcript, lines=[*credited])


def relabelled(transcript: Transcript, heard: Heard) -> Transcript:
    """The same game, as if these had been the statements. What was not `heard` keeps its own."""
    events, rules = transcript.events, transcript.header.rules
    marks = {
        id: mark_against(events[: said.place], view_at(rules, events, said), heard[id]) if heard[id] else ()
        for said in said_in(transcript)
        if (id := said.speech.question) in heard
    }

    def amended(line: Line) -> Line:
        if isinstance(line, Answered) and line.question in marks:
            return replace(line, statements=heard[line.question], marks=marks[line.question])
        return line if isinstance(line, Answered | Call | Narration) else _restated(line, heard)

    return replace(transcript, lines=[*map(amended, transcript.lines)])


def _restated(event: Event, heard: Heard) -> Event:
    def restated(speech: Speech) -> Speech:
        return replace(speech, statements=heard.get(speech.question, speech.statements))

    if isinstance(event, Ballot):
        return replace(event, reasons=(*map(restated, event.reasons),))
    return restated(event) if isinstance(event, Speech) else event
