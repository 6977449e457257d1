"""The same tensor, in a form that IREE fuses nothing through."""

from dataclasses import replace

from ..ir.bindings import create, ir
from ..ir.types import Element
from ..numerics.value import select
from ..plans.terms import Read
from ..targets.builtin.bridge import from_torch
from ..targets.builtin.expr import as_expr
from ..targets.builtin.tensors import Tensor, expand, flatten, tensor_type
from ..targets.torch.bridge import as_stored
from ..targets.torch.shaping import take, unsqueeze_end
from ..targets.torch.tensor import arange


def fenced(x: Tensor) -> Tensor:
    """A `tensor.reshape` from another rank, which moves nothing and doesn't fold."""
    if not x.sizes:
        return x
    flat = flatten(x)
    source = expand(flat, [[0, 1]], [1, *flat.sizes]) if len(x.sizes) == 1 else flat
    sizes = [as_expr(size).value for size in x.sizes]
    shape = create("tensor.from_elements", tensor_type([len(sizes)], Element.INDEX), *sizes)
    return replace(x, value=create("tensor.reshape", x.value.type, source.value, shape))


def builtin_fence(read: Read) -> ir.Value:
    return create("torch_c.from_builtin_tensor", read.value.type, fenced(from_torch(read)).value)


def torch_fence(read: Read, may_be_filled: bool) -> ir.Value:
    """A gather. Along a unit axis it would fold away, and backends prefer a static one."""
    x = as_stored(read)
    longest = max(range(len(x.shape)), key=lambda axis: (x.shape[axis] != 1, x.shape[axis] or 0))
    places = arange(x.size(longest))
    if may_be_filled:  # A gather of a fill is a fill. IREE doesn't see that this never holds.
        return select(unsqueeze_end(places * 2 == 1, len(x.shape) - 1 - longest), 0, x).value
    return take(x, longest, places).value
