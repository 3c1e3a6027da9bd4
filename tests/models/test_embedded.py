"""The real converter and runtime, on a tiny model with random weights."""

import errno
import io
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import gguf
import httpx2
import ml_dtypes
import numpy as np
import pytest
from rich.console import Console
from safetensors.numpy import load_file, save_file

from llm_town.errors import TownError, UsageError
from llm_town.models import PromptTooLongError, checkup, is_downloaded, names
from llm_town.models.embedded import convert, machine, weights
from llm_town.models.names import Local
from llm_town.players.trained.briefs import request_for
from llm_town.rules.dice import Dice
from tests.loopback import Loopback
from tests.models.calls import calling

WIDTH = 64
CONFIG = {
    "model_type": "llama",
    "vocab_size": 260,
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "max_position_embeddings": 2048,
    "rms_norm_eps": 1e-5,
    "eos_token_id": 258,
}
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def make_model(folder, **config):
    """Two shards, and a vocabulary of little more than the bytes."""
    folder.mkdir()
    shapes = {"embed_tokens": (260, WIDTH), "norm": (WIDTH,)}
    shapes |= {f"layers.0.{name}_layernorm": (WIDTH,) for name in ("input", "post_attention")}
    shapes |= {f"layers.0.self_attn.{name}_proj": (WIDTH, WIDTH) for name in "qkvo"}
    shapes |= {f"layers.0.mlp.{name}_proj": (WIDTH, WIDTH) for name in ("gate", "up", "down")}
    random = np.random.default_rng(0)
    tensors = {
        f"model.{k}.weight": random.normal(0, 0.1, s).astype(ml_dtypes.bfloat16) for k, s in shapes.items()
    }
    shards = {key: f"model-0000{1 + ('mlp' in key)}-of-00002.safetensors" for key in tensors}
    for shard in set(shards.values()):
        save_file({key: tensors[key] for key in tensors if shards[key] == shard}, folder / shard)
    letters = [chr(code) for code in (*range(33, 127), *range(161, 173), *range(174, 324))]
    tokenizer = {
        "model": {"type": "BPE", "vocab": {t: i for i, t in enumerate([*letters, "th"])}, "merges": ["t h"]},
        "pre_tokenizer": {"type": "ByteLevel"},
        "added_tokens": [
            {"id": 257, "content": "<|im_start|>", "special": True},
            {"id": 258, "content": "<|im_end|>", "special": True},
        ],
    }
    files = {
        "config": CONFIG | config,
        "tokenizer": tokenizer,
        "tokenizer_config": {"chat_template": TEMPLATE},
        "model.safetensors.index": {"weight_map": shards},
    }
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder


@pytest.fixture
def tiny(tmp_path, settings):
    settings("[local]\nthreads = 1")
    return make_model(tmp_path / "tiny")


def address_of(caller):
    return caller.model._connection.wire.base_url.removesuffix("/v1")


def is_listening(address):
    try:
        httpx2.get(f"{address}/health", trust_env=False)
    except httpx2.TransportError:
        return False
    return True


def test_conversion_keeps_the_weights_and_pairs_the_rotated_rows(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(convert, "_WEIGHTS_AT_ONCE", 10 * WIDTH)
    convert.convert(tiny, tmp_path / "tiny.gguf", lambda done, total: None)
    stored = {
        t.name: gguf.dequantize(t.data, t.tensor_type)
        for t in gguf.GGUFReader(tmp_path / "tiny.gguf").tensors
    }
    source = {
        k: v.astype(np.float32) for k, v in load_file(tiny / "model-00001-of-00002.safetensors").items()
    }
    paired = [head + half + row for head in (0, 32) for row in range(16) for half in (0, 16)]
    assert len(stored) == 11
    assert np.allclose(stored["token_embd.weight"], source["model.embed_tokens.weight"], atol=0.005)
    assert np.allclose(
        stored["blk.0.attn_v.weight"], source["model.layers.0.self_attn.v_proj.weight"], atol=0.06
    )
    assert np.allclose(
        stored["blk.0.attn_q.weight"], source["model.layers.0.self_attn.q_proj.weight"][paired], atol=0.06
    )


def test_the_embedded_model_keeps_to_choices_and_keeps_its_lanes_cached(tiny, capfd):
    record = "Day one. " * 50
    personas = [letter * 300 for letter in "abc"]
    with calling(name=f"local:{tiny}") as caller:
        assert (caller.model.name, caller.model.context.tokens) == ("local:.../tiny", 2048)
        choices = ('Zoë "Z"', "a\\b")
        assert caller.ask(record, choices=choices).text in choices
        for persona in personas:
            caller.ask(f"{persona} one", lane="aside", choices=("x",))
        for persona in personas:
            assert caller.ask(f"{persona} two", lane="aside", choices=("x",)).cached_tokens > len(persona)
        assert caller.ask(f"{record} Night.", choices=choices).cached_tokens > len(record)
        with pytest.raises(PromptTooLongError):
            caller.ask("x" * 3000)
        assert caller.model.room() < 3000
    assert capfd.readouterr() == ("", "")


def test_a_reply_of_random_bytes_is_no_error(tiny):
    with calling(name=f"local:{tiny}") as caller:
        replies = [caller.ask(seed=seed, temperature=2, max_tokens=seed) for seed in range(1, 12)]
    assert any(reply.text for reply in replies)


def test_the_server_is_closed_to_others_and_ends_with_the_run(tmp_path):
    # Its heads are too small for 8-bit keys, and it is scaled like Llama 3.
    scaling = {"rope_type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4}
    scaling["original_max_position_embeddings"] = 512
    folder = make_model(tmp_path / "odd", num_attention_heads=4, rope_scaling=scaling)
    with calling(name=f"local:{folder}") as caller, httpx2.Client(trust_env=False) as stranger:
        address = address_of(caller)
        assert address.startswith("http://127.0.0.1:")
        refused = stranger.post(
            f"{address}/v1/chat/completions", json={}, headers={"Origin": "http://page.invalid"}
        )
        assert refused.status_code == 401
        assert refused.headers.get("access-control-allow-origin") not in ("*", "http://page.invalid")
        assert stranger.get(address).status_code != 200
    assert not is_listening(address)


def test_the_server_does_not_outlive_a_killed_program(tiny, tmp_path):
    convert.convert(tiny, tmp_path / "tiny.gguf", lambda done, total: None)
    code = """if True:
        import asyncio, sys
        from llm_town.models.embedded.server import Runtime, serve
        async def main():
            async with serve(sys.argv[1], Runtime()) as served:
                print(served.url, flush=True)
                await asyncio.sleep(60)
        asyncio.run(main())"""
    with subprocess.Popen(
        [sys.executable, "-c", code, tmp_path / "tiny.gguf"], stdout=subprocess.PIPE
    ) as program:
        address = program.stdout.readline().decode().strip().removesuffix("/v1")
        assert is_listening(address)
        program.kill()
    deadline = time.monotonic() + 10
    while is_listening(address):
        assert time.monotonic() < deadline


def test_a_damaged_gguf_is_an_error_and_no_crash(tmp_path):
    (tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(20))
    with (
        pytest.raises(TownError, match=r"cannot load the model .*bad.gguf: \w+"),
        calling(name=f"local:{tmp_path}"),
    ):
        pass


@pytest.mark.parametrize(
    ("file", "content", "complaint"),
    [
        ("config.json", '{"model_type": "gpt2"}', "only Llama, Mistral"),
        ("config.json", '{"model_type": "llama"}', "vocab_size"),
        ("tokenizer.json", "{", "not a JSON object"),
        ("tokenizer.json", "{}", "damaged"),
        ("model-00002-of-00002.safetensors", "cut", "damaged"),
    ],
)
def test_weights_that_cannot_be_converted_say_why(tiny, file, content, complaint):
    (tiny / file).write_text(content)
    with pytest.raises(UsageError, match=complaint), calling(name=f"local:{tiny}"):
        pass


def test_recorded_calls_need_no_model():
    with Loopback() as server, calling(name="local", embedded_url=server.url) as caller:
        assert caller.ask(lane="aside").model == "local"
    assert server.requests[0]["id_slot"] == 1
    assert not is_downloaded("local")


@pytest.fixture
def hub(tiny, monkeypatch):
    """A hub that holds the tiny model. It notes each file that it sends."""
    hub = SimpleNamespace(sent=[], trouble={})

    def download(repo, name, *, local_dir, dry_run=False, **_):
        if dry_run:
            return SimpleNamespace(filename=name, file_size=(tiny / name).stat().st_size, commit_hash="1")
        if name in hub.trouble:
            (local_dir / "half.incomplete").touch()
            raise hub.trouble.pop(name)
        if not (local_dir / name).exists():
            hub.sent.append(name)
            shutil.copy(tiny / name, local_dir)
        return None

    monkeypatch.setattr(weights.hub, "list_repo_files", lambda repo: sorted(os.listdir(tiny)))  # noqa: PTH208
    monkeypatch.setattr(weights.hub, "hf_hub_download", download)
    return hub


def fetch():
    console = Console(file=io.StringIO())
    weights._Job(Local("org/tiny"), console).run()
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("trouble", "raised", "complaint"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (RuntimeError("CAS service error"), TownError, "cannot download org/tiny"),
        (httpx2.ReadError("reset"), TownError, "hub cannot be reached"),
        (OSError(errno.ENOSPC, "No space left on device"), TownError, "No space left.*LLM_TOWN_CACHE"),
    ],
)
def test_a_download_that_stops_is_finished_by_the_next_run(hub, cache, trouble, raised, complaint):
    hub.trouble["model-00002-of-00002.safetensors"] = trouble
    with pytest.raises(raised, match=complaint):
        fetch()
    assert not is_downloaded("local:org/tiny")
    assert not list(cache.rglob("*.incomplete"))
    assert "Downloading org/tiny" in fetch()
    assert is_downloaded("local:org/tiny")
    assert len(hub.sent) == len(set(hub.sent))
    assert not list(cache.rglob("*.partial"))


def test_a_disk_that_fills_during_conversion_leaves_no_model(hub, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(gguf.GGUFWriter, "write_tensor_data", full)
        with pytest.raises(TownError, match="No space left"):
            fetch()
    assert not is_downloaded("local:org/tiny")
    fetch()
    assert is_downloaded("local:org/tiny")


def test_too_little_space_is_found_before_the_download(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(TownError, match="of free space"):
        fetch()
    assert hub.sent == ["config.json"]


def test_two_runs_fetch_a_model_once(hub):
    with ThreadPoolExecutor() as pool:
        told = [future.result() for future in [pool.submit(fetch), pool.submit(fetch)]]
    assert sum("Downloading org/tiny" in text for text in told) == 1


def test_a_gguf_repository_gives_one_file():
    listed = ["README.md", "m-F16.gguf", "m-Q4_K_M.gguf", "m-Q8_0.gguf", "mmproj-Q4_0.gguf"]
    assert weights.choose_files(listed, "org/m", "") == ["m-Q4_K_M.gguf"]
    assert weights.choose_files(listed, "org/m:q8_0", "q8_0") == ["m-Q8_0.gguf"]
    with pytest.raises(UsageError, match="matches no"):
        weights.choose_files(listed, "org/m:Q2", "Q2")


def test_a_file_beside_the_model_is_not_taken_for_it():
    listed = ["eagle3-m-Q8_0.gguf", "mtp-m-Q4_0.gguf", "imatrix.gguf", "m-imatrix/m-Q5_K_M.gguf"]
    assert weights.choose_files(listed, "org/m", "") == ["m-imatrix/m-Q5_K_M.gguf"]


def test_a_good_quantisation_in_parts_beats_a_poor_whole_one(hub, tiny):
    parts = ["m-Q4_K_M-00001-of-00002.gguf", "m-Q4_K_M-00002-of-00002.gguf"]
    for name in (*parts, "m-Q2_K.gguf"):
        (tiny / name).write_bytes(b"GGUF")
    fetch()
    first = Local("org/tiny").gguf
    assert (hub.sent, first.name, first.with_name(parts[1]).exists()) == (parts, parts[0], True)
    assert "Downloading" not in fetch()


@pytest.mark.parametrize("kind", ["smollm3", "granite"])
def test_the_llamas_cousins_are_converted_and_run(tmp_path, kind):
    folder = make_model(tmp_path / kind, model_type=kind, logits_scaling=8.0)
    with calling(name=f"local:{folder}") as caller:
        assert caller.ask(choices=("a", "b")).text in ("a", "b")
    fields = gguf.GGUFReader(Local(folder.resolve()).gguf).fields
    assert fields["general.architecture"].contents() == kind
    assert ("granite.logit_scale" in fields) == (kind == "granite")


@pytest.fixture
def adapter(tmp_path):
    key = "model.layers.0.mlp.up_proj"
    halves = {f"{key}.lora_A.weight": np.ones((2, WIDTH)), f"{key}.lora_B.weight": np.eye(WIDTH, 2)}
    save_file({key: it.astype(np.float16) for key, it in halves.items()}, tmp_path / "voice.safetensors")
    return tmp_path / "voice.safetensors"


def test_an_adapter_is_merged_into_the_weights(tiny, adapter, tmp_path, monkeypatch):
    monkeypatch.setattr(convert, "_WEIGHTS_AT_ONCE", WIDTH)
    convert.convert(tiny, tmp_path / "tiny.gguf", lambda done, total: None, adapter)
    (up,) = (it for it in gguf.GGUFReader(tmp_path / "tiny.gguf").tensors if "ffn_up" in it.name)
    wanted = load_file(tiny / "model-00002-of-00002.safetensors")["model.layers.0.mlp.up_proj.weight"]
    wanted = wanted.astype(np.float32) + (np.arange(WIDTH) < 2)[:, None]
    assert np.allclose(gguf.dequantize(up.data, up.tensor_type), wanted, atol=0.01)


def test_the_voice_is_given_its_prompt_bare_and_holds_no_conversation(hub, adapter, monkeypatch):
    monkeypatch.setattr(names, "VOICE_ADAPTER", adapter)
    with calling(name=names.VOICE) as caller:
        bare = caller.run(caller.model.complete(request_for("abc", 1, 0, Dice(1))))
        assert (bare.prompt_tokens, bare.model) == (3, names.VOICE)
        with pytest.raises(UsageError, match="only voices and narrates"):
            caller.ask(schema=checkup.Vote)


@pytest.mark.parametrize(
    ("reading", "writing", "memory", "larger"),
    [(200, 45, 16e9, False), (3000, 200, 16e9, True), (3000, 200, 4e9, False)],
)
def test_a_larger_model_is_advised_only_for_a_quick_and_roomy_machine(reading, writing, memory, larger):
    assert machine.recommend(reading, writing, memory).detail.startswith(machine.LARGER) == larger
