"""Steps that reduce whole axes, alone or as exporters spell a norm."""

from collections.abc import Sequence

import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.steps import formulas
from onnx_lower._fuzz.steps.elementwise import operand, power, raise_to


def reduction(draft: Draft, x: str) -> str:
    op_type = draft.rng.choice(formulas.REDUCTIONS)
    x = x if op_type == "ReduceMax" else _widened(draft, x)
    return reduce(draft, op_type, x, draw_axes(draft, x), chance(draft.rng, 0.7))


def kept_reduction(draft: Draft, x: str) -> str:
    """One that broadcasts against `x`."""
    op_type = draft.rng.choice(["ReduceMean", "ReduceMean", "ReduceSum", "ReduceMax"])
    require(op_type == "ReduceMax" or draft.dtype(x).itemsize > 2)
    return reduce(draft, op_type, x, draw_axes(draft, x))


def reduced_power(draft: Draft, x: str) -> str:
    x = draft.add("Sub", x, operand(draft, x)) if chance(draft.rng, 0.3) else x
    return reduction(draft, power(draft, x))


def minimum(draft: Draft, x: str) -> str:
    return reduce(draft, "ReduceMin", x, draw_axes(draft, x), chance(draft.rng, 0.7))


def sum_of_squares(draft: Draft, x: str) -> str:
    """As a product, so that no power tells that it is a norm."""
    x = _widened(draft, x)
    return reduction(draft, draft.add("Mul", x, x))


def distances(draft: Draft, x: str) -> str:
    """Between each row of `x` and each of another tensor."""
    x, ones = _widened(draft, x), (1,) * len(draft.values)
    others = draft.random_input(
        [ones, (draft.rng.randint(2, 9),) * len(ones), draft.axes(x)[-1]], draft.dtype(x)
    )
    differences = draft.add("Sub", draft.add("Unsqueeze", x, draft.constant([-2])), others)
    squares = formulas.apply(draft, "Pow", differences, 2)
    return draft.add("Sqrt", reduce(draft, "ReduceSum", squares, [-1], False))


def norm(draft: Draft, x: str) -> str:
    """A layer, RMS or L2 norm, or a mean beside a deviation."""
    rng, dtype, axes = draft.rng, draft.dtype(x), draw_axes(draft, x)
    x, kind = _widened(draft, x), rng.choice(["layer", "layer", "rms", "l2", "statistics"])
    if kind in ("layer", "statistics"):
        mean, x = formulas.centre(draft, x, axes)
    total = formulas.squared_size(draft, x, axes, kind)
    total = formulas.apply(draft, rng.choice(["Add", "Add", "Clip"]), total, 1e-5)
    size = draft.add("Sqrt", total) if chance(rng, 0.7) else raise_to(draft, total, 0.5)
    if kind == "statistics":
        return draft.add("Concat", mean, size, axis=rng.randrange(len(draft.axes(x))))
    if chance(rng, 0.15):
        draft.outputs.append(size)
    y = (
        draft.add("Div", x, size)
        if chance(rng, 0.6)
        else draft.add("Mul", x, draft.add("Reciprocal", size))
    )
    y = y if draft.dtype(y) == dtype else draft.cast(y, dtype)
    for op_type in ("Mul", "Add")[: rng.randint(0, 2)]:
        y = draft.add(op_type, y, operand(draft, y))
    return y


def from_largest(draft: Draft, x: str) -> str:
    """Takes a row's maximum off it, as a softmax does."""
    x = power(draft, x)
    return draft.add("Sub", x, reduce(draft, "ReduceMax", x, draw_axes(draft, x)))


def gelu(draft: Draft, x: str) -> str:
    require(draft.dtype(x) == np.float32)

    def times(y: str, number: float) -> str:
        return formulas.apply(draft, "Mul", y, number)

    inner = times(draft.add("Add", x, times(raise_to(draft, x, 3), 0.044715)), 0.7978846)
    gate = draft.add("Add", draft.add("Tanh", inner), draft.constant(1, np.float32))
    return draft.add("Mul", times(x, 0.5), gate)


def reduce(draft: Draft, op_type: str, x: str, axes: Sequence[int], keeps: bool = True) -> str:
    require(is_float(draft.dtype(x)))
    # torch-mlir crashes on a ReduceL2 that keeps its input's shape.
    require(op_type != "ReduceL2" or any(max(draft.axes(x)[axis]) > 1 for axis in axes))
    return formulas.reduce(draft, op_type, x, axes, keeps)


def _widened(draft: Draft, x: str) -> str:
    """A backend may sum 16-bit floats in their own type, which no bound allows."""
    require(is_float(draft.dtype(x)))
    return x if draft.dtype(x).itemsize > 2 else draft.cast(x, np.dtype(np.float32))


def draw_axes(draft: Draft, x: str) -> list[int]:
    rank = len(draft.axes(x))
    require(rank)
    some = [axis for axis in range(rank) if chance(draft.rng, 0.5)]
    spatial = [axis for axis in range(1, rank) if axis != draft.channel_axis]
    return draft.rng.choice([[-1], [-1], [draft.channel_axis % rank], spatial, some]) or [0]
