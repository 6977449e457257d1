"""The kernels for a `Rowwise`. A row is walked once for each pass, while it is in the cache."""

from ...plans.rows import Rowwise, reducer_of
from ..launcher import Workgroup
from .contiguous import ContiguousRows
from .job import RowJob
from .short import ShortRows
from .strided import StridedRows


def fits_rows(plan: Rowwise) -> bool:
    """A reducer with a power function for every element would make a kernel huge."""
    reducers = filter(None, map(reducer_of, plan.reductions))
    return 0 not in plan.shape and not any(reducer.is_costly for reducer in reducers)


def run_rows(plan: Rowwise, group: Workgroup) -> None:
    job = RowJob(plan, group)
    if ShortRows.fits(job):
        ShortRows(job).run()
    else:
        (ContiguousRows if job.runs[-1].is_reduced else StridedRows)(job).run()
