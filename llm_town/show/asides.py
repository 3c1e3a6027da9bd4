"""Behind a speech or a choice: the ledger's marks, the private reasoning and notes, and whose work it was."""

from collections.abc import Mapping
from dataclasses import dataclass

from llm_town.record.lines import Answered, Line
from llm_town.rules import events as e
from llm_town.show.words import CREDITS
from llm_town.talk.judge import Judge, listed
from llm_town.talk.ledger import Label, Mark
from llm_town.talk.quoting import one_line

_ABOUT_A_ROLE = frozenset({"role", "not_role", "innocent", "accuse", "trust"})


@dataclass(frozen=True, slots=True)
class Verdict:
    label: Label
    claim: str
    because: str
    """What the speaker knew. Empty for a true statement."""
    is_breach: bool
    """It broke the role's rule, and was published all the same."""


@dataclass(frozen=True, slots=True)
class Aside:
    seat: str
    credit: str
    reasoning: str
    verdicts: tuple[Verdict, ...]
    slips: tuple[str, ...]
    """Drafts that broke the role's rule, and were stopped."""
    notes: str
    """What the seat wrote down, if that is new."""


class Asides:
    """An answer is stored before the event that follows from it, so it is kept until that event is told."""

    def __init__(self, roles: Mapping[str, str], judge: Judge) -> None:
        self._roles = roles
        self._judge = judge
        self._answers: dict[str | tuple[str, str], Answered] = {}
        self._notes: dict[str, str] = {}

    def keep(self, answer: Answered) -> None:
        self._answers[answer.question] = self._answers[answer.seat, answer.kind] = answer

    def behind(self, line: Line) -> list[Aside]:
        return [self._aside(self._answers.pop(key)) for key in _questions(line) if key in self._answers]

    def _aside(self, answer: Answered) -> Aside:
        credit = [CREDITS[answer.words_by or answer.by].words] if answer.text else []
        if not answer.text or answer.words_by not in (None, answer.by):
            credit.append(CREDITS[answer.by].choice)
        is_new = answer.notes != self._notes.get(answer.seat)
        if answer.notes:
            self._notes[answer.seat] = answer.notes
        return Aside(
            seat=answer.seat,
            credit=", ".join(credit),
            reasoning=one_line(answer.reasoning),
            verdicts=tuple(self._verdict(mark, answer.seat) for mark in answer.marks),
            slips=tuple(one_line(rejection.draft) for rejection in answer.rejections if rejection.is_slip),
            notes=one_line(answer.notes) if is_new else "",
        )

    def _verdict(self, mark: Mark, speaker: str) -> Verdict:
        claim, because = one_line(self._judge.restate(mark.statement)), one_line(self._because(mark, speaker))
        return Verdict(mark.label, claim[:1].upper() + claim[1:], because, is_breach=mark.breach is not None)

    def _because(self, mark: Mark, speaker: str) -> str:
        about, a = mark.statement.about, self._judge.a
        if mark.label == "true":
            return ""
        if mark.label == "mistake":
            truth = f"{about} is {a(self._roles[about])}, but " if about in self._roles else ""
            return f"{truth}{speaker} could not know."
        if mark.statement.kind not in _ABOUT_A_ROLE or not mark.knew:
            return f"{speaker} knew that this never happened."
        if about == speaker:
            return f"{speaker} is {listed(map(a, mark.knew), 'or')}, and knew it."
        ruled_out = sorted(set(self._roles.values()) - set(mark.knew))
        if 0 < len(ruled_out) < len(mark.knew):
            return f"{speaker} knew that {about} is not {listed(map(a, ruled_out), 'or')}."
        return f"{speaker} knew that {about} is {listed(map(a, mark.knew), 'or')}."


def _questions(line: Line) -> list[str | tuple[str, str]]:
    """Where to find the answers that led to this line: by question id, or by seat and kind."""
    match line:
        case e.Speech():
            return [line.question]
        case e.Passed():
            return [(line.speaker, line.occasion)]
        case e.Pointed():
            return [(line.actor, line.deed)]
        case e.Checked():
            return [(line.actor, "check")]
        case e.Seance():
            return [(line.actor, "seance")]
        case e.Tested():
            return [(line.player, "test")]
        case e.Ballot():
            return [(voter, "vote") for voter in line.votes]
    return []
