"""Reduce what fails to something small that fails too: a node, a graph, or a part of a model."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")

MOST_TRIES = 40
"""Each is a compile. Drift needs all of a long chain, and proving that takes one for each node."""


def shrink(case: T, smaller: Callable[[T], Iterable[T]], fails: Callable[[T], bool]) -> Iterator[T]:
    """Ever smaller cases that fail. `smaller` gives those one step away, the boldest first."""
    tries, position = MOST_TRIES, 0
    while tries:
        # Going on from the same place spares trying again what just didn't work.
        later = islice(enumerate(smaller(case)), position, None)
        earlier = islice(enumerate(smaller(case)), position)
        for index, candidate in islice(chain(later, earlier), tries):
            tries -= 1
            if fails(candidate):
                case, position = candidate, index
                yield case
                break
        else:
            return
