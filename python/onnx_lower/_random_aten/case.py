"""One aten op and its neighbours, as a few choices from which the operands and goldens follow."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from onnx_lower._check.compare import Array, is_float
from onnx_lower._random_aten.program import Trace, write_module
from onnx_lower._random_nodes.choices import SPECIAL_FLOATS, Shape, any_integers, plant
from onnx_lower.reference import aten


@dataclass(frozen=True)
class AtenCase:
    operator: str
    shapes: Sequence[Shape]
    """That of the pooled tensor, or of pow's first, in each data set."""
    dtype: str
    arguments: Sequence[Any]
    """Those of the forward op after its input. For pow, a scalar or the exponent's type."""
    seed: int = 0
    values: str = "plain"
    """Or "ties", or "special"."""
    stray_indices: bool = False
    """Indices may name any element of their plane, not just one of their window."""
    exponent_axes: Sequence[bool] = ()
    """For each axis of a tensor exponent, whether it has the base's size, or 1."""
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    generic: bool = False

    @cached_property
    def traces(self) -> list[Trace]:
        return [_Run(self, shape).trace for shape in self.shapes]

    @property
    def text(self) -> str:
        return write_module(self.traces, self.generic)

    def __str__(self) -> str:
        shapes = " or ".join(str(list(shape)) for shape in self.shapes)
        node = f"{self.operator}({self.dtype}{shapes}, {str(list(self.arguments))[1:-1]})"
        return " > ".join([*self.before, node, *self.after])


def smaller_cases(case: AtenCase) -> Iterator[AtenCase]:
    """The valid cases that are one step simpler."""
    changes: list[dict[str, Any]] = [{"before": case.before[1:]}, {"after": case.after[:-1]}]
    changes += [{"shapes": [shape]} for shape in case.shapes]
    changes += [{"values": "plain"}, {"stray_indices": False}, {"generic": False}]
    for axis, size in enumerate(case.shapes[0]):
        for less in sorted({1, size // 2, size - 1} & {*range(1, size)}):
            shapes = [(*x[:axis], x[axis] - size + less, *x[axis + 1 :]) for x in case.shapes]
            changes.append({"shapes": shapes})
    candidates = (replace(case, **change) for change in changes)
    return (each for each in candidates if each != case and is_valid(each))


def is_valid(case: AtenCase) -> bool:
    try:
        return bool(case.traces)
    except ValueError:
        return False


class _Run:
    def __init__(self, case: AtenCase, shape: Shape) -> None:
        self._case, self.trace = case, Trace([])
        self._generator = np.random.default_rng(case.seed)
        arguments = self._pow(shape) if ".pow." in case.operator else self._pool(shape)
        result, *indices = self.trace.call(case.operator, *arguments)
        if indices:
            _check_indices(indices[0])
        for name in case.after:
            result = self._neighbour(name, result)

    def _pow(self, shape: Shape) -> list[Any]:
        case, x = self._case, self._operand(shape)
        (other,) = case.arguments
        if isinstance(other, str):
            axes = zip(x.shape[::-1], case.exponent_axes, strict=False)
            other = self._draw(tuple(n if full else 1 for n, full in axes)[::-1], other)
        return [other, x] if case.operator == "aten.pow.Scalar" else [x, other]

    def _pool(self, shape: Shape) -> list[Any]:
        name, arguments = self._case.operator, self._case.arguments
        if "unpool" not in name and "backward" not in name:
            return [self._operand(shape), *arguments]
        rank = 3 if "3d" in name else 2
        forward = f"aten.max_pool{rank}d_with_indices" if "unpool" in name else name
        x = self._draw(shape, self._case.dtype)
        y, *indices = aten.evaluate(forward.removesuffix("_backward"), x, *arguments)
        if indices and self._case.stray_indices:
            indices = [self._generator.integers(math.prod(shape[-rank:]), size=y.shape)]
        if indices:
            _check_indices(indices[0])
        if "unpool" in name:
            ignored = [[2, 2, 2], [0, 0, 0]] if rank == 3 else []
            return [self._operand(y.shape), *indices, list(self._case.shapes[0][-rank:]), *ignored]
        return [self._operand(y.shape), x, *([] if "adaptive" in name else arguments), *indices]

    def _operand(self, shape: Shape) -> Array:
        """Of this shape, unless it is padded."""
        if "permute" in self._case.before:
            shape = (*shape[:-3], *shape[-2:], *shape[-3:-2])
        x = self._draw(shape, self._case.dtype)
        for name in self._case.before:
            x = self._neighbour(name, x)
        return x

    def _neighbour(self, name: str, x: Array) -> Array:
        # The second data set must draw the same constants, after another number of values.
        pick = np.random.default_rng([self._case.seed, len(self.trace.calls)]).choice
        axes = list(range(x.ndim))
        arguments: list[Any] = []
        if name == "permute":
            arguments = [[*axes[:-3], *axes[-1:], *axes[-3:-1]]]
        elif name == "constant_pad_nd":
            fill = pick([0.0, 0.0, 1.5, -np.inf]).item() if is_float(x.dtype) else 0
            arguments = [pick(3, 2 * min(x.ndim - 1, 2)).tolist(), fill]
        elif name == "clamp":
            arguments = [0, 2]
        elif name.endswith("Scalar"):
            arguments = [pick([0.5, 2.0, -4.0]).item() if is_float(x.dtype) else 2]
        elif name.endswith("Tensor"):
            shape = tuple(n if pick(2) else 1 for n in x.shape)[pick(x.ndim + 1) :]
            arguments = [self._draw(shape, x.dtype.name)]
        alpha = [pick([1, 1, 2]).item()] if name.startswith(("add", "sub")) else []
        return self.trace.call(f"aten.{name}", x, *arguments, *alpha)[0]

    def _draw(self, shape: Shape, dtype: str) -> Array:
        generator, kind = self._generator, self._case.values
        if not is_float(dtype):
            if kind == "special" and dtype != "bool":
                return any_integers(generator, shape, np.dtype(dtype))
            most = 2 if kind == "ties" or dtype == "bool" else 20
            return np.array(generator.integers(-most * (dtype[0] == "i"), most, shape), dtype)
        values = np.array(2 * generator.standard_normal(shape))
        # Sixteenths keep the neighbours exact, so that their rounding can't move an index.
        if kind == "ties" or self._case.before:
            values = np.array(np.round(values) if kind == "ties" else np.round(values * 16) / 16)
        if kind == "special":
            values = plant(generator, values, SPECIAL_FLOATS, generator.choice([0.02, 0.3]))
            values = plant(generator, values, [-np.inf], generator.choice([0, 0, 0.9]))
        return values.astype(dtype)


def _check_indices(indices: Array) -> None:
    if (indices < 0).any():
        raise ValueError("a window is empty, and PyTorch's index for it means nothing")
