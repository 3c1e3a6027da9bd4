"""The engine's check of every answer, whoever gives it."""

from typing import Literal

from llm_town.errors import TownError
from llm_town.rules.honesty import Breach, breaches
from llm_town.rules.questions import ACCUSING, AFTERWORD, MAX_REASON, MAX_SPEECH, TALK, Answer, Question
from llm_town.rules.statements import Statement
from llm_town.rules.view import View

Fault = Literal[
    "no_choice",
    "not_an_option",
    "silence",  # words where the question takes none
    "no_words",  # an accusation without its reason, a whisper without its text
    "no_listener",
    "too_long",
    "bad_query",
    "bad_statement",
    "breach",
]

ABOUT_ANOTHER = ("accuse", "trust", "checked", "loves", "out", "intends")


class IllegalAnswerError(TownError):
    def __init__(self, question: Question, fault: Fault, found: tuple[Breach, ...] = ()) -> None:
        super().__init__(f"illegal answer to {question.id}: {fault.replace('_', ' ')}")
        self.fault: Fault = fault
        self.breaches = found


def asserted(question: Question, answer: Answer) -> tuple[Statement, ...]:
    """The answer's statements, and the one that a formal accusation makes whatever its words."""
    if answer.choice and question.kind in ACCUSING:
        return tuple(dict.fromkeys((Statement("accuse", answer.choice), *answer.statements)))
    return answer.statements


def check_choice(question: Question, answer: Answer) -> None:
    """What can be checked without a view."""
    fault: Fault | None = None
    if answer.choice is None and not question.optional:
        fault = "no_choice"
    elif answer.choice is not None and answer.choice not in question.options:
        fault = "not_an_option"
    elif question.kind not in TALK and not (question.takes_reason and answer.text):
        fault = "silence" if answer.text or answer.statements or answer.asks else None
    elif (answer.choice or answer.statements or answer.asks or answer.text) and not answer.text.strip():
        fault = "no_words"
    elif question.kind == "whisper" and answer.text and not answer.choice:
        fault = "no_listener"
    elif len(answer.text) > (MAX_REASON if question.takes_reason else MAX_SPEECH):
        fault = "too_long"
    if fault:
        raise IllegalAnswerError(question, fault)


def check_answer(view: View, question: Question, answer: Answer) -> None:
    """Raise if the game would refuse this. It takes only the view, so a player can ask first."""
    check_choice(question, answer)
    if answer.asks and (question.kind not in ACCUSING or answer.asks.to not in question.options):
        raise IllegalAnswerError(question, "bad_query")
    statements = asserted(question, answer)
    if not all(question.kind != AFTERWORD and is_well_formed(view, said) for said in statements):
        raise IllegalAnswerError(question, "bad_statement")
    if view.seated.options["honesty"] == "engine" and (found := breaches(view, statements)):
        raise IllegalAnswerError(question, "breach", tuple(found))


def is_well_formed(view: View, statement: Statement) -> bool:
    kind, about, value = statement.kind, statement.about, statement.value
    if about not in view.names or (kind in ABOUT_ANOTHER and about == view.me):
        return False
    match kind:
        case "role" | "not_role":
            return bool(value)
        case "innocent":
            return about == view.me and value is None
        case "checked":
            return value in ("mafia", "clear")
        case "ghost":
            return value is None or value in view.names
        case "voted":
            return value in view.names
        case "accuse" | "trust" | "protected" | "loves" | "witness" | "out" | "intends":
            return value is None
    return False
