"""Keeps Python's garbage collector from going over a large graph again and again."""

import contextlib
import gc
from collections.abc import Iterator

_ALLOCATIONS_PER_COLLECTION = 200_000


@contextlib.contextmanager
def rarer_collections() -> Iterator[None]:
    """For work that allocates much and keeps it to the end, which costs a quarter more without."""
    first, *others = gc.get_threshold()
    if not 0 < first < _ALLOCATIONS_PER_COLLECTION:
        yield
        return
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, *others)
    try:
        yield
    finally:
        gc.set_threshold(first, *others)
