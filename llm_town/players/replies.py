"""What a model sends back, and whether it can be played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, cast

from pydantic import BaseModel, BeforeValidator, Field

from llm_town.models import Completion
from llm_town.players.advisor.closing import RETICENCE, neutral_line
from llm_town.players.player import Turn
from llm_town.players.style import Style
from llm_town.rules.dice import Dice
from llm_town.rules.events import ALL
from llm_town.rules.honesty import has_bound_seats, is_bound, may_accuse, rule_of
from llm_town.rules.questions import ACCUSING, AFTERWORD, MAX_REASON, MAX_SPEECH, Answer, Question
from llm_town.rules.refusals import IllegalAnswerError, check_answer
from llm_town.rules.statements import Appeal, Query, Statement, Topic
from llm_town.rules.view import View
from llm_town.talk.english import drafts, leaks
from llm_town.talk.english.names import match_name, named
from llm_town.talk.english.reader import hear
from llm_town.talk.faults import Fault
from llm_town.talk.guard import Draft, Guard
from llm_town.talk.judge import Judge
from llm_town.talk.ledger import Rejection
from llm_town.talk.model_reader import parsed
from llm_town.talk.quoting import one_line
from llm_town.talk.readers import Readers
from llm_town.talk.reading import Situation, gathered

NOBODY = frozenset({"", "none", "nobody", "no one", "null", "pass", "abstain", "n/a"})
MAX_REASONING = 2000
MAX_CLAIMS = 50
MAX_NOTES = 200
"""Characters. They are read anew in every call of their seat."""


def _labels(value: object) -> list[str]:
    """Claims are only a cross-check, so those in another form are dropped and the reply stands."""
    items = [value] if isinstance(value, str) else value if isinstance(value, list) else []
    return [item for item in items[:MAX_CLAIMS] if isinstance(item, str)]


def _jotted(value: object) -> str:
    """Models keep notes as lists and tables too."""
    if isinstance(value, dict):
        value = [f"{key}: {_jotted(item)}" for key, item in value.items()]
    return "; ".join(_labels(value))


Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


# One schema serves a whole game, since it counts as the start of the prompt. A docstring would be sent too.
class Reply(BaseModel, extra="allow"):
    reasoning: Text = ""
    choice: Text = ""
    speech: Text = ""


class DeclaringReply(Reply):
    claims: Annotated[list[str], BeforeValidator(_labels)] = []
    asks: Annotated[str, BeforeValidator(lambda value: "".join(_labels(value)[:1]))] = ""
    notes: Annotated[str, BeforeValidator(_jotted)] = ""


class WhisperingReply(DeclaringReply):
    note: bool = False


def options_for(view: View, question: Question) -> tuple[str, ...]:
    """A seat is not offered an accusation that would be refused, and the Lover none at all."""
    if _takes_no_accusation(view, question):
        return ()
    if question.kind in ACCUSING and (is_bound(view) or rule_of(view.seated.options, view.role) == "lover"):
        return tuple(name for name in question.options if may_accuse(view, name))
    return question.options


def _takes_no_accusation(view: View, question: Question) -> bool:
    """On a plain day only the words can accuse."""
    return question.kind in ACCUSING and view.seated.options.get("day") == "plain"


def reply_schema(view: View, question: Question, *, small: bool) -> type[Reply]:
    if small:
        options = options_for(view, question)
        length = 240 if question.is_talk else 100 if question.takes_reason else 0
        return _short_reply((*options, *[""] * (question.optional or not options)), length)
    return WhisperingReply if view.seated.options.get("whispers") else DeclaringReply


@lru_cache(maxsize=256)
def _short_reply(choices: tuple[str, ...], length: int) -> type[Reply]:
    """The embedded model's schema is a grammar and no part of its prompt, so it may differ each time."""

    class ShortReply(Reply):
        reasoning: Text = Field(default="", json_schema_extra={"maxLength": 120})
        choice: Text = Field(default="", json_schema_extra={"enum": list(choices)})
        speech: Text = Field(default="", json_schema_extra={"maxLength": length})

    return ShortReply


async def judge_reply(
    guard: Guard, reply: Reply, instructions: str, dice: Dice, style: Style
) -> Turn | Rejection:
    view, question, is_guarded = guard.view, guard.question, style.guard == "on"
    offered = replace(question, options=()) if _takes_no_accusation(view, question) else question
    if isinstance(choice := _choice(offered, reply), Rejection):
        return choice
    if limit := style.max_speech:
        # The guard would send half a sentence back.
        cut = _shortened(reply.speech, limit) if is_guarded else reply.speech[:limit]
        reply = reply.model_copy(update={"speech": cut})
    situation = Situation.of(view, question)
    note = isinstance(reply, WhisperingReply) and reply.note and question.kind == "whisper"
    draft = Draft(reply.speech, choice, note, _declared(reply, situation), instructions=instructions)

    if question.kind == AFTERWORD:
        turn = _afterword(view, reply.speech)
    elif question.is_talk:
        turn = await _speech(guard, draft, is_guarded=is_guarded)
        # A pack that does not explain the key leaves it to the reader.
        if isinstance(turn, Turn) and "asks" in reply.model_fields_set and '"asks"' in instructions:
            asked = reply.asks if isinstance(reply, DeclaringReply) else ""
            turn = replace(turn, answer=_asking(view, question, turn.answer, asked))
    elif question.kind == "vote" and (rejection := _against_its_choice(draft, situation)):
        return rejection
    elif question.takes_reason:
        turn = await _reasoned(guard, draft, dice, is_guarded=is_guarded)
    else:
        turn = Turn(Answer("model", choice))
    if isinstance(turn, Rejection):
        return turn
    notes = _shortened(reply.notes, MAX_NOTES) if isinstance(reply, DeclaringReply) else ""
    reasoning = one_line(reply.reasoning[:MAX_REASONING])
    return replace(turn, answer=replace(turn.answer, notes=notes), reasoning=reasoning)


def _choice(question: Question, reply: Reply) -> str | Rejection | None:
    given = reply.model_fields_set & Reply.model_fields.keys()
    # Words under a key of the model's own would be lost, and it would seem to have passed.
    extra = (words for key, words in (reply.model_extra or {}).items() if key not in ("notes", "asks"))
    stray = next((words for words in extra if words and isinstance(words, str)), "")
    if not given or (question.is_talk and stray and "speech" not in given):
        return Rejection(
            stray[:MAX_REASONING] or "{}", "unusable", 'It must have "reasoning", "choice" and "speech".'
        )
    choice, draft = pick_label(reply.choice, question.options), reply.speech or reply.choice
    # A defence has no options, so whatever stands there chooses nothing.
    declined = not question.options or reply.choice.casefold().strip(" .\"'") in NOBODY
    if choice is not None or (declined and question.optional):
        return choice
    if _is_refusal(reply.speech) or _is_refusal(reply.reasoning):
        return _refusal(draft or reply.reasoning)
    return Rejection(draft, "not_an_option", f"Your choice must be one of: {', '.join(question.options)}.")


async def _speech(guard: Guard, draft: Draft, *, is_guarded: bool) -> Turn | Rejection:
    verdict = await (guard.review if is_guarded else guard.wave_through)(draft)
    if isinstance(verdict, Rejection):
        return verdict
    return refused(guard.view, guard.question, verdict.answer) or Turn.of(verdict.answer, verdict.reading)


def _asking(view: View, question: Question, answer: Answer, asked: str) -> Answer:
    """The speaker knows best whom the speech asks, so long as the table can tell whom they mean."""
    name = pick_label(asked, [name for name in view.alive if name != view.me])
    if not answer.text or name not in (None, question.to, answer.choice, *named(answer.text, view.names)):
        return answer
    appeals = [appeal for appeal in answer.appeals if appeal.kind != "asks" or appeal.about == ALL]
    if name is None:
        return replace(answer, asks=None, appeals=tuple(appeals))
    heard = (appeal.value for appeal in answer.appeals if (appeal.kind, appeal.about) == ("asks", name))
    topic = cast(Topic, next(heard, "other"))
    query = Query(name, topic) if question.kind in ACCUSING else None
    return replace(answer, asks=query, appeals=(*appeals, Appeal("asks", name, topic)))


def _against_its_choice(vote: Draft, situation: Situation) -> Rejection | None:
    votes = hear(vote.text[:MAX_SPEECH], situation).votes if vote.text else []
    if not votes or vote.choice in votes:
        return None
    return Rejection(vote.text, "contradiction", f"Your words vote for {votes[0]}, and your choice does not.")


async def _reasoned(guard: Guard, vote: Draft, dice: Dice, *, is_guarded: bool) -> Turn:
    """A vote stands whatever becomes of its reason, which is worth no retry and no second reading."""
    neutral = Answer("model", vote.choice, neutral_line(guard.view), words_by="bot")
    if not vote.text.strip():
        return Turn(neutral)
    quick = replace(guard, readers=Readers(guard.readers.first))
    turn = await _speech(quick, replace(vote, text=_shortened(vote.text, MAX_REASON)), is_guarded=is_guarded)
    if isinstance(turn, Rejection):
        # It is no slip if the reader who has the last word was not asked.
        is_unsettled = turn.is_slip and guard.readers.second
        return Turn(neutral, rejections=(replace(turn, fault="doubt") if is_unsettled else turn,))
    # Or only the seats that a rule binds would ever give the neutral line.
    is_withheld = has_bound_seats(guard.view) and dice.chance(RETICENCE)
    return Turn(neutral) if is_withheld or not turn.answer.text else turn


def _afterword(view: View, draft: str) -> Turn | Rejection:
    """There is no secret left to keep, and no rule to break."""
    text = _shortened(drafts.clean(draft, view.me, view.names), MAX_SPEECH)
    if _is_refusal(text):
        return _refusal(draft)
    return Fault("json").reject(draft) if leaks.is_json(text) else Turn(Answer("model", text=text))


def _shortened(text: str, limit: int) -> str:
    """One line: as many whole sentences as fit, or else as many words."""
    line = one_line(text[: drafts.MAX_DRAFT])
    if len(line) <= limit:
        return line
    end = max(line.rfind(f"{stop} ", 0, limit + 1) for stop in ".!?")
    return line[: end + 1] if end > 0 else f"{line[:limit].rpartition(' ')[0] or line[: limit - 1]}…"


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
