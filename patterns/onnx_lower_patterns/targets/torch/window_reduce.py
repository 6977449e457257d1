"""A pool as aten's own pooling op where that is right, and else from gathered taps."""

from collections.abc import Sequence

from ...ir.types import Element
from ...plans.plans import Plan
from ...schedules.aten import with_explicit_pads
from ...schedules.schedule import Reduction
from ...window.geometry import Axis, tap_counts
from ...window.reducer import Place, Reducer
from ...window.size import flat_index
from ..aten.ops import Dim, Int
from ..aten.shaping import unsqueeze_end
from ..aten.tensor import Tensor, arange, as_size, filled, scalar
from .aten_pools import aten_pool
from .bridge import compute, output_size, spread
from .gathered import gathered, nested
from .reductions import State


def emit_pool(plan: Plan, reduction: Reduction) -> list[Tensor]:
    """The plan has one reduction, its pool."""
    (pool,), rank = map(with_explicit_pads, plan.reductions), len(plan.shape)
    (x,), reducer = compute([pool.body], rank), pool.reducer
    sizes = [x.size(axis) if n is None else n for axis, n in enumerate(pool.input_shape, -rank)]
    given = {axis: output_size(plan, axis, Int(n.read.value)) for axis, n in pool.given}
    axes = [pool.windows[axis].over(sizes[axis], given.get(axis)) for axis in range(-rank, 0)]
    outputs = [axis.outputs for axis in axes]
    if 0 in plan.shape:
        return [filled("zeros", outputs, term.element) for term in plan.formulas]

    x, place = spread(x, sizes), place_of(axes)
    if reduction in (Reduction.ATEN_POOL, Reduction.ATEN_POOL_OF_TWO):
        doubles_lone = reduction is Reduction.ATEN_POOL_OF_TWO
        pooled: State = (aten_pool(pool, x, axes[2:], doubles_lone).to(x.element),)
    elif reducer.nests:
        pooled = (nested(reducer, x, axes, place),)
    else:
        lifted = reducer.lift(x, _positions(reducer, axes) if reducer.has_positions else None)
        states = gathered(reducer, tuple(spread(part, sizes) for part in lifted), axes)
        pooled = reducer.finish(states, place)
    return [spread(result, outputs) for result in compute(plan.formulas, rank, pooled)]


def _along(size: Dim, dim: int, rank: int) -> Tensor:
    """0, 1, 2 and so on along one axis."""
    return unsqueeze_end(arange(size), rank - 1 - dim)


def _positions(reducer: Reducer, axes: Sequence[Axis[Int]]) -> Tensor:
    at = [0 if a.is_unpooled else _along(a.size, dim, len(axes)) for dim, a in enumerate(axes)]
    position = flat_index(at, [as_size(axis.size) for axis in axes])
    element = reducer.state_types[-1]
    return scalar(position, element) if isinstance(position, int) else position.to(element)


def place_of(axes: Sequence[Axis[Int]]) -> Place[Tensor]:
    def count(dim: int, axis: Axis[Int], with_padding: bool) -> int | Tensor:
        return axis.converted(as_size).count(_along(axis.outputs, dim, len(axes)), with_padding)

    def counts(with_padding: bool) -> list[int | Tensor]:
        found = tap_counts(axes, with_padding, count)
        sizes = (n if isinstance(n, Tensor) else as_size(n) for n in found)
        # TOSA has no cast from int64 to a float.
        return [n if isinstance(n, int) else n.to(Element.INT32) for n in sizes]

    def origin() -> list[int | Tensor]:
        return [_along(a.size, d, len(axes)) if a.is_unpooled else 0 for d, a in enumerate(axes)]

    return Place(counts, origin, lambda: [as_size(axis.size) for axis in axes])
