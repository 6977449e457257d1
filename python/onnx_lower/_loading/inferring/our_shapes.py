"""The result types of our operators, from the geometry that the patterns use.

ONNX's own rule keeps a `ceil_mode` window that starts in the padding below opset 22, and
onnx-shape-inference gives a quantized pool the shape of its input.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import onnx

from onnx_lower._loading.inferring.facts import Fact, Size, Sizes, broadcast
from onnx_lower_patterns.window.geometry import Window

_AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")

Attributes = Mapping[str, Any]


def infer(node: onnx.NodeProto, operands: Sequence[Fact], opset: int) -> list[Fact]:
    """An invalid node gets no sizes here, and is diagnosed where it is lowered."""
    first = operands[0] if operands else Fact()
    try:
        sizes = result_sizes(node, operands, opset)
    except ValueError:
        sizes = None if first.rank is None or node.op_type == "Pow" else ("",) * first.rank
    results = [Fact.tensor(first.element, sizes), Fact.tensor(onnx.TensorProto.INT64, sizes)]
    return [results[index] if index < 2 else Fact() for index in range(len(node.output))]


def result_sizes(node: onnx.NodeProto, operands: Sequence[Fact], opset: int) -> Sizes | None:
    """The shape of the node's outputs, if a rank is known. Raises `ValueError` if it has none."""
    if len(operands) < (2 if node.op_type == "Pow" else 1):
        raise ValueError(f"has {len(operands)} inputs")
    source = operands[0].sizes
    if source is None or node.op_type == "LRN" or (node.op_type == "Pow" and opset < 7):
        return source
    if node.op_type == "Pow":
        return None if operands[1].sizes is None else broadcast(source, operands[1].sizes)
    if len(source) < 3:
        raise ValueError("the input needs a batch, a channel and a spatial axis")
    attributes = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    if node.op_type == "MaxUnpool" and len(node.input) > 2 and node.input[2]:
        return _given_shape(operands[2], len(source))
    if node.op_type.startswith("QLinear") and attributes.get("channels_last"):
        return (source[0], *_spatial_sizes(node.op_type, attributes, source[1:-1]), source[-1])
    return (*source[:2], *_spatial_sizes(node.op_type, attributes, source[2:]))


def _given_shape(shape: Fact, rank: int) -> Sizes:
    sizes = shape.integers or ("",) * rank
    if len(sizes) != rank or any(isinstance(size, int) and size < 0 for size in sizes):
        raise ValueError(f"output_shape is no shape of rank {rank}")
    return sizes


def _spatial_sizes(operator: str, attributes: Attributes, sizes: Sizes) -> Sizes:
    if "Global" in operator:
        return (1,) * len(sizes)
    size_of = _unpooled if operator == "MaxUnpool" else _pooled
    results = tuple(map(size_of, _windows(attributes, len(sizes)), sizes))
    if any(isinstance(size, int) and not 0 <= size < 2**63 for size in results):
        raise ValueError(f"the result would have sizes {list(results)}")
    return results


def _pooled(window: Window, size: Size) -> Size:
    if isinstance(size, str):
        keeps_size = window.stride == 1 and all(window.over(n).outputs == n for n in (1, 2))
        return size if keeps_size else ""
    if (outputs := int(window.over(size).outputs)) < 1:
        raise ValueError(
            f"no window fits: it spans {window.extent}, but the input has size {size} "
            f"with pads {window.pad_begin} and {window.pad_end}"
        )
    return outputs


def _unpooled(window: Window, size: Size) -> Size:
    if isinstance(size, str):
        return ""
    return int((size - 1) * window.stride + window.extent - window.pad_begin - window.pad_end)


def _windows(attributes: Attributes, rank: int) -> list[Window]:
    if "kernel_shape" not in attributes:
        raise ValueError("kernel_shape is missing")
    kernels, strides, dilations = (
        _integers(attributes, name, rank, least=1)
        for name in ("kernel_shape", "strides", "dilations")
    )
    pads = _integers(attributes, "pads", 2 * rank, least=0)
    given = attributes.get("auto_pad", b"NOTSET")
    auto_pad = given.decode(errors="replace") if isinstance(given, bytes) else given
    if auto_pad not in _AUTO_PADS:
        raise ValueError(f"auto_pad is {auto_pad!r}, but must be one of {', '.join(_AUTO_PADS)}")
    if auto_pad != "NOTSET" and any(pads):
        raise ValueError(f"pads is {pads}, but must be zero with auto_pad {auto_pad!r}")
    ceil_mode = bool(attributes.get("ceil_mode"))
    return [
        Window(kernels[i], strides[i], dilations[i], pads[i], pads[rank + i], auto_pad, ceil_mode)
        for i in range(rank)
    ]


def _integers(attributes: Attributes, name: str, length: int, least: int) -> list[int]:
    """A list attribute whose default is its least allowed value."""
    values = attributes.get(name, [least] * length)
    is_list = isinstance(values, list) and len(values) == length
    if not is_list or not all(isinstance(each, int) and each >= least for each in values):
        raise ValueError(f"{name} is {values}, but needs {length} integer(s) of {least} or more")
    return list(values)
