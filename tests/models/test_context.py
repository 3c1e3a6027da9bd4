import pytest

from llm_town.models import PromptTooLongError
from tests.loopback import Loopback, Raw, completion, error, prompt_of
from tests.models.calls import calling, in_turn


def listing(**entry):
    return {"/v1/models": {"data": [{"id": "other"}, {"id": "m", **entry}]}}


SERVERS = {
    "vLLM": (listing(max_model_len=5000), 5000),
    "OpenRouter": (listing(context_length=8192), 8192),
    "Ollama": (listing(owned_by="library"), 4096),
    "Ollama, loaded": (
        listing(owned_by="library") | {"/api/ps": {"models": [{"name": "m:latest", "context_length": 9000}]}},
        9000,
    ),
    "llama.cpp": (
        listing(owned_by="llamacpp") | {"/props": {"default_generation_settings": {"n_ctx": 2048}}},
        2048,
    ),
    "LM Studio": (
        listing(owned_by="organization_owner")
        | {"/api/v0/models": {"data": [{"id": "m", "loaded_context_length": 3000}]}},
        3000,
    ),
    "silent": ({}, 32_768),
    "nonsense": ({"/v1/models": {"data": [None, {"id": [], "context_length": "long"}]}}, 32_768),
}
REFUSALS = {
    "OpenAI, vLLM": error(400, "This model's maximum context length is 2048 tokens. You requested 5000."),
    "Anthropic": error(400, "prompt is too long: 5000 tokens > 2048 maximum"),
    "Gemini": error(400, "The input token count (5000) exceeds the maximum number of tokens allowed (2048)."),
    "llama.cpp": error(400, "request (5000 tokens) exceeds the available context size (2048 tokens)"),
    "LM Studio": Raw(200, {"error": "The model is loaded with context length of only 2048 tokens."}),
    "LM Studio, n_keep": Raw(400, {"error": "Cannot truncate prompt with n_keep (5000) >= n_ctx (2048)"}),
    "LM Studio, both": Raw(
        400, {"error": "… greater than the context length (n_keep: 5000 >= n_ctx: 2048)."}
    ),
    "vLLM": error(400, "max_tokens=4696 cannot be greater than max_model_len=max_total_tokens=2048."),
    "OpenAI's tokens a minute": error(
        429,
        "Request too large for m in organization org-1 on tokens per min (TPM): Limit 2048, Requested 5000. "
        "The input or output tokens must be reduced in order to run successfully.",
        type="tokens",
        code="rate_limit_exceeded",
    ),
    "Groq's tokens a minute": error(
        413,
        "Request too large for model `m` on tokens per minute (TPM): Limit 2048, Requested 5000, please …",
    ),
    "cut in silence": completion("Hello.", usage={"prompt_tokens": 2048}),
}


@pytest.mark.parametrize(("pages", "tokens"), SERVERS.values(), ids=SERVERS)
def test_the_context_is_found_out(pages, tokens):
    with Loopback(pages=pages) as server, calling(server.url) as caller:
        assert caller.model.context.tokens == tokens
        assert caller.ask("x" * (caller.model.room() - len("The rules."))).text


def test_the_settings_outrank_the_server(settings):
    with Loopback(pages=listing(owned_by="library")) as server:
        settings(f"[endpoints.e]\nbase_url = '{server.url}'\ncontext = 6000\nmodels.'big:8b'.context = 9000")
        with calling(name="e:m") as small, calling(name="e:big:8b") as big:
            assert (small.model.context.tokens, big.model.context.tokens) == (6000, 9000)


@pytest.mark.parametrize("refusal", REFUSALS.values(), ids=REFUSALS)
def test_a_prompt_that_is_too_long_shrinks_the_room(refusal):
    with (
        Loopback(in_turn(refusal)) as server,
        calling(server.url) as caller,
        pytest.raises(PromptTooLongError),
    ):
        caller.ask("word " * 4000)
    assert caller.model.context.tokens == 2048
    assert 4000 < caller.model.room() < 6000
    assert len(server.requests) == 1


def test_room_to_think_is_given_up_before_the_prompt_is():
    def reply(body):
        if (needed := 100 + body["max_tokens"]) > 3000:
            return error(413, f"Request too large on tokens per minute: Limit 3000, Requested {needed}.")
        return completion("Hello.", reasoning="Hm.")

    with Loopback(reply) as server, calling(server.url) as caller:
        caller.ask()
        assert {answer.text for answer in caller.ask_together(3)} == {"Hello."}
    assert caller.model.room() > 4000


def ollama(tokens):
    """It lists a model's context only once the model is loaded."""
    running = []
    return listing(owned_by="library") | {
        "/api/ps": lambda: {"models": running},
        "/api/generate": lambda: running.append({"name": "m:latest", "context_length": tokens}) or {},
    }


@pytest.mark.parametrize(
    ("model", "real", "given", "tokens"),
    [
        ("m", 32_000, "", 32_000),
        ("M", 2048, "context = 8192", 2048),
        ("m", 32_000, "context = 8192", 8192),
        ("m:cloud", 0, "", 32_768),
    ],
)
def test_ollama_is_made_to_load_the_model_and_tell_its_context(model, real, given, tokens, settings):
    with Loopback(pages=ollama(real)) as server:
        settings(f"[endpoints.e]\nbase_url = '{server.url}'\n{given}")
        with calling(name=f"e:{model}") as caller:
            assert caller.model.context.tokens == tokens


def test_a_prompt_that_fills_ollamas_context_to_the_token_was_cut():
    with (
        Loopback(in_turn(completion("Hello.", usage={"prompt_tokens": 4096})), pages=ollama(4096)) as server,
        calling(server.url) as caller,
        pytest.raises(PromptTooLongError),
    ):
        caller.ask("x" * 10_000)
    assert caller.model.room() < 9000


def test_a_refusal_with_no_figure_still_shrinks_the_room():
    refusal = error(400, "Too long.", code="context_length_exceeded")
    with (
        Loopback(in_turn(refusal)) as server,
        calling(server.url) as caller,
        pytest.raises(PromptTooLongError),
    ):
        caller.ask("x" * 10_000)
    assert 5000 < caller.model.room() < 9000


@pytest.mark.parametrize("letter", ["я", "狼", "🐺"])
def test_other_scripts_never_reach_a_server_that_would_cut_them(letter):
    with Loopback(pages=listing(owned_by="library")) as server, calling(server.url) as caller:
        with pytest.raises(PromptTooLongError):
            caller.ask(letter * (caller.model.room() - 10))
        assert not server.requests
        assert caller.model.room() < 4096
        assert caller.ask(letter * (caller.model.room() - 10)).text


def test_the_room_follows_the_tokens_that_the_server_counts():
    def dense(body):
        return completion("Hello.", usage={"prompt_tokens": len(prompt_of(body)) // 2})

    with Loopback(dense, pages=listing(max_model_len=4096)) as server, calling(server.url) as caller:
        caller.ask("x" * 5000)
        assert caller.model.room() // 2 + 50 < 4096
