"""The forms of a fusion barrier: the same tensor, from an op that IREE fuses nothing through."""

from ..ir.bindings import create, ir
from ..ir.iree_ops import allow_iree_ops
from ..ir.types import Element
from ..numerics.value import select
from ..targets.aten import shaping
from ..targets.aten.tensor import Tensor, arange
from ..targets.builtin.expr import as_expr
from ..targets.builtin.tensors import cast
from .workaround import MakeBarrier


def reshape_barrier(tensor: ir.Value) -> ir.Value:
    """A `tensor.reshape` to the same shape, which moves no data."""
    return _reshaped(tensor, tensor.type)


def cast_barrier(tensor: ir.Value) -> ir.Value:
    """The same reshape to a dynamic type, and a cast back. It is for two cases.

    Upstream folds the static reshape of a constant of one value. And IREE moves whatever op gives a
    scatter's indices into the scatter's dispatch, where it can compile a cast but no barrier.
    """
    own = tensor.type
    shape = [ir.ShapedType.get_dynamic_size()] * own.rank
    return cast(_reshaped(tensor, ir.RankedTensorType.get(shape, own.element_type)), own)


def _reshaped(tensor: ir.Value, result_type: ir.Type) -> ir.Value:
    """It would fold away below rank 2, or if the shape were made of the tensor's own indices."""
    own, source = tensor.type, tensor
    if own.rank < 2:
        shape = [1] * (2 - own.rank) + own.shape
        source = create(
            "tensor.expand_shape",
            ir.RankedTensorType.get(shape, own.element_type),
            tensor,
            *_dynamic_sizes(tensor),
            reassociation=ir.Attribute.parse("[[0, 1]]" if own.rank else "[]"),
            static_output_shape=ir.DenseI64ArrayAttr.get(shape),
        )
    return create("tensor.reshape", result_type, source, _shape_of(tensor))


def iree_barrier(tensor: ir.Value) -> ir.Value:
    """IREE's own, which hides a constant too. It would hide the sizes, so they are tied again."""
    allow_iree_ops(tensor.context)
    sizes = _dynamic_sizes(tensor)
    hidden = create("util.optimization_barrier", tensor.type, tensor)
    return create("flow.tensor.tie_shape", tensor.type, hidden, *sizes) if sizes else hidden


def put_after(tensor: ir.Value, barrier: MakeBarrier = reshape_barrier) -> None:
    """Puts a barrier between a builtin tensor and all that read its elements."""
    uses = [(use.owner.operation, use.operand_number) for use in tensor.uses]
    with ir.InsertionPoint.after(tensor.owner), tensor.location:
        hidden = barrier(tensor)
    for reader, number in uses:
        if reader.name != "tensor.dim":
            reader.operands[number] = hidden


def gather_barrier(x: Tensor) -> Tensor:
    """aten has no op that moves no data and stays, so this one copies."""
    axis = _longest_axis(x)
    return shaping.take(x, axis, arange(x.size(axis)))


def padded_gather_barrier(x: Tensor) -> Tensor:
    """IREE pulls a slice into a gather, and can't compile the two. A pad it writes to memory."""
    last = len(x.shape) - 1
    return shaping.take(shaping.pad_end(x, last, 1, 0), last, arange(x.size(last)))


def select_barrier(x: Tensor) -> Tensor:
    """A gather of a fill is a fill. IREE doesn't see that this condition never holds."""
    axis = _longest_axis(x)
    never = arange(x.size(axis)) * 2 == 1
    return select(shaping.unsqueeze_end(never, len(x.shape) - 1 - axis), 0, x)


def _longest_axis(x: Tensor) -> int:
    """Along an axis of size 1 the barrier would fold away, and backends prefer a static one."""
    return max(range(len(x.shape)), key=lambda axis: (x.shape[axis] != 1, x.shape[axis] or 0))


def _dynamic_sizes(tensor: ir.Value) -> list[ir.Value]:
    dims = [dim for dim in range(tensor.type.rank) if tensor.type.is_dynamic_dim(dim)]
    return [create("tensor.dim", ir.IndexType.get(), tensor, as_expr(dim).value) for dim in dims]


def _shape_of(tensor: ir.Value) -> ir.Value:
    own, i64 = tensor.type, Element.INT64.builtin()
    shape_type = ir.RankedTensorType.get([own.rank], i64)
    if own.has_static_shape:
        sizes = ir.Attribute.parse(f"dense<{own.shape or ''}> : {shape_type}")
        return create("arith.constant", shape_type, value=sizes)
    dynamic = iter(_dynamic_sizes(tensor))
    elements = [
        create("arith.index_cast", i64, next(dynamic))
        if own.is_dynamic_dim(dim)
        else as_expr(size, Element.INT64).value
        for dim, size in enumerate(own.shape)
    ]
    return create("tensor.from_elements", shape_type, *elements)
