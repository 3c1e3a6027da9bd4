"""Reading a chat completion, with the model's reasoning set apart from what it said."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError

from llm_town.models.faults import Cause, RequestError

_TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>|\[(/?)THINK\]", re.IGNORECASE)
_FINAL_CHANNEL = "<|channel|>final<|message|>"

Count = Annotated[int, Field(ge=0, le=4_000_000)]
"""Of tokens. No call has more, so a server that says so is not believed."""


class Usage(BaseModel):
    prompt_tokens: Count | None = None
    completion_tokens: Count | None = None
    total_tokens: Count | None = None
    cached_tokens: Count | None = Field(
        default=None,
        validation_alias=AliasChoices(
            "prompt_cache_hit_tokens", AliasPath("prompt_tokens_details", "cached_tokens")
        ),
    )
    reasoning_tokens: Count | None = Field(
        default=None, validation_alias=AliasPath("completion_tokens_details", "reasoning_tokens")
    )

    @property
    def written(self) -> int:
        """Gemini counts thinking in the total alone, and bills it as output."""
        beyond_prompt = (self.total_tokens or 0) - self.prompt_tokens if self.prompt_tokens else 0
        return max(self.completion_tokens or 0, beyond_prompt)


@dataclass(frozen=True, slots=True, kw_only=True)
class Response:
    text: str
    reasoning: str
    finish: Literal["stop", "length", "refusal"]
    model: str
    usage: Usage

    @property
    def starved(self) -> bool:
        """Whether the reply's limit was used up before anything was said."""
        return self.finish == "length" and not self.text.strip()

    @property
    def reasoned(self) -> bool:
        """Whether the model thought first, even where its thoughts are withheld."""
        usage = self.usage
        unlisted = usage.completion_tokens is not None and usage.written > usage.completion_tokens
        return bool(self.reasoning or usage.reasoning_tokens or unlisted)


def read_response(body: dict[str, Any]) -> Response:
    match body:
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            ending = choice.get("finish_reason")
        case {"choices": [{"finish_reason": str(ending)}, *_]} if ending != "stop":
            message = {}
        case _:
            raise RequestError(Cause.PASSING, "the reply holds no message")
    if ending in ("error", "abort", "insufficient_system_resource"):
        raise RequestError(Cause.PASSING, "the model broke off its reply")
    text, inline = split_reasoning(_text(message.get("content")))
    apart = _text(message.get("reasoning_content") or message.get("reasoning"))
    refused = message.get("refusal") or str(ending).startswith(("content_filter", "refusal"))
    try:
        usage = Usage.model_validate(body.get("usage"))
    except ValidationError:
        usage = Usage()
    return Response(
        text="" if refused else text,
        reasoning=f"{apart.strip()}\n{inline}".strip(),
        finish="refusal" if refused else "length" if ending == "length" else "stop",
        model=_text(body.get("model")),
        usage=usage,
    )


def as_response(fault: RequestError, reply_limit: int) -> Response | None:
    """Some errors are only a useless reply, after which the game goes on."""
    silence = Response(text="", reasoning="", finish="stop", model="", usage=Usage())
    match fault.cause:
        case Cause.FILTERED:
            return replace(silence, finish="refusal", usage=Usage(prompt_tokens=0, completion_tokens=0))
        case Cause.CUT_SHORT:
            return replace(silence, finish="length", usage=Usage(completion_tokens=reply_limit))
        case Cause.GARBLED:
            return silence
    return None


def split_reasoning(content: str) -> tuple[str, str]:
    """What was said, and what was thought.

    A block that is never closed runs to the end. One that was never opened runs from the start, since
    some chat templates put the opening tag in the prompt.
    """
    said: list[str] = []
    thought: list[str] = []
    if "<|channel|>" in content:  # gpt-oss, on a server that does not know its format
        analysis, final, answer = content.partition(_FINAL_CHANNEL)
        thought.append(analysis)
        content = answer.partition("<|")[0] if final else ""
    depth = start = 0
    for tag in _TAG.finditer(content):
        (thought if depth else said).append(content[start : tag.start()])
        start = tag.end()
        if not (tag[1] or tag[2]):
            depth += 1
        elif depth:
            depth -= 1
        else:
            thought += said
            said.clear()
    (thought if depth else said).append(content[start:])
    return "".join(said), "\n".join(filter(None, map(str.strip, thought)))


def _text(content: object) -> str:
    """Content is a string, nothing, or a list of parts of which only some are text."""
    if isinstance(content, list):
        parts = (p.get("text") for p in content if isinstance(p, dict) and p.get("type") == "text")
        content = "".join(part for part in parts if isinstance(part, str))
    # JSON can carry half of a surrogate pair, which no file or terminal can.
    return content.encode(errors="replace").decode() if isinstance(content, str) else ""
