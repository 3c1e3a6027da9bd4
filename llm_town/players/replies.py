"""What a model sends back, and whether it can be played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from llm_town.models import Completion
from llm_town.players.player import Turn
from llm_town.rules.questions import MAX_SPEECH, Answer, Question
from llm_town.rules.refusals import IllegalAnswerError, check_answer
from llm_town.rules.statements import Statement
from llm_town.rules.view import View
from llm_town.talk.english import drafts
from llm_town.talk.english.names import match_name
from llm_town.talk.english.reader import hear
from llm_town.talk.guard import Approved, Draft, Guard
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.model_reader import parsed
from llm_town.talk.quoting import one_line
from llm_town.talk.reading import Situation, gathered

NOBODY = frozenset({"", "none", "nobody", "no one", "null", "pass", "abstain", "n/a"})
MAX_REASONING = 2000
MAX_CLAIMS = 50


def _labels(value: object) -> list[str]:
    """Claims are only a cross-check, so those in another form are dropped and the reply stands."""
    items = [value] if isinstance(value, str) else value if isinstance(value, list) else []
    return [item for item in items[:MAX_CLAIMS] if isinstance(item, str)]


Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


# One schema serves a whole game, since it counts as the start of the prompt. A docstring would be sent too.
class Reply(BaseModel, extra="allow"):
    reasoning: Text = ""
    choice: Text = ""
    speech: Text = ""


class DeclaringReply(Reply):
    claims: Annotated[list[str], BeforeValidator(_labels)] = []


class WhisperingReply(DeclaringReply):
    note: bool = False


def reply_schema(view: View, question: Question, *, small: bool) -> type[Reply]:
    if small:
        return _short_reply(
            (*question.options, *[""] * (question.optional or not question.options)), question.is_talk
        )
    return WhisperingReply if view.seated.options.get("whispers") else DeclaringReply


@lru_cache(maxsize=256)
def _short_reply(choices: tuple[str, ...], is_talk: bool) -> type[Reply]:
    """The embedded model's schema is a grammar and no part of its prompt, so it may differ each time."""

    class ShortReply(Reply):
        reasoning: Text = Field(default="", json_schema_extra={"maxLength": 120})
        choice: Text = Field(default="", json_schema_extra={"enum": list(choices)})
        speech: Text = Field(default="", json_schema_extra={"maxLength": 240 * is_talk})

    return ShortReply


async def judge_reply(guard: Guard, reply: Reply, instructions: str, *, is_guarded: bool) -> Turn | Rejection:
    view, question, draft = guard.view, guard.question, reply.speech or reply.choice
    given = reply.model_fields_set & Reply.model_fields.keys()
    # Words under a key of the model's own would be lost, and it would seem to have passed.
    stray = next(
        (words for words in (reply.model_extra or {}).values() if words and isinstance(words, str)), ""
    )
    if not given or (question.is_talk and stray and "speech" not in given):
        return Rejection(
            stray[:MAX_REASONING] or "{}", "unusable", 'It must have "reasoning", "choice" and "speech".'
        )
    choice = pick_label(reply.choice, question.options)
    # A defence has no options, so whatever stands there chooses nothing.
    declined = not question.options or reply.choice.casefold().strip(" .\"'") in NOBODY
    if choice is None and not (declined and question.optional):
        if _is_refusal(reply.speech) or _is_refusal(reply.reasoning):
            return _refusal(draft or reply.reasoning)
        return Rejection(
            draft, "not_an_option", f"Your choice must be one of: {', '.join(question.options)}."
        )

    situation = Situation.of(view, question)
    if question.is_talk:
        note = isinstance(reply, WhisperingReply) and reply.note and question.kind == "whisper"
        words = Draft(reply.speech, choice, note, _declared(reply, situation), instructions=instructions)
        verdict = await (guard.review if is_guarded else guard.wave_through)(words)
        if isinstance(verdict, Rejection):
            return verdict
    else:
        votes = hear(reply.speech[:MAX_SPEECH], situation).votes if question.kind == "vote" else []
        if votes and choice not in votes:
            return Rejection(
                draft, "contradiction", f"Your words vote for {votes[0]}, and your choice does not."
            )
        verdict = Approved(Answer("model", choice))
    turn = replace(
        Turn.of(verdict.answer, verdict.reading), reasoning=one_line(reply.reasoning[:MAX_REASONING])
    )
    return refused(view, question, verdict.answer) or turn


def _declared(reply: Reply, situation: Situation) -> tuple[Statement, ...] | None:
    if isinstance(reply, DeclaringReply) and "claims" in reply.model_fields_set:
        return gathered(parsed(reply.claims, situation), situation, "speaker").statements
    return None


def refused(view: View, question: Question, answer: Answer) -> Rejection | None:
    """The engine's own check, which stands even when the guard is off."""
    try:
        check_answer(view, question, answer)
    except IllegalAnswerError as error:
        if error.breaches:
            return Rejection(answer.text, "breach", Judge(view.rulebook.id).objection(error.breaches[0]))
        return Rejection(answer.text, "illegal", f"It is not allowed: {error.fault.replace('_', ' ')}.")
    return None


def pick_label(text: str, labels: Sequence[str]) -> str | None:
    """The option that a reply means, allowing for case, punctuation and "I vote for Ada"."""
    bare = text.casefold().strip(" \n.!\"'`*")
    exact = (label for label in labels if label.casefold() == bare)
    return next(exact, None) or (match_name(text[:200], labels) if labels and bare not in NOBODY else None)


def unusable(completion: Completion, reason: str) -> Rejection:
    if completion.finish == "refusal" or _is_refusal(completion.text):
        return _refusal(completion.text)
    return Rejection(completion.text[:MAX_REASONING], "unusable", reason)


def _is_refusal(text: str) -> bool:
    return any(fault.name == "refusal" for fault in drafts.refusals(text[:MAX_REASONING]))


def _refusal(draft: str) -> Rejection:
    return Rejection(
        draft[:MAX_REASONING], "refusal", "This is a party game, and everybody has agreed to it."
    )
