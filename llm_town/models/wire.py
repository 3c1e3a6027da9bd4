"""One endpoint, reached through the `openai` client. Whatever goes wrong leaves as a `RequestError`."""

import base64
import json
import os
import re
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import httpx2
import openai

from llm_town.models.faults import Cause, RequestError, diagnose
from llm_town.models.settings import Endpoint

MAX_RESPONSE_BYTES = 16 << 20
_CONNECT_SECONDS = 10.0
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class Wire:
    def __init__(self, endpoint: Endpoint, key: str, connections: int) -> None:
        parts = urlsplit(endpoint.base_url)
        query = dict(parse_qsl(parts.query))
        self.base_url = parts._replace(netloc=endpoint.place, query="").geturl()
        secrets = [key, *(value for name, value in query.items() if name != "api-version")]
        self._headers: dict[str, str | openai.Omit] = {
            "Authorization": f"Bearer {key}" if key else openai.omit
        }
        if parts.username or parts.password:
            user, password = unquote(parts.username or ""), unquote(parts.password or "")
            login = base64.b64encode(f"{user}:{password}".encode()).decode()
            self._headers["Authorization"] = f"Basic {login}"
            secrets += [login, password or user]
        if endpoint.key_variable != "OPENAI_API_KEY":
            # The client reads these from the environment, and they belong with that key.
            custom = re.findall(
                r"^\s*([\w-]+)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""), re.MULTILINE
            )
            for name in ("OpenAI-Organization", "OpenAI-Project", *custom):
                if name.casefold() != "authorization":
                    self._headers[name] = openai.omit
        forms = {form for s in secrets if s for form in (s, quote(s, safe=""), json.dumps(s)[1:-1])}
        self._secrets = sorted(forms, key=len, reverse=True)
        self._client = openai.AsyncOpenAI(
            base_url=self.base_url,
            api_key=key or "none",  # Given nothing, the client would take OPENAI_API_KEY.
            default_query=query,
            max_retries=0,
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultAsyncHttpxClient(
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=connections),
                follow_redirects=False,
                trust_env=not _LOOPBACK.fullmatch(endpoint.host),  # No proxy can reach our loopback.
            ),
        )

    async def close(self) -> None:
        await self._client.close()

    async def get(self, path: str) -> dict[str, Any]:
        return await self._exchange(self._client.get(path, cast_to=bytes, options={"headers": self._headers}))

    async def post(self, path: str, body: Mapping[str, object]) -> dict[str, Any]:
        # The typed methods spend most of a call's CPU time on walking the messages, and trust the reply.
        sending = self._client.post(path, cast_to=bytes, body=body, options={"headers": self._headers})
        return await self._exchange(sending)

    def blot(self, text: str) -> str:
        for secret in self._secrets:
            # A dummy key such as `x` or `ollama` is no secret, and blotting it would mangle honest words.
            if len(secret) >= 8:
                text = text.replace(secret, "***")
        return text

    async def _exchange(self, sending: Awaitable[bytes]) -> dict[str, Any]:
        try:
            content = await sending
        except openai.APIStatusError as error:
            fault = self._refusal(error.status_code, error.response.text, error.response.headers)
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            reason = error.__cause__ or error
            unreachable = isinstance(reason, httpx2.ConnectError | httpx2.ConnectTimeout)
            cause = Cause.UNREACHABLE if unreachable else Cause.PASSING
            fault = RequestError(cause, self._quote(str(reason) or type(reason).__name__))
        else:
            return self._read(content)
        # Raised out here, so that it carries no trace of the client's error, which may hold the key.
        raise fault

    def _read(self, content: bytes) -> dict[str, Any]:
        if len(content) > MAX_RESPONSE_BYTES:
            raise RequestError(Cause.PASSING, f"the reply is larger than {MAX_RESPONSE_BYTES >> 20} MB")
        text = content.decode(errors="replace")
        body = _json(text)
        if not isinstance(body, dict):
            what = "a web page" if text.lstrip().startswith("<") else "empty, cut short or not JSON"
            raise RequestError(Cause.PASSING, f"the reply is {what}")
        if error := body.get("error") or _error_in_choice(body):
            code = error.get("code") if isinstance(error, dict) else None
            status = code if isinstance(code, int) and code >= 400 else 200
            raise self._refusal(status, json.dumps({"error": error}), {})
        return body

    def _refusal(self, status: int, text: str, headers: Mapping[str, str]) -> RequestError:
        text = text[:20_000]
        said = self._quote(_complaint(_json(text)) or ("" if text.lstrip().startswith("<") else text))
        return RequestError(
            diagnose(status, said, text), f"HTTP {status} {said}".strip(), _retry_after(headers, text)
        )

    def _quote(self, text: str) -> str:
        """A server's words, fit for one line of a terminal."""
        for secret in self._secrets:
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", text)
        # Providers echo a key with its middle starred out, and proxies with its end cut off.
        text = re.sub(r"[^\s'\"]*\*{3,}[^\s'\"]*", "***", self.blot(text))
        text = re.sub(r"[\w-]{12,}", lambda m: "***" if any(m[0] in s for s in self._secrets) else m[0], text)
        return "".join(filter(str.isprintable, " ".join(text.split())))[:500]


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _error_in_choice(body: dict[str, Any]) -> object:
    match body:
        case {"choices": [{"error": error}, *_]}:
            return error
    return None


def _complaint(body: object) -> str:
    """The words of an error, which may be an object, a list of them or a bare string."""
    match body:
        case [first, *_] if isinstance(first, dict):
            return _complaint(first)
        case {"error": str(message)}:
            return message
        case {"error": dict(error)} if "message" in error:
            return _complaint({key: value for key, value in error.items() if key != "error"})
        case {"message": str(message), **rest}:
            # OpenRouter keeps the provider's own words under `metadata`.
            details = [rest.get(key) for key in ("code", "type", "param", "metadata")]
            told = [str(d) for d in details if d and not isinstance(d, int) and d != "invalid_request_error"]
            return f"{message} ({', '.join(dict.fromkeys(told))})" if told else message
    return ""


def _retry_after(headers: Mapping[str, str], text: str) -> float:
    given = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(headers.get("retry-after-ms", "")) / 1000)
    with suppress(ValueError):
        return max(0.0, float(given))
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(given).timestamp() - time.time())
    in_body = re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', text)  # Gemini
    return float(in_body[1]) if in_body else 0.0
