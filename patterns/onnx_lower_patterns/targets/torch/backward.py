"""The plans that run backward: a scatter into a flat tensor, and a gather for each axis."""

from ...ir.types import TensorType
from ...numerics.value import select
from ...plans.backward import Backward, Scatter
from ...plans.plans import Plan
from ...plans.reduce import Given
from ...window.reducers import Sum
from ...window.size import maximum, volume
from ..aten.ops import Dim, Int, require
from ..aten.shaping import flatten, narrow, split_axis
from ..aten.tensor import Tensor, arange, as_size, filled
from .bridge import as_stored, output_size
from .gathered import gathered
from .window_reduce import place_of


def emit_scatter(plan: Scatter) -> list[Tensor]:
    """An index outside its plane goes to a spare element."""
    backward = Backward.of(plan)
    values, indices, sizes = as_stored(plan.values), as_stored(plan.indices), _sizes(backward)
    counts, outer = [values.size(axis) for axis in range(len(sizes))], len(sizes) - plan.plane_rank
    for axis, count in enumerate(counts):
        _require_same(count, indices.size(axis), plan.unlike_indices)
        if check := backward.count_check(axis, sizes[axis]):
            _require_same(count, *check)
    if 0 in (*plan.shape, *values.shape, *indices.shape):
        return [filled("zeros", sizes, values.element)]
    length, targets = volume(sizes), flatten(indices)
    plane = as_size(volume(sizes[outer:]))
    is_inside = (targets >= 0) & (targets < plane)
    if outer:
        targets += arange(volume(counts)) // as_size(maximum(volume(counts[outer:]), 1)) * plane
    targets = select(is_inside, targets, as_size(length))
    name, element = (
        ("scatter_add", values.element.widened) if plan.adds else ("scatter.src", values.element)
    )
    blank = filled("zeros", [length + 1], element)
    flat = Tensor.of(name, blank.shape, element, blank, 0, targets, flatten(values).to(element))
    return [split_axis(narrow(flat, 0, 0, length), 0, sizes).to(values.element)]


def emit_spread(plan: Plan) -> list[Tensor]:
    """The plan is an average's gradient."""
    backward, own = Backward.of(plan), plan.reductions[0].reducer
    values, sizes, axes = as_stored(backward.values), _sizes(backward), []
    for axis, (window, size) in enumerate(zip(backward.windows, sizes, strict=True)):
        count = values.size(axis)
        if check := backward.count_check(axis, size):
            _require_same(count, *check)
        axes.append(window.counted(size, size if window.is_unpooled else count))
    if 0 in (*plan.shape, *values.shape):
        return [filled("zeros", sizes, values.element)]
    average = own.on(own.compute)
    shares = average.finish((values.to(average.element),), place_of(axes))
    (total,) = gathered(Sum(average.element), shares, [axis.transposed() for axis in axes])
    return [total.to(values.element)]


def _sizes(backward: Backward) -> list[Dim]:
    values = as_stored(backward.values)
    return [
        backward.size(axis, values.size(axis), given_size, output_size) if known is None else known
        for axis, known in enumerate(backward.plan.shape)
    ]


def given_size(given: Given) -> Dim:
    if TensorType.of(given.read.value.type) is None:
        return Int(given.read.value)
    x = as_stored(given.read)
    if given.dim is not None:
        return x.size(given.dim)
    return Int.of("item", Tensor.of("select.int", (), x.element, x, 0, *given.at))


def _require_same(a: Dim, b: Dim, message: str) -> None:
    own, other = sorted((a, b), key=lambda size: isinstance(size, int))
    if isinstance(own, Int) and not (isinstance(other, Int) and own.value == other.value):
        require(own.is_size(other), message)
