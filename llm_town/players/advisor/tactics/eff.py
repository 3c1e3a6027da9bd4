"""The EFF member guards themself until Snowden comes forward, then him, and tells only him who they are."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.talk.wording import remark


class Eff(Tactics):
    eagerness = 0.03

    def is_snowden(self, name: str) -> bool:
        return "snowden" in self.mind.record.stories[name].roles and self.mind.belief.credit(name) > 0.5

    def rate_protect(self, name: str) -> Rating:
        if name == self.mind.me:
            return 0.8, "I must last until Snowden needs me."
        if self.is_snowden(name) and self.mind.record.stories[name].public_role == "snowden":
            return 1 + self.mind.belief.credit(name), f"{name} seems to be Snowden."
        worth, why = super().rate_protect(name)
        return min(worth, 0.5), why

    def cover(self) -> str | None:
        return self.mind.story.public_role or "user"

    def whispers(self) -> Iterator[Idea]:
        yield from super().whispers()
        mind = self.mind
        for name in mind.others:
            if "eff" not in mind.story.roles and self.is_snowden(name) and mind.belief.credit(name) > 0.9:
                remarks = [mind.state("role", mind.me, "eff"), remark("small.reassure", who=name)]
                yield Idea(f"confide in {name}", 0.9, "It saves Snowden a check.", remarks, name, note=True)


TACTICS = Eff
