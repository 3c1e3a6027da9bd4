"""Frozen layers that multiply in eight bits, which a CPU does about twice as fast as in sixteen."""

from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

BLOCK = 64
_MIXER = torch.tensor(hadamard(BLOCK) / BLOCK**0.5, dtype=torch.bfloat16)


def _mixed(rows: Tensor) -> Tensor:
    """Spreads a huge value over its block, or it would round all the rest to nothing. Its own inverse."""
    return (rows.reshape(-1, BLOCK) @ _MIXER.to(rows.dtype)).view(-1, rows.shape[-1])


def _rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    step = rows.abs().amax(-1, keepdim=True).clamp_min(1e-20) / 126
    return (rows / step).round_().to(torch.int8), step


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, given: Tensor, layer: "QuickLinear") -> Tensor:
        context.layer = layer
        rows, step = _rounded(_mixed(given.bfloat16()))
        product = torch._int_mm(rows, layer.rounded.T).bfloat16().mul_(step).mul_(layer.steps)
        return product.view(*given.shape[:-1], -1)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor, None]:
        layer = context.layer
        rows, step = _rounded(slope.flatten(0, -2) * layer.steps)
        product = torch._int_mm(rows, layer.turned.T).bfloat16().mul_(step)
        return _mixed(product).view(*slope.shape[:-1], -1), None


class QuickLinear:
    def __init__(self, weight: Tensor) -> None:
        self.rounded, steps = _rounded(_mixed(weight.float()))
        self.turned = self.rounded.T.contiguous()
        self.steps = steps.T.bfloat16()

    def __call__(self, given: Tensor) -> Tensor:
        return _Product.apply(given, self)


def quicken(layers: nn.Module) -> None:
    for module in layers.modules():
        if isinstance(module, nn.Linear) and not module.weight.requires_grad:
            module.forward = QuickLinear(module.weight.detach())
