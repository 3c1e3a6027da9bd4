"""Train the voice's adapter, and write it into the package. A stopped run can be started again."""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM, AutoTokenizer

from llm_town.models.names import VOICE_ADAPTER, VOICE_BASE
from training.voice.examples import Example, lessons

RANK = 24
FROZEN_LAYERS = 8
"""The lowest layers get no adapter, which spares them the backward pass."""
LINEAR = ("q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj")
BATCH = 8
RATE = 8e-4
WARM_STEPS = 20
COOLING = 0.6
"""The share of a lesson over which the learning rate falls to nothing."""
SAVE_EVERY = 20


class Encoded(NamedTuple):
    ids: list[int]
    given: int
    """How many of them are the prompt."""


class Step(NamedTuple):
    batch: list[Encoded]
    rate: float


def steps_of(lesson: list[Example], base: str) -> Iterator[Step]:
    """One pass. A batch's examples are of about equal length, so that little is padding."""
    tokenizer, random = AutoTokenizer.from_pretrained(base), Random(0)
    encoded = []
    for prompt, reply in lesson:
        given = tokenizer.encode(prompt)
        encoded.append(Encoded([*given, *tokenizer.encode(f" {reply}"), tokenizer.eos_token_id], len(given)))
    encoded.sort(key=lambda each: len(each.ids) + random.random())
    batches = [encoded[start : start + BATCH] for start in range(0, len(encoded), BATCH)]
    for done, batch in enumerate(random.sample(batches, len(batches))):
        yield Step(batch, RATE * min(1, (1 - done / len(batches)) / COOLING, (done + 1) / WARM_STEPS))


def loss(network: PeftModel, batch: Sequence[Encoded]) -> Tensor:
    """On the replies alone. Scoring the whole vocabulary is dear, so it is done only there."""
    ids = pad_sequence([torch.tensor(each.ids) for each in batch], batch_first=True)
    places = torch.arange(1, ids.shape[1])
    wanted = torch.stack([(places >= each.given) & (places < len(each.ids)) for each in batch])
    model = network.get_base_model()
    logits = model.lm_head(model.model(ids[:, :-1], use_cache=False).last_hidden_state[wanted])
    return functional.cross_entropy(logits, ids[:, 1:][wanted])


def adapted(base: str) -> PeftModel:
    torch.manual_seed(0)
    # Many CPUs only emulate sixteen bits, which is far slower.
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
    layers = list(range(FROZEN_LAYERS, model.config.num_hidden_layers))
    # With alpha equal to the rank, an adapter is merged with no scale.
    config = LoraConfig(r=RANK, lora_alpha=RANK, target_modules=LINEAR, layers_to_transform=layers)
    return get_peft_model(model, config)


def train(network: PeftModel, steps: list[Step], checkpoint: Path) -> None:
    learning = [weights for weights in network.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW(learning, betas=(0.9, 0.98), weight_decay=0, fused=True)
    done, losses, began = 0, [], time.monotonic()
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["steps"]
        set_peft_model_state_dict(network, saved["adapter"])
        optimiser.load_state_dict(saved["optimiser"])
    for step, (batch, rate) in enumerate(steps[done:], start=done + 1):
        optimiser.param_groups[0]["lr"] = rate
        (cost := loss(network, batch)).backward()
        torch.nn.utils.clip_grad_norm_(learning, 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(cost.item())
        if step % SAVE_EVERY == 0 or step == len(steps):
            state = {"adapter": get_peft_model_state_dict(network), "optimiser": optimiser.state_dict()}
            torch.save(state | {"steps": step}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - began
            print(f"step {step} of {len(steps)}: loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses.clear()


def export(adapter: dict[str, Tensor], path: Path) -> None:
    """Under the base model's own names, with `lora_A` or `lora_B` before `weight`."""
    save_file({key.removeprefix("base_model.model."): it.half() for key, it in adapter.items()}, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", default=VOICE_BASE)
    parser.add_argument("--checkpoint", type=Path, default=Path("training/voice/checkpoint.pt"))
    parser.add_argument("--out", type=Path, default=VOICE_ADAPTER)
    args = parser.parse_args()
    network = adapted(args.base)
    train(network, [step for lesson in lessons() for step in steps_of(lesson, args.base)], args.checkpoint)
    export(get_peft_model_state_dict(network), args.out)


if __name__ == "__main__":
    main()
