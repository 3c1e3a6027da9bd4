"""The Police Officer stays hidden until there is something to tell, and from then on reports every day."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.tactics.generic import Tactics


class Police(Tactics):
    def disclosures(self) -> Iterator[Idea]:
        mind = self.mind
        worth, why = self._worth_of_telling()
        if worth > 0 and (remarks := self.report(mind.view.role.id, mind.record.checks)):
            yield Idea("reveal my checks", worth, why, remarks)
        if self.impostors:
            yield from super().disclosures()

    def _worth_of_telling(self) -> tuple[float, str]:
        mind = self.mind
        living = {name: caught for name, caught in mind.record.checks.items() if name in mind.others}
        if any(living.values()):
            return 1.7, "I have caught somebody."
        if mind.story.public_role or mind.in_danger:
            return 1.3, "I have nothing to gain by hiding now."
        return self.worth_of_clearing(list(living)), "What I know would narrow the search."

    def worth_of_clearing(self, cleared: list[str]) -> float:
        mind = self.mind
        if any(len(mind.accusers(name)) > len(mind.others) // 3 for name in cleared):
            return 0.8
        return 1.0 if 3 * len(cleared) >= len(mind.others) else -0.5


TACTICS = Police
