"""The allowance for a few nodes: for each element, every value that a right program may give.

One tolerance can't judge a graph: a Sub cancels, and a Sign or a QuantizeLinear turns the last
bit into a whole step. So each node maps the bounds of its operands to those of its result.
"""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from onnx_lower._check.compare import Array, Mismatch, compare, is_float, limits

_INT64 = np.iinfo(np.int64)
_WRONG_SHOWN = 3


@dataclass(frozen=True)
class Bounds:
    """Floats are held as float64, and -0 lies below +0. Where only NaN is right, both are NaN."""

    low: Array
    high: Array
    nan: Array
    """Where NaN is right too."""

    @staticmethod
    def exactly(x: Array) -> "Bounds":
        x = x.astype(np.float64) if is_float(x.dtype) else x
        return Bounds(x, x, np.asarray(np.isnan(x)))

    @property
    def is_float(self) -> bool:
        return self.low.dtype == np.float64

    @property
    def uncertain(self) -> Array:
        """Where more than one number is right, or both a number and NaN."""
        return np.asarray((self.low < self.high) | (self.nan & ~np.isnan(self.low)))

    def hold(self, x: Any) -> Array:
        x = np.asarray(x, self.low.dtype)
        if not self.is_float:
            return np.asarray((self.low <= x) & (x <= self.high))
        between = (_rank(self.low) <= _rank(x)) & (_rank(x) <= _rank(self.high))
        return np.where(np.isnan(x), self.nan, between)

    def anything_where(self, mask: Any) -> "Bounds":
        dtype = self.low.dtype
        if self.is_float:
            least, most, nan = -np.inf, np.inf, self.nan | mask
        else:
            least, most, nan = np.iinfo(dtype).min, np.iinfo(dtype).max, self.nan
        return Bounds(np.where(mask, least, self.low), np.where(mask, most, self.high), nan)

    def either_zero(self, mask: Any = True) -> "Bounds":
        low = np.where(mask & (self.low == 0), -0.0, self.low)
        return replace(self, low=low, high=np.where(mask & (self.high == 0), 0.0, self.high))

    def within(self, rtol: float) -> "Bounds":
        """Zeros and infinities stay exact."""
        low = self.low * (1 - rtol * np.sign(self.low))
        return replace(self, low=low, high=self.high * (1 + rtol * np.sign(self.high)))

    def rounded(self, dtype: np.dtype[Any]) -> "Bounds":
        """Outward, since a program may round here or go on in a wider type."""
        if dtype == np.float64:  # The bounds themselves were rounded.
            return self.within(2**-51).flushed(dtype)
        low, high = (np.asarray(end).astype(dtype) for end in (self.low, self.high))
        infinity = np.array(np.inf, dtype)
        low = np.where(low.astype(np.float64) > self.low, np.nextafter(low, -infinity), low)
        high = np.where(high.astype(np.float64) < self.high, np.nextafter(high, infinity), high)
        return Bounds(low.astype(np.float64), high.astype(np.float64), self.nan).flushed(dtype)

    def flushed(self, dtype: np.dtype[Any]) -> "Bounds":
        """A runtime may read a subnormal number as zero."""
        normal = float(limits(dtype).smallest_normal)
        low = np.where((self.low > 0) & (self.low < normal), 0.0, self.low)
        high = np.where((self.high < 0) & (self.high > -normal), -0.0, self.high)
        return Bounds(low, high, self.nan)

    def corners(self, turns: Sequence[Any] = (-0.0, 0.0)) -> list[Array]:
        """Tensors that hold the ends, the `turns` between them, and NaN."""
        if self.low.tobytes() == self.high.tobytes() and not self.uncertain.any():
            return [self.low]
        corners = [self.low, self.high]
        for turn in turns if self.is_float else ():
            if (inside := self.hold(turn) & (self.low < self.high)).any():
                corners.append(np.where(inside, turn, self.low))
        if (self.nan & ~np.isnan(self.low)).any():
            corners.append(np.where(self.nan, np.nan, self.low))
        return corners


def out_of_bounds(got: Array, golden: Array, bounds: Bounds) -> Mismatch | None:
    if (got.dtype, got.shape) != (golden.dtype, golden.shape):
        return compare(got, golden)
    if not len(wrong := np.argwhere(~bounds.hold(got))):
        return None
    lines = [f"{len(wrong)} of {got.size} elements are out of bounds"]
    for index in map(tuple, wrong[:_WRONG_SHOWN].tolist()):
        lines.append(
            f"  at {list(index)}: got {got[index]!s}, expected {golden[index]!s} "
            f"({bounds.low[index]:.9g} to {bounds.high[index]:.9g})"
        )
    return Mismatch("out of bounds", "\n".join(lines))


def hull(tensors: Iterable[Any]) -> Bounds:
    stacked = np.stack(np.broadcast_arrays(*tensors))
    nan = np.isnan(stacked)
    if stacked.dtype != np.float64:
        return Bounds(np.asarray(stacked.min(0)), np.asarray(stacked.max(0)), nan.any(0))
    # The least and the greatest rank are both those of a NaN.
    low = np.where(nan, _INT64.max, _rank(stacked)).min(0)
    high = np.where(nan, _INT64.min, _rank(stacked)).max(0)
    low, high = (np.where(nan.all(0), np.nan, _rank(end).view(np.float64)) for end in (low, high))
    return Bounds(low, high, np.asarray(nan.any(0)))


def over_corners(function: Callable[..., Any], corners: Sequence[Sequence[Any]]) -> Bounds:
    """The range of a function that is monotonic in each operand between its corners."""
    return hull(itertools.starmap(function, itertools.product(*corners)))


def _rank(x: Any) -> Array:
    """Integers in the order of the floats. Applied twice, it gives the floats' bits."""
    bits = np.asarray(x).view(np.int64)
    return np.asarray(bits ^ ((bits >> 63) & _INT64.max))
