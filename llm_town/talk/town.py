"""The townsfolk and the narrator's themes. They come from users' files and transcripts, so they are data."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from llm_town.errors import UsageError, unknown
from llm_town.files import shipped
from llm_town.forms import Form, read_form
from llm_town.rules import RULEBOOKS
from llm_town.rules.deal import check_names, name_key
from llm_town.rules.dice import Dice
from llm_town.talk.quoting import one_line, quoted

MAX_ENTRIES = 200
MAX_PORTRAIT = 9999
EXTRAS = ("Sam", "Tess")
"""The people whom samples and examples speak of. They sit at no table."""

Temperament = Literal["steady", "rash", "cautious", "meek", "stubborn", "vengeful", "sly"]


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text))


def _inert(text: str) -> str:
    """Samples go into prompts as a model's own turns, without the quotes that would keep them harmless."""
    return quoted(_tidy(text))[1:-1]


Word = Annotated[str, StringConstraints(max_length=60), AfterValidator(_tidy)]
ShortText = Annotated[str, StringConstraints(max_length=60), AfterValidator(_inert)]
LongText = Annotated[str, StringConstraints(max_length=300), AfterValidator(_inert)]


class Samples(Form):
    """How a persona would say the plain lines of `voice.j2`."""

    accusing: LongText = ""
    defending: LongText = ""
    asking: LongText = ""


class Persona(Form):
    name: Word
    trade: ShortText = ""
    manner: LongText = ""
    """How they talk, in a few words."""
    temperament: Temperament = "steady"
    """How they play."""
    samples: Samples = Samples()
    age: int | None = Field(default=None, ge=1, le=120)
    sex: Literal["female", "male", ""] = ""
    """With the age, it shapes the portrait and the voice. No model is told of either."""
    portrait: int = Field(default=0, ge=0, le=MAX_PORTRAIT)
    """Another number draws another face."""

    @field_validator("temperament", "sex", mode="before")
    @classmethod
    def _in_any_case(cls, given: object, field: ValidationInfo) -> object:
        usual = cls.model_fields[str(field.field_name)].default
        return given.strip().casefold() or usual if isinstance(given, str) else given

    @field_validator("name")
    @classmethod
    def _fits_a_seat(cls, name: str) -> str:
        try:
            check_names([name])
        except UsageError as error:
            raise ValueError(str(error)) from None
        return name


class Examples(Form):
    """How a theme would tell each kind of scene."""

    opening: LongText = ""
    death: LongText = ""
    calm: LongText = ""
    verdict: LongText = ""
    ending: LongText = ""


class Theme(Form):
    name: Annotated[Word, Field(min_length=1)]
    style: Annotated[LongText, Field(min_length=1)]
    rules: Word = ""
    """The game that it is made for, if any. It can be used with the other too."""
    examples: Examples = Examples()

    @field_validator("rules")
    @classmethod
    def _names_a_game(cls, rules: str) -> str:
        if rules and rules.casefold() not in RULEBOOKS:
            raise ValueError(unknown("rules", rules, RULEBOOKS))
        return rules.casefold()


class TownFile(Form):
    personas: tuple[Persona, ...] = Field(default=(), max_length=MAX_ENTRIES)
    themes: tuple[Theme, ...] = Field(default=(), max_length=MAX_ENTRIES)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for what, entries in (("personas", self.personas), ("themes", self.themes)):
            keys = [name_key(entry.name) for entry in entries]
            for entry in entries:
                if keys.count(name_key(entry.name)) > 1:
                    raise ValueError(f"two {what} are named {entry.name}")
        return self


Entry = TypeVar("Entry", Persona, Theme)


class Town:
    """A user's own personas and themes, then the shipped ones that they do not replace."""

    def __init__(self, own: TownFile, stock: TownFile) -> None:
        self._own = own.personas
        self._stock = _without(stock.personas, (persona.name for persona in own.personas))
        self.personas = (*self._own, *self._stock)
        self.themes = (*own.themes, *_without(stock.themes, (theme.name for theme in own.themes)))

    def cast(self, count: int, seed: int, *, taken: Collection[str] = ()) -> list[Persona]:
        """Who plays, in the order of the table. The user's own are the first to get a seat."""
        dice = Dice(seed, "cast")
        free = _without([*dice.shuffled(self._own), *dice.shuffled(self._stock)], taken)
        if count > len(free):
            raise UsageError(f"the town has {len(free)} personas, too few for {count} seats")
        return dice.shuffled(free[:count])

    def persona(self, name: str) -> Persona:
        return _find("persona", name, self.personas)

    def theme(self, name: str | None, rules: str) -> Theme:
        """The theme of this name, or else the first that suits these rules."""
        if name is not None:
            return _find("theme", name, self.themes)
        return next((theme for theme in self.themes if theme.rules in ("", rules)), self.themes[0])


def load_town(path: Path | None = None) -> Town:
    own = read_form(path, TownFile) if path else TownFile()
    if path and not (own.personas or own.themes):
        raise UsageError(f"{path} holds no [[personas]] and no [[themes]]")
    return Town(own, _shipped())


@cache
def _shipped() -> TownFile:
    return read_form(shipped("prompts") / "town.toml", TownFile)


def _without(entries: Iterable[Entry], names: Iterable[str]) -> list[Entry]:
    keys = set(map(name_key, names))
    return [entry for entry in entries if name_key(entry.name) not in keys]


def _find(what: str, name: str, entries: Collection[Entry]) -> Entry:
    for entry in entries:
        if name_key(entry.name) == name_key(name):
            return entry
    raise UsageError(unknown(what, name, [entry.name for entry in entries]))
