"""The talk of one day: the round, the open floor, the last words, and the ballots.

Every loop here has a cap. Only a turn with the floor can accuse or put a question, and each calls for at most
one defence and one reply. With `open_floor=0` a day is only its rounds.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Final

from llm_town.rules.causes import RAISED_HAND, Agenda, Owed
from llm_town.rules.events import (
    ALL,
    Audience,
    Ballot,
    BallotCalled,
    FloorOpened,
    Occasion,
    Passed,
    Speech,
    VoteCalled,
)
from llm_town.rules.questions import HAND, RAISE, Answer, Cause, Question, Script, ask
from llm_town.rules.rulebook import Table
from llm_town.rules.statements import Appeal

CALL_FOR_THE_VOTE: Final = Appeal("propose", ALL, "ballot")


def spoken(
    question: Question,
    occasion: Occasion,
    answer: Answer,
    *,
    audience: Audience = ALL,
    to: str | None = None,
    accused: str | None = None,
) -> Speech | Passed:
    if not answer.text:
        return Passed(audience=audience, speaker=question.seat, occasion=occasion)
    return Speech(
        audience=audience,
        speaker=question.seat,
        occasion=occasion,
        text=answer.text,
        statements=answer.statements,
        to=to,
        accused=accused,
        asks=answer.asks,
        appeals=answer.appeals,
        plain=answer.plain,
        question=question.id,
        by=answer.words_by or answer.by,
    )


class Debate:
    def __init__(self, table: Table, *, defend_at_once: bool) -> None:
        self.table = table
        self.defend_at_once = defend_at_once
        self._options = table.setup.options
        self._people = table.setup.humans
        self._agenda = Agenda(table)
        self._speeches = 0
        self._have_cut_in: set[str] = set()
        self._follow_ups: Counter[str] = Counter()
        self._want_the_vote: set[str] = set()

    def talk(self) -> Script[None]:
        """The rounds, and then the open floor. A round in which everybody passes ends the talk."""
        order = self._order()
        for _ in range(self._options.rounds):
            before = self._speeches
            for seat in order:
                if (yield from self._turn(seat, "floor")):
                    yield from self._offer_cut_in(after=seat)
            if self._options.open_floor and self._speeches == before:
                return
            if self._is_vote_called:
                break
        if self._options.open_floor and self._speeches:
            yield from self._open_floor()

    def last_words(self) -> Script[None]:
        for suspect in self._accused_again():
            yield from self.defend(suspect, "last_word")

    def defend(self, seat: str, occasion: Occasion = "defence") -> Script[bool]:
        """Against the latest accuser, if there is one."""
        accusers = self._agenda.accusers.get(seat)
        return self._respond(seat, occasion, to=accusers[-1] if accusers else None)

    def ballot(self, call: BallotCalled, *, may_abstain: bool = False) -> Script[list[str | None]]:
        """Claims are answered first. Then everybody votes at once, with a reason. Returns the votes."""
        table = self.table
        if self._options.open_floor:
            yield from self._answer_claims()
        yield call
        questions = [
            table.question(
                voter,
                "vote",
                [name for name in call.runoff or table.alive if name != voter],
                optional=may_abstain,
                takes_reason=self._options.vote_reasons,
            )
            for voter in table.alive
        ]
        cast = list(zip(questions, (yield questions), strict=True))
        said = (spoken(question, "vote", answer) for question, answer in cast if answer.text)
        # Who found the words is a secret, and the filter does not look inside a ballot.
        reasons = tuple(replace(reason, by=None) for reason in said if isinstance(reason, Speech))
        votes = {question.seat: answer.choice for question, answer in cast}
        yield Ballot(audience=ALL, votes=votes, reasons=reasons)
        for reason in reasons:
            self._agenda.hear(reason)
        return list(votes.values())

    # Who speaks next

    def _order(self) -> list[str]:
        """The living, from the seat after yesterday's first speaker."""
        table = self.table
        seats = list(table.roles)
        start = seats.index(table.opener) + 1 if table.opener else table.dice("floor").below(len(seats))
        order = [name for name in seats[start:] + seats[:start] if name in table.alive]
        table.opener = order[0]
        return order

    def _offer_cut_in(self, *, after: str) -> Script[None]:
        """Of the hands that go up one is drawn. A person's always counts, and not against the table's."""
        table, people = self.table, self._people
        room = len(self._have_cut_in - people) < self._options.cut_ins and not self._is_vote_called
        free = [s for s in table.others(after) if s not in self._have_cut_in and (room or s in people)]
        hands = yield from self._hands(free)
        townsfolk = table.dice("cut in", after).shuffled(seat for seat in hands if seat not in people)
        for seat in [*(seat for seat in hands if seat in people), *townsfolk[:1]]:
            self._have_cut_in.add(seat)
            yield from self._turn(seat, "cut_in")

    def _open_floor(self) -> Script[None]:
        """It ends when nobody has a cause or a hand up, or when those who do have no turn left."""
        if not self._is_vote_called:
            yield FloorOpened(audience=ALL)
        used: Counter[str] = Counter()
        while free := [seat for seat in self.table.alive if self._may_take_the_floor(seat, used)]:
            owed = self._owed(free)
            hands = yield from self._hands((s for s in free if s not in self._people & owed.keys()), "hand")
            if not (owed or hands):
                return
            seat = self._most_urgent(owed, hands)
            before = self._speeches
            if seat in self._people:
                self._follow_ups[seat] += 1
            yield from self._turn(seat, "open_floor", owed.get(seat, RAISED_HAND))
            if seat not in self._people:
                used[seat] = max(1, self._speeches - before)

    def _may_take_the_floor(self, seat: str, used: Counter[str]) -> bool:
        """`used` is how many speeches each turn of the townsfolk took, its answers included."""
        if seat in self._people:
            return self._may_follow_up(seat)
        room = used.total() < self._options.open_floor and not self._is_vote_called
        return room and seat not in used

    def _owed(self, free: Sequence[str]) -> dict[str, Owed]:
        """An accusation is no cause for somebody who will have the last word."""
        covered = self._accused_again() if self.defend_at_once else []
        return {
            seat: owed
            for seat, owed in self._agenda.owed.items()
            if seat in free and not (owed.cause == "accused" and seat in covered)
        }

    def _most_urgent(self, owed: Mapping[str, Owed], hands: Sequence[str]) -> str:
        """People go first. Between equal causes a raised hand decides, and then the lot."""
        waiting = [*owed.items(), *((seat, RAISED_HAND) for seat in hands)]
        lot = self.table.dice("open floor", str(self._speeches)).shuffled(waiting)
        seat, _ = min(lot, key=lambda one: (one[0] not in self._people, one[1].rank, one[0] not in hands))
        return seat

    def _answer_claims(self) -> Script[None]:
        """Whoever has had no turn since a role was claimed may ask for one, once before each ballot."""
        unanswered, answered = self._agenda.unanswered, set[str]()
        while free := [seat for seat in unanswered if seat not in answered]:
            hands = yield from self._hands(free, "claim")
            for seat in set(free) - set(hands):
                del unanswered[seat]
            if hands:
                answered.add(seat := self.table.dice("claim", str(self._speeches)).pick(hands))
                yield from self._exchange(seat, "open_floor", Owed("claim", unanswered[seat]))

    def _hands(self, seats: Iterable[str], cause: Cause | None = None) -> Script[list[str]]:
        claimants = self._agenda.unanswered if cause else {}
        questions = [
            self.table.question(seat, HAND, (RAISE,), optional=True, to=claimants.get(seat), cause=cause)
            for seat in seats
        ]
        answers = yield questions
        return [question.seat for question, answer in zip(questions, answers, strict=True) if answer.choice]

    def _accused_again(self) -> list[str]:
        return [suspect for suspect, accusers in self._agenda.accusers.items() if len(accusers) > 1]

    def _may_follow_up(self, seat: str) -> bool:
        has_turns = self._follow_ups[seat] < self._options.follow_ups
        return seat in self._people and has_turns and seat not in self._want_the_vote

    @property
    def _is_vote_called(self) -> bool:
        """By a person, or by most of the table."""
        callers = self._want_the_vote
        return bool(callers) and (bool(callers & self._people) or 2 * len(callers) > len(self.table.alive))

    # One turn

    def _turn(self, seat: str, occasion: Occasion, owed: Owed | None = None) -> Script[bool]:
        """An exchange, which a person who is answered may follow up. Returns whether anything was said."""
        before = self._speeches
        answerer = yield from self._exchange(seat, occasion, owed)
        while answerer and self._may_follow_up(seat):
            said = self._speeches
            answerer = yield from self._exchange(seat, "open_floor", Owed("answered", answerer))
            self._follow_ups[seat] += self._speeches > said
        return self._speeches > before

    def _exchange(self, seat: str, occasion: Occasion, owed: Owed | None = None) -> Script[str | None]:
        """One speech and the answers that it calls for. Returns who answered last, if anybody did."""
        cause, to = owed or (None, None)
        question = self.table.question(
            seat, occasion, self.table.others(seat), optional=True, to=to, cause=cause
        )
        answer = yield from ask(question)
        # To leave an answer at that is not to keep silent.
        if answer.text or cause != "answered":
            yield from self._say(spoken(question, occasion, answer, to=to, accused=answer.choice))
        else:
            self._agenda.had_turn(seat)
        defendant = answerer = None
        if (suspect := answer.choice) and self.defend_at_once and len(self._agenda.accusers[suspect]) == 1:
            defendant = suspect
            answerer = suspect if (yield from self.defend(suspect)) else None
        if answer.asks and (asked := answer.asks.to) != defendant:
            answerer = asked if (yield from self._respond(asked, "reply", to=seat)) else answerer
        return answerer

    def _respond(self, seat: str, occasion: Occasion, *, to: str | None) -> Script[bool]:
        question = self.table.question(seat, occasion, optional=True, to=to)
        answer = yield from ask(question)
        yield from self._say(spoken(question, occasion, answer, to=to))
        return bool(answer.text)

    def _say(self, said: Speech | Passed) -> Script[None]:
        yield said
        self._agenda.had_turn(said.speaker)
        if isinstance(said, Passed):
            return
        self._speeches += 1
        self._agenda.hear(said)
        if self._options.open_floor and CALL_FOR_THE_VOTE in said.appeals:
            was_called = self._is_vote_called
            self._want_the_vote.add(said.speaker)
            if self._is_vote_called and not was_called:
                yield VoteCalled(audience=ALL, speaker=said.speaker)
