"""The experiment file: what a person writes."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from llm_town.errors import UsageError
from llm_town.evaluation.measures import Kind
from llm_town.files import shipped, user_path
from llm_town.forms import Form
from llm_town.players.own import PlayerFunction
from llm_town.players.style import Fallback
from llm_town.talk.quoting import one_line

MAX_GAMES: Final = 1_000_000
MAX_ARMS: Final = 32
MAX_NAME: Final = 40
CONTROL: Final = "silence"
"""The arm that probes add by themselves."""


def _tidy(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", text))


def folded(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _switch(value: object) -> object:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else folded(value)


def _one_or_more(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _player(value: object) -> object:
    if not (isinstance(value, str) or callable(value)):
        raise ValueError("give a model's name, or from Python a function")
    return _tidy(value) if isinstance(value, str) else value


def _path(value: object) -> object:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _or_a_model(value: object) -> object:
    return {"model": value} if isinstance(value, str) or callable(value) else value


Place = Annotated[str, BeforeValidator(_path)]
Text = Annotated[str, AfterValidator(_tidy)]
Word = Annotated[str, BeforeValidator(folded)]
Moment = Annotated[Literal["defence", "accusation"], BeforeValidator(folded)]


class Casting(Form):
    """Who plays some seats. What an arm or an opponent leaves out comes from `[defaults]`."""

    model: Annotated[str | PlayerFunction, PlainValidator(_player)] | None = None
    prompts: Place | None = None
    mode: Annotated[Literal["direct", "voiced"], BeforeValidator(folded)] | None = None
    advice: Annotated[Literal["off", "notes", "shortlist"], BeforeValidator(_switch)] | None = None
    guard: Annotated[Literal["on", "off"], BeforeValidator(_switch)] | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    fallback: Annotated[Fallback, BeforeValidator(folded)] | None = None
    max_speech: int | None = None


class Arm(Casting):
    name: Text = Field(min_length=1, max_length=MAX_NAME)


class Opponents(Casting):
    name: Text = Field(default="opponents", min_length=1, max_length=MAX_NAME)
    cast: dict[Text, Annotated[Casting, BeforeValidator(_or_a_model)]] = Field(default_factory=dict)
    """Other players for a side, a role or a name."""


class TableForm(Form):
    rules: Word = "mafia"
    players: int | None = None
    roles: dict[str, int] | None = None
    names: tuple[Text, ...] = ()
    """Bare names for the seats, in place of the town's personas."""
    set: dict[str, Any] = Field(default_factory=dict)
    """House rules, as with `--set`."""
    first_night: dict[Word, Word] = Field(default_factory=dict)
    """A scenario's set position: for each deed of the first night, the role that it falls on."""


class Probes(Form):
    source: Place = "bot:sharp"
    """A folder of stored games, or who is to play new ones."""
    moments: Annotated[tuple[Moment, ...], BeforeValidator(_one_or_more)] = Field(
        default=("defence", "accusation"), min_length=1
    )
    per_game: int = Field(default=2, ge=1, le=100)
    listeners: int = Field(default=3, ge=1, le=30)


class Tournament(Form):
    pairings: int = Field(default=8, ge=2, le=64)
    """How many each entrant has in each of the three parts."""


class Limits(Form):
    tokens: int | None = Field(default=None, ge=0)
    dollars: float | None = Field(default=None, ge=0, allow_inf_nan=False)


class Experiment(Form):
    title: Text = Field(default="", max_length=200)
    games: int = Field(ge=1, le=MAX_GAMES)
    """Deals, each of which every arm plays. For probes, source games."""
    seed: int = 1
    seats: Annotated[tuple[Text, ...], BeforeValidator(_one_or_more)] = Field(
        default=("mafia",), min_length=1
    )
    """The sides, roles or names that the arms play."""
    measure: Word | None = None
    smallest_difference: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """The least that would matter, for sizing the next run."""
    reader: Text | None = None
    """It labels every speech of every arm: `local`, which is the default, or a model."""
    fallback: Annotated[Fallback, BeforeValidator(folded)] = "silent"
    table: TableForm = TableForm()
    defaults: Casting = Casting()
    arms: tuple[Arm, ...] = Field(min_length=1, max_length=MAX_ARMS)
    opponents: Annotated[tuple[Opponents, ...], BeforeValidator(_one_or_more)] = Field(
        default=(Opponents(),), min_length=1, max_length=MAX_ARMS
    )
    probes: Probes | None = None
    tournament: Tournament | None = None
    budget: Limits = Limits()

    @property
    def kind(self) -> Kind:
        return "probes" if self.probes else "games"

    @property
    def primary(self) -> str:
        return self.measure or ("suspicion" if self.probes else "win")

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        if self.tournament:
            if len(self.arms) < 2:
                raise ValueError("a tournament needs at least two entrants")
            is_usual = {"seats": self.seats == ("mafia",), "measure": self.primary == "win"}
            for key in ("probes", "opponents", "seats", "measure"):
                if key in self.model_fields_set and not is_usual.get(key):
                    raise ValueError(
                        f"{key}: in a tournament the arms play every part, to win, so leave it out"
                    )
        _check_distinct("arms", [*([CONTROL] if self.probes else []), *(arm.name for arm in self.arms)])
        _check_distinct("opponents", [opponents.name for opponents in self.opponents])
        return self


def _check_distinct(key: str, names: Sequence[str]) -> None:
    folded = [name.casefold() for name in names]
    for index, name in enumerate(folded):
        if name in folded[:index]:
            raise ValueError(f"{key}: the name {names[index]!r} is taken, so give each its own")


def shipped_experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("evals").glob("*.toml"))}


def find_experiment(where: str | Path) -> Path:
    """This file, or the shipped experiment that `smoke`, `smoke.toml` or `evals/smoke.toml` names."""
    path, known = user_path(str(where)), shipped_experiments()
    if path.is_file():
        return path
    if path.parent in (Path(), Path("evals")) and path.stem.casefold() in known:
        return known[path.stem.casefold()]
    raise UsageError(f"there is no experiment file {path}. The shipped ones are: {', '.join(known)}.")
