"""The plans that run backward: from a value for each window to the elements under the windows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ..ir.node import Declined
from ..ir.types import Element, TensorType
from ..window.geometry import Window
from ..window.reducers import Average
from ..window.size import S, Size, static_or
from .limits import check_windows
from .plans import Plan, whole_outputs
from .terms import Read, Term


@dataclass(frozen=True, eq=False)
class Given:
    """A size that comes at run time: that of a tensor's axis `dim`, or else its element `at`."""

    read: Read
    dim: int | None = None
    at: tuple[int, ...] = ()


Sizes = Sequence[int | Given | None]
"""None stands for the least size that the windows cover."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Backward(Plan):
    windows: tuple[Window, ...]
    """There are as many as values. Those without a kernel are adaptive."""
    given: tuple[Given | None, ...]
    """For each axis, what tells the output's size at run time."""

    @property
    def values(self) -> Read:
        return _only_read(self.outputs[0].term)

    @property
    def terms(self) -> list[Term]:
        return [self.values, *(size.read for size in self.given if size)]

    def size(
        self,
        axis: int,
        count: Size[S],
        lookup: Callable[[Given], Size[S]],
        checked: Callable[[Plan, int, Size[S]], Size[S]],
    ) -> Size[S]:
        """The output's size on an axis with `count` values. One that may be negative is checked."""
        known, given, window = self.shape[axis], self.given[axis], self.windows[axis]
        if known is not None:
            return known
        if given:
            return lookup(given) if given.dim is not None else checked(self, axis, lookup(given))
        return count if window.is_unpooled else checked(self, axis, window.covered(count))

    def count_check(self, axis: int, size: Size[S]) -> tuple[Size[S], str] | None:
        """The number of values that an axis of this size must have, if any, and the message."""
        if not self._fixes_count(axis):
            return None
        message = f"{self.name}: the number of windows on axis {axis} doesn't fit the size"
        return self.windows[axis].over(size).outputs, message

    def _fixes_count(self, axis: int) -> bool:
        return self.windows[axis].kernel is not None

    def with_terms(self, terms: Sequence[Term]) -> Self:
        reads = map(_only_read, terms[1:])
        given = tuple(size and replace(size, read=next(reads)) for size in self.given)
        return replace(super().with_terms(terms[:1]), given=given)


@dataclass(frozen=True, eq=False, kw_only=True)
class Scatter(Backward):
    """output = 0; for i in order: plane_of(i).flat[indices[i]] = values[i], if that lies inside

    An index usually points into its own window.
    """

    indices: Read
    plane_rank: int
    """The number of last axes that an index counts through."""
    adds: bool = False
    """Whether the values of one index are summed. Otherwise the last wins."""

    @property
    def terms(self) -> list[Term]:
        return [*super().terms, self.indices]

    @property
    def unlike_indices(self) -> str:
        """The message of the run-time check on the indices' sizes."""
        return f"{self.name}: the indices must have the input's shape"

    def _fixes_count(self, axis: int) -> bool:
        return axis < len(self.shape) - self.plane_rank  # Within a plane, the indices decide.

    def with_terms(self, terms: Sequence[Term]) -> Self:
        return replace(super().with_terms(terms[:-1]), indices=_only_read(terms[-1]))


@dataclass(frozen=True, eq=False, kw_only=True)
class Spread(Backward):
    """output[j] = the sum of values[i] / divisor(i), over the windows i that hold j"""

    average: Average


def scatter(
    values: Term,
    indices: Term,
    windows: Sequence[Window],
    sizes: Sizes | Term | None,
    plane_rank: int | None = None,
    adds: bool = False,
) -> Scatter:
    """The plan that undoes `windows`, into `sizes` or else the least sizes that they cover."""
    values, indices = _only_read(values), _only_read(indices)
    if indices.element is not Element.INT64:
        raise TypeError(f"a scatter's indices must be int64, not {indices.element}")
    pairs = zip(values.shape, indices.shape, strict=False)
    is_alike = all(None in (m, n) or m == n for m, n in pairs)
    if len(indices.shape) != len(values.shape) or not is_alike:
        raise Declined(
            f"the indices are {TensorType(indices.shape, indices.element)}, "
            f"but must have the shape of the input, {TensorType(values.shape, values.element)}"
        )
    if isinstance(sizes, Term):
        sizes = [Given(_only_read(sizes), at=(axis,)) for axis in range(len(windows))]
    fields = _fields(values, windows, [None] * len(windows) if sizes is None else sizes)
    return Scatter(**fields, indices=indices, plane_rank=plane_rank or len(windows), adds=adds)


def spread(values: Term, windows: Sequence[Window], sizes: Sizes, average: Average) -> Spread:
    """The gradient of `average` over `windows`, which are not dilated."""
    return Spread(**_fields(_only_read(values), windows, sizes), average=average)


def _fields(values: Read, windows: Sequence[Window], sizes: Sizes) -> dict[str, Any]:
    check_windows(windows, TensorType(values.shape, values.element))
    shape = tuple(
        static_or(window.covered(count), 0)
        if size is None and count is not None
        else (size if isinstance(size, int) else None)
        for window, count, size in zip(windows, values.shape, sizes, strict=True)
    )
    if any(size is not None and size < 0 for size in shape):
        raise Declined(f"the output would have a negative size: {list(shape)}")
    return {
        "shape": shape,
        "outputs": whole_outputs([values], shape),
        "windows": tuple(windows),
        "given": tuple(size if isinstance(size, Given) else None for size in sizes),
    }


def _only_read(term: Term) -> Read:
    if not isinstance(term, Read):
        raise TypeError("a scatter takes a node's inputs as they are")
    return term
