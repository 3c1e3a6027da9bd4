"""The house rules that both games have."""

from collections.abc import Mapping
from typing import Final, Literal, Self

from pydantic import Field

from llm_town.forms import Form

MAX_SEATS = 30

Difficulty = Literal["easy", "normal", "hard"]

UNRECORDED: Final = {"open_floor": 0, "follow_ups": 0, "vote_reasons": False, "afterwords": 0}
"""How a game was played if it was stored before these rules were made."""


class Options(Form):
    rounds: int = Field(
        default=1, ge=0, le=10, description="times that the floor goes round the table each day"
    )
    cut_ins: int = Field(default=3, ge=0, le=MAX_SEATS, description="cut-ins a day for the whole table")
    open_floor: int = Field(
        default=3, ge=0, le=MAX_SEATS, description="speeches a day after which the open floor closes"
    )
    follow_ups: int = Field(default=3, ge=0, le=10, description="further turns a day for each person")
    vote_reasons: bool = Field(default=True, description="each voter gives a short reason")
    afterwords: int = Field(
        default=3, ge=0, le=MAX_SEATS, description="players who speak out of role after the reveal"
    )
    preset: Literal["rulebook", "balanced"] = Field(
        default="rulebook", description="the rulebook's roles for this many players, or an even table"
    )
    difficulty: Difficulty = Field(default="normal", description="how well the bots and the advisor play")
    english: Literal["full", "simple"] = Field(
        default="full", description="simple has short sentences and common words, for learners"
    )
    max_days: int | None = Field(
        default=None, ge=1, le=200, description="days until a draw (twice the players)"
    )
    honesty: Literal["engine", "prompt", "off"] = Field(
        default="engine", description="refuse breaches, only record them, or let every role lie"
    )
    spare_human: bool = Field(default=True, description="nobody murders a person on the first night")

    @classmethod
    def stored(cls, options: Mapping[str, object]) -> Self:
        """The house rules of a stored game, which goes on as it began."""
        return cls.model_validate({**UNRECORDED, **options})
