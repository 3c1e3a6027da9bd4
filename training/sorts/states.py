"""The output of the reader's ONNX file that the sorter works from."""

from onnx import ModelProto, TensorProto, helper

LAYERS = (3, 5, 7, 9, 11)
"""The middle ones know what a line is about, and the last what it does in the game."""


def add_states(model: ModelProto) -> None:
    """For each token, its embedding and its state after each of `LAYERS`, end to end."""
    parts = ["/embed/Gather_output_0", *(f"/layers.{nth}/norm/LayerNormalization_output_0" for nth in LAYERS)]
    model.graph.node.append(helper.make_node("Concat", parts, ["states"], axis=-1))
    model.graph.output.append(helper.make_tensor_value_info("states", TensorProto.FLOAT, [1, "tokens", None]))
