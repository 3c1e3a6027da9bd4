"""Names and the settings file. Nothing here opens a model."""

import subprocess
import sys
from pathlib import Path

import pytest

from llm_town.errors import UsageError
from llm_town.models import Models, is_downloaded, public_name
from llm_town.models.names import OPENAI, resolve
from llm_town.models.settings import read_settings

ADDRESS = "http://models.invalid/v1"
OLLAMA = f"[endpoints.ollama]\nbase_url = '{ADDRESS}'\n"


def target(name, base_url=None):
    remote = resolve(name, read_settings(None), base_url)
    return remote.endpoint.base_url, remote.model, remote.endpoint.key_variable


def test_names_lead_to_their_endpoints(settings, monkeypatch):
    settings(OLLAMA)
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    other = "http://other.invalid/v1"
    assert target("Ollama:llama3:8b") == (ADDRESS, "llama3:8b", None)
    assert target("llama3:8b", f"{other}/chat/completions/") == (other, "llama3:8b", "OPENAI_API_KEY")
    assert target("llama3:8b", ADDRESS) == (ADDRESS, "llama3:8b", None)
    assert target("local-model", other)[1] == "local-model"
    assert target("gpt-x") == (OPENAI, "gpt-x", "OPENAI_API_KEY")
    assert target("ft:gpt-x:ada")[0] == OPENAI
    monkeypatch.setenv("OPENAI_BASE_URL", other)
    assert target("gpt-x")[0] == other


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("locl", "Did you mean 'local'"),
        ("locl:a/b", "Did you mean 'local:a/b'"),
        ("olama:llama3", "Did you mean 'ollama:llama3'"),
        ("ollama", "Did you mean 'ollama:NAME'"),
        ("ollama:", "names no model"),
        ("qwen3:8b", "no endpoint is named"),
        ("local:", "names no model"),
        ("local:missing.gguf", "no model at"),
        ("local:models/missing.gguf", "no model at"),
        ("local:" + "x" * 300, "cannot read"),
        (f"local:{__file__}", "not a GGUF"),
        ("bot:sharp", "is a bot"),
        ("https://ada:pw@models.invalid", "not an address"),
        (" ", "not a model's name"),
        ("a\x1b[2J", "not a model's name"),
    ],
)
def test_a_name_of_no_use_is_refused_though_a_key_is_set(name, complaint, settings, monkeypatch):
    settings(OLLAMA)
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    with pytest.raises(UsageError, match=complaint):
        Models().check(name)


def test_a_name_needs_an_endpoint_or_a_key():
    with pytest.raises(UsageError, match="unknown model 'gpt-x': no endpoint is named"):
        Models().check("gpt-x")


@pytest.mark.parametrize("address", ["localhost:11434", "ftp://ada:hunter2@host", "http://", "http://h:port"])
def test_a_bad_address_is_refused_and_not_repeated(address):
    with pytest.raises(UsageError, match=r"^--base-url: an endpoint's address looks like \S+$"):
        Models(base_url=address).check("m")


@pytest.mark.parametrize(("value", "complaint"), [("", "MY_KEY is not set"), ("a\nb", "no key has")])
def test_a_named_key_must_be_there(value, complaint, settings, monkeypatch):
    settings(OLLAMA + "key_variable = 'MY_KEY'")
    monkeypatch.setenv("MY_KEY", value)
    with pytest.raises(UsageError, match=complaint):
        Models().check("ollama:m")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("contxt = 9000", "Did you mean 'context'"),
        ("context = 10", "endpoints.ollama.context"),
        ("key_variable = 'sk-secret'", "not the key itself"),
        ("api_key = 'sk-secret'", "unknown key"),
        ("prices = { input = 1 }", "prices.output"),
        ("extra = { n = 5 }", "n cannot be set"),
        ("extra = { day = 2026-01-01 }", "extra"),
        (f"[endpoints.Local]\nbase_url = '{ADDRESS}'", "is taken"),
        ("= 1", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_settings_is_named(line, complaint, settings):
    settings(OLLAMA + line)
    with pytest.raises(UsageError, match=complaint) as caught:
        Models()
    assert "sk-secret" not in str(caught.value)


def test_settings_are_read_however_they_were_saved(tmp_path):
    text = f"[Endpoints.Mine]\r\nBase-URL = '{ADDRESS}'\r\nModels.Big.Prices = {{ Input = 1, Output = 2 }}"
    (path := tmp_path / "mine.toml").write_bytes(text.encode("utf-16"))
    assert Models(settings=path).prices("mine:big").output == 2
    assert Models(settings=path).prices("mine:small") is None


def test_the_example_in_the_docs_is_valid(settings):
    page = (Path(__file__).parents[2] / "docs" / "endpoints.md").read_text(encoding="utf-8")
    settings(page.partition("```toml")[2].partition("```")[0])
    assert read_settings(None).endpoints["router"].for_model("qwen/qwen3-32b").prices.cached == 0.05


def test_a_settings_file_that_was_asked_for_must_exist(tmp_path):
    with pytest.raises(UsageError, match="cannot read"):
        Models(settings=tmp_path / "missing.toml")


@pytest.mark.parametrize(
    ("name", "public"),
    [
        ("local", "local"),
        ("local:org/model", "local:org/model"),
        ("local:/home/ada/m.gguf", "local:.../m.gguf"),
        ("local:m.gguf", "local:.../m.gguf"),
        (r"local:C:\Users\ada\m", "local:.../m"),
        (r"C:\Users\ada\m", ".../m"),
        ("vllm:/home/ada/m/", "vllm:.../m"),
        ("router:org/model:free", "router:org/model:free"),
    ],
)
def test_a_public_name_holds_no_path(name, public):
    assert public_name(name) == public == public_name(public)


def test_only_a_model_on_the_hub_needs_a_download():
    assert (is_downloaded("local"), is_downloaded("gpt-x")) == (False, True)


def test_checking_a_name_imports_nothing_heavy():
    code = "import sys, llm_town.models as m; m.Models().check('local'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openai", "xllamacpp", "numpy", "huggingface_hub"} & set(loaded)
