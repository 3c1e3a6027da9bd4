"""The house rules that both games have."""

from typing import Literal

from pydantic import Field

from llm_town.forms import Form

MAX_SEATS = 30


class Options(Form):
    rounds: int = Field(
        default=1, ge=0, le=10, description="times that the floor goes round the table each day"
    )
    cut_ins: int = Field(default=3, ge=0, le=MAX_SEATS, description="cut-ins a day for the whole table")
    max_days: int | None = Field(
        default=None, ge=1, le=200, description="days until a draw (twice the players)"
    )
    honesty: Literal["engine", "prompt"] = Field(
        default="engine", description="refuse breaches, or only record them"
    )
    spare_human: bool = Field(default=True, description="nobody murders a person on the first night")
