"""The plans that run backward: from a value for each window to the elements under the windows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..ir.node import Declined
from ..ir.types import Element, Shape, TensorType
from ..window.geometry import Window
from ..window.reducers import Average
from ..window.size import S, Size, static_or
from .limits import check_windows
from .plans import Compute, Plan, whole_outputs
from .reduce import Given, Reduce
from .terms import Change, Read, Term, rebuilt

Sizes = Sequence[int | Given | None]
"""None stands for the least size that the windows cover."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Scatter(Plan):
    """output = 0; for i in order: plane_of(i).flat[indices[i]] = values[i], if that lies inside

    An index usually points into its own window.
    """

    indices: Read
    windows: tuple[Window, ...]
    given: tuple[tuple[int, Given], ...]
    """Each axis on which the caller tells the output's size at run time, and how."""
    plane_rank: int
    """The number of last axes that an index counts through."""
    adds: bool = False
    """Whether the values of one index are summed. Otherwise the last wins."""

    @property
    def values(self) -> Read:
        return _only_read(self.outputs[0].term)

    @property
    def terms(self) -> list[Term]:
        return [self.values, *(size.read for _, size in self.given), self.indices]

    @property
    def is_backward(self) -> bool:
        return True

    @property
    def unlike_indices(self) -> str:
        """The message of the run-time check on the indices' sizes."""
        return f"{self.name}: the indices must have the input's shape"

    def rebuilt(self, change: Change) -> Self:
        *reads, indices = map(_only_read, rebuilt(self.terms[1:], change))
        pairs = zip(self.given, reads, strict=True)
        given = tuple((axis, replace(size, read=read)) for (axis, size), read in pairs)
        return replace(super().rebuilt(change), given=given, indices=indices)


@dataclass(frozen=True, eq=False)
class Backward:
    """How the output's sizes follow from the values', in a scatter or a transposed `Reduce`."""

    plan: Plan
    values: Read
    windows: tuple[Window, ...]
    """There are as many as values. Those without a kernel are adaptive."""
    given: dict[int, Given]
    counted: Sequence[int]
    """The axes on which the output's size decides the number of values."""

    @staticmethod
    def of(plan: Plan) -> Backward:
        if isinstance(plan, Scatter):  # Within a plane, the indices decide.
            outer = range(len(plan.shape) - plan.plane_rank)
            return Backward(plan, plan.values, plan.windows, dict(plan.given), outer)
        (own,) = plan.reductions
        regular = [axis for axis, window in enumerate(own.windows) if window.kernel is not None]
        return Backward(plan, _only_read(own.body), own.windows, dict(own.given), regular)

    def size(
        self,
        axis: int,
        count: Size[S],
        lookup: Callable[[Given], Size[S]],
        checked: Callable[[Plan, int, Size[S]], Size[S]],
    ) -> Size[S]:
        """The output's size on an axis with `count` values. One that may be negative is checked."""
        plan, window = self.plan, self.windows[axis]
        if (known := plan.shape[axis]) is not None:
            return known
        if given := self.given.get(axis - len(plan.shape)):
            return lookup(given) if given.dim is not None else checked(plan, axis, lookup(given))
        return count if window.is_unpooled else checked(plan, axis, window.covered(count))

    def count_check(self, axis: int, size: Size[S]) -> tuple[Size[S], str] | None:
        """The number of values that an axis of this size must have, if any, and the message."""
        if axis not in self.counted:
            return None
        message = f"{self.plan.name}: the number of windows on axis {axis} doesn't fit the size"
        return self.windows[axis].over(size).outputs, message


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
    sizes = [None] * len(windows) if sizes is None else sizes
    shape = _covered_shape(values, windows, sizes)
    return Scatter(
        shape=shape,
        outputs=whole_outputs([values], shape),
        indices=indices,
        windows=tuple(windows),
        given=_given(sizes),
        plane_rank=plane_rank or len(windows),
        adds=adds,
    )


def spread(values: Term, windows: Sequence[Window], sizes: Sizes, average: Average) -> Compute:
    """The gradient of `average` over `windows`, which are not dilated."""
    values = _only_read(values)
    shape = _covered_shape(values, windows, sizes)
    total = Reduce(values, values.shape, tuple(windows), average, None, _given(sizes), shape)
    return Compute(shape=shape, outputs=whole_outputs([total], shape))


def _given(sizes: Sizes) -> tuple[tuple[int, Given], ...]:
    return tuple((axis, n) for axis, n in enumerate(sizes, -len(sizes)) if isinstance(n, Given))


def _covered_shape(values: Read, windows: Sequence[Window], sizes: Sizes) -> Shape:
    check_windows(windows, TensorType(values.shape, values.element))
    shape = tuple(
        static_or(window.covered(count), 0)
        if size is None and count is not None
        else (size if isinstance(size, int) else None)
        for window, count, size in zip(windows, values.shape, sizes, strict=True)
    )
    if any(size is not None and size < 0 for size in shape):
        raise Declined(f"the output would have a negative size: {list(shape)}")
    return shape


def _only_read(term: Term) -> Read:
    if not isinstance(term, Read):
        raise TypeError("a scatter takes a node's inputs as they are")
    return term
