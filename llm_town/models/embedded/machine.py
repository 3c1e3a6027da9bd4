"""Timing the trained voice on this machine, to say which embedded model the machine can carry."""

from collections.abc import AsyncIterator
from dataclasses import replace

from llm_town.models.checkup import Finding
from llm_town.models.embedded.client import VoiceModel
from llm_town.models.model import Message, Request
from llm_town.models.names import VOICE

LARGER = "local:HuggingFaceTB/SmolLM3-3B"
SLOWER_READING, SLOWER_WRITING = 9, 4
"""How many times as long the larger model takes for a token."""
TURN_READ, TURN_WRITTEN = 250, 120
"""Tokens in one of its turns, beyond those that are cached."""
BEARABLE_SECONDS = 8
NEEDED_BYTES = 6e9

_SCENE = "a sea story\nScene: Morning. Sam the baker is found dead. Sam had stood against the crowd.\nTell:"


async def measure(model: VoiceModel) -> AsyncIterator[Finding]:
    request = Request(messages=(Message("user", _SCENE),), max_tokens=48, temperature=0.6, seed=1)
    told = await model.complete(request)
    yield Finding("ok" if told.text else "fail", "speech", f"{model.name} said {told.text[:60]!r}")
    # The same prompt is now cached, so this one times the writing alone.
    wrote = await model.complete(replace(request, seed=2))
    read = await model.complete(replace(request, messages=(Message("user", "Ha. " * 128),), max_tokens=1))
    reading, writing = read.prompt_tokens / read.seconds, wrote.completion_tokens / wrote.seconds
    where = "the GPU" if model.served.gpu else "the CPU"
    yield Finding(
        "ok", "speed", f"it reads {reading:.0f} tokens a second and writes {writing:.0f}, on {where}"
    )
    yield recommend(reading, writing, model.served.memory)


def recommend(reading: float, writing: float, memory: int) -> Finding:
    seconds = TURN_READ * SLOWER_READING / reading + TURN_WRITTEN * SLOWER_WRITING / writing
    larger = f"{LARGER} thinks for itself, and would take about {seconds:.0f} s a speech here"
    if memory < NEEDED_BYTES:
        return Finding("ok", "model", f"keep to {VOICE}, the default", "A larger model needs more memory.")
    if seconds > BEARABLE_SECONDS:
        return Finding("ok", "model", f"keep to {VOICE}, the default", f"{larger}.")
    return Finding("note", "model", larger, f"Try it: llm-town watch --model {LARGER} (a 6 GB download)")
