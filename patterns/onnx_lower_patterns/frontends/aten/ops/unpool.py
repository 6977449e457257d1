"""max_unpool: each value goes to its index within its plane, and all else is 0."""

from ....ir.node import Declined
from ....ir.types import Element
from ....plans.backward import scatter
from ....plans.plans import Plan
from ..arguments import Arguments, Op
from ..windows import planes, windows_between


def _read(args: Arguments) -> Plan:
    values, indices = planes(args, "self"), args.tensor("indices", [Element.INT64])
    sizes, rank = args.sizes("output_size"), args.rank
    if len(sizes) == len(values.shape):  # As `torch.nn.MaxUnpool2d` takes it.
        sizes = sizes[-rank:]
    if len(sizes) != rank:
        raise Declined(f"output_size has {len(sizes)} elements, but must have {rank}")
    known = [size if isinstance(size, int) else None for size in sizes]
    if any(size is not None and size < 0 for size in known):
        raise Declined(f"output_size = {known}: no size may be negative")
    # The op doesn't say where its windows lay, so take them to share the output evenly.
    windows = windows_between(values, known, rank)
    return scatter(values, indices, windows, [*[None] * (len(windows) - rank), *sizes], rank)


OPS = [
    Op("max_unpool2d", "self indices output_size", _read, 2),
    Op("max_unpool3d", "self indices output_size stride padding", _read, 3),
]
