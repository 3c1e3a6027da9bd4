"""Set up a position in a line: `Position("Ada:mafia Bo:nurse Cy Dev Eve").night(kill="Cy")`."""

from llm_town.rules import RULEBOOKS
from llm_town.rules.game import Game
from llm_town.rules.questions import Answer
from llm_town.rules.rulebook import Setup

NIGHT = {"kill", "overrule", "protect", "check", "love", "seance", "test"}
FULL = "Ada:godmother Bo:mafia Cy:porky Dev:police Eve:nurse Fay:witch Gus:lover Hal Ivy Jo"


def _dealt(seats):
    return {name: role for name, _, role in (seat.partition(":") for seat in seats.split())}


class Position:
    def __init__(self, seats=FULL, rules="mafia", seed=1, humans=(), **options):
        book = RULEBOOKS[rules]
        plain = "citizen" if rules == "mafia" else "user"
        options.setdefault("afterwords", 0)
        if rules == "mafia":
            options.setdefault("test_chance", 0)
        roles = {
            name: role or plain for name, role in (_dealt(seats) if isinstance(seats, str) else seats).items()
        }
        setup = Setup(
            rulebook=book, seed=seed, seats=roles, options=book.options(**options), humans=frozenset(humans)
        )
        self.game = Game(setup)

    @property
    def pending(self):
        return list(self.game.pending.values())

    def view(self, seat=None):
        return self.game.view(seat)

    def of(self, kind):
        return [event for event in self.game.events if isinstance(event, kind)]

    def question(self, seat, kind):
        return next(q for q in self.pending if (q.seat, q.kind) == (seat, kind))

    def answer(self, seat, kind, choice=None, text="", statements=(), **more):
        self.game.answer(self.question(seat, kind), Answer("human", choice, text, tuple(statements), **more))
        return self

    def _play(self, question, picks):
        """A pick is a name, or a name for each seat. Without one: pass, oneself, or the last option."""
        pick = picks.get(question.kind)
        if isinstance(pick, dict):
            pick = pick.get(question.seat)
        if pick not in question.options:
            own = question.seat if question.seat in question.options else None
            pick = None if question.optional else own or question.options[-1]
        self.game.answer(question, Answer("bot", pick))

    def until(self, kind, seat=None, **picks):
        """Play on quietly until such a question is pending, and return it."""
        while self.pending:
            for question in self.pending:
                if question.kind == kind and seat in (None, question.seat):
                    return question
            self._play(self.pending[0], picks)
        raise AssertionError(f"the game ended before any {kind} question")

    def night(self, **picks):
        self.until("kill")
        day = self.view().day
        while self.pending and self.pending[0].kind in NIGHT and self.view().day == day:
            self._play(self.pending[0], picks)
        return self

    def say(self, seat, text, statements=(), accuse=None, **more):
        """Pass the floor on to `seat`, who speaks."""
        self.until("floor", seat)
        return self.answer(seat, "floor", accuse, text, statements, **more)

    def ballot(self, votes):
        """One ballot: everybody for one name, or each voter's own."""
        self.until("vote")
        for question in self.pending:
            self._play(question, {"vote": votes})
        return self


def first_morning(seat, renamed=None, **options):
    """The view and the question of `seat` with the floor. Fay, the Police Officer, has been murdered."""
    seats = "Ada:mafia Bo Cy:porky Dev:lover Eve:nurse Fay:police Gus Hal:witch Ivy:godmother Jo"
    roles = _dealt(seats)
    names = {name: (renamed or {}).get(name, name) for name in roles}
    table = Position({names[name]: role for name, role in roles.items()}, **options)
    table.night(kill="Fay", protect=names["Bo"], love="Gus")
    question = table.until("floor", names[seat])
    return table.view(names[seat]), question
