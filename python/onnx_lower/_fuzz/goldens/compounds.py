"""Norms and activations, each as a formula of simpler nodes.

The formula gives the golden when it runs on float64, and the bounds when it runs on bounds.
`Variance` and `VectorNorm` stand for aten's ops, and have no spelling in ONNX.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds, hull
from onnx_lower._check.compare import Array
from onnx_lower._fuzz.goldens.node_bounds import bound_node
from onnx_lower._fuzz.goldens.nodes import evaluate_node, widen
from onnx_lower._fuzz.goldens.window_bounds import sum_type
from onnx_lower.reference._schema import read_attributes

Value = Any
"""An array of float64, or its `Bounds`."""
EPSILON = float(np.float32(1e-5))
_OPSET = 22


class _Exactly:
    """Computes simple nodes. A Python number among the operands is a constant."""

    def __call__(self, op_type: str, *operands: Value, **attributes: Any) -> Value:
        node = onnx.helper.make_node(op_type, ["x"] * len(operands), ["y"], **attributes)
        arrays = [np.float64(x) if isinstance(x, int | float) else x for x in operands]
        return evaluate_node(node, [*map(np.asarray, arrays)], _OPSET)[0]

    @property
    def wide(self) -> "_Exactly":
        """The same in the type that sums are kept in."""
        return self

    def rounded(self, x: Value) -> Value:
        return x

    def either(self, accurate: Value, usual: Value) -> Value:
        """A runtime may compute one or the other."""
        return accurate

    def reshaped(self, x: Value, shape: Sequence[int]) -> Value:
        return x.reshape(shape)


class _Bounding(_Exactly):
    def __init__(self, dtype: np.dtype[Any]) -> None:
        self._dtype = dtype

    def __call__(self, op_type: str, *operands: Value, **attributes: Any) -> Value:
        node, typed = onnx.helper.make_node(op_type, [], [], **attributes), np.zeros(0, self._dtype)
        return bound_node(node, [*map(self._operand, operands)], [typed], [typed])[0]

    @property
    def wide(self) -> _Exactly:
        return _Bounding(sum_type(self._dtype))

    def rounded(self, x: Value) -> Value:
        return x.rounded(self._dtype)

    def either(self, accurate: Value, usual: Value) -> Value:
        return hull([*accurate.corners(), *usual.corners()])

    def reshaped(self, x: Value, shape: Sequence[int]) -> Value:
        return Bounds(*(part.reshape(shape) for part in (x.low, x.high, x.nan)))

    def _operand(self, x: Value) -> Bounds:
        if isinstance(x, Bounds):
            return x
        exact = Bounds.exactly(np.array(x, np.float64))
        return exact.rounded(self._dtype) if x % 1 else exact


def _shape(x: Value) -> tuple[int, ...]:
    return tuple((x.low if isinstance(x, Bounds) else x).shape)


def _standardized(
    f: _Exactly, x: Value, axes: Sequence[int], epsilon: float, *, centres: bool = True
) -> list[Value]:
    """The result, the mean, and the inverse of the deviation."""
    wide, mean = f.wide, f.wide("ReduceMean", x, axes=axes)
    x = wide("Sub", x, mean) if centres else x
    variance = wide("ReduceMean", wide("Pow", x, 2), axes=axes)
    inverse = wide("Pow", wide("Add", variance, epsilon), -0.5)
    return [f.rounded(wide("Mul", x, inverse)), mean, inverse]


def _affine(f: _Exactly, y: Value, axes: range, scale: Value, bias: Value) -> Value:
    shape = _shape(y)
    for op_type, parameter in (("Mul", scale), ("Add", bias)):
        if parameter is None:
            continue
        if _shape(parameter) != shape[axes.start : axes.stop]:
            raise ValueError(f"a parameter of {_shape(parameter)} doesn't fit {shape}")
        y = f(
            op_type, y, f.reshaped(parameter, (*_shape(parameter), *[1] * (len(shape) - axes.stop)))
        )
    return y


def _layer_norm(
    f: _Exactly,
    x: Value,
    scale: Value = None,
    bias: Value = None,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    centres: bool = True,
) -> list[Value]:
    axes = range(len(_shape(x)))[axis:]
    y, *statistics = _standardized(f, x, [*axes], epsilon, centres=centres)
    return [_affine(f, y, axes, scale, bias), *statistics]


def _rms_norm(f: _Exactly, *operands: Value, **attributes: Any) -> list[Value]:
    return _layer_norm(f, *operands, **attributes, centres=False)[:1]


def _skipping(norm: Callable[..., list[Value]]) -> Callable[..., list[Value]]:
    def formula(f: _Exactly, x: Value, skip: Value, *rest: Value, epsilon: float = 1e-12) -> Any:
        if _shape(x) != _shape(skip) or len(_shape(x)) != 3:
            raise ValueError("both inputs must have one shape, of rank 3")
        return norm(f, f("Add", x, skip), *rest, epsilon=epsilon)[:1]

    return formula


def _group_norm(
    f: _Exactly,
    x: Value,
    scale: Value = None,
    bias: Value = None,
    *,
    num_groups: int = 0,
    epsilon: float = EPSILON,
) -> list[Value]:
    shape = _shape(x)
    if len(shape) < 3 or not num_groups or shape[1] % num_groups:
        raise ValueError(f"{shape} has no {num_groups} groups")
    rows = (shape[0], num_groups)
    y, *statistics = _standardized(f, f.reshaped(x, (*rows, -1)), [2], epsilon)
    y = _affine(f, f.reshaped(y, shape), range(1, 2), scale, bias)
    return [y, *(f.reshaped(each, rows) for each in statistics)]


def _instance_norm(f: _Exactly, x: Value, *parameters: Value, **attributes: Any) -> list[Value]:
    channels = math.prod(_shape(x)[1:2])
    return _group_norm(f, x, *parameters, **attributes, num_groups=channels)[:1]


def _batch_norm(f: _Exactly, x: Value, *parameters: Value, epsilon: float = EPSILON) -> list[Value]:
    """With the mean folded into the bias, whose bounds hold the other order too."""
    (scale, bias, mean, variance), wide = parameters, f.wide
    scale = f("Mul", scale, f.rounded(wide("Pow", f("Add", variance, epsilon), -0.5)))
    return [_affine(f, x, range(1, 2), scale, f("Sub", bias, f("Mul", mean, scale)))]


def _variance(
    f: _Exactly, x: Value, *, correction: float, root: int, axes: Sequence[int], keepdims: int
) -> list[Value]:
    wide, count = f.wide, math.prod(_shape(x)[axis] for axis in axes)
    squares = wide("Pow", wide("Sub", x, wide("ReduceMean", x, axes=axes)), 2)
    total = wide("ReduceSum", squares, axes=axes, keepdims=keepdims)
    variance = wide("Div", total, max(count - correction, 0))
    spread = f("Sqrt", f.rounded(variance)) if root else f.rounded(variance)
    return [spread, f.rounded(wide("ReduceMean", x, axes=axes, keepdims=keepdims))]


def _vector_norm(f: _Exactly, x: Value, *, order: float, **rows: Any) -> list[Value]:
    wide, sizes = f.wide, f("Abs", x)
    if math.isinf(order):
        return [f("ReduceMax" if order > 0 else "ReduceMin", sizes, **rows)]
    if order == 0:
        return [f.rounded(wide("ReduceSum", f("Sign", sizes), **rows))]
    return [f.rounded(wide("Pow", wide("ReduceSum", wide("Pow", sizes, order), **rows), 1 / order))]


def _lp_normalization(f: _Exactly, x: Value, *, axis: int = -1, p: int = 2) -> list[Value]:
    [size] = _vector_norm(f, x, order=p, axes=[axis])
    if isinstance(size, np.ndarray) and not size.all():
        raise ValueError("runtimes disagree on a row of zeros")
    return [f("Div", x, size)]


def _gelu(f: _Exactly, x: Value, *, approximate: str = "none") -> list[Value]:
    if approximate == "tanh":
        inner = f("Add", x, f("Mul", f("Pow", x, 3), 0.044715))
        gate = f("Tanh", f("Mul", inner, math.sqrt(2 / math.pi)))
    else:
        gate = f("Erf", f("Mul", x, math.sqrt(0.5)))
    return [f("Mul", f("Mul", x, 0.5), f("Add", gate, 1))]


def _softplus(f: _Exactly, x: Value) -> list[Value]:
    return [f.either(f("Softplus", x), f("Log", f("Add", f("Exp", x), 1)))]


def _mish(f: _Exactly, x: Value) -> list[Value]:
    return [f("Mul", x, f("Tanh", *_softplus(f, x)))]


NORMS: dict[str, Callable[..., list[Value]]] = {
    "LayerNormalization": _layer_norm,
    "RMSNormalization": _rms_norm,
    "SimplifiedLayerNormalization": _rms_norm,
    "SkipLayerNormalization": _skipping(_layer_norm),
    "SkipSimplifiedLayerNormalization": _skipping(_rms_norm),
    "GroupNormalization": _group_norm,
    "InstanceNormalization": _instance_norm,
    "LpNormalization": _lp_normalization,
    "Variance": _variance,
    "VectorNorm": _vector_norm,
}
COMPOUNDS: dict[str, Callable[..., list[Value]]] = NORMS | {
    "BatchNormalization": _batch_norm,
    "Gelu": _gelu,
    "Softplus": _softplus,
    "Mish": _mish,
}


def evaluate(node: onnx.NodeProto, inputs: Sequence[Any], opset: int) -> list[Array]:
    """`evaluate_node`, for these nodes too. All their results have the input's type."""
    if node.op_type not in COMPOUNDS:
        return evaluate_node(node, inputs, opset)
    with np.errstate(all="ignore"):
        return [y.astype(inputs[0].dtype) for y in _apply(node, _Exactly(), [*map(widen, inputs)])]


def bound(
    node: onnx.NodeProto, operands: Sequence[Any], inputs: Sequence[Any], results: Sequence[Array]
) -> list[Bounds]:
    """`bound_node`, for these nodes too."""
    if node.op_type not in COMPOUNDS:
        return bound_node(node, operands, inputs, results)
    with np.errstate(all="ignore"):
        return [y.either_zero() for y in _apply(node, _Bounding(inputs[0].dtype), operands)]


def _apply(node: onnx.NodeProto, f: _Exactly, operands: Sequence[Value]) -> list[Value]:
    return COMPOUNDS[node.op_type](f, *operands, **read_attributes(node))[: len(node.output)]
