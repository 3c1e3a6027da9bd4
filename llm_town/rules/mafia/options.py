from typing import Literal

from pydantic import Field

from llm_town.rules.options import Options
from llm_town.rules.rulebook import Table


class MafiaOptions(Options):
    ending: Literal["wipeout", "parity"] = Field(default="wipeout", description="when the Mafia win")
    day: Literal["debate", "plain"] = Field(
        default="debate", description="plain has only rounds in shuffled order, and one ballot"
    )
    test_chance: float = Field(
        default=0.25, ge=0, le=1, description="a Porky's chance of the Test each night"
    )


def options_of(table: Table) -> MafiaOptions:
    assert isinstance(table.setup.options, MafiaOptions)
    return table.setup.options
