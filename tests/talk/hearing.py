"""Short ways to the reader and the guard."""

import asyncio

from llm_town.talk.english.reader import hear
from llm_town.talk.guard import Draft, Guard
from llm_town.talk.readers import EMBEDDED
from llm_town.talk.reading import Situation, gathered

NAMES = ("Ada", "Bo", "Cy", "Dev", "Elena", "Farouk")


class Fixed:
    """A reader that hears these points in any speech."""

    def __init__(self, *points, name="fixed"):
        self.points, self.name, self.texts = points, name, []

    async def read(self, text, situation):
        self.texts.append(text)
        return gathered(self.points, situation, self.name)


def heard(text, speaker="Ada", names=NAMES, **situation):
    return hear(text, Situation(speaker, tuple(dict.fromkeys((*names, speaker))), **situation))


def binding(reading):
    """The statements, without those that ordinary talk of the day makes in passing."""
    return {said for said in reading.statements if said.kind not in ("out", "intends")}


def review(view, question, text, *, readers=EMBEDDED, **draft):
    return asyncio.run(Guard(view, question, readers).review(Draft(text, **draft)))


def unguarded(view, question, text, **draft):
    return asyncio.run(Guard(view, question).wave_through(Draft(text, **draft)))
