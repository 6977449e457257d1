"""Our operators with the neighbours that exporters put around them, and wide windows."""

from collections.abc import Callable, Iterator
from random import Random

import onnx
import onnx.parser

from onnx_lower.bench._contestants.onnx_runtime import run_as_written
from onnx_lower.bench._workloads.workload import Workload, describe, random_array

WIDE_KERNELS = (7, 15, 31, 41, 63)
WIDE_OPERATORS = ("MaxPool", "AveragePool")

_MASK = (1, 1, 480, 640)
_CHANNELS_FIRST, _CHANNELS_LAST = (f"Transpose <perm = {p}>" for p in ([0, 3, 1, 2], [0, 2, 3, 1]))
_PAD_BY_ONE = "int64[8] pads = {0, 0, 1, 1, 0, 0, 1, 1}"
_QUANTIZATION = "float scale = {0.05}, uint8 zero = {128}"
_SAME_3X3 = "kernel_shape = [3, 3], pads = [1, 1, 1, 1]"
_HALVING = "kernel_shape = [2, 2], strides = [2, 2]"

Shape = tuple[int, ...]


def blocks(seed: int | None = None) -> Iterator[Workload]:
    """The 17 blocks, at their usual sizes or at others drawn from `seed`."""
    for build, usual in _BLOCKS.items():
        name = build.__name__.removeprefix("_")
        yield _workload(name, build(_sizes(usual, seed, name)))


def wide_windows(seed: int | None = None) -> Iterator[Workload]:
    """Ever wider windows at stride 1, all on one input."""
    shape = _sizes(_MASK, seed, "wide")
    for operator in WIDE_OPERATORS:
        for kernel in WIDE_KERNELS:
            yield _workload(
                wide_name(operator, kernel), _graph(shape, _wide_pool(operator, kernel))
            )


def wide_name(operator: str, kernel: int) -> str:
    return f"{operator} {kernel}x{kernel}"


def _sizes(usual: Shape, seed: int | None, name: str) -> Shape:
    """All sizes but the batch's, at 0.6 to 1.4 times the usual ones."""
    if seed is None:
        return usual
    random = Random(f"{seed} {name}")
    return (usual[0], *(round(size * random.uniform(0.6, 1.4)) for size in usual[1:]))


def _workload(name: str, model: onnx.ModelProto) -> Workload:
    (x,) = (value.type.tensor_type for value in model.graph.input)
    dtype = onnx.helper.tensor_dtype_to_np_dtype(x.elem_type)
    inputs = [random_array([dim.dim_value for dim in x.shape.dim], dtype)]
    return Workload(
        name, describe(model, inputs), model, inputs, lambda: run_as_written(model, inputs)
    )


def _graph(
    shape: Shape, body: str, constants: str = "", element: str = "float", y: Shape | None = None
) -> onnx.ModelProto:
    """A model from `x` to `y`. ONNX infers the shape of `y`, unless it is given."""
    model = onnx.parser.parse_model(
        f"""<ir_version: 10, opset_import: ["" : 21]>
        block ({element}{list(shape)} x) => ({element}{list(y) if y else "[]"} y)
        {f"<{constants}>" if constants else ""} {{ {body} }}"""
    )
    return onnx.shape_inference.infer_shapes(model, strict_mode=True)


def _wide_pool(operator: str, kernel: int) -> str:
    return f"y = {operator} <kernel_shape = {[kernel] * 2}, pads = {[kernel // 2] * 4}> (x)"


def _nhwc_max(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = {_CHANNELS_FIRST} (x)
        b = MaxPool <kernel_shape = [3, 3], strides = [2, 2], auto_pad = "SAME_UPPER"> (a)
        y = {_CHANNELS_LAST} (b)"""
    return _graph(shape, body)


def _nhwc_average(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = {_CHANNELS_FIRST} (x)
        b = AveragePool <kernel_shape = [3, 3], auto_pad = "SAME_UPPER"> (a)
        y = {_CHANNELS_LAST} (b)"""
    return _graph(shape, body)


def _nhwc_global(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = {_CHANNELS_FIRST} (x)
        y = GlobalAveragePool (a)"""
    return _graph(shape, body)


def _pad_max(shape: Shape) -> onnx.ModelProto:
    body = """
        a = Pad (x, pads)
        y = MaxPool <kernel_shape = [3, 3], strides = [2, 2]> (a)"""
    return _graph(shape, body, _PAD_BY_ONE)


def _pad_average(shape: Shape) -> onnx.ModelProto:
    body = """
        a = Pad (x, pads)
        y = AveragePool <kernel_shape = [3, 3]> (a)"""
    return _graph(shape, body, _PAD_BY_ONE)


def _norm_relu_average(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = Mul (x, gain)
        b = Add (a, offset)
        c = Relu (b)
        y = AveragePool <{_HALVING}> (c)"""
    return _graph(shape, body, "float gain = {1.5}, float offset = {0.25}")


def _quantized_max(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = DequantizeLinear (x, scale, zero)
        b = MaxPool <{_SAME_3X3}, strides = [2, 2]> (a)
        y = QuantizeLinear (b, scale, zero)"""
    return _graph(shape, body, _QUANTIZATION, "uint8")


def _quantized_average(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = DequantizeLinear (x, scale, zero)
        b = AveragePool <{_SAME_3X3}> (a)
        y = QuantizeLinear (b, scale, zero)"""
    return _graph(shape, body, _QUANTIZATION, "uint8")


def _gem(shape: Shape) -> onnx.ModelProto:
    body = """
        a = Clip (x, least)
        b = Pow (a, p)
        c = GlobalAveragePool (b)
        y = Pow (c, root)"""
    return _graph(shape, body, "float least = {1e-6}, float p = {2.9}, float root = {0.3448276}")


def _torch_lp_pool(shape: Shape) -> onnx.ModelProto:
    body = """
        a = Pow (x, p)
        b = AveragePool <kernel_shape = [3, 3], strides = [2, 2]> (a)
        c = Sign (b)
        d = Abs (b)
        e = Relu (d)
        f = Mul (c, e)
        g = Mul (f, taps)
        y = Pow (g, root)"""
    return _graph(shape, body, "float p = {2}, float taps = {9}, float root = {0.5}")


def _torch_lrn(shape: Shape) -> onnx.ModelProto:
    body = """
        a = Mul (x, x)
        b = Unsqueeze (a, axis)
        c = Pad (b, pads)
        d = AveragePool <kernel_shape = [5, 1, 1]> (c)
        e = Squeeze (d, axis)
        f = Mul (e, alpha)
        g = Add (f, bias)
        h = Pow (g, beta)
        y = Div (x, h)"""
    constants = """int64[1] axis = {1}, int64[10] pads = {0, 0, 2, 0, 0, 0, 0, 2, 0, 0},
        float alpha = {1e-4}, float bias = {2}, float beta = {0.75}"""
    return _graph(shape, body, constants)


def _lrn(shape: Shape) -> onnx.ModelProto:
    return _graph(shape, "y = LRN <size = 5, alpha = 1e-4, beta = 0.75, bias = 2.0> (x)")


def _poolformer(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = AveragePool <{_SAME_3X3}> (x)
        y = Sub (a, x)"""
    return _graph(shape, body)


def _heatmap_peaks(shape: Shape) -> onnx.ModelProto:
    body = f"""
        a = MaxPool <{_SAME_3X3}> (x)
        b = Equal (a, x)
        c = Cast <to = 1> (b)
        y = Mul (x, c)"""
    return _graph(shape, body)


def _wide_max(shape: Shape) -> onnx.ModelProto:
    return _graph(shape, _wide_pool("MaxPool", 31))


def _moving_average(shape: Shape) -> onnx.ModelProto:
    return _graph(shape, "y = AveragePool <kernel_shape = [25]> (x)")


def _unpool(shape: Shape) -> onnx.ModelProto:
    # An odd size can't be told from the pooled one.
    is_odd = any(size % 2 for size in shape[2:])
    body = f"""
        a, indices = MaxPool <{_HALVING}> (x)
        y = MaxUnpool <{_HALVING}> (a, indices{", sizes" * is_odd})"""
    sizes = f"int64[4] sizes = {{{', '.join(map(str, shape))}}}"
    return _graph(shape, body, sizes * is_odd, y=shape)


_BLOCKS: dict[Callable[[Shape], onnx.ModelProto], Shape] = {
    _nhwc_max: (1, 112, 112, 64),
    _nhwc_average: (1, 35, 35, 288),
    _nhwc_global: (8, 7, 7, 2048),
    _pad_max: (1, 64, 112, 112),
    _pad_average: (1, 288, 35, 35),
    _norm_relu_average: (1, 128, 56, 56),
    _quantized_max: (1, 64, 112, 112),
    _quantized_average: (1, 288, 35, 35),
    _gem: (1, 2048, 16, 16),
    _torch_lp_pool: (1, 64, 56, 56),
    _torch_lrn: (1, 96, 55, 55),
    _lrn: (1, 96, 55, 55),
    _poolformer: (1, 64, 56, 56),
    _heatmap_peaks: (1, 80, 128, 128),
    _wide_max: _MASK,
    _moving_average: (32, 21, 360),
    _unpool: (1, 64, 112, 112),
}
