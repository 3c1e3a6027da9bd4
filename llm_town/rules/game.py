"""A game in progress.

The invariants, in plain words:

- A game is decided by its set-up and its answers. It does no I/O and reads no clock.
- It always waits on `pending`, questions that do not depend on one another, and moves on when the last is
  answered. The order in which they are answered changes nothing.
- An illegal answer is refused with its reason, and leaves the game as it was.
- Players get `view(seat)`, never `events`.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from llm_town.errors import TownError
from llm_town.rules.afterwords import afterwords
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL, Dealt, End, Event, Fate, Reveal, Seated, Winner
from llm_town.rules.questions import Answer, Question, Script, together
from llm_town.rules.refusals import asserted, check_answer, check_choice
from llm_town.rules.rulebook import Setup, Table
from llm_town.rules.view import View, deliver


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pending: dict[str, Question] = {}
        self.answers: dict[str, Answer] = {}
        table = Table(setup)
        self._events = table.events
        self._script = _from_deal_to_reveal(table)
        self._batch: list[Question] = []
        self._inboxes: dict[str | None, list[Event]] = {seat: [] for seat in (*setup.seats, None)}
        self._notes: dict[str | None, str] = {}
        self._views: dict[str | None, View] = {}
        self._run(None)

    @property
    def events(self) -> Sequence[Event]:
        """Everything so far, secrets and all."""
        return self._events

    @property
    def winner(self) -> Winner | None:
        last = self._events[-1]
        return last.winner if isinstance(last, End) else None

    def view(self, seat: str | None) -> View:
        """What `seat` has seen, or the public for None. It is kept until the game moves on."""
        view = self._views.get(seat)
        if view is None:
            told, notes = tuple(self._inboxes[seat]), self._notes.get(seat, "")
            view = self._views[seat] = View(self.setup.rulebook, seat, told, notes)
        return view

    def answer(self, question: Question, answer: Answer) -> None:
        try:
            question = self.pending[question.id]
        except KeyError:
            raise TownError(f"the game is not waiting for an answer to {question.id}") from None
        if answer.text:
            check_answer(self.view(question.seat), question, answer)
            answer = replace(answer, statements=asserted(question, answer))
        else:
            check_choice(question, answer)
        self._accept(question.id, answer)

    def fork(self) -> "Game":
        """The same position, to be played on apart."""
        twin = Game(self.setup)
        for id, answer in self.answers.items():
            twin._accept(id, answer)
        return twin

    def _accept(self, id: str, answer: Answer) -> None:
        self.answers[id] = answer
        del self.pending[id]
        if not self.pending:
            answers = [self.answers[asked.id] for asked in self._batch]
            self._notes |= {q.seat: a.notes for q, a in zip(self._batch, answers, strict=True) if a.notes}
            self._run(answers)

    def _run(self, answers: Sequence[Answer] | None) -> None:
        """Go on to the next questions, or to the end."""
        script, events, old = self._script, self._events, len(self._events)
        try:
            step = next(script) if answers is None else script.send(answers)
            while not isinstance(step, list) or not step:
                if not isinstance(step, list):
                    events.append(step)
                step = script.send(())
        except StopIteration:
            step = []
        self._batch = step
        self.pending = {question.id: question for question in step}
        deliver(events[old:], self._inboxes)
        self._views.clear()


def _from_deal_to_reveal(table: Table) -> Script[None]:
    setup = table.setup
    yield Seated(
        audience=ALL,
        rules=setup.rulebook.id,
        names=tuple(setup.seats),
        counts=table.counts(),
        options=setup.options.model_dump(),
    )
    piles = {role: cycle(Dice(setup.seed, "cards", role.id).drawn(role.cards)) for role in table.cast}
    for name, role in table.roles.items():
        # Each seat uses up a card of every pile, or its card would depend on the roles of those before it.
        hand = {held: next(pile) for held, pile in piles.items()}
        table.cards[name] = card = hand[role]
        yield Dealt(audience=(name,), player=name, role=role.id, card=card.name)
        if role.briefing:
            yield from role.briefing(table, name)

    winner = yield from setup.rulebook.play(table)

    yield from together([role.epilogue(table, name) for name, role in table.roles.items() if role.epilogue])
    fates = (
        Fate(
            name=name,
            role=role.id,
            card=table.cards[name].name,
            survived=name in table.alive,
            won=role.side == winner,
            aims=role.aims(table, name, winner) if role.aims else {},
        )
        for name, role in table.roles.items()
    )
    yield Reveal(audience=ALL, winner=winner, fates=tuple(fates))
    yield from afterwords(table)
    yield End(audience=ALL, winner=winner)
