"""The network: DeBERTa-v3-xsmall, with heads that label each token and each pair of players.

The encoder is written out here because the stock one, which allows for 512 places on either side of a token,
trains several times more slowly on a processor. It loads the same weights.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from training.reader.labels import OWN, PAIRS, PLAYER, features
from training.reader.vocabulary import BASE, kept_pieces

WIDTH = 384
HEADS = 6
REACH = 48
"""Tokens that are further apart than this all seem equally far."""
PAIR_WIDTH = 64


class Layer(nn.Module):
    def __init__(self, base: nn.Module, places: Tensor) -> None:
        super().__init__()
        attention = base.attention.self
        parts = (attention.query_proj, attention.key_proj, attention.value_proj)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.place_queries, self.place_keys = (
            nn.Parameter(part(places).detach().view(-1, HEADS, WIDTH // HEADS).permute(1, 2, 0).contiguous())
            for part in parts[:2]
        )
        self.mix, self.mix_norm = base.attention.output.dense, base.attention.output.LayerNorm
        self.up, self.down, self.norm = base.intermediate.dense, base.output.dense, base.output.LayerNorm

    def forward(self, states: Tensor, distances: Tensor, padding: Tensor | None) -> Tensor:
        batch, length, _ = states.shape
        query, key, value = self.project(states).view(batch, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        scores = (
            query @ key.transpose(-1, -2)
            + (query @ self.place_keys).gather(-1, distances)
            + (key @ self.place_queries).gather(-1, distances.transpose(-1, -2)).transpose(-1, -2)
        ) / (3 * WIDTH / HEADS) ** 0.5
        weights = (scores if padding is None else scores + padding).softmax(-1)
        heard = (weights.to(value.dtype) @ value).transpose(1, 2).reshape(batch, length, WIDTH)
        states = self.mix_norm(states + self.mix(heard))
        return self.norm(states + self.down(functional.gelu(self.up(states))))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE)
        pieces = base.embeddings.word_embeddings.weight.data[list(kept_pieces())]
        self.embed = nn.Embedding.from_pretrained(base.embeddings.LayerNorm(pieces).detach())
        places = base.encoder.get_rel_embedding()
        middle = len(places) // 2
        self.layers = nn.ModuleList(
            Layer(layer, places[middle - REACH : middle + REACH]) for layer in base.encoder.layer
        )
        # A label's weights are the sum of its features', so "not the Witch" learns from "the Witch".
        shared = [features(label) for label in (*PLAYER, *OWN)]
        every = sorted(set().union(*shared))
        self.register_buffer("sharing", torch.tensor([[float(f in own) for f in every] for own in shared]))
        self.tag = nn.Linear(WIDTH, len(every), bias=False)
        nn.init.normal_(self.tag.weight, std=0.005)
        self.prior = nn.Parameter(torch.tensor([-4.5] * len(PLAYER) + [-8.0] * len(OWN)))
        self.pair = nn.Linear(WIDTH, len(PAIRS) * 2 * (PAIR_WIDTH + 1))

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Logits: (speech, token, label), and (speech, token, token, pair label)."""
        batch, length = ids.shape
        places = torch.arange(length)
        distances = (places[:, None] - places + REACH).clamp(0, 2 * REACH - 1).expand(batch, HEADS, -1, -1)
        padding = (ids == 0)[:, None, None] * -1e4 if self.training else None
        states = functional.dropout(self.embed(ids), 0.1, self.training)
        for layer in self.layers:
            states = layer(states, distances, padding)
        states = functional.dropout(states, 0.1, self.training)
        with torch.autocast("cpu", enabled=False):
            tags = states @ (self.sharing @ self.tag.weight).T + self.prior
            first, second = self.pair(states).view(batch, length, 2, len(PAIRS), -1).permute(2, 0, 3, 1, 4)
            together = first[..., 1:] @ second[..., 1:].transpose(-1, -2) / PAIR_WIDTH**0.5
            pairs = together + first[..., :1] + second[..., :1].transpose(-1, -2) - 5
        return tags, pairs.permute(0, 2, 3, 1)
