"""The tensors and windows that every target can walk."""

import math
from collections.abc import Sequence

from ..ir.node import Declined, Unsupported
from ..ir.types import TensorType
from ..window.geometry import Window

MAX_RANK = 16
MAX_ELEMENTS = 2**48
MAX_EXTENT = 2**30
"""The limit on a stride, a pad and a dilated kernel, along one axis."""
AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")


def check_size(what: str, tensor: TensorType) -> None:
    if tensor.rank > MAX_RANK:
        raise Unsupported(f"{what} has rank {tensor.rank}, past the limit of {MAX_RANK}")
    if math.prod(size or 1 for size in tensor.shape) > MAX_ELEMENTS:
        raise Declined(f"{what} is {tensor}, past the limit of {MAX_ELEMENTS} elements")


def check_windows(windows: Sequence[Window], tensor: TensorType) -> None:
    if len(windows) != tensor.rank:
        raise TypeError(f"{tensor} needs a window for each axis, but got {len(windows)}")
    for window in windows:
        steps = (1 if window.kernel is None else window.kernel, window.stride, window.dilation)
        pads = (window.pad_begin, window.pad_end)
        if min(steps) < 1 or min(pads) < 0 or max(window.extent, *steps, *pads) > MAX_EXTENT:
            raise Declined(f"{window}: sizes must be from 1, and pads from 0, to {MAX_EXTENT}")
        if window.auto_pad not in AUTO_PADS or (window.auto_pad != "NOTSET" and any(pads)):
            raise Declined(f"{window}: auto_pad must be one of {AUTO_PADS}, and excludes pads")
        if window.kernel is None and window != Window(kernel=None, parts=window.parts):
            raise TypeError(f"{window}: a window over a whole axis has no other settings")
        if window.kernel is not None and window.parts != 1:
            raise TypeError(f"{window}: parts needs kernel=None")
        if not 0 <= (window.parts or 0) <= MAX_EXTENT:
            raise Declined(f"{window}: parts must be from 0 to {MAX_EXTENT}")
