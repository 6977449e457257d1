"""What our operators compute, in plain NumPy: the source of golden tensors.

It shares no code with the patterns, so that a mistake in one can't hide the same mistake in the
other. docs/operators.md states the rules that it follows.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower.reference import _lrn, _norms, _pools, _pow, _quantized, _unpool
from onnx_lower.reference._schema import check_operands, read_attributes
from onnx_lower.reference._windows import output_size, window_axes

__all__ = ["evaluate", "output_shape"]


def evaluate(
    node: onnx.NodeProto, inputs: Sequence[NDArray[Any] | None], opset: int
) -> list[NDArray[Any]]:
    """Compute one array for each output of `node`. An invalid node raises `ValueError`.

    `None` stands for an optional input that is left out.
    """
    arrays: list[Any] = [None if value is None else np.asarray(value) for value in inputs]
    attributes = read_attributes(node)
    with np.errstate(all="ignore"):
        if node.op_type in _norms.NORMS:
            return _norms.evaluate(node.op_type, arrays, attributes, opset)[: len(node.output)]
        check_operands(node, arrays, opset)
        if node.op_type == "Pow":
            base, exponent = arrays
            if opset < 7:
                exponent = _pow.align_legacy_exponent(base, exponent, attributes)
            return [_pow.power(base, exponent)]
        if node.op_type == "LRN":
            return [_lrn.normalize(arrays[0], attributes)]
        if node.op_type == "MaxUnpool":
            return [_unpool.unpool(*arrays, attributes=attributes)]
        if node.op_type in _quantized.QUANTIZED_POOLS:
            return [_quantized.average(node.op_type, arrays, attributes)]
        return _pools.pool(node.op_type, arrays[0], attributes)[: len(node.output)]


def output_shape(node: onnx.NodeProto, input_shape: Sequence[int | None]) -> tuple[int | None, ...]:
    """The shape of a pool's outputs, which is the same at every opset.

    `None` stands for a size that is known only at run time. Invalid geometry raises `ValueError`.
    """
    if node.op_type not in (*_pools.POOLS, *_quantized.QUANTIZED_POOLS):
        raise ValueError(f"{node.op_type} is not a pool")
    if read_attributes(node).get("channels_last", 0) and len(input_shape) > 2:
        batch, channels, *sizes = _pooled(
            node, [input_shape[0], input_shape[-1], *input_shape[1:-1]]
        )
        return (batch, *sizes, channels)
    return _pooled(node, input_shape)


def _pooled(node: onnx.NodeProto, input_shape: Sequence[int | None]) -> tuple[int | None, ...]:
    if "Global" in node.op_type:
        return (*input_shape[:2], *(1 for _ in input_shape[2:]))
    axes = window_axes(read_attributes(node), len(input_shape) - 2)
    sizes = [
        None if size is None else output_size(axis, size)
        for axis, size in zip(axes, input_shape[2:], strict=True)
    ]
    return (*input_shape[:2], *sizes)
