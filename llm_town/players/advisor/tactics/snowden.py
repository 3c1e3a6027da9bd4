"""Snowden says nothing aloud until he has found an agent. Till then he confides in those he cleared."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.tactics.police import Police
from llm_town.rules.statements import Statement
from llm_town.talk.wording import remark


class Snowden(Police):
    eagerness = 0.03

    def worth_of_clearing(self, cleared: list[str]) -> float:
        return -0.5

    def cover(self) -> str | None:
        return self.mind.story.public_role or "user"

    def whispers(self) -> Iterator[Idea]:
        yield from super().whispers()
        mind = self.mind
        cleared = [name for name, caught in mind.record.checks.items() if not caught and name in mind.others]
        for name in cleared[-1:]:
            result = Statement("checked", name, "clear")
            if result not in mind.story.said:
                remarks = [
                    mind.state("role", mind.me, "snowden"),
                    remark("reply.cleared_you", result, who=name),
                ]
                remarks += [mind.state("checked", other, "clear") for other in cleared[-2:-1]]
                yield Idea(f"confide in {name}", 0.9, f"{name} is safe to tell.", remarks, name, note=True)


TACTICS = Snowden
