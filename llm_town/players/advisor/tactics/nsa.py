"""The agents conspire as the Mafia do, but they know where the EFF member's protection goes."""

from llm_town.players.advisor.tactics.conspirator import Conspirator


class Agent(Conspirator):
    def is_guarded(self, name: str) -> bool:
        """Snowden is, once he has come forward. Until then an EFF member guards themself."""
        mind, record = self.mind, self.mind.record
        if not any("eff" in record.knowledge.possible[other] for other in mind.others):
            return False
        claims = {other: record.stories[other].public_role for other in mind.others if other not in self.bloc}
        guarded = "snowden" if "snowden" in claims.values() else "eff"
        return claims.get(name) == guarded or self.was_saved(name)


TACTICS = Agent
