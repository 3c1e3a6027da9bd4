"""The settings file, which names endpoints, and the folders that we keep things in."""

import os
import re
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, JsonValue, field_validator

from llm_town.files import user_path
from llm_town.forms import Form, read_form
from llm_town.models.budget import Prices

RESERVED_NAMES = ("local", "bot")
SMALLEST_CONTEXT = 1024


class Terms(Form):
    """What may be said of a whole endpoint, and again of one of its models."""

    prices: Prices | None = None
    context: int | None = Field(default=None, ge=SMALLEST_CONTEXT)
    thinking_tokens: int = Field(default=4096, ge=0)
    """Added to the limit of each reply, once the model is seen to reason."""
    extra: dict[str, JsonValue] = Field(default_factory=dict)
    """More fields for each request, such as `reasoning_effort`."""

    @field_validator("extra")
    @classmethod
    def _leave_ours_alone(cls, extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
        # The budget and the reading of replies rest on these.
        ours = {"model", "messages", "max_tokens", "max_completion_tokens", "n", "stream"}
        if clash := sorted(ours & extra.keys()):
            raise ValueError(f"{clash[0]} cannot be set here")
        return extra


class Endpoint(Terms):
    base_url: str = Field(repr=False)
    key_variable: str | None = None
    concurrency: int | None = Field(default=None, ge=1)
    requests_per_minute: float | None = Field(default=None, gt=0)
    timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    deadline: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    models: dict[str, Terms] = Field(default_factory=dict)

    @field_validator("base_url")
    @classmethod
    def _check_address(cls, address: str) -> str:
        return tidy_address(address)

    @field_validator("key_variable")
    @classmethod
    def _check_variable(cls, name: str | None) -> str | None:
        # Capitals only, so that a key pasted here by mistake is never echoed as a variable's name.
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", name):
            raise ValueError("give the name of an environment variable, in capitals, and not the key itself")
        return name

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def place(self) -> str:
        """The host and port: all of the address that is sure to hold no secret."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    def for_model(self, model: str) -> Self:
        own = next(
            (terms for name, terms in self.models.items() if name.casefold() == model.casefold()), None
        )
        if own is None:
            return self
        overrides = {field: getattr(own, field) for field in own.model_fields_set}
        return self.model_copy(update=overrides | {"extra": self.extra | own.extra})


class Runtime(Form):
    """How the embedded model is run."""

    threads: int | None = Field(default=None, ge=1, le=512)
    context: int = Field(default=8192, ge=SMALLEST_CONTEXT, le=1 << 20)


class Settings(Form):
    endpoints: dict[str, Endpoint] = Field(default_factory=dict)
    local: Runtime = Runtime()

    @field_validator("endpoints")
    @classmethod
    def _check_names(cls, endpoints: dict[str, Endpoint]) -> dict[str, Endpoint]:
        named: dict[str, Endpoint] = {}
        for given, endpoint in endpoints.items():
            name = given.casefold()
            if not re.fullmatch(r"[\w.-]{1,40}", name):
                raise ValueError("an endpoint's name is up to 40 letters, digits, dots and dashes")
            if name in RESERVED_NAMES or name in named:
                raise ValueError(f"the name {given!r} is taken")
            named[name] = endpoint
        return named


def tidy_address(address: str) -> str:
    """Errors never repeat the address, which may hold a password."""
    address = address.strip()
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not address.isprintable() or " " in address:
        raise ValueError("an endpoint's address looks like http://localhost:11434/v1")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return parts._replace(path=path, fragment="").geturl()


def settings_path() -> Path:
    return (
        _from_environment("LLM_TOWN_SETTINGS") or platformdirs.user_config_path("llm-town") / "settings.toml"
    )


def cache_folder() -> Path:
    return _from_environment("LLM_TOWN_CACHE") or platformdirs.user_cache_path("llm-town")


def read_settings(path: Path | None) -> Settings:
    """A file that was asked for must exist. The default one need not."""
    asked = path or _from_environment("LLM_TOWN_SETTINGS")
    if asked is None and not settings_path().exists():
        return Settings()
    return read_form(asked or settings_path(), Settings)


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return user_path(value) if value else None
