"""What a person's words come to, and the nearest that they may say if their role forbids them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from llm_town.players.advisor import moves
from llm_town.rules.debate import CALL_FOR_THE_VOTE
from llm_town.rules.dice import Dice
from llm_town.rules.honesty import Breach
from llm_town.rules.questions import ACCUSING, Answer, Question
from llm_town.rules.refusals import IllegalAnswerError, check_answer, is_well_formed
from llm_town.rules.statements import Query, Statement
from llm_town.rules.view import View
from llm_town.talk.english.drafts import sentences_of
from llm_town.talk.english.reader import hear
from llm_town.talk.english.sorts import addressees, sort_of
from llm_town.talk.english.text import word_set, words
from llm_town.talk.reading import Reading, Situation
from llm_town.talk.wording import plain

LET_US_VOTE = Answer("human", text="Let's vote.", words_by="bot", appeals=(CALL_FOR_THE_VOTE,))
ASKING = word_set("who what whats why how which where")
ABOUT_VOTING = ("voting_rule", "promise_rule", "controls")
"""The sorts that ask how the vote works, which must not end the talk as a call for it would."""


@dataclass(frozen=True)
class Interpreter:
    view: View
    question: Question
    dice: Dice
    choice: str | None = None
    """Who is whispered to, or voted for."""

    @property
    def has_floor(self) -> bool:
        return self.question.kind in ACCUSING

    def suggestions(self) -> list[Answer]:
        """What the advisor would say, best first."""
        sound = (move.answer for move in moves(self.view, self.question, self.dice) if move.worth >= 0)
        return [answer for answer in sound if answer.text]

    def situation(self, to: str | None = None) -> Situation:
        return Situation.of(self.view, self.question, self.choice or to)

    def answer(self, text: str, reading: Reading, meant: Sequence[Statement] = ()) -> Answer:
        """With the floor, the first player suspected is accused, and the first one asked must answer."""
        statements = tuple(dict.fromkeys((*meant, *reading.statements)))
        if not self.has_floor:
            return Answer("human", self.choice, text, statements, appeals=reading.appeals)
        others = self.question.options
        suspects = [said.about for said in statements if _accuses(said) and said.about in others]
        queries = [query for query in reading.queries if query.to in others]
        # Whatever is said to a player by name calls for an answer. An accusation has its defence.
        spoken_to = [name for name in addressees(text, tuple(self.view.names)) if name in others]
        is_a_charge = suspects and "?" not in text and ASKING.isdisjoint(words(text))
        if not (is_a_charge or any(query.to in spoken_to for query in queries)):
            queries = [Query(name, "other") for name in spoken_to] or queries
        if suspects and not queries and sort_of(text, tuple(self.view.names)).sort.startswith("jest"):
            queries = [Query(suspects[0], "other")]  # so that the joke is answered, and not only the charge
        accused, asks = next(iter(suspects), None), next(iter(queries), None)
        appeals = reading.appeals
        if CALL_FOR_THE_VOTE in appeals and sort_of(text, tuple(self.view.names)).sort in ABOUT_VOTING:
            appeals = tuple(it for it in appeals if it != CALL_FOR_THE_VOTE)
        return Answer("human", accused, text, statements, asks, appeals=appeals)

    def refusal(self, answer: Answer) -> IllegalAnswerError | None:
        try:
            check_answer(self.view, self.question, answer)
        except IllegalAnswerError as error:
            return error
        return None

    def nearest(self, text: str, breach: Breach, words: str) -> list[Answer]:
        """Legal speeches to offer in place of `text`: the offending `words` changed, or left out."""
        parts = [
            "" if (words and words in sentence) or self.refusal(self._quickly(sentence)) else sentence
            for sentence in sentences_of(text, self.view.names)
        ]
        gap = parts.index("") if "" in parts else len(parts)
        stand_ins = [
            line for line in self._stand_ins(breach.statement) if not self.refusal(self._quickly(line))
        ]
        drafts = (" ".join(filter(None, (*parts[:gap], line, *parts[gap:]))) for line in (*stand_ins[:2], ""))
        offers = (self._quickly(draft) for draft in drafts if draft and "" in parts)
        return [offer for offer in offers if not self.refusal(offer)]

    def _quickly(self, text: str) -> Answer:
        return self.answer(text, hear(text, self.situation()))

    def _stand_ins(self, said: Statement) -> Iterator[str]:
        """First what serves the same purpose, and then the opposite."""
        view, about = self.view, said.about
        opposite = Statement("not_role" if said.kind == "role" else "role", about, said.value)
        suspect, trust = Statement("accuse", about), Statement("trust", about)
        is_hostile = _accuses(said) or said.kind in ("ghost", "witness")
        near: list[Statement] = []
        if about == view.me:
            near = [Statement("innocent", about), Statement("role", about, view.role.id), opposite]
        elif said.kind in ("role", "not_role"):
            near = [opposite, trust]
        elif said.kind not in ("voted", "out"):
            # No role's rule binds the vote.
            vote = [Statement("intends", about)] * (about in view.alive)
            near = [suspect, *vote, trust] if is_hostile else [trust, suspect]
        for other in near:
            if is_well_formed(view, other):
                yield plain(other, view.me, view.rulebook.roles, self.dice)


def _accuses(said: Statement) -> bool:
    return said.kind == "accuse" or (said.kind, said.value) == ("checked", "mafia")
