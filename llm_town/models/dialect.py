"""How a request is worded for one model, given what it has been found not to take.

No server says beforehand what it accepts. So the first request asks for everything, and each refusal adds a
quirk until one succeeds. `Lessons` decides which of those quirks are kept for the run.
"""

import json
import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from llm_town.models.model import Message, Request


class Quirk(Enum):
    """Each value completes the sentence "This model …"."""

    NO_SYSTEM = "takes no system message, so the rules go in the first user message"
    NO_SCHEMA = "takes no JSON schema, so the schema goes in the prompt"
    NO_JSON_OBJECT = "has no JSON mode, so its JSON is picked out of plain text"
    IGNORES_SCHEMA = "does not keep to a JSON schema, so the schema goes in the prompt too"
    NO_MAX_TOKENS = "takes max_completion_tokens in place of max_tokens"
    NO_TEMPERATURE = "takes no temperature"
    NO_SEED = "takes no seed"
    NO_STOP = "takes no stop strings, so its replies are cut here"
    NO_CACHE_KEY = "takes no prompt_cache_key"
    REASONS = "reasons before it answers, so it is given room to think"
    OVERTHINKS = "thinks until it has no room left to answer, so it is asked again not to think"


Quirks = frozenset[Quirk]
Body = dict[str, Any]

_OPTIONAL = {
    "prompt_cache_key": Quirk.NO_CACHE_KEY,
    "seed": Quirk.NO_SEED,
    "stop": Quirk.NO_STOP,
    "temperature": Quirk.NO_TEMPERATURE,
}
_MAX_STOPS = 4
_TEMPLATE_MARK = re.compile(r"<(?=[|｜]\S|/?s>|(?:start|end)_of_turn>)|\[(?=/?INST\])")
_ABOUT_ROLES = re.compile(
    r"system (role|message|prompt|instruction)|'system'|developer instruction|alternate"
)
_ABOUT_FORMAT = re.compile(r"response.?format|schema|json.(object|mode)|grammar|structured output")


def inert(text: str) -> str:
    """Servers read a chat template's marks inside a message too, where they could forge a turn."""
    return _TEMPLATE_MARK.sub(r"\g<0> ", text).encode(errors="replace").decode()


def word(request: Request, quirks: Quirks, thinking_tokens: int) -> Body:
    messages = list(request.messages)
    if request.schema and quirks & {Quirk.NO_SCHEMA, Quirk.IGNORES_SCHEMA}:
        # At the head, where it joins the cached prefix. JSON mode also demands the word "JSON".
        schema = json.dumps(strict_schema(request.schema), separators=(",", ":"))
        messages.insert(0, Message("system", f"Reply with one JSON object that fits this schema: {schema}"))
    reasons = Quirk.REASONS in quirks
    limit = "max_completion_tokens" if Quirk.NO_MAX_TOKENS in quirks else "max_tokens"
    body: Body = {
        "messages": _alternating(messages, system=Quirk.NO_SYSTEM not in quirks),
        limit: request.max_tokens + (thinking_tokens if reasons else 0),
        "temperature": request.temperature,
        "seed": request.seed % 2**31,
    }
    # A stop string would end the model's thinking too.
    if request.stop and not reasons:
        body["stop"] = request.stop[:_MAX_STOPS]
    if Quirk.OVERTHINKS in quirks:
        body["reasoning_effort"] = "none"
    if request.cache_key:
        body["prompt_cache_key"] = request.cache_key[:64]
    if request.schema and Quirk.NO_SCHEMA not in quirks:
        body["response_format"] = schema_format(request.schema)
    elif request.schema and Quirk.NO_JSON_OBJECT not in quirks:
        body["response_format"] = {"type": "json_object"}
    return {field: value for field, value in body.items() if _OPTIONAL.get(field) not in quirks}


def blamed(said: str, body: Body) -> Quirks:
    """The quirks that a server's complaint about `body` points to."""
    words = said.casefold()
    found = {quirk for field, quirk in _OPTIONAL.items() if field in body and re.search(rf"\b{field}", words)}
    if "max_tokens" in body and "max_completion_tokens" in words:
        found.add(Quirk.NO_MAX_TOKENS)
    if body["messages"][0]["role"] == "system" and _ABOUT_ROLES.search(words):
        found.add(Quirk.NO_SYSTEM)
    if "response_format" in body and _ABOUT_FORMAT.search(words):
        found.add(_plainer_format(body))
    return frozenset(found)


def dispensable(body: Body) -> list[Quirk]:
    """What `body` could do without, beginning with what would be missed least."""
    quirks = [quirk for field, quirk in _OPTIONAL.items() if field in body]
    if "response_format" in body:
        quirks.append(_plainer_format(body))
    if body["messages"][0]["role"] == "system":
        quirks.append(Quirk.NO_SYSTEM)
    return quirks


class Lessons:
    """One request may be refused for a cause of its own, and that must not cost the whole run a field."""

    def __init__(self) -> None:
        self.kept: Quirks = frozenset()
        self._disproved: set[Quirk] = set()
        self._suspected: set[Quirk] = set()

    def guess(self, body: Body) -> Quirk | None:
        """What to give up next, when the complaint names nothing."""
        return min(dispensable(body), key=lambda quirk: quirk not in self._suspected, default=None)

    def settle(self, body: Body, named: Quirks, guess: Quirk | None) -> None:
        """`body` was taken, after complaints that `named` some quirks, and a last `guess` that did the trick.

        A guess is believed the second time. What the model has ever taken, it is offered again.
        """
        self._disproved.update(dispensable(body))
        if guess in self._suspected:
            named |= {guess}
        elif guess:
            self._suspected.add(guess)
        self.kept |= named - self._disproved


def schema_format(schema: type[BaseModel]) -> Body:
    described = {"name": "reply", "strict": True, "schema": strict_schema(schema)}
    return {"type": "json_schema", "json_schema": described}


@lru_cache(maxsize=256)
def strict_schema(schema: type[BaseModel]) -> Body:
    """As OpenAI's strict mode wants it: every field required, no others allowed, and no defaults."""
    return _strict(schema.model_json_schema())


def _strict(node: Body) -> Body:
    node = {key: value for key, value in node.items() if key not in ("default", "title")}
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    for key in node.keys() & {"properties", "$defs"}:
        node[key] = {name: _strict(child) for name, child in node[key].items()}
    for key in node.keys() & {"anyOf", "oneOf", "prefixItems"}:
        node[key] = [_strict(child) for child in node[key]]
    if isinstance(node.get("items"), dict):
        node["items"] = _strict(node["items"])
    if "properties" in node:
        node |= {"required": list(node["properties"]), "additionalProperties": False}
    return node


def _plainer_format(body: Body) -> Quirk:
    return Quirk.NO_SCHEMA if body["response_format"]["type"] == "json_schema" else Quirk.NO_JSON_OBJECT


def _alternating(messages: Sequence[Message], *, system: bool) -> list[dict[str, str]]:
    """Roles that alternate, which every chat template takes."""
    turns: list[dict[str, str]] = []
    for message in messages:
        role = message.role
        late_system = role == "system" and (not system or (turns and turns[-1]["role"] != "system"))
        if late_system:
            role = "user"
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += f"\n\n{inert(message.content)}"
        else:
            turns.append({"role": role, "content": inert(message.content)})
    return turns
