"""The rows of PyTorch's reductions."""

from collections.abc import Sequence

from ...plans.terms import Read
from .arguments import Arguments


def reduced_axes(args: Arguments, x: Read) -> Sequence[int]:
    """No axes stand for all. A tensor of rank 0 may be reduced along axis 0 or -1."""
    axes = args.integers("dim") if args.has("dim") else []
    return range(len(x.shape)) if not axes or (not x.shape and axes in ([0], [-1])) else axes


def keeps_axes(args: Arguments) -> bool:
    return args.has("keepdim") and args.flag("keepdim")
