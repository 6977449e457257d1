"""What gets timed: layers of real networks, random pools, or the nodes of a user's model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import DTypeLike, NDArray

from onnx_lower._loading import graphs, operators, weights
from onnx_lower._random_nodes import NodeCase

_OPSET = 22


class Layer(NamedTuple):
    name: str
    case: NodeCase


def standard_layers() -> Iterator[Layer]:
    stem, tokens = (1, 64, 112, 112), (1, 128, 3072)
    yield Layer("ResNet stem", _pool("MaxPool", stem, 3, 2, 1))
    yield Layer("GoogLeNet", _pool("MaxPool", stem, 3, 2, 0, ceil_mode=1))
    yield Layer("VGG", _pool("MaxPool", (1, 128, 112, 112), 2, 2, 0))
    yield Layer("Inception branch", _pool("MaxPool", (1, 192, 28, 28), 3, 1, 1, ceil_mode=1))
    yield Layer("YOLO SPPF", _pool("MaxPool", (1, 256, 20, 20), 5, 1, 2))
    yield Layer("Video", _pool("MaxPool", (1, 16, 16, 56, 56), 2, 2, 0))
    yield Layer("SegNet", replace(_pool("MaxPool", stem, 2, 2, 0), indices=True))
    yield Layer("Inception v3", _pool("AveragePool", (1, 288, 35, 35), 3, 1, 1))
    yield Layer("DenseNet", _pool("AveragePool", (1, 128, 56, 56), 2, 2, 0))
    yield Layer("ResNet-D", _pool("AveragePool", (1, 256, 55, 55), 2, 2, 0, ceil_mode=1))
    yield Layer("Classifier head", _pool("AveragePool", (8, 2048, 7, 7), 7, 1, 0))
    yield Layer("L2 pool", _pool("LpPool", (1, 64, 56, 56), 3, 2, 0, p=2))
    yield Layer("L3 pool", _pool("LpPool", (1, 64, 56, 56), 3, 2, 0, p=3))
    yield Layer("LayerNorm", _constant_pow(_normal(tokens), 2))
    yield Layer("GELU", _constant_pow(_normal(tokens), 3))
    yield Layer("GeM", _constant_pow(abs(_normal(tokens)), 0.333))
    base, exponent = abs(_normal((2, *tokens)))
    yield Layer("Tensor exponent", NodeCase("Pow", _OPSET, [[base, exponent]]))


def random_pools(count: int, seed: int) -> Iterator[Layer]:
    """2-D float32 pools of a network's size, with NaN and both infinities among the inputs."""
    rng = Random(seed)
    for _ in range(count):
        op_type = rng.choice(["MaxPool", "AveragePool"])
        kernel, stride = rng.choice([2, 2, 3, 3, 3, 4, 5, 7]), rng.choice([1, 2, 2, 3])
        height, width = rng.randint(kernel + 4, 128), rng.randint(kernel + 4, 128)
        shape = (1, max(rng.randint(100_000, 800_000) // (height * width), 1), height, width)
        pad, flags = rng.randint(0, kernel // 2), {"ceil_mode": rng.randint(0, 1)}
        if op_type == "AveragePool":
            flags["count_include_pad"] = rng.randint(0, 1)
        case = _pool(op_type, shape, kernel, stride, pad, **flags)
        x = case.operands[0][0]
        x.flat[rng.sample(range(x.size), 60)] = [np.nan, np.inf, -np.inf] * 20
        yield Layer(f"{op_type} {'x'.join(map(str, shape))} k{kernel} s{stride} p{pad}", case)


def model_layers(model: onnx.ModelProto, note: Callable[[str], None]) -> Iterator[Layer]:
    """Each distinct node of ours in a prepared model, on random inputs."""
    types: dict[str, onnx.TypeProto] = {}
    constants: dict[str, onnx.TensorProto] = {}
    for graph in graphs.all_graphs(model.graph):
        types |= graphs.value_types(graph)
        constants |= {tensor.name: tensor for tensor in graph.initializer}
        for node in graph.node:
            if node.op_type == "Constant" and node.attribute[0].name == "value":
                constants[node.output[0]] = node.attribute[0].t

    def operand(name: str) -> NDArray[Any] | None:
        if name in constants:
            return weights.tensor_array(constants[name])
        dims = graphs.dims_of(types[name]) if name in types else None
        if dims is None or None in dims:
            return None
        dtype = onnx.helper.tensor_dtype_to_np_dtype(types[name].tensor_type.elem_type)
        return abs(_normal([size or 0 for size in dims], dtype))

    seen = set()
    for node in filter(operators.is_ours, graphs.all_nodes(model.graph.node)):
        operands = [x for x in map(operand, node.input) if x is not None]
        if len(operands) < len(node.input):
            note(f"skipped {node.name!r}, whose sizes are open; --shape may fix them")
            continue
        case = NodeCase(
            node.op_type,
            operators.original_opset(node) or _OPSET,
            [operands],
            {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute},
            exponent_form="initializer" if set(node.input[1:]) & set(constants) else "input",
            indices=len(node.output) == 2,
        )
        if str(case) not in seen:
            seen.add(str(case))
            yield Layer(node.name, case)


def _pool(
    op_type: str, shape: Sequence[int], kernel: int, stride: int, pad: int, **more: int
) -> NodeCase:
    axes = len(shape) - 2
    window = {"kernel_shape": [kernel] * axes, "strides": [stride] * axes, "pads": [pad] * 2 * axes}
    return NodeCase(op_type, _OPSET, [[_normal(shape)]], {**window, **more})


def _constant_pow(base: NDArray[Any], exponent: float) -> NodeCase:
    operands = [base, np.array(exponent, base.dtype)]
    return NodeCase("Pow", _OPSET, [operands], exponent_form="initializer")


def _normal(shape: Sequence[int], dtype: DTypeLike = np.float32) -> NDArray[Any]:
    return np.asarray(np.random.default_rng(0).standard_normal(shape)).astype(dtype)
