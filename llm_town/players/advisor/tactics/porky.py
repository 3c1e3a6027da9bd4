"""A Porky helps the Mafia as long as that is safe, and itself always. All that it states is false."""

from collections.abc import Iterator

from llm_town.players.advisor.idea import Idea
from llm_town.players.advisor.tactics.conspirator import Conspirator
from llm_town.rules.questions import Question


class Porky(Conspirator):
    eagerness = 0.25

    def would_sacrifice(self, partner: str) -> bool:
        mind = self.mind
        its_them_or_me = mind.in_danger and len(mind.accusers(partner)) >= len(mind.accusers(mind.me)) - 1 > 0
        return its_them_or_me or (len(self.partners) > 1 and super().would_sacrifice(partner))

    def _worth_of_bluffing(self, checker: str) -> float:
        """A false claim is found out in the end, so it is mostly for escaping the vote."""
        mind = self.mind
        if mind.in_danger:
            return super()._worth_of_bluffing(checker)
        is_first = checker not in mind.opinion.proof.claimants
        chance = (0.05 if mind.record.porkies == 1 else 0.25) + mind.temper.bluff / 3
        return 0.9 if is_first and mind.dice.chance(chance) else -0.5

    def choices(self, question: Question) -> Iterator[Idea]:
        if not (riddle := question.riddle):
            yield from super().choices(question)
            return
        truth = riddle.truth(bool(self.mind.record.known.get(riddle.about)))
        for word in question.options:
            rating = (
                (-1, "The truth fails the Test.") if word == truth else (1, "Only a lie passes the Test.")
            )
            yield Idea(word, *rating, choice=word)


TACTICS = Porky
