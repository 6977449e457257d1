"""The operators whose form or meaning changed, each rewritten as today's.

A rewrite may ask for ranks, element types and the sizes of weights. It runs at most once a node.
"""

from collections.abc import Callable

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import ArrayLike

from onnx_lower._loading.inferring.facts import FactOf
from onnx_lower._loading.nodes import Edit, attribute, is_used, opset_of

Rewrite = Callable[[Edit, FactOf], None]


def _rank(edit: Edit, fact_of: FactOf, index: int) -> int:
    value = edit.operand(index)
    if (rank := fact_of(value).rank) is None:
        raise edit.refusal(f"the rank of {value.name!r} is unknown. Declare its shape")
    return rank


def _align(edit: Edit, fact_of: FactOf, index: int, axis: int) -> None:
    """Give an operand trailing axes of size 1, so that it begins at `axis` of the first."""
    rank = _rank(edit, fact_of, 0)
    axes = range(_rank(edit, fact_of, index), rank - (axis + rank if axis < 0 else axis))
    if axes:
        aligned = edit.add("Unsqueeze", edit.operand(index), edit.constant("axes", axes))
        edit.set_input(index, aligned)


def _broadcast_along_axis(edit: Edit, fact_of: FactOf) -> None:
    axis = edit.take("axis")
    if edit.take("broadcast") and axis is not None:
        _align(edit, fact_of, 1, axis)


def _prelu(edit: Edit, fact_of: FactOf) -> None:
    """A vector of slopes has one for each channel."""
    slope, source = fact_of(edit.operand(1)).dims, fact_of(edit.operand(0)).dims
    if _rank(edit, fact_of, 1) == 1 and slope != (1,) and _rank(edit, fact_of, 0) > 2:
        assert slope and source
        if None in (slope[0], source[1]) or slope[0] == source[1]:
            _align(edit, fact_of, 1, axis=1)


def _dropping(name: str) -> Rewrite:
    return lambda edit, fact_of: edit.take(name)


def _with_defaults(**old: object) -> Rewrite:
    return lambda edit, fact_of: edit.set(**{name: edit.take(name, old[name]) for name in old})


def _refusing(reason: str) -> Rewrite:
    def rewrite(edit: Edit, fact_of: FactOf) -> None:
        raise edit.refusal(f"{reason}. Export the model at a newer opset")

    return rewrite


def _list_to_input(name: str) -> Rewrite:
    def rewrite(edit: Edit, fact_of: FactOf) -> None:
        if values := edit.take(name):
            edit.set_input(1, edit.constant(name, values))

    return rewrite


def _to_input(index: int, name: str, default: ArrayLike) -> Rewrite:
    return lambda edit, _: edit.set_input(index, edit.constant(name, edit.take(name, default)))


def _batch_normalization(edit: Edit, fact_of: FactOf) -> None:
    if len(edit.node.outputs) > 1:
        raise edit.refusal("its outputs are those of training. Export the model for inference")
    edit.take("is_test")
    if not edit.take("spatial", 1) and _rank(edit, fact_of, 1) > 1:
        # Each activation has statistics of its own.
        x, scale, bias, mean, variance = map(edit.operand, range(5))
        epsilon = edit.constant("epsilon", attribute(edit.node, "epsilon", 1e-5), np.float32)
        spread = edit.add("Sqrt", edit.add("Add", variance, edit.add("CastLike", epsilon, x)))
        normal = edit.add("Div", edit.add("Sub", x, mean), spread)
        edit.become("Add", edit.add("Mul", normal, scale), bias)


def _cast(edit: Edit, fact_of: FactOf) -> None:
    name = edit.take("to").upper()
    if name not in onnx.TensorProto.DataType.keys():  # noqa: SIM118 (not a mapping)
        raise edit.refusal(f"{name!r} is no element type")
    edit.set(to=onnx.TensorProto.DataType.Value(name))


def _scalar_like_input(edit: Edit, fact_of: FactOf, role: str, number: float) -> ir.Value:
    source = fact_of(edit.operand(0))
    if not source.element:
        return edit.add("CastLike", edit.constant(role, number, np.float32), edit.operand(0))
    with np.errstate(over="ignore"):
        return edit.constant(role, np.float32(number).astype(source.dtype), source.dtype)


def _clip(edit: Edit, fact_of: FactOf) -> None:
    largest = float(np.finfo(np.float32).max) if opset_of(edit.node) >= 6 else np.inf
    for index, name, default in ((1, "min", -largest), (2, "max", largest)):
        edit.set_input(index, _scalar_like_input(edit, fact_of, name, edit.take(name, default)))


def _dropout(edit: Edit, fact_of: FactOf) -> None:
    if not edit.take("is_test", 1):
        raise edit.refusal("it is in training mode. Export the model for inference")
    if any(map(is_used, edit.node.outputs[1:])):
        raise edit.refusal("its mask is used, which has no defined value outside training")
    edit.node.resize_outputs(1)
    edit.become("Identity", edit.operand(0))


def _erf(edit: Edit, fact_of: FactOf) -> None:
    """It took integers too."""
    x = edit.operand(0)
    if fact_of(x).element and fact_of(x).dtype.kind in "iu":
        edit.set_input(0, edit.add("Cast", x, to=onnx.TensorProto.FLOAT))
        edit.then("Cast", to=fact_of(x).element)


def _grid_sample(edit: Edit, fact_of: FactOf) -> None:
    edit.set(mode=edit.take("mode", "bilinear").removeprefix("bi"))


def _group_normalization(edit: Edit, fact_of: FactOf) -> None:
    """It had a scale and a bias for each group, and now has them for each channel."""
    channels = edit.add("Shape", edit.operand(0), start=1, end=2)
    groups = edit.constant("groups", [attribute(edit.node, "num_groups")])
    repeats = edit.add(
        "Concat", edit.constant("one", [1]), edit.add("Div", channels, groups), axis=0
    )
    for index in (1, 2):
        column = edit.add("Unsqueeze", edit.operand(index), edit.constant("axes", [1]))
        edit.set_input(index, edit.add("Reshape", edit.add("Expand", column, repeats), channels))


def _one_hot(edit: Edit, fact_of: FactOf) -> None:
    """A negative index selected nothing, where it now counts from the end."""
    indices = edit.add("Cast", edit.operand(0), to=onnx.TensorProto.INT64)
    is_negative = edit.add("Less", indices, edit.constant("zero", 0))
    edit.set_input(0, edit.add("Where", is_negative, edit.constant("beyond", 2**31 - 1), indices))


def _pad(edit: Edit, fact_of: FactOf) -> None:
    if opset_of(edit.node) == 1:
        _refusing("ONNX's text and its example order `paddings` differently")(edit, fact_of)
    edit.set_input(1, edit.constant("pads", edit.take("pads")))
    value = edit.take("value", 0.0)
    if attribute(edit.node, "mode", "constant") == "constant":
        edit.set_input(2, _scalar_like_input(edit, fact_of, "value", value))


def _quantize(edit: Edit, fact_of: FactOf) -> None:
    """It took int32 with a float scale, where now the two must have one type."""
    if fact_of(edit.operand(0)).element == onnx.TensorProto.INT32:
        edit.set_input(0, edit.add("Cast", edit.operand(0), to=onnx.TensorProto.FLOAT))


def _resize(edit: Edit, fact_of: FactOf) -> None:
    if opset_of(edit.node) == 10:
        _resize_10(edit)
        return
    # An input that was not needed had to be an empty tensor.
    operands = (each if each and fact_of(each).dims != (0,) else None for each in edit.node.inputs)
    edit.set_inputs(edit.operand(0), *list(operands)[1:])
    if attribute(edit.node, "coordinate_transformation_mode") == "tf_half_pixel_for_nn":
        mode = attribute(edit.node, "mode", "nearest"), attribute(edit.node, "nearest_mode")
        if mode != ("nearest", "floor"):
            raise edit.refusal("tf_half_pixel_for_nn has an heir only with nearest and floor")
        # floor(x) is x - 0.5, rounded with ties going up.
        edit.set(coordinate_transformation_mode="half_pixel", nearest_mode="round_prefer_ceil")


def _resize_10(edit: Edit, only_grows: bool = False) -> None:
    """`nearest` rounds down along an axis that grows, and up along one that shrinks."""
    x, scales, mode = edit.operand(0), edit.operand(1), edit.take("mode", "nearest")
    shared = {"mode": mode, "coordinate_transformation_mode": "asymmetric"}
    tensor = ir.convenience.get_const_tensor(scales)
    known = tensor.numpy() if tensor and not isinstance(tensor, ir.ExternalTensor) else None
    if mode != "nearest" or only_grows or (known is not None and (known >= 1).all()):
        edit.become("Resize", x, None, scales, nearest_mode="floor", **shared)
        return
    if known is None or (known > 1).any():
        one = edit.constant("one", 1, np.float32)
        x = edit.add(
            "Resize", x, None, edit.add("Max", scales, one), nearest_mode="floor", **shared
        )
        scales = edit.add("Min", scales, one)
    edit.become("Resize", x, None, scales, nearest_mode="ceil", **shared)


def _upsample(edit: Edit, fact_of: FactOf) -> None:
    if opset_of(edit.node) == 1:
        scales = [1, 1, edit.take("height_scale"), edit.take("width_scale")]
        edit.set_input(1, edit.constant("scales", scales, np.float32))
    elif opset_of(edit.node) < 9:
        edit.set_input(1, edit.constant("scales", edit.take("scales"), np.float32))
    edit.set(mode=edit.take("mode", "nearest").removeprefix("bi"))
    _resize_10(edit, only_grows=True)


def _scatter(edit: Edit, fact_of: FactOf) -> None:
    edit.node.op_type = "ScatterElements"


def _slice(edit: Edit, fact_of: FactOf) -> None:
    for index, name in enumerate(("starts", "ends", "axes"), start=1):
        if (values := edit.take(name)) is not None:
            edit.set_input(index, edit.constant(name, values))


def _softmax(edit: Edit, fact_of: FactOf) -> None:
    """It worked on all axes from `axis` on, as one."""
    x, axis = edit.operand(0), edit.take("axis", 1)
    if axis == -1 or axis + 1 == fact_of(x).rank:
        edit.set(axis=axis)
        return
    shape = edit.add("Shape", x)
    edit.become(edit.node.op_type, edit.add("Flatten", x, axis=axis), axis=1)
    edit.then("Reshape", shape, allowzero=1)


def _split(edit: Edit, fact_of: FactOf) -> None:
    if sizes := edit.take("split"):
        edit.set_input(1, edit.constant("split", sizes))
    elif not any(edit.node.inputs[1:]):
        edit.set(num_outputs=len(edit.node.outputs))
    elif opset_of(edit.node) == 1:
        edit.set_input(1, edit.add("Cast", edit.operand(1), to=onnx.TensorProto.INT64))


def _top_k(edit: Edit, fact_of: FactOf) -> None:
    edit.set_input(1, edit.constant("k", [edit.take("k")]))


_BINARY = ("Add", "Sub", "Mul", "Div", "And", "Or", "Xor", "Equal", "Greater", "Less")
_REDUCTIONS = ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "SumSquare")

REWRITES: dict[str, tuple[int, Rewrite]] = {
    **dict.fromkeys(_BINARY, (7, _broadcast_along_axis)),
    **dict.fromkeys(("GRU", "LSTM", "RNN"), (7, _dropping("output_sequence"))),
    **dict.fromkeys(("Hardmax", "LogSoftmax", "Softmax"), (13, _softmax)),
    **dict.fromkeys(("ReduceSum", "Squeeze", "Unsqueeze"), (13, _list_to_input("axes"))),
    **{f"Reduce{kind}": (18, _list_to_input("axes")) for kind in _REDUCTIONS},
    "BatchNormalization": (14, _batch_normalization),
    "Cast": (6, _cast),
    "Clip": (11, _clip),
    "Concat": (4, _with_defaults(axis=1)),
    "DFT": (20, _to_input(2, "axis", 1)),
    "Dropout": (12, _dropout),
    "Erf": (13, _erf),
    "Gemm": (7, _dropping("broadcast")),
    "GridSample": (20, _grid_sample),
    "GroupNormalization": (21, _group_normalization),
    "OneHot": (11, _one_hot),
    "Pad": (11, _pad),
    "PRelu": (7, _prelu),
    "QuantizeLinear": (19, _quantize),
    "Reshape": (5, _to_input(1, "shape", [])),
    "Resize": (13, _resize),
    "RoiAlign": (16, _with_defaults(coordinate_transformation_mode="output_half_pixel")),
    "Scan": (9, _refusing("its batch axis and `sequence_lens` have no heir")),
    "Scatter": (11, _scatter),
    "Selu": (6, _with_defaults(alpha=1.6732, gamma=1.0507)),
    "Slice": (10, _slice),
    "Split": (18, _split),
    "Tile": (6, _refusing("ONNX doesn't say what its float `tiles` and `axis` mean")),
    "TopK": (10, _top_k),
    "Upsample": (10, _upsample),
}
"""For each operator, the first opset that needs no rewrite, and the rewrite for older ones."""
