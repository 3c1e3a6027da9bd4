"""What passes between the process that runs an experiment and a worker."""

import copyreg
import json
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from pydantic import BaseModel

from llm_town.errors import TownError, UsageError
from llm_town.evaluation.design import wording_hash
from llm_town.evaluation.folder import Receipt, Trial
from llm_town.host.plan import release
from llm_town.models import BudgetError, Completion, EndpointError, PromptTooLongError, Request
from llm_town.record.transcript import Transcript
from llm_town.talk.pack import DEFAULT, Pack, default_pack


def edition() -> str:
    """A worker with another one would play other games."""
    return f"{release()} ({wording_hash()})"


@dataclass(frozen=True, slots=True)
class Failure:
    """An error, by the kinds that are told apart. Not every exception can be pickled."""

    kind: type[TownError]
    message: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        for kind in (BudgetError, EndpointError, PromptTooLongError, UsageError, TownError):
            if isinstance(error, kind):
                return cls(kind, str(error))
        return cls(TownError, f"a worker failed:\n{''.join(traceback.format_exception(error))}")

    @property
    def error(self) -> TownError:
        return self.kind(self.message)


# To a worker


@dataclass(frozen=True, slots=True)
class ModelInfo:
    name: str
    embedded: bool
    room: int


@dataclass(frozen=True, slots=True)
class Briefing:
    edition: str
    design: bytes
    """Pickled apart, since it may hold a function that the worker cannot import."""
    models: Mapping[str, ModelInfo]


@dataclass(frozen=True, slots=True)
class Job:
    trial: Trial
    source: Transcript | None
    so_far: Transcript


@dataclass(frozen=True, slots=True)
class Replied:
    number: int
    outcome: Completion | Failure
    room: int


@dataclass(frozen=True, slots=True)
class Stop:
    trial: Trial


# From a worker


@dataclass(frozen=True, slots=True)
class Ready:
    failure: Failure | None = None


@dataclass(frozen=True, slots=True)
class Calling:
    number: int
    trial: Trial
    model: str
    bare: Request
    schema: str | None
    """As JSON, since some schemas are classes made on the spot, which cannot be pickled."""

    @classmethod
    def of(cls, number: int, trial: Trial, model: str, request: Request) -> Self:
        schema = _as_json(request.schema) if request.schema else None
        return cls(number, trial, model, replace(request, schema=None), schema)

    @property
    def request(self) -> Request:
        return replace(self.bare, schema=_from_json(self.schema)) if self.schema else self.bare


@dataclass(frozen=True, slots=True)
class Written:
    trial: Trial
    lines: list[bytes]
    """As they are stored, since frozen dataclasses are slow to pickle."""


@dataclass(frozen=True, slots=True)
class Ended:
    trial: Trial
    outcome: Receipt | Failure | None
    """None if it was told to stop."""


@lru_cache(maxsize=256)
def _as_json(schema: type[BaseModel]) -> str:
    return json.dumps(schema.model_json_schema())


@lru_cache(maxsize=256)
def _from_json(text: str) -> type[BaseModel]:
    """Enough of a schema to word a request with. The worker parses the reply with the real one."""

    class Described(BaseModel):
        @classmethod
        def model_json_schema(cls, *args: Any, **kwargs: Any) -> dict[str, Any]:
            return dict(json.loads(text))

    return Described


def _unpacked(name: str, sources: Mapping[str, str]) -> Pack:
    if (name, sources) == (DEFAULT, default_pack().sources):
        return default_pack()  # which every deal needs anyway, and is slow to compile
    with TemporaryDirectory() as folder:
        files = {template: Path(folder, name, template) for template in sources}
        for template, path in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(sources[template], encoding="utf-8")
        return Pack(name, files)


# A pack travels as its texts, since its files are on another machine.
copyreg.pickle(Pack, lambda pack: (_unpacked, (pack.name, pack.sources)))
