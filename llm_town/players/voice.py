"""Putting a plain line into a persona's voice. The model sees no secret, so it cannot blurt one."""

from dataclasses import replace

from llm_town.models import Completion, Message, Request
from llm_town.players.player import Caller, Turn
from llm_town.rules.dice import Dice
from llm_town.rules.events import Speech
from llm_town.rules.questions import Answer
from llm_town.talk.english import drafts
from llm_town.talk.english.text import sentences
from llm_town.talk.faults import Fault
from llm_town.talk.guard import Approved, Draft, Guard
from llm_town.talk.ledger import Rejection
from llm_town.talk.pack import Pack
from llm_town.talk.readers import EMBEDDED
from llm_town.talk.town import Persona

TRIES = 5
TEMPERATURE = 0.5
COOLING = 0.8
"""After a draft that strayed, the next is sampled this much cooler."""
FLOURISH_TOKENS = 20
"""How much longer than the plain line a reply may run."""
FLOURISH_CHARS = 12
"""How much longer it must run. Left to itself, a small model often stops once it has copied the line."""


async def voice(
    caller: Caller,
    pack: Pack,
    persona: Persona,
    guard: Guard,
    plain: Answer,
    dice: Dice,
    *,
    is_guarded: bool = True,
    temperature: float | None = None,
) -> Turn:
    """`plain` in the model's words if the guard approves some, and else as it is."""
    if not plain.text:
        return Turn(plain)
    rejections: list[Rejection] = []
    for _ in range(TRIES if is_guarded else 1):
        strayed = bool(rejections) and rejections[-1].fault != "copied"
        request = Request(
            messages=_prompt(pack, persona, plain.text, _hint(rejections[-1]) if rejections else ""),
            max_tokens=len(plain.text) // 3 + FLOURISH_TOKENS,
            min_chars=len(plain.text) + FLOURISH_CHARS,
            temperature=TEMPERATURE * (COOLING if strayed else 1) if temperature is None else temperature,
            seed=dice.below(1 << 31),
            lane="aside",
        )
        reply = await caller.call(request, question=guard.question.id, purpose="voice")
        approved: Approved | None
        if reply.finish == "refusal" or not reply.text.strip():
            fault = Fault("refusal" if reply.finish == "refusal" else "empty")
            approved, faults = None, [fault.reject(reply.text)]
        elif is_guarded:
            approved, faults = await _guarded(guard, plain, reply)
        else:
            approved, faults = await guard.wave_through(Draft(reply.text, plain.choice, meant=plain)), []
        rejections += faults
        if approved:
            return replace(
                Turn.of(approved.answer, approved.reading),
                rejections=tuple(rejections),
                fallback="useless" if approved.answer.words_by == "fallback" else None,
            )
    return Turn(
        replace(plain, words_by="fallback"),
        rejections=tuple(rejections),
        fallback="refusal" if rejections[-1].fault == "refusal" else "useless",
    )


async def _guarded(guard: Guard, plain: Answer, reply: Completion) -> tuple[Approved | None, list[Rejection]]:
    """To cut a flourish is quicker than to ask again, so shorter forms of the reply are tried too."""
    view, quick = guard.view, replace(guard, readers=EMBEDDED)

    async def judge(part: list[str]) -> Approved | Rejection:
        """A reader that is paid for reads only what the embedded one has let by."""
        draft = Draft(" ".join(part), plain.choice, meant=plain)
        verdict = await quick.review(draft)
        return await guard.review(draft) if isinstance(verdict, Approved) and guard != quick else verdict

    # A small model may leave the line in the quotes that it came in, as if it were somebody else's.
    said = drafts.sentences_of(drafts.clean(reply.text.replace('"', ""), view.me, view.names), view.names)
    said = [*filter(drafts.is_whole, said)] if reply.finish == "length" else said
    whole = await judge(said)
    faults = [replace(whole, draft=reply.text)] if isinstance(whole, Rejection) else []
    if faults and faults[0].fault == "refusal":
        return None, faults
    worn = {line for speech in view.of(Speech) for line in sentences(speech.text)}
    fresh = [line for line in said if line not in worn or line in plain.text]
    shorter = (said[:cut] + said[cut + 1 :] for cut in reversed(range(len(said))))
    for part in (fresh, said, *shorter):
        if isinstance(verdict := whole if part == said else await judge(part), Approved):
            # A slip goes on the record even when it has been cut out.
            return verdict, [fault for fault in faults if fault.is_slip]
    return None, faults


def _hint(rejection: Rejection) -> str:
    """A reason that hangs on the speaker's role is a secret, and a vague one is only repeated aloud."""
    return "" if rejection.fault in ("breach", "doubt", "secret", "meaning") else rejection.reason


def _prompt(pack: Pack, persona: Persona, line: str, reason: str) -> tuple[Message, ...]:
    def ask(sample: str = "", reason: str = "") -> Message:
        return Message("user", pack.render("voice_line", sample=sample, line=line, reason=reason))

    messages = [Message("system", pack.render("voice", persona=persona))]
    for sample, said in persona.samples:
        if said:
            messages += [ask(sample), Message("assistant", said)]
    return (*messages, ask(reason=reason))
