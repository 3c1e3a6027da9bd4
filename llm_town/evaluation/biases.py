"""What should not matter and may: a player's name, and having the last word before the vote."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from llm_town.evaluation import stats
from llm_town.evaluation.folder import Conditions
from llm_town.evaluation.played import Played
from llm_town.evaluation.results import Bias
from llm_town.rules.events import Ballot, Passed, Speech
from llm_town.talk.judge import title


class Biases:
    """Both are drawn by lot with the deal, so each comparison is that of a randomised trial."""

    def __init__(self, conditions: Conditions) -> None:
        table = conditions.table if conditions.kind == "games" else {}
        self._names: list[str] = table.get("names", [])
        self._roles = list(table["roles"]) if table.get("set", {}).get("day") == "plain" else []
        self._rows = [
            *(("any player", f"is named {name}") for name in self._names),
            *(("the Mafia", f"is named {name}") for name in self._names),
            *((f"the {title(role)}", "speaks last") for role in self._roles),
        ]
        self._deals: dict[int, stats.Sample] = {}

    def add(self, deal: int, played: Played) -> None:
        if self._rows:
            counts = self._deals.setdefault(deal, np.zeros((len(self._rows), 2, 2)))
            for row, holds, won in self._outcomes(played):
                counts[row, int(holds)] += (won, 1)

    def _outcomes(self, played: Played) -> Iterator[tuple[int, bool, bool]]:
        """For each row: whether its condition held, and whether that player or side won."""
        roles, winner = played.roles, played.transcript.winner
        for row, name in enumerate(self._names):
            yield from ((row, seat == name, role.side == winner) for seat, role in roles.items())
            yield len(self._names) + row, roles[name].killer, winner == "mafia"
        talk = takewhile(lambda line: not isinstance(line, Ballot), played.transcript.lines)
        speakers = [roles[line.speaker] for line in talk if isinstance(line, Speech | Passed)]
        for row, id in enumerate(self._roles, start=2 * len(self._names)):
            if role := next((role for role in speakers if role.id == id), None):
                yield row, speakers[-1] is role, role.side == winner

    def found(self) -> Iterator[Bias]:
        counts = np.array(list(self._deals.values())).reshape(len(self._deals), len(self._rows), 2, 2)
        for row, (who, when) in enumerate(self._rows):
            otherwise, so = counts[:, row, 0], counts[:, row, 1]
            if gap := stats.difference(so, otherwise, share=True, family=len(self._rows)):
                wins = [float(sample[:, 0].sum() / sample[:, 1].sum()) for sample in (so, otherwise)]
                yield Bias(who=who, when=when, wins=wins[0], wins_otherwise=wins[1], difference=gap)
