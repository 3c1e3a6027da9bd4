"""Train the embedded reader, and write its weights into the package. A stopped run can be started again."""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.reader.examples import OTHERS, Example, naming_roles, spoken_by_bots, varied, written
from training.reader.export import export
from training.reader.labels import PLAYER
from training.reader.network import Network
from training.reader.targets import OPEN, Target, target
from training.reader.vocabulary import write_pieces

BATCH_TOKENS = 640
RATE = 2e-4
HEAD_RATE = 1.5e-3
FROZEN_LAYERS = 2
PRESENT_WEIGHT = 2.0
"""Nearly every label is absent from nearly every line."""
WARM_STEPS = 100
COOLING = 0.4
"""The share of the run over which the learning rate falls to nothing."""


def batches(examples: list[Example], random: Random) -> list[list[Target]]:
    """Of about equal length within each, so that little is padding."""
    targets = filter(None, (target(example, random) for example in varied(examples, random)))
    made: list[list[Target]] = [[]]
    for each in sorted(targets, key=lambda each: len(each.ids) * random.uniform(1, 1.12)):
        if len(made[-1]) * len(each.ids) > BATCH_TOKENS:
            made.append([])
        made[-1].append(each)
    return random.sample(made, len(made))


def loss(network: Network, batch: Sequence[Target]) -> Tensor:
    """No label says which token makes it true, so the odds of all that could are added up."""
    ids = pad_sequence([torch.tensor(each.ids) for each in batch], batch_first=True)
    seats = pad_sequence([torch.tensor(each.seats) for each in batch], batch_first=True, padding_value=-1)
    with torch.autocast("cpu", torch.bfloat16):
        tags, pairs = network(ids)
    naming = (seats[:, None] == torch.arange(len(OTHERS))[:, None]).float()

    def pooled(logits: Tensor, formula: str, *masks: Tensor) -> Tensor:
        return torch.einsum(formula, *masks, logits.clamp(-40, 30).exp()).clamp_min(1e-20).log()

    logits = (
        pooled(tags[..., len(PLAYER) :], "bt,btl->bl", (ids > 0).float()),
        pooled(tags[..., : len(PLAYER)], "bpt,btl->bpl", naming),
        pooled(pairs, "bpt,bqu,btul->bpql", naming, naming),
    )
    total = torch.zeros(())
    for logit, part in zip(logits, ("own", "players", "pairs"), strict=True):
        wanted = torch.from_numpy(np.stack([getattr(each, part) for each in batch]))
        known = wanted != OPEN
        total = total + functional.binary_cross_entropy_with_logits(
            logit[known], wanted[known], reduction="sum", pos_weight=torch.tensor(PRESENT_WEIGHT)
        )
    return total / 24


def groups(network: Network) -> Iterator[dict[str, object]]:
    network.layers[:FROZEN_LAYERS].requires_grad_(False)
    for depth, layer in enumerate(reversed(network.layers[FROZEN_LAYERS:])):
        yield {"params": layer.parameters(), "peak": RATE * 0.95**depth}
    yield {
        "params": [*network.tag.parameters(), *network.pair.parameters(), network.prior],
        "peak": HEAD_RATE,
    }


def train(epochs: int, checkpoint: Path) -> Network:
    torch.manual_seed(0)
    network = Network()
    optimiser = torch.optim.AdamW(groups(network), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.96))
    parts = {"network": network, "optimiser": optimiser, "average": average}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["epochs"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    made = [*spoken_by_bots(), *naming_roles()]
    network.train()
    for epoch in range(done, epochs):
        began, total = time.monotonic(), 0.0
        steps = batches([*written(), *made], Random(epoch))
        for step, batch in enumerate(steps):
            left = 1 - (epoch + step / len(steps)) / epochs
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(1, left / COOLING, 1 if epoch else (step + 1) / WARM_STEPS)
            (cost := loss(network, batch)).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            optimiser.zero_grad()
            total += cost.item()
            if step % 8 == 0:
                average.update_parameters(network)
        state = {name: part.state_dict() for name, part in parts.items()}
        torch.save(state | {"epochs": epoch + 1}, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        seconds = time.monotonic() - began
        print(
            f"epoch {epoch + 1}: loss {total / len(steps):.3f}, {len(steps)} steps, {seconds:.0f} s",
            flush=True,
        )
    return average.module


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--checkpoint", type=Path, default=Path("training/reader/checkpoint.pt"))
    args = parser.parse_args()
    write_pieces()
    export(train(args.epochs, args.checkpoint))


if __name__ == "__main__":
    main()
