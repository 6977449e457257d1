"""A plan may see one axis of a tensor as several of its own, which moves no data.

the tensor   [N, C,      H, W]
the plan     [N, G, C/G, H, W]      splits = (1, 2, 1, 1)
"""

import itertools
import math
from collections.abc import Sequence
from typing import TypeVar

from ..ir.types import Shape

T = TypeVar("T")
Splits = tuple[int, ...]
"""For each axis of a tensor, how many the plan sees in it. Empty if each is one."""


def by_dim(items: Sequence[T], splits: Splits) -> list[tuple[T, ...]]:
    """One item for each axis that the plan sees, grouped by the tensor's own axes."""
    if not splits:
        return [(item,) for item in items]
    rest = iter(items)
    return [tuple(itertools.islice(rest, count)) for count in splits]


def splits_of(groups: Sequence[Sequence[object]]) -> Splits:
    return tuple(map(len, groups)) if any(len(group) > 1 for group in groups) else ()


def product(sizes: Sequence[int | None]) -> int | None:
    return None if None in sizes else math.prod(size or 0 for size in sizes)


def unsplit(shape: Shape, splits: Splits) -> Shape:
    """The tensor's own shape, from the one that the plan sees."""
    return tuple(map(product, by_dim(shape, splits)))


def uneven_split(parts: int) -> str:
    """The message of the run-time check on a dynamic axis that is split."""
    return f"an axis can't be cut into {parts} equal groups"
