"""What the pools share, however their windows are laid out."""

import math
from collections.abc import Sequence

from ..formulas.fold import BLOCK, MAX_PLAIN_SUM
from ..formulas.pow_cases import product
from ..meaning.geometry import Axis, Size, ceil_div, is_static, maximum
from ..meaning.pool import Pool, Reduction
from ..types import Element
from .shaping import pad, reduce, split_axis, squeeze, unsqueeze_end
from .tensor import Tensor, arange, where


def padding_value(pool: Pool) -> float:
    return pool.input.element.lowest if pool.reduction is Reduction.MAX else 0


def divisors(pool: Pool, axes: Sequence[Axis], like: Tensor) -> Tensor:
    """Each window's divisor. That of padding alone is 1, which leaves its sum at 0."""
    total = like.like(1)
    for later_axes, axis in enumerate(reversed(axes)):
        count = maximum(axis.count(arange(axis.outputs), pool.count_include_pad), 1)
        if isinstance(count, Tensor):
            # TOSA has no cast from int64 to a float.
            count = unsqueeze_end(count.to(Element.INT32).to(like.element), later_axes)
        total = total * count
    return total


def reduce_taps(pool: Pool, taps: Tensor, axes: Sequence[int]) -> Tensor:
    """The maximum, sum or norm along `axes`, which stay with size 1."""
    if pool.reduction is Reduction.MAX:
        return reduce("amax", taps, axes)
    if pool.reduction is Reduction.AVERAGE:
        return _sum(taps, axes)
    sizes = abs(taps)
    if pool.p == 1:
        return _sum(sizes, axes)
    # Scaled by the largest, the powers stay in range. 0, inf and NaN are their own norm.
    largest = reduce("amax", sizes, axes)
    if pool.windows is None and not all(pool.input.shape[2:]):
        largest = where(largest < 0, 0, largest)  # The maximum of no elements is -inf.
    total = _sum(_power(sizes / largest, pool.p), axes)
    is_regular = (largest > 0) & (largest < math.inf)
    return where(is_regular, largest * _power(total, 1 / pool.p), largest)


def is_short(sizes: Sequence[Size]) -> bool:
    """Whether one op may sum so many elements."""
    return is_static(*sizes) and math.prod(sizes) <= MAX_PLAIN_SUM


def _sum(x: Tensor, axes: Sequence[int]) -> Tensor:
    """A long sum goes one axis at a time, in blocks where its size is known."""
    if is_short([x.shape[axis] for axis in axes]):
        return reduce("sum.dim_IntList", x, axes)
    for axis in reversed(axes):
        while (size := x.shape[axis] or 0) > MAX_PLAIN_SUM:
            x = pad(x, [(0, -size % BLOCK)] + [(0, 0)] * (len(x.shape) - axis - 1), 0)
            blocks = split_axis(x, axis, [ceil_div(size, BLOCK), BLOCK])
            x = squeeze(reduce("sum.dim_IntList", blocks, [axis + 1]), axis + 1)
        x = reduce("sum.dim_IntList", x, [axis]) if x.shape[axis] else _refined_sum(x, axis)
    return x


def _refined_sum(x: Tensor, axis: int) -> Tensor:
    """Adds the sum of the deviations from the mean, which is what rounding has lost."""
    total, count = reduce("sum.dim_IntList", x, [axis]), x.like(maximum(x.size(axis), 1))
    for _ in range(2):
        refined = total + reduce("sum.dim_IntList", x - total / count, [axis])
        total = where(abs(refined) < math.inf, refined, total)
    return total


def _power(x: Tensor, y: float) -> Tensor:
    """x**y for x >= 0 and y > 0."""
    if y == int(y):
        return product(x, int(y))
    return x.sqrt() if y == 0.5 else where(x == 0, 0, x**y)
