from typing import Literal

from pydantic import Field

from llm_town.rules.options import Options
from llm_town.rules.rulebook import Table


class NsaOptions(Options):
    whispers: int = Field(default=1, ge=0, le=10, description="whispers and notes a day for each player")
    ballots: int = Field(default=2, ge=1, le=10, description="ballots a day, at most")
    reveal: Literal["show", "no-show"] = Field(
        default="show", description="whether a leaver's card is turned up"
    )


def options_of(table: Table) -> NsaOptions:
    assert isinstance(table.setup.options, NsaOptions)
    return table.setup.options
