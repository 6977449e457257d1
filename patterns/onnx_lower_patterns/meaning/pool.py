"""The meaning of the six pooling operators."""

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..node import Declined, Node
from ..types import Element, Shape, TensorType, format_shape
from .geometry import Axis, Size, Window
from .schemas import MAX_ELEMENTS, check_results, check_schema, compatible

MAX_EXTENT = 2**30
"""The limit on a stride, a pad and a dilated kernel, along one axis."""
MAX_P = 2**20
AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")


class Reduction(enum.Enum):
    MAX = "MaxPool"
    AVERAGE = "AveragePool"
    LP = "LpPool"


@dataclass(frozen=True)
class Pool:
    reduction: Reduction
    input: TensorType
    windows: tuple[Window, ...] | None
    """One for each spatial axis, or None for a Global form."""
    count_include_pad: bool
    p: float
    with_indices: bool
    column_major: bool

    def axes(self, spatial_sizes: Sequence[Size]) -> list[Axis]:
        if self.windows is None:
            return [Axis.whole(size) for size in spatial_sizes]
        return [w.over(size) for w, size in zip(self.windows, spatial_sizes, strict=True)]

    @property
    def output_shape(self) -> Shape:
        spatial = self.input.shape[2:]
        if self.windows is None:
            return self.input.shape[:2] + (1,) * len(spatial)
        return self.input.shape[:2] + tuple(
            None if size is None else window.over(size).outputs
            for window, size in zip(self.windows, spatial, strict=True)
        )

    @property
    def results(self) -> list[TensorType]:
        elements = [self.input.element] + [Element.INT64] * self.with_indices
        return [TensorType(self.output_shape, element) for element in elements]


def read_pool(node: Node) -> Pool:
    """Checks a pooling node and says what it computes."""
    schema = check_schema(node)
    source = node.operand_type(0)
    if source.rank < 3:
        raise Declined(f"the input is {source}, but needs a batch, a channel and a spatial axis")
    is_global = node.operator.startswith("Global")
    p = node.real("p", 2.0) if schema.since == 1 else node.integer("p", 2)
    if not 0 < p <= MAX_P:
        raise Declined(f"p = {p}: must be above 0 and at most {MAX_P}")
    pool = Pool(
        Reduction(node.operator.removeprefix("Global")),
        source,
        windows=None if is_global else _read_windows(node, source.rank - 2),
        count_include_pad=node.flag("count_include_pad"),
        p=p,
        # The importer types an output that the model leaves out as none.
        with_indices=any(str(result.type) != "!torch.none" for result in node.op.results[1:]),
        column_major=node.flag("storage_order"),
    )
    _check_windows_fit(pool)
    check_results(node, pool.results, hint=_stale_shape_hint(node, pool))
    return pool


def _read_windows(node: Node, rank: int) -> tuple[Window, ...]:
    if node.attribute("kernel_shape") is None:
        raise Declined("kernel_shape is missing")
    kernels = _read_list(node, "kernel_shape", rank, least=1)
    strides = _read_list(node, "strides", rank, least=1)
    dilations = _read_list(node, "dilations", rank, least=1)
    pads = _read_list(node, "pads", 2 * rank, least=0)
    auto_pad = node.text("auto_pad", "NOTSET")
    if auto_pad not in AUTO_PADS:
        raise Declined(f"auto_pad = {auto_pad!r}: must be one of {', '.join(AUTO_PADS)}")
    if auto_pad != "NOTSET" and any(pads):
        raise Declined(f"pads = {pads}: must be zero with auto_pad = {auto_pad!r}")
    ceil_mode = node.flag("ceil_mode")
    windows = tuple(
        Window(kernels[i], strides[i], dilations[i], pads[i], pads[rank + i], auto_pad, ceil_mode)
        for i in range(rank)
    )
    if max(window.extent for window in windows) > MAX_EXTENT:
        raise Declined(
            f"kernel_shape = {kernels} with dilations = {dilations}: "
            f"spans more than the limit of {MAX_EXTENT}"
        )
    if math.prod(kernels) > MAX_ELEMENTS:
        raise Declined(f"kernel_shape = {kernels}: past the limit of {MAX_ELEMENTS} taps")
    return windows


def _read_list(node: Node, name: str, length: int, least: int) -> list[int]:
    """A list attribute whose default is its least allowed value."""
    values = node.integers(name, [least] * length)
    if len(values) != length:
        shape = format_shape(node.operand_type(0).shape)
        raise Declined(f"{name} = {values}: must have length {length} for an input of {shape}")
    if min(values) < least:
        raise Declined(f"{name} = {values}: each must be at least {least}")
    if max(values) > MAX_EXTENT:
        raise Declined(f"{name} = {values}: past the limit of {MAX_EXTENT}")
    return values


def _check_windows_fit(pool: Pool) -> None:
    for axis, window in enumerate(pool.windows or (), start=2):
        if pool.output_shape[axis] == 0:
            raise Declined(
                f"no window fits on axis {axis}: kernel_shape {window.kernel} with dilation "
                f"{window.dilation} spans {window.extent}, but the input has size "
                f"{pool.input.shape[axis]} with pads {window.pad_begin} and {window.pad_end}"
            )


def _stale_shape_hint(node: Node, pool: Pool) -> str:
    """Names the cause where the declared shape counts a last window that ceil_mode drops."""
    declared = TensorType.of(node.op.results[0].type)
    if not declared or not pool.windows or not pool.windows[0].ceil_mode:
        return ""
    stale = pool.input.shape[:2] + tuple(
        None if size is None else window.candidates(size)
        for window, size in zip(pool.windows, pool.input.shape[2:], strict=True)
    )
    if stale == pool.output_shape or not compatible(
        declared, TensorType(stale, pool.input.element)
    ):
        return ""
    return (
        "; ONNX's shape inference below opset 22 keeps a last ceil_mode window that starts in "
        "the padding, so clear the model's shapes and infer them again at opset 22"
    )
