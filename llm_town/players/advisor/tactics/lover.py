"""The Lover picks somebody likely to last, and then shields them with every word and vote."""

from collections.abc import Iterator
from functools import cached_property

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.statements import Appeal
from llm_town.talk.wording import remark

STAYING_POWER = {"nurse": 0.6, "witch": 0.45, "police": 0.3, "porky": 0.2}


class Lover(Tactics):
    @cached_property
    def beloved(self) -> str:
        return next(pointed.target for _, pointed in self.mind.record.pointings if pointed.deed == "love")

    def rate_love(self, name: str) -> Rating:
        possible = self.mind.record.knowledge.possible[name]
        worth = min(STAYING_POWER.get(role, 0.4) for role in possible)
        return worth + self.mind.whim(0.3), f"My life will hang on {name}'s."

    def aim(self, name: str) -> float:
        if name == self.beloved:
            return -2
        aim = super().aim(name)
        # The best way to save the beloved is to vote for whoever is next in line.
        return (
            aim + 0.1 * len(self.mind.accusers(name)) if aim > 0 and self.mind.accusers(self.beloved) else aim
        )

    def reason(self, name: str) -> str:
        return f"If {name} goes, so do I." if name == self.beloved else super().reason(name)

    def would_vouch(self, name: str) -> bool:
        return name == self.beloved

    def would_defend(self, name: str) -> bool:
        return name == self.beloved

    def disclosures(self) -> Iterator[Idea]:
        yield from super().disclosures()
        mind, beloved = self.mind, self.beloved
        if not (accusers := mind.accusers(beloved)):
            return
        why = f"If {beloved} goes, so do I."
        if mind.me not in mind.urging("propose", beloved, "spare"):
            plea = Appeal("propose", beloved, "spare")
            objection = remark("small.doubt", appeal=plea, who=accusers[-1], other=beloved)
            yield Idea(f"plead for {beloved}", 0.75, why, [objection])
        vouch = mind.state("trust", beloved)
        if not mind.has_told(vouch.statements[0]):
            yield Idea(f"stand up for {beloved}", 0.9, why, [remark("small.object", who=accusers[-1]), vouch])
        if len(accusers) > max(1, len(mind.others) // 4) and not mind.story.public_role:
            remarks = [
                mind.state("role", mind.me, "lover"),
                mind.state("loves", beloved),
                remark("small.both"),
            ]
            yield Idea("declare my love", 1.1, why, remarks)


TACTICS = Lover
