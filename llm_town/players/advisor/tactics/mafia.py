"""A Mafia member conspires, and watches for signs of which partner is the Godmother."""

from llm_town.players.advisor.idea import Rating
from llm_town.players.advisor.tactics.conspirator import Conspirator
from llm_town.rules.events import Agreed


class Mafia(Conspirator):
    def rate_guess(self, name: str) -> Rating:
        """She cannot be murdered, and she was alive on any night when the victim was changed."""
        record = self.mind.record
        if name in record.out and record.out[name].cause == "murder":
            return -1, f"Only the Godmother could have had {name} murdered."
        for day, agreed in zip(record.days[1:], self.mind.view.of(Agreed), strict=False):
            gone = [earlier.prisoner for earlier in record.days[: day.number]]
            if day.victim not in (None, agreed.victim) and name in gone:
                return -1, f"A victim was changed after {name} had gone."
        return 0.4 + 0.2 * (name in record.alive) + self.mind.whim(0.1), f"It could be {name}."


TACTICS = Mafia
