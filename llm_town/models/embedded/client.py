"""The client of our own llama.cpp server, which can be told more than an endpoint can."""

import json

from llm_town.errors import TownError, UsageError
from llm_town.models.client import ChatModel
from llm_town.models.dialect import Body, Quirks, inert, schema_format
from llm_town.models.embedded.server import Served
from llm_town.models.faults import Cause, EndpointError, RequestError
from llm_town.models.model import Request
from llm_town.models.response import Response

_SLOTS = {"record": 0, "aside": 1}


class EmbeddedModel(ChatModel):
    embedded = True
    served: Served

    def _word(self, request: Request, quirks: Quirks) -> Body:
        body: Body = {
            "model": self._model,
            "messages": [{"role": turn.role, "content": inert(turn.content)} for turn in request.messages],
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
            "id_slot": _SLOTS[request.lane],
        }
        if request.stop:
            body["stop"] = request.stop
        if request.choices:
            literals = (json.dumps(choice, ensure_ascii=False) for choice in request.choices)
            body["grammar"] = f"root ::= ({' | '.join(literals)})"
        elif request.min_chars:
            body["grammar"] = f'root ::= [^\\n"]{{{request.min_chars},}}'
        elif request.schema:
            body["response_format"] = schema_format(request.schema)
        return body

    def _admit(self, prompt: str, reply_tokens: int) -> None:
        """Our server never cuts a prompt, and its count is better than our estimate."""

    def _habits(self, request: Request, response: Response) -> Quirks:
        return frozenset()

    def _served(self, response: Response) -> str:
        return self.name

    def _explain(self, fault: RequestError, chars: int) -> TownError:
        if fault.cause is Cause.TOO_LONG:
            return super()._explain(fault, chars)
        what = "has stopped, perhaps for want of memory" if fault.cause is Cause.UNREACHABLE else "failed"
        return EndpointError(f"{self.name}: the embedded model {what}. [{fault.said}]")


class VoiceModel(EmbeddedModel):
    """The trained voice, which goes on with a plain prompt and holds no conversation."""

    slots = 4

    def _word(self, request: Request, quirks: Quirks) -> Body:
        if request.schema or len(request.messages) > 1:
            raise UsageError(f"{self.name} only voices and narrates. For anything else use a chat model.")
        body = super()._word(request, quirks)
        del body["id_slot"]
        return body
