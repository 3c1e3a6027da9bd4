"""Safetensors of the Llama family to a GGUF file, a few rows at a time and with no PyTorch."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy as np
from gguf import GGMLQuantizationType as Kind
from numpy.typing import NDArray
from pydantic import BaseModel, PositiveInt, ValidationError
from safetensors import SafetensorError, safe_open

from llm_town.errors import UsageError
from llm_town.forms import explain
from llm_town.models.embedded.quantise import quantise
from llm_town.models.embedded.vocabulary import add_vocabulary, read_json

_WEIGHTS_AT_ONCE = 1 << 22
_ARCHITECTURES = {"llama": "llama", "mistral": "llama", "smollm3": "smollm3", "granite": "granite"}
"""llama.cpp's name for each `model_type`. They differ in a few settings, and not in their tensors."""


class Config(BaseModel):
    model_type: str
    vocab_size: PositiveInt
    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    num_hidden_layers: PositiveInt
    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    max_position_embeddings: PositiveInt
    rms_norm_eps: float
    rope_theta: float = 10_000.0
    rope_scaling: dict[str, Any] | None = None
    rope_parameters: dict[str, Any] | None = None
    attention_multiplier: float = 1.0
    embedding_multiplier: float = 1.0
    residual_multiplier: float = 1.0
    logits_scaling: float = 1.0

    @property
    def key_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_size(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads

    @property
    def rope(self) -> dict[str, Any]:
        given = self.rope_parameters or self.rope_scaling or {}
        return {"rope_theta": self.rope_theta, "rope_type": given.get("type", "default"), **given}


@dataclass(frozen=True, slots=True)
class Tensor:
    file: Path
    key: str
    name: str
    shape: tuple[int, ...]
    adapter: Path | None

    @property
    def kind(self) -> Kind:
        if len(self.shape) == 1:
            return Kind.F32
        if self.shape[-1] % gguf.GGML_QUANT_SIZES[Kind.Q4_0][0]:
            return Kind.F16
        # The vocabulary suffers most from rounding, and four bits would drown what an adapter adds.
        if self.adapter or self.name in ("token_embd.weight", "output.weight"):
            return Kind.Q8_0
        return Kind.Q4_0 if self.shape[-1] % gguf.QK_K else Kind.Q4_K


def read_config(folder: Path) -> Config:
    data = read_json(folder / "config.json")
    if (kind := str(data.get("model_type"))) not in _ARCHITECTURES:
        raise UsageError(
            f"only Llama, Mistral, SmolLM and Granite safetensors can be converted, and this model is "
            f"{kind[:40]!r}: use a GGUF file of it"
        )
    try:
        config = Config.model_validate(data)
    except ValidationError as error:
        raise UsageError(f"{folder / 'config.json'}: {explain(error)}") from None
    if data.get("quantization_config") or config.rope["rope_type"] not in ("default", "linear", "llama3"):
        raise UsageError(
            "this model's quantisation or RoPE scaling cannot be converted: use a GGUF file of it"
        )
    return config


def convert(
    folder: Path, target: Path, report: Callable[[int, int], None], adapter: Path | None = None
) -> None:
    """`report` is told how many weights are done, of how many. A LoRA `adapter` is merged in."""
    config = read_config(folder)
    writer = gguf.GGUFWriter(target, _ARCHITECTURES[config.model_type])
    try:
        tensors = list(_tensors(folder, config, adapter))
        writer.add_file_type(gguf.LlamaFileType["MOSTLY_Q8_0" if adapter else "MOSTLY_Q4_K_S"])
        _describe(writer, config)
        add_vocabulary(writer, folder, config.vocab_size)
        _write(writer, tensors, config, report)
    except (SafetensorError, LookupError, TypeError, ValueError) as error:
        raise UsageError(f"the model in {folder} is damaged or incomplete: {error!r:.200}") from None
    finally:
        writer.close()


def _tensors(folder: Path, config: Config, adapter: Path | None) -> Iterator[Tensor]:
    index = folder / "model.safetensors.index.json"
    shards = dict(read_json(index)["weight_map"]).values() if index.exists() else ["model.safetensors"]
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for file in sorted({folder / Path(shard).name for shard in shards}):
        if not file.is_file():
            raise UsageError(f"the model in {folder} lacks {file.name}")
        with safe_open(file, "numpy") as weights:
            for key in weights.keys():  # noqa: SIM118 (not a dict)
                if key.endswith("inv_freq"):
                    continue
                if (name := names.get_name(key, try_suffixes=(".weight", ".bias"))) is None:
                    raise UsageError(f"{file} holds {key[:80]!r}, which no Llama model has")
                yield Tensor(file, key, name, tuple(weights.get_slice(key).get_shape()), adapter)


def _describe(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config.vocab_size)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.key_heads)
    writer.add_key_length(config.head_size)
    writer.add_value_length(config.head_size)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_dimension_count(config.head_size)
    writer.add_rope_freq_base(config.rope["rope_theta"])
    if config.rope["rope_type"] == "linear":
        writer.add_rope_scaling_type(gguf.RopeScalingType.LINEAR)
        writer.add_rope_scaling_factor(config.rope["factor"])
    if config.model_type == "granite":
        writer.add_attention_scale(config.attention_multiplier)
        writer.add_embedding_scale(config.embedding_multiplier)
        writer.add_residual_scale(config.residual_multiplier)
        writer.add_logit_scale(config.logits_scaling)


def _write(
    writer: gguf.GGUFWriter, tensors: list[Tensor], config: Config, report: Callable[[int, int], None]
) -> None:
    stretches = [_llama3_stretch(config)] if config.rope["rope_type"] == "llama3" else []
    for stretch in stretches:
        writer.add_tensor_info("rope_freqs.weight", stretch.shape, stretch.dtype, stretch.nbytes)
    for tensor in tensors:
        size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, tensor.kind))
        writer.add_tensor_info(tensor.name, tensor.shape, np.dtype(np.float32), size, tensor.kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for stretch in stretches:
        writer.write_tensor_data(stretch)
    done, total = 0, sum(math.prod(tensor.shape) for tensor in tensors)
    for tensor in tensors:
        writer.write_tensor_data(_quantised(tensor, config))
        done += math.prod(tensor.shape)
        report(done, total)


def _quantised(tensor: Tensor, config: Config) -> NDArray[Any]:
    rows, step = tensor.shape[0], max(1, _WEIGHTS_AT_ONCE // math.prod(tensor.shape[1:]))
    blocks = []
    for start in range(0, rows, step):
        # Opened for each block, so that the pages already read do not add up in memory.
        with safe_open(tensor.file, "numpy") as weights:
            block = weights.get_slice(tensor.key)[part := slice(start, min(start + step, rows))]
        blocks.append(quantise(block.astype(np.float32) + _adaptation(tensor, part), tensor.kind))
    data = np.concatenate(blocks)
    heads = {"attn_q": config.num_attention_heads, "attn_k": config.key_heads}.get(tensor.name.split(".")[-2])
    if heads:
        # transformers rotates the two halves of a head, and llama.cpp neighbouring pairs.
        data = data.reshape(heads, 2, -1, *data.shape[1:]).swapaxes(1, 2).reshape(data.shape)
    return data


def _adaptation(tensor: Tensor, rows: slice) -> NDArray[np.float32] | float:
    """What the adapter adds to these rows."""
    if tensor.adapter:
        down, up = (tensor.key.replace(".weight", f".lora_{half}.weight") for half in "AB")
        with safe_open(tensor.adapter, "numpy") as lora:
            if down in lora.keys():  # noqa: SIM118 (not a dict)
                return np.asarray(
                    np.matmul(lora.get_tensor(up)[rows], lora.get_tensor(down), dtype=np.float32)
                )
    return 0.0


def _llama3_stretch(config: Config) -> NDArray[np.float32]:
    """Llama 3 slows its long wavelengths by `factor`, keeps the short ones, and blends those between."""
    rope, size = config.rope, config.head_size
    wavelengths = 2 * np.pi * rope["rope_theta"] ** (np.arange(0, size, 2) / size)
    turns = rope["original_max_position_embeddings"] / wavelengths
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    kept = np.clip((turns - low) / (high - low), 0, 1)
    return np.asarray(1 / ((1 - kept) / rope["factor"] + kept), dtype=np.float32)
