"""What the pools share, however their windows are laid out."""

from collections.abc import Sequence

from ..formulas.pow_cases import product
from ..meaning.geometry import Axis, maximum
from ..meaning.pool import Pool, Reduction
from ..types import Element
from .shaping import reduce, unsqueeze_end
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
        return reduce("sum.dim_IntList", taps, axes)
    sizes = abs(taps)
    if pool.p == 1:
        return reduce("sum.dim_IntList", sizes, axes)
    # Scaled by the largest, the powers stay in range. 0, inf and NaN are their own norm.
    largest = reduce("amax", sizes, axes)
    if pool.windows is None and not all(pool.input.shape[2:]):
        largest = where(largest < 0, 0, largest)  # The maximum of no elements is -inf.
    total = reduce("sum.dim_IntList", _power(sizes / largest, pool.p), axes)
    is_regular = (largest > 0) & (largest < float("inf"))
    return where(is_regular, largest * _power(total, 1 / pool.p), largest)


def _power(x: Tensor, y: float) -> Tensor:
    """x**y for x >= 0 and y > 0."""
    if y == int(y):
        return product(x, int(y))
    return x.sqrt() if y == 0.5 else where(x == 0, 0, x**y)
