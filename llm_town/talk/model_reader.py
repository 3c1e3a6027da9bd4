"""A language model as the reader. It reads any language, and sees no secret."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, cast, get_args

from pydantic import BaseModel

from llm_town.files import shipped
from llm_town.rules.events import ALL
from llm_town.rules.rulebook import Role
from llm_town.talk.english.names import match_name
from llm_town.talk.english.reader import hear
from llm_town.talk.pack import Pack
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import CERTAIN, LIKELY, STATEMENTS, Act, Point, Reading, Situation, gathered

MAX_POINTS = 100


# A docstring would be sent with the schema.
class Label(BaseModel):
    words: str = ""
    label: str
    sure: bool = True


class Labels(BaseModel):
    labels: list[Label]


Ask = Callable[[str, str, Situation], Awaitable[Labels | None]]
"""Put instructions and a speech to a model. None if the call fails, or its reply is of no use."""


@dataclass(frozen=True, slots=True)
class ModelReader:
    name: str
    ask: Ask

    async def read(self, text: str, situation: Situation) -> Reading:
        embedded, speech = hear(text, situation), _prompts().render("speech", text=text, at=situation)
        reply = await self.ask(instructions(situation.roles.values()), speech, situation)
        if reply is None:
            return embedded
        points = [
            replace(point, words=one_line(given.words)[: len(text)], confidence=1 if given.sure else LIKELY)
            for given in reply.labels[:MAX_POINTS]
            for point in parsed([given.label], situation)
        ]
        if not any(point.statement for point in points):
            # A speech may talk a model into hearing nothing, so the embedded certainties stay as doubts.
            points += (
                replace(point, confidence=LIKELY) for point in embedded.of(*STATEMENTS, at_least=CERTAIN)
            )
        return gathered(points, situation, self.name)


def instructions(roles: Iterable[Role]) -> str:
    return _prompts().render("instructions", roles=list(roles))


def parsed(labels: Iterable[str], situation: Situation) -> Iterator[Point]:
    """The points in labels such as `checked:Dev:mafia`, as far as a model has kept to that form."""

    def player(word: str) -> str | None:
        return {"me": situation.speaker, "all": ALL}.get(word.casefold()) or match_name(word, situation.names)

    for label in labels:
        kind, about, value = (part.strip() for part in (*label[:300].split(":"), "", "")[:3])
        kind, value = kind.casefold(), value.casefold()
        if kind in ("accuse", "suspect"):
            kind, value = "accuse", "firm" if kind == "accuse" else "suspicion"
        elif kind in ("voted", "ghost"):
            value = player(value) or ""
        elif kind in ("role", "not_role"):
            value = next((id for id, role in situation.roles.items() if value in role.words), value)
        who = player(about) if about else situation.speaker if kind in STATEMENTS else ALL
        if who and kind in (*STATEMENTS, *get_args(Act)) and kind != "foreign":
            yield Point(cast(Any, kind), who, value or None)


@cache
def _prompts() -> Pack:
    """They belong to no pack, so that every arm of an experiment is read alike."""
    folder = shipped("prompts") / "reader"
    return Pack("reader", {path.name: path for path in folder.glob("*.j2")})
