"""The windows of PyTorch's pools."""

from collections.abc import Sequence

from ...ir.node import Declined
from ...ir.types import format_shape
from ...plans.limits import MAX_EXTENT
from ...plans.reduce import Given
from ...plans.terms import Read
from ...window.geometry import Window
from .arguments import Arguments


def planes(args: Arguments, name: str) -> Read:
    """A tensor with channels and the pooled axes, and perhaps a batch axis."""
    x = args.tensor(name)
    if len(x.shape) - args.rank not in (1, 2):
        ranks = f"{args.rank + 1} or {args.rank + 2}"
        raise Declined(f"{name} is {format_shape(x.shape)}, but must have rank {ranks}")
    return x


def over_planes(x: Read, pooled: Sequence[Window]) -> list[Window]:
    return [*[Window()] * (len(x.shape) - len(pooled)), *pooled]


def sliding_windows(args: Arguments, x: Read) -> list[Window]:
    rank, is_ceil = args.rank, args.flag("ceil_mode")
    pads = args.per_axis("padding", least=0)
    dilations = args.per_axis("dilation", least=1) if "dilation" in args.values else [1] * rank
    given = args.sizes("kernel_size")
    if len(given) == rank and not any(pads) and set(dilations) == {1}:
        is_own = [_is_own_size(size, x, axis) for axis, size in enumerate(given, -rank)]
        if all(is_own) and not all(isinstance(size, int) for size in given):
            return over_planes(x, [Window(kernel=None)] * rank)
    kernels = args.per_axis("kernel_size", least=1)
    strides = args.per_axis("stride", least=1) if args.sizes("stride") else kernels
    if any(pad > kernel // 2 for pad, kernel in zip(pads, kernels, strict=True)):
        raise Declined(f"padding = {pads}: must be at most half of kernel_size = {kernels}")
    settings = zip(kernels, strides, dilations, pads, pads, strict=True)
    windows = [Window(*each, ceil_mode=is_ceil) for each in settings]
    for window, size in zip(windows, x.shape[-rank:], strict=True):
        if window.extent > MAX_EXTENT or window.outputs(size) == 0:
            raise Declined(
                f"kernel_size = {kernels}: with padding {pads} and dilation {dilations}, "
                f"no window fits {format_shape(x.shape)}"
            )
    return over_planes(x, windows)


def adaptive_windows(args: Arguments, x: Read) -> list[Window]:
    sizes, windows = args.sizes("output_size"), []
    if len(sizes) != args.rank:
        raise Declined(f"output_size has {len(sizes)} elements, but must have {args.rank}")
    if 0 in x.shape[-args.rank :]:
        raise Declined(f"self is {format_shape(x.shape)}, but its planes must not be empty")
    for axis, size in enumerate(sizes, -args.rank):
        if _is_own_size(size, x, axis):
            windows.append(Window())
        elif not isinstance(size, int):
            windows.append(Window(kernel=None, parts=None))
        elif not 0 <= size <= MAX_EXTENT:
            raise Declined(f"output_size has {size}, but each must be from 0 to {MAX_EXTENT}")
        else:
            windows.append(Window(kernel=None, parts=size))
    return over_planes(x, windows)


def run_time_parts(args: Arguments, windows: Sequence[Window]) -> tuple[tuple[int, Read], ...]:
    """Each axis whose `output_size` comes at run time, and that element of the list."""
    axes = [axis for axis in range(-args.rank, 0) if windows[axis].parts is None]
    return tuple((axis, args.item("output_size", axis)) for axis in axes)


def windows_between(counts: Read, sizes: Sequence[int | None], rank: int) -> list[Window]:
    """Adaptive windows over `sizes`, one for each element of `counts`."""
    pairs = zip(counts.shape[-rank:], sizes[-rank:], strict=True)
    return over_planes(counts, [Window(kernel=None, parts=m or 1).settled(n) for m, n in pairs])


def _is_own_size(size: int | Given, x: Read, axis: int) -> bool:
    if isinstance(size, int):
        return size == x.shape[axis]
    return bool(size.read.value == x.value) and size.dim == len(x.shape) + axis
