"""A plan's windows over the sizes that its input turns out to have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from ..window.geometry import Axis
from ..window.size import S, Size
from .plans import WindowReduce


@dataclass(frozen=True, eq=False)
class Windows(Generic[S]):
    """The windows along one axis."""

    stored: Axis[S]
    """Over the input's own elements."""
    widened: Axis[S]
    """Over those and the margin."""


def windows_over(
    plan: WindowReduce, sizes: Sequence[Size[S]], parts: Mapping[int, Size[S]] | None = None
) -> list[Windows[S]]:
    """`parts` has the values of the plan's `parts`, by axis."""
    result = []
    for axis, (window, size) in enumerate(zip(plan.windows, sizes, strict=True), -len(sizes)):
        before, after = plan.widths[axis]
        widened = window.over(size + (before + after), (parts or {}).get(axis))
        result.append(Windows(widened.cropped_to(size, before, after), widened))
    return result
