"""Reads the window attributes that ONNX's pooling operators share."""

import math
from collections.abc import Sequence

from ...ir.node import Declined, Node
from ...ir.types import Element, format_shape
from ...plans.limits import AUTO_PADS, MAX_ELEMENTS, MAX_EXTENT
from ...window.geometry import Window
from .schemas import Schema

WINDOW_ATTRIBUTES = ("auto_pad", "kernel_shape", "pads", "strides")
BFLOAT_FROM_22 = Schema(22, ((Element.BFLOAT16,),))
"""The step that every pool's history ends with."""


def pool_windows(node: Node, channels_last: bool = False) -> tuple[Window, ...]:
    """A window for each axis of input 0. Batch and channels are not pooled.

    An operator whose name holds "Global" has one window over all other axes.
    """
    if "Global" in node.operator:
        spatial = (Window(kernel=None),) * _spatial_rank(node)
    else:
        spatial = window_attributes(node)[2:]
    first, sizes = 1 if channels_last else 2, node.operand_type(0).shape
    for axis, (window, size) in enumerate(zip(spatial, sizes[first:], strict=False), first):
        if window.outputs(size) == 0:
            raise Declined(
                f"no window fits on axis {axis}: kernel_shape {window.kernel} with dilation "
                f"{window.dilation} spans {window.extent}, but the input has size "
                f"{size} with pads {window.pad_begin} and {window.pad_end}"
            )
    return (Window(), *spatial, Window()) if channels_last else (Window(), Window(), *spatial)


def window_attributes(node: Node, kernels: Sequence[int] = ()) -> tuple[Window, ...]:
    """Like `pool_windows`, without asking whether they fit. `kernels` stands for kernel_shape."""
    rank = _spatial_rank(node)
    if len(kernels) != rank:
        if node.attribute("kernel_shape") is None:
            raise Declined("kernel_shape is missing")
        kernels = _read_list(node, "kernel_shape", rank, least=1)
    strides = _read_list(node, "strides", rank, least=1)
    dilations = _read_list(node, "dilations", rank, least=1)
    pads = _read_list(node, "pads", 2 * rank, least=0)
    auto_pad = node.text("auto_pad", "") or "NOTSET"
    if auto_pad not in AUTO_PADS:
        raise Declined(f"auto_pad = {auto_pad!r}: must be one of {', '.join(AUTO_PADS)}")
    if auto_pad != "NOTSET" and any(pads):
        raise Declined(f"pads = {pads}: must be zero with auto_pad = {auto_pad!r}")
    ceil_mode = node.flag("ceil_mode")
    windows = [
        Window(kernels[i], strides[i], dilations[i], pads[i], pads[rank + i], auto_pad, ceil_mode)
        for i in range(rank)
    ]
    if max(window.extent for window in windows) > MAX_EXTENT:
        raise Declined(
            f"kernel_shape = {kernels} with dilations = {dilations}: "
            f"spans more than the limit of {MAX_EXTENT}"
        )
    if math.prod(kernels) > MAX_ELEMENTS:
        raise Declined(f"kernel_shape = {kernels}: past the limit of {MAX_ELEMENTS} taps")
    return (Window(), Window(), *windows)


def _spatial_rank(node: Node) -> int:
    source = node.operand_type(0)
    if source.rank < 3:
        raise Declined(f"the input is {source}, but needs a batch, a channel and a spatial axis")
    return source.rank - 2


def _read_list(node: Node, name: str, length: int, least: int) -> list[int]:
    """A list attribute whose default is its least allowed value."""
    values = node.integers(name, [])
    if not values and name != "kernel_shape":
        return [least] * length
    if len(values) != length:
        shape = format_shape(node.operand_type(0).shape)
        raise Declined(f"{name} = {values}: must have length {length} for an input of {shape}")
    if min(values) < least:
        raise Declined(f"{name} = {values}: each must be at least {least}")
    if max(values) > MAX_EXTENT:
        raise Declined(f"{name} = {values}: past the limit of {MAX_EXTENT}")
    return values
