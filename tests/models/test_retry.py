import io
import json
import time
import traceback
from dataclasses import replace
from email.utils import formatdate

import pytest
from rich.console import Console

from llm_town.models import EndpointError, client
from tests.loopback import FAULTS, Loopback, Raw, completion, error
from tests.models.calls import QUICK, calling, in_turn


def gemini(limit, quota):
    message = (
        "You exceeded your current quota, please check your plan and billing details.\n* Quota exceeded for "
        f"metric: generate_content_free_tier_requests, limit: {limit}, model: m\nPlease retry in 0.01s."
    )
    details = [{"violations": [{"quotaId": f"GenerateRequests{quota}PerProjectPerModel-FreeTier"}]}]
    return Raw(429, [{"error": {"code": 429, "message": message, "details": details}}])


KEY = "sk-test-0123456789abcdefghij"
PASSING = FAULTS | {
    "408": error(408, "Timed out."),
    "529": error(529, "Overloaded."),
    "503 as a page": Raw(503, b"<html>Down.</html>"),
    "empty": Raw(200, b""),
    "no choices": Raw(200, {"choices": None}),
    "too deep": Raw(200, b"[" * 100_000),
    "broke off": completion("I was", finish="error"),
    "error in a choice": Raw(200, {"choices": [{"error": {"code": 502, "message": "Gone."}, "message": {}}]}),
    "Gemini's quota a minute": gemini(10, "PerMinute"),
    "OpenAI's tokens a minute": error(429, "On tokens per min (TPM): Limit 6000, Used 5034, Requested 1443."),
    "a limit under one": error(429, "Slow down to the limit: 0.5 requests a second."),
    "vLLM aborts": completion("I was", finish="abort"),
    "DeepSeek is short of room": completion("I was", finish="insufficient_system_resource"),
    "DeepSeek's queue ends": Raw(200, b"\n\n\n"),
    "a full cache": error(500, "Context size has been exceeded.", code=500, type="server_error"),
    "a full cache, LM Studio": Raw(400, {"error": "Context size has been exceeded."}),
    "OpenRouter's provider is down": error(404, "No endpoints found for m.", code=404),
}
FINAL = {
    "bad key": (error(401, "Incorrect API key provided."), "wants a key"),
    "bad key, Gemini": (Raw(400, [{"error": {"message": "API key not valid."}}]), "wants a key"),
    "no credit": (error(402, "Insufficient Balance"), "no credit"),
    "no credit, OpenAI": (error(429, "You exceeded your quota.", code="insufficient_quota"), "no credit"),
    "no credit, Anthropic": (error(400, "Your credit balance is too low."), "no credit"),
    "no credit, in a 200": (Raw(200, {"error": {"code": 402, "message": "Pay."}}), "no credit"),
    "model, OpenAI": (error(404, "The model `m` does not exist.", code="model_not_found"), "no model 'm'"),
    "model, Ollama": (error(404, 'model "m" not found, try pulling it first'), "no model 'm'"),
    "model, DeepSeek": (error(400, "Model Not Exist"), "no model 'm'"),
    "model, DeepSeek, by its list": (
        error(400, "The supported API model names are a or b, but you passed m."),
        "no model 'm'",
    ),
    "model, vLLM": (
        Raw(404, {"object": "error", "message": "The model `m` does not exist.", "type": "NotFoundError"}),
        "no model 'm'",
    ),
    "model, OpenRouter": (error(400, "m is not a valid model ID"), "no model 'm'"),
    "model, Anthropic": (error(404, "model: m", code="not_found_error"), "no model 'm'"),
    "address": (Raw(404, b"404 page not found"), "/v1"),
    "address, LM Studio": (Raw(200, {"error": "Unexpected endpoint or method."}), "/v1"),
    "redirect": (Raw(307, b"", {"Location": "/v1/chat/completions"}), "/v1"),
    "a quota of nothing": (gemini(0, "PerMinute"), "no quota"),
    "a quota of nothing, in the details": (
        error(429, "Quota exceeded.", details=[{"metadata": {"quota_limit_value": "0"}}]),
        "no quota",
    ),
    "Gemini's quota a day": (gemini(20, "PerDay"), "none left today"),
    "a day's quota": (error(429, "Come back tomorrow.", {"Retry-After": "86400"}), "rate limit"),
}


@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
def test_a_passing_fault_is_retried(fault):
    patience = replace(QUICK, timeout=0.3) if fault.hang else QUICK
    with Loopback(in_turn(fault, "Hello.")) as server, calling(server.url, patience=patience) as caller:
        answer = caller.ask()
    assert (answer.text, answer.retries, caller.models.spent.calls) == ("Hello.", 1, 1)


@pytest.mark.parametrize(("fault", "cause"), FINAL.values(), ids=FINAL)
def test_a_final_fault_stops_at_once_with_its_cause(fault, cause):
    with (
        Loopback(in_turn(fault)) as server,
        calling(server.url) as caller,
        pytest.raises(EndpointError, match=cause),
    ):
        caller.ask()
    assert len(server.requests) == 1


def test_a_model_that_no_provider_may_serve_is_named():
    with (
        Loopback(in_turn(error(404, "No endpoints found matching your data policy", code=404))) as server,
        calling(server.url) as caller,
        pytest.raises(EndpointError, match=r"no provider for this model.*data policy"),
    ):
        caller.ask()
    assert len(server.requests) == 3


def test_a_reply_that_waited_in_deepseeks_queue_is_read():
    waited = Raw(200, b"\n" * 40 + json.dumps(completion("Hello.").body).encode())
    with Loopback(in_turn(waited)) as server, calling(server.url) as caller:
        assert caller.ask().text == "Hello."


def test_fewer_requests_go_at_once_to_slots_that_share_a_cache():
    def reply(body):
        return PASSING["a full cache"] if server.in_flight > 2 else "Hello."

    with Loopback(reply, delay=0.03) as server, calling(server.url) as caller:
        room = caller.model.room()
        answers = [answer for _ in range(4) for answer in caller.ask_together(8)]
    assert {answer.text for answer in answers} == {"Hello."}
    assert max(server.in_flight_at_arrival[-8:]) <= 2
    assert caller.model.room() == room


def test_the_client_adds_no_retries_to_ours():
    with (
        Loopback(in_turn(FAULTS["500"])) as server,
        calling(server.url, patience=replace(QUICK, attempts=3)) as caller,
        pytest.raises(EndpointError, match=r"keeps failing.*HTTP 500 The server had an error"),
    ):
        caller.ask()
    assert len(server.requests) == 3


def test_the_deadline_is_for_the_whole_call():
    with (
        Loopback(in_turn(FAULTS["hang"])) as server,
        calling(server.url, patience=replace(QUICK, timeout=0.2, deadline=0.3)) as caller,
        pytest.raises(EndpointError, match="no reply within"),
    ):
        caller.ask()
    assert len(server.requests) <= 2


def test_a_server_that_has_gone_is_named():
    with Loopback() as server:
        pass
    with (
        calling(server.url) as caller,
        pytest.raises(EndpointError, match=r"127.0.0.1:\d+ cannot be reached"),
    ):
        caller.ask()


@pytest.mark.parametrize(
    "limit",
    [
        error(429, "Slow down.", {"Retry-After": "0.15"}),
        error(429, "Slow down.", {"retry-after-ms": "150"}),
        Raw(429, [{"error": {"message": "Slow down.", "details": [{"retryDelay": "0.15s"}]}}]),
    ],
)
def test_retry_after_is_waited_for_and_told(limit, monkeypatch):
    monkeypatch.setattr(client, "_LONG_WAIT_SECONDS", 0.1)
    console = Console(file=io.StringIO())
    with Loopback(in_turn(limit, "Hello.")) as server, calling(server.url, console=console) as caller:
        assert caller.ask().seconds >= 0.15
    assert "Slow down." in console.file.getvalue()


def test_retry_after_may_be_a_date():
    limit = error(429, "Later.", {"Retry-After": formatdate(time.time() + 3600, usegmt=True)})
    with (
        Loopback(in_turn(limit, "Hello.")) as server,
        calling(server.url) as caller,
        pytest.raises(EndpointError),
    ):
        caller.ask()


def test_rate_limits_use_up_no_attempts():
    reply = in_turn(*[FAULTS["429"]] * 6, "Hello.")
    with Loopback(reply) as server, calling(server.url, patience=replace(QUICK, attempts=2)) as caller:
        assert caller.ask().retries == 6


def test_requests_keep_to_the_rate_in_the_settings(settings):
    with Loopback() as server:
        settings(f"[endpoints.e]\nbase_url = '{server.url}'\nrequests_per_minute = 1200")
        with calling(name="e:m") as caller:
            started = time.monotonic()
            caller.ask_together(5)
    assert time.monotonic() - started >= 4 * 0.05


def test_every_call_survives_a_fifth_of_requests_failing():
    with (
        Loopback(fault_rate=0.2) as server,
        calling(server.url, concurrency=32, patience=replace(QUICK, timeout=0.5)) as caller,
    ):
        answers = caller.ask_together(200)
    assert {answer.text for answer in answers} == {"Good morning."}
    assert server.faults_dealt.keys() == FAULTS.keys()


@pytest.mark.parametrize("concurrency", [3, 64])
def test_concurrency_is_reached_and_never_passed(concurrency):
    with Loopback(delay=concurrency / 100) as server, calling(server.url, concurrency=concurrency) as caller:
        caller.ask_together(concurrency + 6)
    assert server.most_in_flight == concurrency


def everything_told(caller):
    with pytest.raises(EndpointError) as caught:
        caller.ask()
    return "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("echo", [KEY, f"x{KEY}y", KEY[:16], f"{KEY[:14]}*****{KEY[-4:]}", "." * 480 + KEY])
def test_a_key_that_is_echoed_is_not_told(echo, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with Loopback(in_turn(error(401, f"Bad key: {echo} \x1b[2J"))) as server, calling(server.url) as caller:
        told = everything_told(caller)
    assert "refused the key in OPENAI_API_KEY" in told
    assert KEY[:11] not in told
    assert "\x1b" not in told


def test_a_key_in_a_reply_is_blotted_out(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    reply = completion(f"I hold {KEY}", model=KEY, reasoning=KEY)
    with Loopback(in_turn(reply), key=KEY) as server, calling(server.url) as caller:
        assert KEY not in repr(caller.ask())


def test_credentials_in_an_address_are_sent_and_not_told():
    with Loopback(in_turn(error(401, "ada:p@ss p%40ss YWRhOnBAc3M= ?key=tok3n"))) as server:
        address = server.url.replace("//", "//ada:p%40ss@") + "?key=tok3n"
        with calling(address) as caller:
            told = everything_told(caller).splitlines()[-1]
    assert server.headers[-1]["authorization"] == "Basic YWRhOnBAc3M="
    assert not any(secret in told for secret in ("p@ss", "p%40ss", "YWRh", "tok3n"))


@pytest.mark.parametrize("own", ["", "key_variable = 'OWN_KEY'"])
def test_openais_key_never_goes_to_an_endpoint_that_did_not_name_it(own, monkeypatch, settings):
    for variable in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(variable, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway-Key: {KEY}")
    monkeypatch.setenv("OWN_KEY", "own-key")
    with Loopback() as server:
        settings(f"[endpoints.e]\nbase_url = '{server.url}'\n{own}")
        with calling(name="e:m") as caller:
            caller.ask()
    assert KEY not in repr(server.headers)
    assert server.headers[-1].get("authorization") == ("Bearer own-key" if own else None)
