from typing import Literal

from pydantic import Field

from llm_town.forms import Form
from llm_town.rules.questions import MAX_SPEECH

Fallback = Literal["advisor", "silent", "random", "void"]


class Style(Form):
    """How a model plays its seat. The defaults are for a capable model."""

    mode: Literal["direct", "voiced"] = Field(
        default="direct", description="one call for all, or a decision and then its words"
    )
    advice: Literal["off", "notes", "shortlist"] = Field(default="off", description="help from the deduction")
    guard: Literal["on", "off"] = Field(default="on", description="check a draft, or publish it as it is")
    temperature: float | None = Field(default=None, ge=0, le=2, description="for every call of a player")
    fallback: Fallback = Field(default="advisor", description="what a seat does when no reply is of use")
    max_speech: int | None = Field(
        default=None, ge=20, le=MAX_SPEECH, description="characters at which a direct speech is cut"
    )


SMALL_MODEL = Style(mode="voiced", advice="shortlist")
