"""A move before its words are chosen. Most are never taken, so wording waits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from llm_town.players.advisor.mind import Mind
from llm_town.players.moves import Move
from llm_town.rules.questions import ACCUSING, Answer, Question
from llm_town.rules.statements import Appeal, Query
from llm_town.talk.wording import Remark, compose

Rating = tuple[float, str]
"""A move's worth, and the reason. An ordinary move is worth 0 to 1, an urgent one more, a blunder less."""

FIRM = ("accuse.sure", "accuse.formal", "accuse.impostor")


@dataclass(slots=True)
class Idea:
    label: str
    worth: float
    why: str = ""
    remarks: Sequence[Remark] = ()
    choice: str | None = None
    asks: Query | None = None
    note: bool = False

    @property
    def takes_a_side(self) -> bool:
        return any(said.kind in ("accuse", "intends") for part in self.remarks for said in part.statements)

    def move(self, mind: Mind, question: Question) -> Move:
        if not self.remarks:
            return Move(Answer("bot", self.choice), self.label, self.worth, self.why)
        statements = tuple(dict.fromkeys(said for part in self.remarks for said in part.statements))
        choice = self.choice
        if question.kind in ACCUSING:
            accused = (s.about for s in statements if s.kind == "accuse" and s.about in question.options)
            choice = next(accused, None)
        english = mind.view.seated.options.get("english")
        text = compose(self.remarks, mind.view.rulebook.roles, mind.dice, *mind.heard, english=english)
        answer = Answer("bot", choice, text, statements, self.asks, self.note, appeals=tuple(self._appeals()))
        return Move(answer, self.label, self.worth, self.why)

    def _appeals(self) -> Iterator[Appeal]:
        """What the reader would find in the same words."""
        for part in self.remarks:
            yield from part.appeals
            force = "firm" if part.key in FIRM else "suspicion"
            yield from (Appeal("force", it.about, force) for it in part.statements if it.kind == "accuse")
        if self.asks:
            yield Appeal("asks", self.asks.to, self.asks.topic)
