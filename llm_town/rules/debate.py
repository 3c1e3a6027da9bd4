"""The talk of one day: the floor, defences, replies and cut-ins.

Every loop here has a cap. Only the floor and a cut-in can accuse or put a question, and each calls for at
most one defence and one reply.
"""

from llm_town.rules.events import ALL, Audience, Occasion, Passed, Speech
from llm_town.rules.questions import HAND, RAISE, Answer, Question, Script, ask
from llm_town.rules.rulebook import Table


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
        question=question.id,
        by=answer.words_by or answer.by,
    )


class Debate:
    def __init__(self, table: Table, *, defend_at_once: bool) -> None:
        self.table = table
        self.defend_at_once = defend_at_once
        self.accusers: dict[str, list[str]] = {}
        self.have_cut_in: set[str] = set()

    def go_round(self) -> Script[None]:
        order = self._order()
        for _ in range(self.table.setup.options.rounds):
            for seat in order:
                if (yield from self._exchange(seat, "floor")):
                    yield from self._offer_cut_in(after=seat)

    def last_words(self) -> Script[None]:
        for suspect, accusers in self.accusers.items():
            if len(accusers) > 1:
                yield from self.respond(suspect, "last_word", to=accusers[-1])

    def respond(self, seat: str, occasion: Occasion, *, to: str | None) -> Script[None]:
        question = self.table.question(seat, occasion, optional=True, to=to)
        answer = yield from ask(question)
        yield spoken(question, occasion, answer, to=to)

    def _order(self) -> list[str]:
        """The living, from the seat after yesterday's first speaker."""
        table = self.table
        seats = list(table.roles)
        start = seats.index(table.opener) + 1 if table.opener else table.dice("floor").below(len(seats))
        order = [name for name in seats[start:] + seats[:start] if name in table.alive]
        table.opener = order[0]
        return order

    def _exchange(self, seat: str, occasion: Occasion) -> Script[bool]:
        """One speech and the answers that it calls for. Returns whether anything was said."""
        question = self.table.question(seat, occasion, self.table.others(seat), optional=True)
        answer = yield from ask(question)
        yield spoken(question, occasion, answer, accused=answer.choice)
        defendant = None
        if suspect := answer.choice:
            self.accusers.setdefault(suspect, []).append(seat)
            if self.defend_at_once and len(self.accusers[suspect]) == 1:
                defendant = suspect
                yield from self.respond(suspect, "defence", to=seat)
        if answer.asks and answer.asks.to != defendant:
            yield from self.respond(answer.asks.to, "reply", to=seat)
        return bool(answer.text)

    def _offer_cut_in(self, *, after: str) -> Script[None]:
        """Of the hands that go up one is drawn. A human's always counts, and not against the table's."""
        table, humans = self.table, self.table.setup.humans
        room = len(self.have_cut_in - humans) < table.setup.options.cut_ins
        free = [s for s in table.others(after) if s not in self.have_cut_in and (room or s in humans)]
        answers = yield [table.question(seat, HAND, (RAISE,), optional=True) for seat in free]
        hands = [seat for seat, answer in zip(free, answers, strict=True) if answer.choice]
        townsfolk = table.dice("cut in", after).shuffled(seat for seat in hands if seat not in humans)
        for seat in [*(seat for seat in hands if seat in humans), *townsfolk[:1]]:
            self.have_cut_in.add(seat)
            yield from self._exchange(seat, "cut_in")
