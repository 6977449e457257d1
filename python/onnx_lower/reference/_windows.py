"""Which input elements each window of a pool covers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

PADDING = -1
"""The position of a tap that lies outside the input."""


@dataclass(frozen=True)
class Axis:
    """A pool's attributes along one spatial axis."""

    number: int
    kernel: int
    stride: int
    dilation: int
    pads: tuple[int, int]
    auto_pad: str
    ceil_mode: bool

    @property
    def extent(self) -> int:
        return (self.kernel - 1) * self.dilation + 1


@dataclass(frozen=True)
class Windows:
    """The taps of every window over one plane. Both axes of the tables are in row-major order."""

    shape: tuple[int, ...]
    positions: NDArray[np.int64]
    """[window, tap]: the flat position in the plane, or `PADDING`."""
    within_pads: NDArray[np.bool_]
    """[window, tap]: false only for the overhang that `ceil_mode` adds."""


def window_axes(attributes: Mapping[str, Any], rank: int) -> list[Axis]:
    if rank < 1:
        raise ValueError("a pool's input needs a batch, a channel and a spatial axis")
    if "kernel_shape" not in attributes:
        raise ValueError("kernel_shape is missing")

    def integers(name: str, length: int, least: int) -> list[int]:
        values = list(attributes.get(name, [least] * length))
        if len(values) != length or min(values) < least:
            raise ValueError(f"{name} is {values}, but needs {length} values of {least} or more")
        return values

    kernel = integers("kernel_shape", rank, 1)
    strides = integers("strides", rank, 1)
    dilations = integers("dilations", rank, 1)
    pads = integers("pads", 2 * rank, 0)
    auto_pad = attributes.get("auto_pad", "NOTSET")
    if auto_pad not in ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"):
        raise ValueError(f"auto_pad {auto_pad!r} is unknown")
    if auto_pad != "NOTSET" and any(pads):
        raise ValueError(f"pads is {pads}, which can't be combined with auto_pad {auto_pad}")
    ceil = bool(attributes.get("ceil_mode", 0))
    return [
        Axis(2 + i, kernel[i], strides[i], dilations[i], (pads[i], pads[rank + i]), auto_pad, ceil)
        for i in range(rank)
    ]


def output_size(axis: Axis, size: int) -> int:
    low, high = axis.pads
    slack = size + low + high - axis.extent
    if axis.auto_pad.startswith("SAME"):
        count = -(-size // axis.stride)
    elif axis.ceil_mode:
        count = -(-slack // axis.stride) + 1
        if (count - 1) * axis.stride >= size + low:
            count -= 1
    else:
        count = slack // axis.stride + 1
    if count < 1:
        raise ValueError(
            f"no window of extent {axis.extent} fits axis {axis.number}, "
            f"of size {size} and pads {low} and {high}"
        )
    return count


def _pads(axis: Axis, size: int) -> tuple[int, int]:
    if not axis.auto_pad.startswith("SAME"):
        return axis.pads
    total = max(0, (output_size(axis, size) - 1) * axis.stride + axis.extent - size)
    less, more = total // 2, total - total // 2
    return (less, more) if axis.auto_pad == "SAME_UPPER" else (more, less)


def list_windows(axes: Sequence[Axis], sizes: Sequence[int]) -> Windows:
    rank = len(axes)
    shape = tuple(output_size(axis, size) for axis, size in zip(axes, sizes, strict=True))
    grid = np.indices((*shape, *(axis.kernel for axis in axes)), sparse=True)
    positions, inside, within_pads = np.array(0), np.array(True), np.array(True)
    for axis, size, window, tap in zip(axes, sizes, grid[:rank], grid[rank:], strict=True):
        low, high = _pads(axis, size)
        coordinate = window * axis.stride + tap * axis.dilation - low
        positions = positions * size + coordinate
        inside = inside & (coordinate >= 0) & (coordinate < size)
        within_pads = within_pads & (coordinate < size + high)
    table = (np.prod(shape), -1)
    return Windows(
        shape, np.where(inside, positions, PADDING).reshape(table), within_pads.reshape(table)
    )
