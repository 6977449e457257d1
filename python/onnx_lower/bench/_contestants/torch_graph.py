"""An ONNX graph as the PyTorch calls that one would write for it."""

import importlib
import math
from collections.abc import Callable, Sequence
from typing import Any

import onnx

from onnx_lower._check.compare import Array
from onnx_lower.bench._contestants.contestant import NotApplicable

# Imported by name, since the type checker must do without this optional package.
torch: Any = importlib.import_module("torch")
F = torch.nn.functional

Tensor = Any


def as_function(graph: onnx.GraphProto) -> Callable[..., list[Tensor]]:
    """A function from the graph's inputs to its outputs, which are contiguous as in ONNX."""
    if missing := {node.op_type for node in graph.node} - _OPERATORS.keys():
        raise NotApplicable(f"no translation of {', '.join(sorted(missing))}")

    def function(*inputs: Tensor) -> list[Tensor]:
        values: dict[str, Any] = {"": None} | {t.name: _constant(t) for t in graph.initializer}
        values |= {value.name: x for value, x in zip(graph.input, inputs, strict=True)}
        for node in graph.node:
            attributes = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
            if node.op_type == "MaxPool":
                attributes["indices"] = len(node.output) == 2
            results = _OPERATORS[node.op_type](*(values[n] for n in node.input), **attributes)
            results = results if isinstance(results, tuple) else (results,)
            values |= zip(node.output, results, strict=True)
        return [values[value.name].contiguous() for value in graph.output]

    return function


def _constant(tensor: onnx.TensorProto) -> Any:
    """Numbers and lists of sizes are Python's, as in a module's source, so that they fold."""
    array: Array = onnx.numpy_helper.to_array(tensor)
    if array.ndim == 0 or (array.ndim == 1 and array.dtype == "int64"):
        return array.tolist()
    return torch.from_numpy(array.copy())


def _window(
    x: Tensor,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
    auto_pad: bytes = b"NOTSET",
    ceil_mode: int = 0,
    dilations: Sequence[int] = (),
) -> dict[str, Any]:
    rank = len(kernel_shape)
    strides, pads = strides or [1] * rank, pads or [0] * 2 * rank
    before, after = list(pads[:rank]), list(pads[rank:])
    if auto_pad == b"SAME_UPPER":
        axes = zip(x.shape[2:], kernel_shape, strides, strict=True)
        totals = [max(0, (math.ceil(n / s) - 1) * s + k - n) for n, k, s in axes]
        # Rounding up stands for the one more that the end may get, unless the stride is 1.
        before, ceil_mode = [total // 2 for total in totals], 1
        after = [t - b if s == 1 else b for t, b, s in zip(totals, before, strides, strict=True)]
    if before != after or auto_pad == b"SAME_LOWER" or set(dilations) - {1}:
        raise NotApplicable("no translation of uneven pads or of dilations")
    return {
        "kernel_size": kernel_shape,
        "stride": strides,
        "padding": before,
        "ceil_mode": bool(ceil_mode),
    }


def _max_pool(x: Tensor, indices: bool, storage_order: int = 0, **window: Any) -> Any:
    pool = getattr(F, f"max_pool{x.ndim - 2}d")
    if not indices:
        return pool(x, **_window(x, **window))
    values, positions = pool(x, **_window(x, **window), return_indices=True)
    planes = torch.arange(math.prod(x.shape[:2])).reshape(*x.shape[:2], *[1] * (x.ndim - 2))
    return values, positions + planes * math.prod(x.shape[2:])


def _average_pool(x: Tensor, count_include_pad: int = 0, **window: Any) -> Tensor:
    pool = getattr(F, f"avg_pool{x.ndim - 2}d")
    return pool(x, **_window(x, **window), count_include_pad=bool(count_include_pad))


def _lp_pool(x: Tensor, p: float = 2, **window: Any) -> Tensor:
    means = _average_pool(x.abs() ** p, count_include_pad=1, **window)
    return (means * math.prod(window["kernel_shape"])) ** (1 / p)


def _max_unpool(
    x: Tensor,
    indices: Tensor,
    shape: Sequence[int] = (),
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
) -> Tensor:
    """PyTorch's own `max_unpool2d` is this scatter, after it has made the indices flat."""
    window = _window(x, kernel_shape, strides, pads)
    axes = zip(x.shape[2:], kernel_shape, window["stride"], window["padding"], strict=True)
    shape = shape or [*x.shape[:2], *((n - 1) * s + k - 2 * pad for n, k, s, pad in axes)]
    flat = x.new_zeros(math.prod(shape)).index_put([indices.reshape(-1)], x.reshape(-1))
    return flat.reshape(shape)


def _pad(x: Tensor, pads: Sequence[int], value: float | None = 0, mode: bytes = b"constant") -> Any:
    last_first = [pads[axis + end] for axis in reversed(range(x.ndim)) for end in (0, x.ndim)]
    return F.pad(x, last_first, mode.decode(), value)


def _lrn(x: Tensor, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1) -> Tensor:
    return F.local_response_norm(x, size, alpha, beta, bias)


def _cast(x: Tensor, to: int, saturate: int = 1) -> Tensor:
    return x.to(getattr(torch, onnx.helper.tensor_dtype_to_np_dtype(to).name))


def _unsqueeze(x: Tensor, axes: Sequence[int]) -> Tensor:
    for axis in sorted(axis % (x.ndim + len(axes)) for axis in axes):
        x = x.unsqueeze(axis)
    return x


def _quantize(x: Tensor, scale: float, zero: int = 0, **_: int) -> Tensor:
    return (torch.round(x / scale) + zero).clamp(0, 255).to(torch.uint8)


def _spatial(x: Tensor) -> list[int]:
    return list(range(2, x.ndim))


_OPERATORS: dict[str, Callable[..., Any]] = {
    "Abs": torch.abs,
    "Add": lambda x, y: x + y,
    "AveragePool": _average_pool,
    "Cast": _cast,
    "Clip": torch.clamp,
    "Constant": lambda value: _constant(value),
    "DequantizeLinear": lambda x, scale, zero=0, **_: (x.float() - zero) * scale,
    "Div": lambda x, y: x / y,
    "Equal": torch.eq,
    "GlobalAveragePool": lambda x: x.mean(_spatial(x), keepdim=True),
    "GlobalMaxPool": lambda x: x.amax(_spatial(x), keepdim=True),
    "LRN": _lrn,
    "LpPool": _lp_pool,
    "MaxPool": _max_pool,
    "MaxUnpool": _max_unpool,
    "Mul": lambda x, y: x * y,
    "Pad": _pad,
    "Pow": torch.pow,
    "QuantizeLinear": _quantize,
    "Relu": torch.relu,
    "Sign": torch.sign,
    "Squeeze": torch.squeeze,
    "Sub": lambda x, y: x - y,
    "Transpose": lambda x, perm: x.permute(perm),
    "Unsqueeze": _unsqueeze,
}
