"""Spares a run the work that Python and the bindings would repeat for each op."""

import contextlib
from collections.abc import Iterator

from ..collecting import rarer_collections
from ..ir.bindings import without_op_classes
from ..ir.types import remembering_types
from .setup import Setup


@contextlib.contextmanager
def quick_run(setup: Setup) -> Iterator[None]:
    # A caller's code may count on an op's class, without an import of its dialect.
    classes = contextlib.nullcontext() if setup.theirs or setup.fusions else without_op_classes()
    with rarer_collections(), remembering_types(), classes:
        yield
