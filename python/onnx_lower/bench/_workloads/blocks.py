"""Our operators with the neighbours that exporters put around them, and wide windows."""

from collections.abc import Iterator
from typing import NamedTuple

import onnx
import onnx.parser

from onnx_lower._check.goldens.computing import run_onnxruntime
from onnx_lower.bench._workloads.workload import (
    Shape,
    Workload,
    describe,
    other_sizes,
    random_array,
)
from onnx_lower.executors._batch import element_type

WIDE_KERNELS = (7, 15, 31, 41, 63)
WIDE_OPERATORS = ("MaxPool", "AveragePool")

_MASK, _STEM, _INCEPTION = (1, 1, 480, 640), (1, 64, 112, 112), (1, 288, 35, 35)
_CHANNELS_FIRST, _CHANNELS_LAST = (f"Transpose <perm = {p}>" for p in ([0, 3, 1, 2], [0, 2, 3, 1]))
_PAD_BY_ONE = "int64[8] pads = {0, 0, 1, 1, 0, 0, 1, 1}"
_QUANTIZATION = "float scale = {0.05}, uint8 zero = {128}"
_3X3 = "kernel_shape = [3, 3]"
_3X3_BY_2, _SAME_3X3 = f"{_3X3}, strides = [2, 2]", f"{_3X3}, pads = [1, 1, 1, 1]"
_HALVING, _UPPER = "kernel_shape = [2, 2], strides = [2, 2]", 'auto_pad = "SAME_UPPER"'


class _Block(NamedTuple):
    """A graph from `x` to `y`, in ONNX's text format."""

    shape: Shape
    body: str
    constants: str = ""
    element: str = "float"


def blocks(seed: int | None = None) -> Iterator[Workload]:
    """The 17 blocks, at their usual sizes or at others drawn from `seed`."""
    for name, block in _BLOCKS.items():
        yield _workload(name, block._replace(shape=other_sizes(block.shape, seed, name)))
    yield _workload("unpool", _unpool(other_sizes(_STEM, seed, "unpool")), keeps_shape=True)


def wide_windows(seed: int | None = None) -> Iterator[Workload]:
    """Ever wider windows at stride 1, all on one input."""
    shape = other_sizes(_MASK, seed, "wide")
    for operator in WIDE_OPERATORS:
        for kernel in WIDE_KERNELS:
            yield _workload(wide_name(operator, kernel), _wide_pool(shape, operator, kernel))


def wide_name(operator: str, kernel: int) -> str:
    return f"{operator} {kernel}x{kernel}"


def _workload(name: str, block: _Block, keeps_shape: bool = False) -> Workload:
    shape, body, constants, element = block
    text = f"""<ir_version: 10, opset_import: ["" : 21]>
        block ({element}{list(shape)} x) => ({element}{list(shape) * keeps_shape} y)
        {f"<{constants}>" if constants else ""} {{ {body} }}"""
    model = onnx.shape_inference.infer_shapes(onnx.parser.parse_model(text), strict_mode=True)
    x, file = random_array(shape, element_type(model.graph.input[0])), model.SerializeToString()
    return Workload(
        name, describe(model, [x]), model, [x], lambda: run_onnxruntime(file, {"x": x}, ["y"])
    )


def _wide_pool(shape: Shape, operator: str, kernel: int) -> _Block:
    window = f"kernel_shape = {[kernel] * 2}, pads = {[kernel // 2] * 4}"
    return _Block(shape, f"y = {operator} <{window}> (x)")


def _unpool(shape: Shape) -> _Block:
    # An odd size can't be told from the pooled one.
    is_odd = any(size % 2 for size in shape[2:])
    body = f"""a, indices = MaxPool <{_HALVING}> (x)
        y = MaxUnpool <{_HALVING}> (a, indices{", sizes" * is_odd})"""
    return _Block(shape, body, f"int64[4] sizes = {{{', '.join(map(str, shape))}}}" * is_odd)


def _channels_last(shape: Shape, pool: str) -> _Block:
    return _Block(shape, f"a = {_CHANNELS_FIRST} (x)  b = {pool} (a)  y = {_CHANNELS_LAST} (b)")


def _padded(shape: Shape, pool: str) -> _Block:
    return _Block(shape, f"a = Pad (x, pads)  y = {pool} (a)", _PAD_BY_ONE)


def _quantized(shape: Shape, pool: str) -> _Block:
    body = f"""a = DequantizeLinear (x, scale, zero)
        b = {pool} (a)
        y = QuantizeLinear (b, scale, zero)"""
    return _Block(shape, body, _QUANTIZATION, "uint8")


_BLOCKS = {
    "nhwc_max": _channels_last((1, 112, 112, 64), f"MaxPool <{_3X3_BY_2}, {_UPPER}>"),
    "nhwc_average": _channels_last((1, 35, 35, 288), f"AveragePool <{_3X3}, {_UPPER}>"),
    "nhwc_global": _Block((8, 7, 7, 2048), f"a = {_CHANNELS_FIRST} (x)  y = GlobalAveragePool (a)"),
    "pad_max": _padded(_STEM, f"MaxPool <{_3X3_BY_2}>"),
    "pad_average": _padded(_INCEPTION, f"AveragePool <{_3X3}>"),
    "norm_relu_average": _Block(
        (1, 128, 56, 56),
        f"a = Mul (x, gain)  b = Add (a, offset)  c = Relu (b)  y = AveragePool <{_HALVING}> (c)",
        "float gain = {1.5}, float offset = {0.25}",
    ),
    "quantized_max": _quantized(_STEM, f"MaxPool <{_SAME_3X3}, strides = [2, 2]>"),
    "quantized_average": _quantized(_INCEPTION, f"AveragePool <{_SAME_3X3}>"),
    "gem": _Block(
        (1, 2048, 16, 16),
        "a = Clip (x, least)  b = Pow (a, p)  c = GlobalAveragePool (b)  y = Pow (c, root)",
        "float least = {1e-6}, float p = {2.9}, float root = {0.3448276}",
    ),
    "torch_lp_pool": _Block(
        (1, 64, 56, 56),
        f"""a = Pow (x, p)  b = AveragePool <{_3X3_BY_2}> (a)
        c = Sign (b)  d = Abs (b)  e = Relu (d)  f = Mul (c, e)
        g = Mul (f, taps)  y = Pow (g, root)""",
        "float p = {2}, float taps = {9}, float root = {0.5}",
    ),
    "torch_lrn": _Block(
        (1, 96, 55, 55),
        """a = Mul (x, x)  b = Unsqueeze (a, axis)  c = Pad (b, pads)
        d = AveragePool <kernel_shape = [5, 1, 1]> (c)  e = Squeeze (d, axis)
        f = Mul (e, alpha)  g = Add (f, bias)  h = Pow (g, beta)  y = Div (x, h)""",
        """int64[1] axis = {1}, int64[10] pads = {0, 0, 2, 0, 0, 0, 0, 2, 0, 0},
        float alpha = {1e-4}, float bias = {2}, float beta = {0.75}""",
    ),
    "lrn": _Block((1, 96, 55, 55), "y = LRN <size = 5, alpha = 1e-4, beta = 0.75, bias = 2.0> (x)"),
    "poolformer": _Block((1, 64, 56, 56), f"a = AveragePool <{_SAME_3X3}> (x)  y = Sub (a, x)"),
    "heatmap_peaks": _Block(
        (1, 80, 128, 128),
        f"a = MaxPool <{_SAME_3X3}> (x)  b = Equal (a, x)  c = Cast <to = 1> (b)  y = Mul (x, c)",
    ),
    "wide_max": _wide_pool(_MASK, "MaxPool", 31),
    "moving_average": _Block((32, 21, 360), "y = AveragePool <kernel_shape = [25]> (x)"),
}
