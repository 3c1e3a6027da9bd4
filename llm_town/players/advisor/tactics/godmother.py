"""The Godmother would like to be the only one left, and betrays a partner whom the win no longer needs."""

from llm_town.players.advisor.idea import Rating
from llm_town.players.advisor.tactics.conspirator import Conspirator
from llm_town.rules.events import Agreed


class Godmother(Conspirator):
    eagerness = 0.05

    @property
    def lead(self) -> int:
        """By how many the killers outnumber everybody else."""
        return 2 * (len(self.partners) + 1) - len(self.mind.record.alive)

    def would_sacrifice(self, partner: str) -> bool:
        # After the vote comes a murder, which restores the lead.
        return (self.lead > 0 and bool(self.mind.accusers(partner))) or super().would_sacrifice(partner)

    def rate_overrule(self, name: str) -> Rating:
        if name in self.partners:
            if self.lead > 1:
                return 1.5, f"We win without {name}, and I would rather win alone."
            return -1, f"I still need {name}."
        agreed = self.mind.view.of(Agreed)[-1].victim
        worth, why = self.rate_victim(name)
        gain = worth - self.rate_victim(agreed)[0]
        # A changed victim tells her partners that she is at work, so it must be worth that.
        return (0.45 + gain if gain > 0.15 else -0.2), why

    def rate_declining(self, kind: str) -> Rating:
        return (0.6, "The victim we chose will do.") if kind == "overrule" else super().rate_declining(kind)


TACTICS = Godmother
