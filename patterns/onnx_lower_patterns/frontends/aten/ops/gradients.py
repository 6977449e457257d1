"""The pools' gradients. Of `self`, the pool's input, only the shape counts."""

from dataclasses import replace

from ....ir.node import Declined
from ....ir.types import Element, TensorType
from ....plans.backward import Sizes, scatter, spread
from ....plans.plans import Plan, reduce_windows
from ....plans.reduce import Given
from ....plans.results import compatible
from ....plans.terms import Read
from ....window.geometry import Window
from ....window.reducers import Average
from ..arguments import Arguments, Op
from ..windows import planes, sliding_windows, windows_between
from .pools import AVERAGE_ARGUMENTS, AVERAGED, MAX_ARGUMENTS, average_of


def _inputs(args: Arguments) -> tuple[Read, list[Window], Sizes]:
    values, x = planes(args, "grad_output"), planes(args, "self")
    if "kernel_size" in args.values:
        windows = sliding_windows(args, x)
        shape = tuple(window.outputs(size) for window, size in zip(windows, x.shape, strict=True))
    else:
        windows = windows_between(values, x.shape, args.rank)
        shape = (*x.shape[: -args.rank], *[None] * args.rank)
    given, expected = TensorType(values.shape, values.element), TensorType(shape, x.element)
    if not compatible(given, expected):
        raise Declined(f"grad_output is {given}, but must be {expected}")
    return values, windows, [Given(x, dim) if n is None else n for dim, n in enumerate(x.shape)]


def _of_max(args: Arguments) -> Plan:
    (values, windows, sizes), indices = _inputs(args), args.tensor("indices", [Element.INT64])
    return scatter(values, indices, windows, sizes, args.rank, adds=True)


def _of_average(args: Arguments) -> Plan:
    values, windows, sizes = _inputs(args)
    average = average_of(args, values.element)
    slides = all(window.kernel is not None and window.stride == 1 for window in windows)
    counts_all = average.with_padding or not any(window.pad_begin for window in windows)
    is_static = None not in values.shape and all(isinstance(size, int) for size in sizes)
    if not (slides and is_static and type(average) is Average and (counts_all or average.divisor)):
        return spread(values, windows, sizes, average)
    # At stride 1, and with one divisor for all, the gradient is an average itself.
    pads = [window.extent - 1 - window.pad_begin for window in windows]
    flipped = [replace(w, pad_begin=n, pad_end=n) for w, n in zip(windows, pads, strict=True)]
    return reduce_windows(values, flipped, replace(average, with_padding=True))


def _ops(rank: int) -> list[Op]:
    of_max = f"grad_output self {MAX_ARGUMENTS} indices"
    of_average = f"grad_output self {AVERAGE_ARGUMENTS} divisor_override"
    return [
        Op(f"max_pool{rank}d_with_indices_backward", of_max, _of_max, rank),
        Op(f"avg_pool{rank}d_backward", of_average, _of_average, rank, 1, AVERAGED),
        Op(f"adaptive_max_pool{rank}d_backward", "grad_output self indices", _of_max, rank),
        Op(f"_adaptive_avg_pool{rank}d_backward", "grad_output self", _of_average, rank),
    ]


OPS = [*_ops(2), *_ops(3)]
