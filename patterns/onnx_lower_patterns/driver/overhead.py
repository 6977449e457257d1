"""Spares a run the work that Python and the bindings would repeat for each op."""

import contextlib
import gc
from collections.abc import Iterator

from ..ir.bindings import without_op_classes
from ..ir.types import remembering_types
from .setup import Setup

_ALLOCATIONS_PER_COLLECTION = 200_000


@contextlib.contextmanager
def quick_run(setup: Setup) -> Iterator[None]:
    """A caller's pattern may count on an op's class, without an import of its dialect."""
    thresholds = gc.get_threshold()
    # The plans live to the end, and the collector would go over them again and again.
    if 0 < thresholds[0] < _ALLOCATIONS_PER_COLLECTION:
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, *thresholds[1:])
    try:
        with (
            remembering_types(),
            contextlib.nullcontext() if setup.theirs or setup.fusions else without_op_classes(),
        ):
            yield
    finally:
        if thresholds[0] < _ALLOCATIONS_PER_COLLECTION:  # Else another run is to set it back.
            gc.set_threshold(*thresholds)
