"""Ops that copy elements, in the forms in which PyTorch's decompositions of norms have them."""

import numpy as np

from ....ir.constants import constant_values
from ....ir.node import Declined, Node
from ....ir.types import TensorType
from ....plans.plans import Compute, Output, Plan, whole_axes
from ....plans.splits import product
from ....plans.views import expanded
from ..arguments import Arguments, Op
from ..lists import items_of
from ..operands import ANY


def _expand(args: Arguments) -> Plan:
    return expanded(args.node)


def _repeat(args: Arguments) -> Plan:
    """A vector that is repeated is broadcast along a new axis, which the result merges with its."""
    x, counts = args.tensor("self", ANY), args.sizes("repeats")
    if len(x.shape) != 1 or len(counts) != 1:
        raise Declined("it is fused only where it repeats a vector")
    shape = (counts[0] if isinstance(counts[0], int) else None, *x.shape)
    return Compute(shape=shape, outputs=(Output(x, whole_axes(shape), splits=(2,)),))


def takes_all_in_order(node: Node) -> bool:
    """Whether an `index.Tensor` is a reshape, as the one is that `as_strided` is imported as."""
    shape, result = node.operand_type(0).shape, node.result_type(0).shape
    indices = items_of(Arguments(node, "self indices").values["indices"], "indices")
    if not (count := product(shape)) or count != product(result) or len(indices) != len(shape):
        return False
    stride = count
    for index, size in zip(indices, filter(None, shape), strict=True):
        stride //= size
        tensor, values = TensorType.of(index.type), constant_values(index)
        if not tensor or tensor.shape != result or tensor.element.bits < 32 or values is None:
            return False
        if not np.all(values == np.arange(count) // stride % size):
            return False
    return True


OPS = [
    Op("expand", "self size implicit", _expand),
    Op("expand_as", "self other", _expand),
    Op("broadcast_to", "self size", _expand),
    Op("repeat", "self repeats", _repeat),
]
