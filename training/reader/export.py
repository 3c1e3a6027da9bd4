"""The trained network as one ONNX file with 8-bit weights, which also names its own outputs."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from llm_town.talk.english.vocabulary import WEIGHTS
from training.reader.labels import OWN, PAIRS, PLAYER
from training.reader.network import Network
from training.sorts.states import add_states


def export(network: Network) -> None:
    with TemporaryDirectory() as folder:
        whole, small = Path(folder) / "whole.onnx", Path(folder) / "small.onnx"
        torch.onnx.export(
            network.eval(),
            (torch.ones(1, 9, dtype=torch.long),),
            whole,
            input_names=["ids"],
            output_names=["tags", "pairs"],
            dynamic_axes={"ids": {1: "tokens"}},
            opset_version=20,
            dynamo=False,
        )
        # The heads and the places are small, and stay exact.
        large = ("/embed/", "/project/", "/mix/", "/up/", "/down/")
        nodes = [
            node.name for node in onnx.load(whole).graph.node if any(part in node.name for part in large)
        ]
        # Seven bits of the eight: a processor without VNNI overflows on all of them.
        quantize_dynamic(
            whole,
            small,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            nodes_to_quantize=nodes,
        )
        model = onnx.load(small)
    add_states(model)
    for node in model.graph.node:
        node.doc_string = ""  # which would hold this machine's paths
    onnx.helper.set_model_props(model, {"labels": json.dumps({"player": PLAYER, "own": OWN, "pairs": PAIRS})})
    onnx.save(model, WEIGHTS / "reader.onnx")
