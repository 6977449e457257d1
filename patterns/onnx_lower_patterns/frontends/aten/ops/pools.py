"""Maxima and averages, over sliding or adaptive windows."""

from collections.abc import Sequence
from dataclasses import replace

from ....ir.annotations import is_read
from ....ir.node import Declined
from ....ir.types import Element
from ....plans.plans import Plan, reduce_windows
from ....plans.terms import Read
from ....window.geometry import Window
from ....window.reducer import Reducer
from ....window.reducers import ArgMax, Average, Max, TruncatedAverage, position_type
from ..arguments import FLOATS, NUMBERS, Arguments, Op
from ..native import is_native_pool
from ..windows import adaptive_windows, planes, run_time_parts, sliding_windows

MAX_ARGUMENTS = "kernel_size stride padding dilation ceil_mode"
AVERAGE_ARGUMENTS = "kernel_size stride padding ceil_mode count_include_pad"
AVERAGED = (*FLOATS, Element.INT64)


def average_of(args: Arguments, element: Element) -> Average:
    with_padding = "count_include_pad" in args.values and args.flag("count_include_pad")
    divisor = (
        int(args.constant("divisor_override", "int")) if args.has("divisor_override") else None
    )
    if divisor == 0:
        raise Declined("divisor_override must not be 0")
    return (Average if element.is_float else TruncatedAverage)(element, with_padding, divisor)


def _is_mean(args: Arguments) -> bool:
    """PyTorch takes an adaptive average to one element for a mean, which may have any rank."""
    if args.node.operator not in ("aten.adaptive_avg_pool2d", "aten.adaptive_avg_pool3d"):
        return False
    fits = len(args.tensor("self").shape) >= args.rank
    return fits and args.sizes("output_size") == [1] * args.rank


def _input(args: Arguments) -> tuple[Read, Sequence[Window]]:
    x = args.tensor("self") if _is_mean(args) else planes(args, "self")
    return x, (adaptive_windows if "output_size" in args.values else sliding_windows)(args, x)


def _plan(args: Arguments, x: Read, windows: Sequence[Window], reducer: Reducer) -> Plan:
    plan = reduce_windows(x, windows, reducer, parts=run_time_parts(args, windows))
    return replace(plan, is_native=is_native_pool(args, plan))


def _average(args: Arguments) -> Plan:
    x, windows = _input(args)
    return _plan(args, x, windows, average_of(args, x.element))


def _max(args: Arguments) -> Plan:
    (x, windows), rank = _input(args), args.rank
    if not any(map(is_read, args.node.results[1:])):
        return _plan(args, x, windows, Max(x.element))
    positions = position_type(x.shape[-rank:], windows[-rank:])
    return _plan(args, x, windows, ArgMax(x.element, positions, rank, is_local=True))


def _ops(rank: int) -> list[Op]:
    averaged = f"self {AVERAGE_ARGUMENTS}" + " divisor_override" * (rank > 1)
    adaptive = [f"adaptive_avg_pool{rank}d", *[f"_adaptive_avg_pool{rank}d"] * (rank > 1)]
    return [
        Op(f"max_pool{rank}d", f"self {MAX_ARGUMENTS}", _max, rank, 1, NUMBERS),
        Op(f"max_pool{rank}d_with_indices", f"self {MAX_ARGUMENTS}", _max, rank, 2, NUMBERS),
        Op(f"avg_pool{rank}d", averaged, _average, rank, 1, AVERAGED),
        *(Op(name, "self output_size", _average, rank) for name in adaptive),
        Op(f"adaptive_max_pool{rank}d", "self output_size", _max, rank, 2),
    ]


OPS = [op for rank in (1, 2, 3) for op in _ops(rank)]
