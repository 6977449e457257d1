"""A fractional pool as one generic. Its body finds the window's start, and loops over the taps."""

from collections.abc import Sequence

from ...ir.types import Element
from ...plans.fractional import FractionalPool
from ...plans.reduce import Given
from ...window.fractional import fractional_start
from ...window.geometry import Window
from ...window.size import flat_index
from ..builtin.bridge import Inputs
from ..builtin.control import require
from ..builtin.expr import Expr, Index, State, as_expr
from ..builtin.finishing import identity
from ..builtin.fold import fold_window
from ..builtin.generic import generate, index
from ..builtin.tensors import Tensor


def emit_fractional(plan: FractionalPool, inputs: Inputs) -> list[Tensor]:
    x, samples, reducer = inputs[plan.source], inputs[plan.samples], plan.reducer
    outer, sizes = plan.plane_axes, x.sizes[plan.plane_axes :]

    def lookup(given: Given) -> Index:
        tensor = inputs[given.read]
        return as_expr(tensor[()]) if given.dim is None else tensor.sizes[given.dim]

    counts = plan.window_counts(lookup)
    for margin, problem in plan.margins(x.sizes, samples.sizes, counts):
        if isinstance(margin, Expr):
            require(margin >= 0, f"{plan.name}: {problem}")
    # At stride 1, a window's number is its start.
    axes = [Window(kernel).over(size) for kernel, size in zip(plan.kernel, sizes, strict=True)]

    def start(axis: int, plane: Sequence[Index]) -> Expr:
        sample = samples[[*[0, *plane][-2:], plan.numbers[axis]]]
        numbers = index(outer + axis), counts[axis] - 1, sizes[axis] - plan.kernel[axis]
        window, last_window, last_start = (as_expr(n, Element.INT64) for n in numbers)
        return fractional_start(window, sample, last_window, last_start).to(Element.INDEX)

    def window() -> State:
        plane = [index(dim) for dim in range(outer)]

        def tap(at: Sequence[Index]) -> State:
            position = as_expr(flat_index(at, sizes), Element.INT64)
            return reducer.lift(x[[*plane, *at]], position if reducer.has_positions else None)

        starts = [start(axis, plane) for axis in range(len(axes))]
        ranges = [(0, kernel) for kernel in plan.kernel]
        value, *position = fold_window(axes, starts, ranges, tap, identity(reducer), reducer.merge)
        return value.to(x.element), *position

    return generate([*x.sizes[:outer], *counts], reducer.result_types, window)
