"""Handing a language model to the reader, with its calls on the record like any other."""

import asyncio
from collections.abc import Callable, Sequence

from llm_town.errors import TownError
from llm_town.host.calls import CallLog, LoggedModel
from llm_town.models import BudgetError, Message, Models, ModelSource, ReplyError, Request, parse_reply
from llm_town.talk.english.reader import EmbeddedReader
from llm_town.talk.model_reader import Labels, ModelReader
from llm_town.talk.reading import LOCAL, Reader, Reading, Situation

REPLY_TOKENS = 800
AT_ONCE = 8


async def open_reader(
    name: str, models: ModelSource, log: CallLog, warn: Callable[[str], None] = lambda why: None
) -> Reader:
    """In a game a failure is only recorded: a warning would tell the table that a draft was in doubt."""
    if name == LOCAL:
        return EmbeddedReader()
    caller = LoggedModel(await models.open(name), log, None)

    async def ask(instructions: str, speech: str, situation: Situation) -> Labels | None:
        request = Request(
            messages=(Message("system", instructions), Message("user", speech)),
            max_tokens=REPLY_TOKENS,
            temperature=0,
            seed=0,
            schema=Labels,
            lane="aside",
            cache_key="llm-town-reader",
        )
        try:
            completion = await caller.call(request, question=situation.question, purpose="read")
            return parse_reply(completion.text, Labels)
        except BudgetError:
            raise
        except (TownError, ReplyError) as error:
            warn(f"{caller.model.name} gave no reading, so the embedded reader's stands: {error}")
            return None

    return ModelReader(caller.model.name, ask)


async def read_all(
    speeches: Sequence[tuple[str, Situation]], name: str, models: Models, warn: Callable[[str], None]
) -> list[Reading]:
    """Outside a game."""
    log, waiting = CallLog((), lambda call: None), iter(enumerate(speeches))
    readings: dict[int, Reading] = {}

    async def work(reader: Reader) -> None:
        for index, speech in waiting:
            readings[index] = await reader.read(*speech)

    async with models:
        reader = await open_reader(name, models, log, warn)
        try:
            await asyncio.gather(*(work(reader) for _ in range(AT_ONCE)))
        finally:
            await log.close()
    return [readings[index] for index in range(len(speeches))]
