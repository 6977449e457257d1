"""fractional_max_pool: in each plane, a sample for each axis says where the windows start."""

from ....ir.annotations import is_read
from ....ir.node import Declined
from ....ir.types import Element, format_shape
from ....plans.fractional import FractionalPool
from ....plans.plans import Plan, whole_outputs
from ....plans.terms import Number
from ....window.reducers import ArgMax, Max
from ....window.size import Unknown
from ..arguments import Arguments, Op
from ..windows import planes

_SAMPLE_OF_AXIS = {2: (1, 0), 3: (0, 1, 2)}
"""In two dimensions, the first sample is for the columns."""


def _read(args: Arguments) -> Plan:
    x, rank, counts = planes(args, "self"), args.rank, args.sizes("output_size")
    samples = args.tensor("random_samples", [x.element])
    if len(counts) != rank:
        raise Declined(f"output_size has {len(counts)} elements, but must have {rank}")
    if len(samples.shape) != 3:
        raise Declined(f"random_samples is {format_shape(samples.shape)}, but must have rank 3")
    has_indices = is_read(args.node.results[1])
    reducer = (
        ArgMax(x.element, Element.INT64, rank, is_local=True) if has_indices else Max(x.element)
    )
    shape = (*x.shape[:-rank], *(n if isinstance(n, int) else None for n in counts))
    plan = FractionalPool(
        shape=shape,
        outputs=whole_outputs([Number(0, element) for element in reducer.result_types], shape),
        source=x,
        samples=samples,
        numbers=_SAMPLE_OF_AXIS[rank],
        kernel=tuple(args.per_axis("kernel_size", least=1)),
        counts=tuple(counts),
        reducer=reducer,
    )
    _check_static_sizes(plan)
    return plan


def _check_static_sizes(plan: FractionalPool) -> None:
    sizes, samples = (
        [Unknown() if n is None else n for n in read.shape] for read in (plan.source, plan.samples)
    )
    for margin, problem in plan.margins(sizes, samples, plan.window_counts(lambda _: Unknown())):
        if isinstance(margin, int) and margin < 0:
            raise Declined(problem)


OPS = [
    Op(f"fractional_max_pool{rank}d", "self kernel_size output_size random_samples", _read, rank, 2)
    for rank in (2, 3)
]
