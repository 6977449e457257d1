"""The kernels for a `Rowwise`. A row is walked once for each pass, while it is in the cache."""

import math

from ....plans.layout import memory_order
from ....plans.rows import Rowwise, reducer_of
from ....plans.terms import is_costly
from ..dispatch import Workgroup
from .contiguous import ContiguousRows
from .job import RowJob
from .strided import StridedRows

_TINY_ROW = 8
_MANY_ROWS = 1024


def fits_rows(plan: Rowwise) -> bool:
    """A reducer with a power function for every element would make a kernel huge."""
    reducers = filter(None, map(reducer_of, plan.reductions))
    return 0 not in plan.shape and not any(reducer.is_costly for reducer in reducers)


def has_tiny_rows(plan: Rowwise) -> bool:
    """Whether a kernel would spend its time between rows. IREE unrolls these."""
    sizes = [(axis, plan.shape[axis]) for axis in memory_order(plan) if plan.shape[axis] != 1]
    length = math.prod(size or _TINY_ROW for axis, size in sizes if axis in plan.along)
    rows = math.prod(size or _MANY_ROWS for axis, size in sizes if axis not in plan.along)
    is_contiguous = bool(sizes) and sizes[-1][0] in plan.along
    return is_contiguous and length < _TINY_ROW and rows >= _MANY_ROWS and not is_costly(plan.after)


def run_rows(plan: Rowwise, group: Workgroup) -> None:
    job = RowJob(plan, group)
    (ContiguousRows if job.runs[-1].is_reduced else StridedRows)(job).run()
