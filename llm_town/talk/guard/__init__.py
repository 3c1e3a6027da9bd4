"""The guard: every speech that a model drafts is tidied, read, and approved or sent back.

It refuses a possible breach of the speaker's rule, and what is no speech at all. It judges by the speaker's
view alone, so a rejection tells a seat nothing that it did not know.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from llm_town.rules.events import By
from llm_town.rules.honesty import breaches, is_bound
from llm_town.rules.questions import ACCUSING, MAX_SPEECH, Answer, Question
from llm_town.rules.refusals import IllegalAnswerError, asserted, check_answer
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.english import drafts, paraphrase
from llm_town.talk.english.reader import hear
from llm_town.talk.english.text import words
from llm_town.talk.faults import Fault, parrots
from llm_town.talk.guard import speech
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.quoting import one_line
from llm_town.talk.readers import EMBEDDED, Readers
from llm_town.talk.reading import FAINT, LIKELY, STATEMENTS, SURE, Point, Reading, Situation

__all__ = ["Approved", "Comparison", "Draft", "Guard"]

Comparison = Callable[[str, str, Sequence[str]], Iterator[Fault]]
"""Finds what is wrong with a draft's wording, given the plain words, the draft and the players' names."""


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    choice: str | None = None
    """Whom the seat accuses or whispers to."""
    note: bool = False
    declared: Collection[Statement] | None = None
    """What its author says that it states. That can send it back, and is never published."""
    meant: Answer | None = None
    """The plain answer that it voices."""
    compare: Comparison = paraphrase.changes
    instructions: str = ""
    """What its author was told, which it must not recite."""


@dataclass(frozen=True, slots=True)
class Approved:
    answer: Answer
    reading: Reading | None = None


@dataclass(frozen=True, slots=True)
class Guard:
    """The guard of one seat, at one question."""

    view: View
    question: Question
    readers: Readers = EMBEDDED

    async def review(self, draft: Draft) -> Approved | Rejection:
        """An approved answer passes `check_answer`, and its statements are those that its words make."""
        view, question = self.view, self.question
        text = drafts.clean(draft.text, view.me, view.names)
        if not words(text):
            is_silence = not (draft.text.strip() or draft.choice or draft.meant) and question.optional
            return Approved(Answer("model")) if is_silence else Fault("empty").reject(draft.text)
        if len(text) > MAX_SPEECH:
            return Fault("too_long", MAX_SPEECH).reject(draft.text)
        if fault := next(speech.in_form(view, question, text, draft.instructions), None):
            return fault.reject(draft.text)

        reading = await self._read(text, draft)
        if meant := draft.meant:
            plain = hear(meant.text, Situation.of(view, question, meant.choice))
            reading = self._beside_plain(reading, meant, plain)
        answer = self._answer(text, reading, draft)
        if fault := next(speech.in_kind(view, question, text, reading, draft.choice), None):
            return fault.reject(draft.text)
        if rejection := self._breach(draft, answer, reading):
            return rejection
        faults: Iterator[Fault]
        if meant:
            faults = chain(
                self._in_voicing(answer, reading, meant, plain), draft.compare(meant.text, text, view.names)
            )
        else:
            faults = speech.in_sense(view, question, text, reading, answer.choice)
        if fault := next(faults, None):
            return fault.reject(draft.text)
        try:
            check_answer(view, question, answer)
        except IllegalAnswerError as error:
            return Fault("illegal", error.fault.replace("_", " ")).reject(draft.text)
        return Approved(answer, reading)

    async def wave_through(self, draft: Draft) -> Approved:
        """The draft as it is, for `guard=off`. Under `honesty=engine`, `check_answer` may still refuse it."""
        text = one_line(draft.text[: drafts.MAX_DRAFT])[:MAX_SPEECH]
        if not text or (self.question.kind == "whisper" and not draft.choice):
            return Approved(Answer("model"))
        reading = await self._read(text, draft)
        return Approved(self._answer(text, reading, draft), reading)

    async def _read(self, text: str, draft: Draft) -> Reading:
        declared = draft.meant.statements if draft.meant else draft.declared
        return await self.readers.read(text, Situation.of(self.view, self.question, draft.choice), declared)

    def _answer(self, text: str, reading: Reading, draft: Draft) -> Answer:
        choice, asks = draft.choice, None
        if meant := draft.meant:
            by: By = "fallback" if paraphrase.is_copy(meant.text, text) else "model"
            return replace(meant, choice=choice, text=text, statements=reading.statements, words_by=by)
        if self.question.kind in ACCUSING:
            asks = next((query for query in reading.queries if query.to in self.question.options), None)
            suspects = speech.accused(self.view, reading)
            if choice is None and len(suspects) == 1:
                choice = suspects[0]
        return Answer("model", choice, text, reading.statements, asks, draft.note, appeals=reading.appeals)

    def _breach(self, draft: Draft, answer: Answer, reading: Reading) -> Rejection | None:
        """Only a sure breach counts as a slip. A likely or a declared one costs a retry, and no more."""
        view, heard = self.view, reading.stated(LIKELY)
        if not is_bound(view):
            return None
        suspected = (*heard, *(draft.declared or ()))
        for name, statements in (("breach", asserted(self.question, answer)), ("doubt", suspected)):
            for breach in breaches(view, statements):
                reason = Judge(view.rulebook.id).objection(breach)
                at_fault = heard[breach.statement].words if breach.statement in heard else ""
                reason = reason if name == "breach" else Fault(name, reason).reason
                return Rejection(draft.text, name, reason, at_fault)
        return None

    def _beside_plain(self, reading: Reading, meant: Answer, plain: Reading) -> Reading:
        """The plain line's statements are known, so errors in reading it do not count against a draft."""
        before = {(p.kind, p.about): p.confidence for p in plain.of(*STATEMENTS, "gone", at_least=FAINT)}

        def counts(point: Point) -> bool:
            if point.kind == "thought":  # the model that voices a line knows no secret
                return point.confidence >= SURE and not plain.of("thought", at_least=LIKELY)
            enough = LIKELY if point.confidence >= SURE else FAINT
            was_misheard = before.get((point.kind, point.about), 0) >= enough
            return point.statement in meant.statements or not was_misheard

        unheard = [said for said in meant.statements if said not in plain.statements]
        known = (Point(said.kind, said.about, said.value) for said in unheard)
        return replace(reading, points=(*filter(counts, reading.points), *known))

    def _in_voicing(self, answer: Answer, reading: Reading, meant: Answer, plain: Reading) -> Iterator[Fault]:
        """Every seat is held to one standard here, or its turn of phrase would tell which rule binds it."""
        view, question = self.view, self.question
        # What the plain line does too is no reason to fall back on it.
        excused = {fault.name for fault in speech.in_sense(view, question, meant.text, plain, meant.choice)}
        for fault in speech.in_sense(view, question, answer.text, reading, answer.choice):
            if fault.name not in excused:
                yield fault
        yield from parrots(answer.text)
        wanted = set(asserted(question, meant))
        if set(asserted(question, answer)) != wanted or not reading.doubts.keys() <= wanted:
            yield Fault("meaning")
        # A question thrown at the asker or at the accused is rhetoric.
        asked = {query.to for query in reading.queries} - {question.to, meant.choice}
        if asked - {ask.about for ask in plain.of("asks", at_least=LIKELY)} or (
            meant.asks and "?" not in answer.text
        ):
            yield Fault("meaning")
        if not set(reading.votes) <= {*plain.votes, meant.choice}:
            yield Fault("meaning")
