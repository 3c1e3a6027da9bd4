"""The process that runs llama.cpp. It reads one line of orders, and answers with its address."""

import json
import os
import sys
import threading
import urllib.request
from typing import Any

import xllamacpp

ASIDE_TOKENS = 1024
ASIDE_CACHE_MB = 800


def parameters(gguf: str, key: str, context: int, threads: int | None, plain_slots: int) -> Any:
    """With `plain_slots`, that many prompts are served at once, as they are and with no chat template."""
    params = xllamacpp.CommonParams()
    params.model.path = gguf
    params.model_alias = {"local"}
    params.verbosity = 1  # Errors only.
    params.enable_reasoning = 0

    # The defaults are open to any program, and to any web page.
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]
    params.ui = params.endpoint_slots = params.cors_credentials = False
    params.cors_origins = "http://llm-town.invalid"
    params.offline = True

    # Two slots share one cache: the record keeps the first, and asides take turns in the second. An aside
    # that is displaced is copied to RAM, and copied back when its prefix comes again.
    params.n_parallel = 2
    params.kv_unified = True
    params.n_ctx = context + ASIDE_TOKENS
    params.cache_idle_slots = False
    params.cache_ram_mib = ASIDE_CACHE_MB
    if plain_slots:
        params.n_parallel, params.cache_ram_mib = plain_slots, 0
        params.chat_template = "{% for message in messages %}{{ message['content'] }}{% endfor %}"

    # The weights are repacked for the CPU, so mapping the file would hold them twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    # With a GPU or Metal, llama.cpp moves there as many layers as fit.
    params.fit_params = has_gpu()
    if not params.fit_params:
        # On a CPU, flash attention is slow for fewer than 64 tokens at once, which is most of a game.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        params.n_ubatch = 128
    params.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
    if threads is None and hasattr(os, "sched_getaffinity"):
        # llama.cpp counts the machine's cores, even those that we may not use.
        allowed = len(os.sched_getaffinity(0))
        threads = allowed if allowed < (os.cpu_count() or 0) else None
    if threads:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    return params


def has_gpu() -> bool:
    kinds = xllamacpp.ggml_backend_dev_type
    wanted = (kinds.GGML_BACKEND_DEVICE_TYPE_GPU, kinds.GGML_BACKEND_DEVICE_TYPE_IGPU)
    return any(device["type"] in wanted for device in xllamacpp.get_device_info())


def start(params: Any) -> Any:
    try:
        return xllamacpp.Server(params)
    except RuntimeError:
        # Keys can be kept in 8 bits only where a head's size is a multiple of 32.
        params.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_F16
        return xllamacpp.Server(params)


def slot_context(address: str, key: str) -> int:
    """The context that the model really has, which may be less than was asked for."""
    request = urllib.request.Request(f"{address}/props", headers={"Authorization": f"Bearer {key}"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return int(json.load(response)["default_generation_settings"]["n_ctx"])


def end_with_parent() -> None:
    while os.read(0, 1024):
        pass
    os._exit(0)


def main() -> None:
    orders = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=end_with_parent, daemon=True)
    # Standard output is for our answer alone.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    server = start(parameters(**orders))
    # Only now: on Windows, a thread that waits on standard input can hang one that loads a library.
    watcher.start()
    address = server.listening_address
    context = min(orders["context"], slot_context(address, orders["key"]))
    memory = max(device["memory_total"] for device in xllamacpp.get_device_info())
    ready = {"address": address, "context": context, "gpu": has_gpu(), "memory": memory}
    print(json.dumps(ready), file=answer, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
