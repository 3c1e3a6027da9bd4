"""Checking what people fill in, in a TOML file or on the command line, and saying what is wrong with it."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from llm_town.errors import UsageError, unknown
from llm_town.files import read_toml


def plain_key(key: str) -> str:
    return key.strip().casefold().replace("-", "_")


class Form(BaseModel):
    """Something that a person fills in: keys match in any letter case, and a misspelt one is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        matched = {}
        for given, value in data.items():
            key = plain_key(str(given))
            if key not in known:
                raise ValueError(unknown("key", str(given), known))
            if key in matched:
                raise ValueError(f"{key!r} is given twice")
            matched[key] = value
        return matched


FormT = TypeVar("FormT", bound=BaseModel)


def explain(error: ValidationError) -> str:
    """The first complaint and its place, such as `arms[2].model: Field required`. Never the value."""
    first = error.errors()[0]
    place = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    return f"{place.lstrip('.')}: {message}" if place else message


def read_form(path: Path, form: type[FormT]) -> FormT:
    try:
        return form.model_validate(read_toml(path))
    except ValidationError as error:
        raise UsageError(f"{path}: {explain(error)}") from None
