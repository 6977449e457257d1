"""Lane operations, and moves between vectors and flat tensors."""

from collections.abc import Sequence

from torch_mlir import ir
from torch_mlir.dialects import vector

from ..control import State, loop, when
from ..expr import Expr, as_expr, constant, constant_vector, create, type_of
from ..linalg.tensors import Tensor, empty
from ..meaning.geometry import Size, clamp, is_static
from ..types import Element


def iota(lanes: int, element: Element = Element.INT32) -> Expr:
    return constant_vector(range(lanes), element)


def lanes_between(first: Size, stop: Size, lanes: int) -> Expr:
    """The mask of the lanes in [first, stop)."""
    if is_static(first, stop):
        return constant_vector([first <= lane < stop for lane in range(lanes)], Element.BOOL)
    below_stop = iota(lanes) < as_expr(clamp(stop, 0, lanes), Element.INT32)
    if is_static(first) and first <= 0:
        return below_stop
    return below_stop & (iota(lanes) >= as_expr(clamp(first, 0, lanes), Element.INT32))


def shuffle(a: State, b: State, picks: Sequence[int]) -> State:
    """For each part of a state, the given lanes of a followed by b."""
    mask = ir.DenseI64ArrayAttr.get(list(picks))
    return tuple(
        Expr(
            create("vector.shuffle", type_of(x.element, len(picks)), x.value, y.value, mask=mask),
            x.element,
        )
        for x, y in zip(a, b, strict=True)
    )


def any_lane(mask: Expr) -> Expr:
    kind = ir.Attribute.parse("#vector.kind<or>")
    return Expr(vector.ReductionOp(Element.BOOL.builtin(), kind, mask.value).result, Element.BOOL)


def load(source: Tensor, offset: Size, lanes: int) -> Expr:
    """Elements that are known to be in bounds."""
    op = vector.TransferReadOp(
        type_of(source.element, lanes),
        source.value,
        [as_expr(offset).value],
        ir.AffineMap.get_identity(1),
        constant(0, source.element).value,
        [True],
    )
    return Expr(op.result, source.element)


def guarded_load(source: Tensor, offset: Size, lanes: int) -> Expr:
    """Like `load`, at any offset. A lane that is out of bounds reads as 0."""
    offset, (size,) = as_expr(offset), source.sizes

    def insert(lane: Expr, state: State) -> State:
        dynamic = [ir.ShapedType.get_dynamic_size()]
        op = vector.InsertOp(source[[offset + lane]].value, state[0].value, [lane.value], dynamic)
        return (Expr(op.result, source.element),)

    def lane_by_lane() -> State:
        zeros = (constant(0, source.element, lanes),)
        return loop(clamp(-offset, 0, lanes), clamp(size - offset, 0, lanes), zeros, insert)

    if is_static(size) and size < lanes:
        return lane_by_lane()[0]
    fits = (offset >= 0) & (offset + lanes <= size)
    return when(fits, lambda: (load(source, offset, lanes),), lane_by_lane)[0]


def as_tensor(x: Expr, count: Size) -> Tensor:
    """The first `count` lanes. A run-time count costs a mask."""
    if is_static(count) and count != x.lanes:
        (x,) = shuffle((x,), (x,), range(count))
    blank = empty([count], x.element).value
    op = vector.TransferWriteOp(
        blank.type,
        x.value,
        blank,
        [as_expr(0).value],
        ir.AffineMap.get_identity(1),
        [is_static(count)],
    )
    return Tensor(op.result, x.element, [count])
