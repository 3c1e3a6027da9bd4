"""The Nurse stays hidden, and speaks up only for somebody whose life she has saved."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.tactics.generic import Tactics


class Nurse(Tactics):
    eagerness = 0.04

    def rate_protect(self, name: str) -> Rating:
        """A Nurse who always guards the obvious victim is simply avoided, and saves nobody."""
        worth, why = super().rate_protect(name)
        return (0.4 + self.mind.whim(worth - 0.4) if worth > 0.4 else worth), why

    def disclosures(self) -> Iterator[Idea]:
        yield from super().disclosures()
        mind, record = self.mind, self.mind.record
        for name in dict.fromkeys(p.target for night, p in record.pointings if record.days[night].saved):
            deed = mind.state("protected", name)
            if name in mind.others and len(mind.accusers(name)) > 1 and not mind.has_told(deed.statements[0]):
                remarks = [mind.state("role", mind.me, "nurse"), deed, mind.state("trust", name)]
                yield Idea(f"tell of saving {name}", 0.9, f"The Mafia tried to murder {name}.", remarks)


TACTICS = Nurse
