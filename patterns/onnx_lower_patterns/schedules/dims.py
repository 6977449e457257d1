"""Neighbouring axes that behave alike are merged, so that a kernel's loops are few and long."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from ..plans.reduce import Windows
from ..plans.terms import Axes
from ..window.geometry import Axis
from ..window.size import S, Size, is_at_most, is_equal, static_or
from .schedule import AxisGroups


@dataclass(frozen=True, eq=False)
class Dim(Generic[S]):
    """Some of a plan's axes that lie next to each other, as one dimension of a kernel."""

    members: tuple[int, ...]
    axis: Axis[S]
    """What this stage reduces along it."""
    windows: Windows[S]
    """What the results are finished for."""
    is_parallel: bool
    """Whether no stage reduces it."""

    @staticmethod
    def of(members: tuple[int, ...], axis: Axis[S], windows: Windows[S] | None = None) -> Dim[S]:
        windows = windows or Windows(axis, axis)
        is_parallel = all(each.is_unpooled for each in (axis, windows.stored, windows.widened))
        return Dim(members, axis, windows, is_parallel)

    def runs_along(self, axes: Axes) -> bool:
        """Whether a tensor that lies along these axes has it."""
        return any(member in axes for member in self.members)

    @property
    def size(self) -> Size[S]:
        return self.axis.size

    @property
    def is_whole(self) -> bool:
        """False once an earlier stage has reduced it, since its taps must still be counted."""
        stored, widened = self.windows.stored, self.windows.widened
        return self.axis is stored and stored.is_whole and widened.is_whole


def parallel(size: Size[S]) -> Axis[S]:
    return Axis(size, size)


def whole(size: Size[S]) -> Axis[S]:
    return Axis(size, 1, kernel=size)


def grouped(
    dims: Sequence[Dim[Any]], may_join: Callable[[int, int], bool], thin: int
) -> AxisGroups:
    """As few groups of these single axes as will do. An axis of size 1 is in none.

    A last parallel dimension of less than `thin` elements is interleaved with the one before it.
    """
    merged: list[Dim[Any]] = []

    def are_alike(a: Dim[Any], b: Dim[Any]) -> bool:
        return may_join(a.members[0], b.members[0])

    for dim in dims:
        if dim.is_parallel and is_equal(dim.size, 1):
            continue
        both = _merged(merged[-1], dim) if merged and are_alike(merged[-1], dim) else None
        merged = [*merged[:-1], both] if both else [*merged, dim]
    if len(merged) > 1 and are_alike(*merged[-2:]) and _is_thin(merged[-2], merged[-1], thin):
        merged[-2:] = [_interleaved(*merged[-2:])]
    return tuple(dim.members for dim in merged)


def as_one(dims: Sequence[Dim[S]]) -> Dim[S]:
    """The dimension for one group that `grouped` has given."""
    first, *rest = dims
    while rest and (both := _merged(first, rest[0])):
        first, rest = both, rest[1:]
    return _interleaved(first, as_one(rest)) if rest else first


def _merged(a: Dim[S], b: Dim[S]) -> Dim[S] | None:
    if a.is_parallel and b.is_parallel:
        return Dim.of(a.members + b.members, parallel(a.size * b.size))
    if a.is_whole and b.is_whole:
        return Dim.of(a.members + b.members, whole(a.size * b.size))
    return None


def _is_thin(a: Dim[S], b: Dim[S], thin: int) -> bool:
    slides = not a.axis.is_unpooled and a.axis.stride == 1 and not is_equal(a.axis.outputs, 1)
    return slides and a.axis.is_regular and b.is_parallel and is_at_most(b.size, thin - 1)


def _interleaved(a: Dim[S], b: Dim[S]) -> Dim[S]:
    depth = static_or(b.size, 1)
    stored, widened = (axis.interleaved(depth) for axis in (a.windows.stored, a.windows.widened))
    if a.windows.stored is a.windows.widened:
        widened = stored
    return Dim.of(a.members + b.members, stored, Windows(stored, widened))
