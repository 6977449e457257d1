"""One aten op of ours with any valid arguments and types. A quarter have neighbours."""

import contextlib
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from onnx_lower._check.compare import Array, is_float
from onnx_lower._fuzz.drawing import attributes, shapes, values
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.drawing.shapes import Shape
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.steps import formulas, movement
from onnx_lower.reference import aten

__all__ = ["OPERATORS", "lone_pool", "random_aten"]

OPERATORS = aten.OPERATORS

_FLOATS = ("float32", "float64", "float16", "bfloat16")
_INTEGERS = ("int64", "int32", "int16", "int8", "uint8")
_SCALARS = (0, 1, 2, 3, 5, 9, -1, -2, 0.0, 1.0, 2.0, 3.0, -1.0, -2.0, 0.5, -0.5, 0.25, 1.3, -2.7)
# Over all windows. It bounds the reference's time.
_MOST_TAPS = 300_000


def random_aten(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> GraphCase:
    rng = Random(f"aten/{seed}/{index}")
    [operator] = rng.choices(operators, [2 if ".pow." in name else 1 for name in operators])
    draw = _draw_fractional if "fractional" in operator else _draw_pool
    while True:
        with contextlib.suppress(ValueError):
            case = (_draw_pow if "pow" in operator else draw)(rng, operator)
            return replace(case, generic_ops=chance(rng, 0.1))


def lone_pool(operator: str, shape: Shape, arguments: Sequence[Any]) -> GraphCase:
    """On standard normal float32. `shape` and `arguments` are those of the forward op."""
    op = _Op(Random(0), [shape], np.dtype(np.float32))
    op.fill = lambda shape, dtype: np.asarray(op.generator.standard_normal(shape), dtype)
    return op.finish(op.add_pool(operator, arguments))


def _draw_type(rng: Random, types: Sequence[str]) -> DType:
    return np.dtype(rng.choice(types) if chance(rng, 0.6) else "float32")


def _draw_pow(rng: Random, operator: str) -> GraphCase:
    types, rank = (*_FLOATS, *_INTEGERS, "bool"), rng.randint(0, 4)
    sizes, _ = shapes.draw_shapes(rng, lambda: shapes.draw_any_shape(rng, rank))
    op = _Op(rng, sizes, _draw_type(rng, types))
    op.draw_neighbours()
    x = op.first_operand(sizes)
    other: Any = rng.choice(_SCALARS)
    if operator.endswith("Tensor_Tensor"):
        other = op.broadcast_input(x, _draw_type(rng, types) if chance(rng, 0.6) else op.dtype)
    operands = (other, x) if operator.endswith(".Scalar") else (x, other)
    return op.finish(op.draft.call(operator, *operands))


def _pool_types(operator: str) -> Sequence[str]:
    """Those of PyTorch's CPU kernels."""
    if operator.startswith("aten.avg_pool"):
        return (*_FLOATS[: 2 if "3d" in operator else 4], "int64")
    integers = operator.endswith(("with_indices", ".max_pool2d", ".max_pool3d"))
    return (*_FLOATS, *_INTEGERS) if integers else _FLOATS


def _draw_pool(rng: Random, operator: str) -> GraphCase:
    rank = next(int(digit) for digit in operator if digit.isdigit())
    kind = rng.choice(["any", "any", "any", "even", "one"]) if "adaptive" in operator else ""
    counts = [1 if kind == "one" else rng.randint(1, 8) for _ in range(rank)]
    arguments = [counts] if kind else _draw_window(rng, operator, rank)
    kernel, has_batch = np.broadcast_to([1] if kind else arguments[0], rank), not chance(rng, 0.25)

    def draw_shape() -> Shape:
        shape = shapes.draw_pooled_shape(rng, rank)
        if kind == "even":
            shape = (*shape[:2], *(count * rng.randint(1, 4) for count in counts))
        require(0 < math.prod([*shape, *kernel]) <= _MOST_TAPS)
        require("avg_pool3d" not in operator or (shape[2:] >= kernel).all())
        return shape[not has_batch :]

    sizes, _ = shapes.draw_shapes(rng, draw_shape)
    op = _Op(rng, sizes, _draw_type(rng, _pool_types(operator)))
    op.keeps_magnitudes = "avg" in operator or "backward" in operator
    op.draw_neighbours()
    return op.finish(op.add_pool(operator, arguments, stray_indices=chance(rng, 0.3)))


def _draw_fractional(rng: Random, operator: str) -> GraphCase:
    rank = 3 if "3d" in operator else 2
    sizes, _ = shapes.draw_shapes(rng, lambda: shapes.draw_pooled_shape(rng, rank))
    require(all(0 < math.prod(shape) <= _MOST_TAPS / 50 for shape in sizes))
    # In three dimensions, PyTorch wants an element to spare.
    room = np.min(sizes, axis=0)[2:] - (rank == 3)
    kernel = [rng.randint(1, min(size, 4)) for size in room.tolist()]
    counts = [rng.randint(1, size - k + 1) for size, k in zip(room.tolist(), kernel, strict=True)]
    op = _Op(rng, sizes, _draw_type(rng, _FLOATS))
    op.keeps_magnitudes = False
    op.draw_neighbours()
    x = op.first_operand(sizes)
    # Steps of 1/64 are below 1 in every type.
    steps = (op.generator.integers(64, size=(*shape[:2], rank)) for shape in sizes)
    samples = op.draft.input([(each / 64).astype(op.dtype) for each in steps])
    return op.finish(op.draft.call(operator, x, kernel, counts, samples))


def _draw_window(rng: Random, operator: str, rank: int) -> list[Any]:
    """PyTorch pads both ends alike, by half a kernel at most."""
    window = attributes.draw_window(rng, rank)
    kernel, pads = window["kernel_shape"], window.get("pads", [0] * rank)
    padding = [min(pad, size // 2) for pad, size in zip(pads, kernel, strict=False)]
    kernel, stride, padding, dilation = (
        each[:1] if len(set(each)) == 1 and chance(rng, 0.5) else each
        for each in (
            kernel,
            window.get("strides", []),
            padding,
            window.get("dilations", [1] * rank),
        )
    )
    ceil_mode = "ceil_mode" in window
    if "avg" not in operator:
        return [kernel, stride, padding, dilation, ceil_mode]
    divisor = rng.choice([1, 2, 3, 7, -1, -3]) if chance(rng, 0.3) else None
    return [kernel, stride, padding, ceil_mode, chance(rng, 0.5), *[divisor] * (rank > 1)]


class _Op:
    """The op's operands and neighbours. `sizes` has its input's shape in each data set."""

    def __init__(self, rng: Random, sizes: Sequence[Shape], dtype: DType) -> None:
        self.draft = Draft(rng, 22, len(sizes), in_aten=True, is_everyday=True)
        self.draft.takes_any_result = True
        self.rng, self.sizes, self.dtype = rng, sizes, dtype
        self.generator = values.value_generator(rng)
        self.fill: Callable[[Shape, DType], Array] = self._draw_values
        self.keeps_magnitudes = True
        """Whether values stay near 1, as a sum or a power needs them."""
        self._has_neighbours = False

    def draw_neighbours(self) -> None:
        self._has_neighbours = self.dtype != np.bool_ and chance(self.rng, 0.25)

    def add_pool(
        self, operator: str, arguments: Sequence[Any], *, stray_indices: bool = False
    ) -> list[str]:
        """Stray indices name any element of their plane, and not just one of their window."""
        draft, rank = self.draft, 3 if "3d" in operator else 2
        if "unpool" not in operator and "backward" not in operator:
            x = self.first_operand(self.sizes)
            if self._has_neighbours and chance(self.rng, 0.4):
                x = draft.attempt(movement.pad, x)
            results = draft.call(operator, x, *arguments)
            _check_indices([each for name in results[1:] for each in draft.tensors(name)])
            return results
        forward = f"aten.max_pool{rank}d_with_indices" if "unpool" in operator else operator
        inputs = [self.fill(shape, self.dtype) for shape in self.sizes]
        pooled = [aten.evaluate(forward.removesuffix("_backward"), x, *arguments) for x in inputs]
        indices = [
            self.generator.integers(math.prod(x.shape[-rank:]), size=each.shape)
            if stray_indices
            else each
            for x, results in zip(inputs, pooled, strict=True)
            for each in results[1:]
        ]
        _check_indices(indices)
        first = self.first_operand([results[0].shape for results in pooled])
        if "unpool" in operator:
            size = np.max(self.sizes, axis=0)[-rank:].tolist()
            ignored = [[2, 2, 2], [0, 0, 0]] if rank == 3 else []
            return draft.call(operator, first, draft.input(indices), size, *ignored)
        operands = [first, draft.input(inputs), *([] if "adaptive" in operator else arguments)]
        return draft.call(operator, *operands, *([draft.input(indices)] if indices else []))

    def first_operand(self, sizes: Sequence[Shape]) -> str:
        draft, axes = self.draft, list(range(len(sizes[0])))
        if not (self._has_neighbours and len(axes) > 2 and chance(self.rng, 0.3)):
            x = self._input(sizes, self.dtype)
        else:
            stored = [*axes[:-3], *axes[-2:], axes[-3]]
            x = self._input([tuple(shape[axis] for axis in stored) for shape in sizes], self.dtype)
            x = draft.add("Transpose", x, perm=np.argsort(stored).tolist())
        if self._has_neighbours and chance(self.rng, 0.5):
            x = self._neighbour(x, is_exact=True)
        return x

    def broadcast_input(self, x: str, dtype: DType) -> str:
        """On each axis that it has, it is as large as `x`, or 1."""
        rng, ones = self.rng, (1,) * len(self.sizes)
        axes = [sizes if chance(rng, 0.7) else ones for sizes in self.draft.axes(x)]
        axes = axes[rng.randint(0, len(axes)) * chance(rng, 0.5) :]
        return self._input([tuple(each[i] for each in axes) for i in range(len(ones))], dtype)

    def finish(self, results: Sequence[str]) -> GraphCase:
        y, *indices = results
        for _ in range(self.rng.randint(0, 2) * self._has_neighbours):
            y = self._neighbour(y, is_exact=False)
        self.draft.outputs = [y, *indices]
        return replace(self.draft.finish(), has_bounds=False)

    def _neighbour(self, x: str, *, is_exact: bool) -> str:
        """Before the op it must be exact, since a rounding there may move an index."""
        rng, draft, floats = self.rng, self.draft, is_float(self.draft.dtype(x))
        names = ["Relu", "Add", "Add", "Sub", "Mul", *("Abs", "Neg", "Clip", "Div") * floats]
        op_type = rng.choice(names if is_exact else [*names, "Transpose"])
        if op_type == "Transpose":
            return draft.attempt(movement.transpose, x)
        if op_type in ("Relu", "Abs", "Neg"):
            return draft.add(op_type, x)
        if op_type == "Clip":
            return draft.add(op_type, x, draft.number(0, x), draft.number(2, x))
        if op_type in ("Add", "Sub") and chance(rng, 0.7):
            other = self.broadcast_input(x, draft.dtype(x))
            return draft.add(op_type, x, other, alpha=rng.choice([1, 1, 2]))
        if op_type == "Mul" and floats and not is_exact and chance(rng, 0.5):
            return draft.add(op_type, x, self.broadcast_input(x, draft.dtype(x)))
        return formulas.apply(draft, op_type, x, rng.choice([0.5, 2, -4]) if floats else 2)

    def _input(self, sizes: Sequence[Shape], dtype: DType) -> str:
        return self.draft.input([self.fill(shape, dtype) for shape in sizes])

    def _draw_values(self, shape: Shape, dtype: DType) -> Array:
        if not is_float(dtype):
            if dtype == np.bool_ or chance(self.rng, 0.75):
                return self.draft.random_tensor(shape, dtype)
            return values.any_integers(self.generator, shape, dtype)
        is_moderate = self.keeps_magnitudes or self._has_neighbours
        x = values.draw_pooled_values(self.rng, shape, dtype, is_moderate=is_moderate)
        # Sixteenths keep the neighbours exact.
        return np.asarray(np.round(x * 16) / 16, dtype) if self._has_neighbours else x


def _check_indices(indices: Sequence[Array]) -> None:
    if any((each < 0).any() for each in indices):
        raise ValueError("a window is empty, and PyTorch's index for it means nothing")
