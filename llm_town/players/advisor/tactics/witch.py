"""The Witch uses her séances early, and tells of them when a ghost's answer is worth her cover."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea, Rating
from llm_town.players.advisor.tactics.generic import Tactics
from llm_town.rules.statements import Statement
from llm_town.talk.wording import remark


class Witch(Tactics):
    def rate_seance(self, ghost: str) -> Rating:
        mind, record = self.mind, self.mind.record
        answers = [pointed for asked, pointed in record.ghosts if asked == ghost]
        if any(pointed in record.alive for pointed in answers):
            return -0.5, f"{ghost} would only say the same again."
        verdicts = [record.known.get(pointed) for pointed in answers]
        if any(verdicts):
            return 1.3, f"{ghost} has told me the truth before."
        if answers:
            return 0.25, f"{ghost} has misled me, but even a lie clears somebody."
        return 0.5 + mind.whim(0.2), f"I have not asked {ghost} yet."

    def rate_declining(self, kind: str) -> Rating:
        return (0.1, "I can keep the séance for later.") if kind == "seance" else super().rate_declining(kind)

    def disclosures(self) -> Iterator[Idea]:
        yield from super().disclosures()
        mind = self.mind
        claim = [] if mind.story.public_role else [mind.state("role", mind.me, "witch")]
        for ghost, name in mind.record.ghosts:
            vision = mind.state("ghost", name, ghost)
            if name in self.suspects[:1] and not mind.has_told(vision.statements[0]):
                remarks = [*claim, vision, remark("accuse.so", Statement("accuse", name), who=name)]
                worth = 0.1 + mind.belief.suspicion[name] + mind.whim(0.3)
                yield Idea("tell of the ghost", worth, self.reason(name), remarks)


TACTICS = Witch
