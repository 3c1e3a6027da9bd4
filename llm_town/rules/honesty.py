"""Who may say what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from llm_town.rules.rulebook import Role, SpeechRule
from llm_town.rules.statements import Statement
from llm_town.rules.view import View

Reason = Literal[
    "false",  # an honest seat knows that it is false
    "true",  # a Porky knows that it is true
    "maybe_true",  # a Porky does not know that it is false
    "implies_truth",  # a Porky's invented evidence points the right way
    "lover_accuses",
    "lover_tells",  # of another's role
    "lover_vouches",  # for anybody but the beloved
]


@dataclass(frozen=True, slots=True)
class Breach:
    statement: Statement
    reason: Reason


def rule_of(options: Mapping[str, object], role: Role) -> SpeechRule:
    """The rule of speech that a role has under these house rules, enforced or not."""
    return "free" if options.get("honesty") == "off" else role.speech


def is_bound(view: View) -> bool:
    """Whether the engine holds this seat to a rule of speech."""
    return view.role.speech != "free" and view.seated.options["honesty"] == "engine"


def has_bound_seats(view: View) -> bool:
    rules = {view.rulebook.roles[id].speech for id in view.seated.counts}
    return rules != {"free"} and view.seated.options["honesty"] == "engine"


def breaches(view: View, statements: Iterable[Statement]) -> list[Breach]:
    """The statements that this seat's role forbids it to make, by what it knows."""
    return [Breach(statement, reason) for statement in statements if (reason := _objection(view, statement))]


def may_accuse(view: View, name: str) -> bool:
    return _objection(view, Statement("accuse", name)) is None


def _objection(view: View, statement: Statement) -> Reason | None:
    if statement.kind == "intends":
        return None
    match view.role.speech:
        case "free":
            return None
        case "honest":
            return _to_honest(view, statement)
        case "lover":
            return _to_lover(view, statement) or _to_honest(view, statement)
        case "porky":
            return _to_porky(view, statement)


def _to_honest(view: View, statement: Statement) -> Reason | None:
    return "false" if view.knowledge.judge(view.me, statement) is False else None


def _to_lover(view: View, statement: Statement) -> Reason | None:
    match statement.kind:
        case "accuse":
            return "lover_accuses"
        case "role" | "not_role" if statement.about != view.me:
            return "lover_tells"
        case "trust" if not view.knowledge.judge(view.me, Statement("loves", statement.about)):
            return "lover_vouches"
    return None


def _to_porky(view: View, statement: Statement) -> Reason | None:
    known = view.knowledge.judge(view.me, statement)
    if known is not False:
        return "true" if known else "maybe_true"
    killer = view.knowledge.is_killer(statement.about)
    match statement:
        case Statement("checked", _, "clear") if not killer:
            return "implies_truth"
        case Statement("checked", _, "mafia") | Statement("ghost" | "witness") if killer is not False:
            return "implies_truth"
    return None
