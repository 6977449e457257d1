"""Lane operations, and moves between vectors and memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..ir.bindings import create, create_op, ir
from ..ir.types import Element
from ..targets.builtin.control import all_of, loop, when
from ..targets.builtin.expr import (
    Expr,
    Index,
    State,
    as_expr,
    constant,
    constant_vector,
    splat,
    type_of,
)
from ..targets.builtin.tensors import Tensor
from ..window.size import clamp, is_at_most

Place = tuple[int, int] | None
"""A vector's number and a lane of it."""


def iota(lanes: int, element: Element = Element.INT32) -> Expr:
    return constant_vector(range(lanes), element)


def lanes_between(first: Index, stop: Index, lanes: int) -> Expr | bool:
    """The mask of the lanes in [first, stop)."""
    if isinstance(first, int) and isinstance(stop, int):
        inside = [first <= lane < stop for lane in range(lanes)]
        return all(inside) or constant_vector(inside, Element.BOOL)
    below_stop = iota(lanes) < as_expr(clamp(stop, 0, lanes), Element.INT32)
    if is_at_most(first, 0):
        return below_stop
    return below_stop & (iota(lanes) >= as_expr(clamp(first, 0, lanes), Element.INT32))


def shuffle(a: State, b: State, picks: Sequence[int]) -> State:
    """For each part of a state, the given lanes of a followed by b."""
    mask = ir.DenseI64ArrayAttr.get(list(picks))

    def picked(x: Expr, y: Expr) -> Expr:
        if x is y and x.known is not None:
            return constant(x.known, x.element, len(picks))
        held = type_of(x.element, len(picks))
        return Expr(create("vector.shuffle", held, x.value, y.value, mask=mask), x.element)

    return tuple(picked(x, y) for x, y in zip(a, b, strict=True))


def place_among(starts: Sequence[int], lanes: int, element: int) -> Place:
    """Where an element lies in vectors that follow each other. The last one may go back."""
    number = min(element // lanes, len(starts) - 1)
    return number, element - starts[number]


def gathered(vector: Callable[[int], State], places: Sequence[Place]) -> State:
    """Each lane from its place. Without one, it is any."""
    first, *others = dict.fromkeys(place[0] for place in places if place)
    state = vector(first)
    lanes = state[0].lanes or 0
    picks = [
        place[1] if place and place[0] == first else i % lanes for i, place in enumerate(places)
    ]
    for number in others:
        other = vector(number)
        if state[0].lanes != lanes:
            other = tuple(resized(part, len(places)) for part in other)
        for i, place in enumerate(places):
            if place and place[0] == number:
                picks[i] = (state[0].lanes or 0) + place[1]
        state, picks = shuffle(state, other, picks), list(range(len(places)))
    return state if picks == list(range(state[0].lanes or 0)) else shuffle(state, state, picks)


def joined(states: Sequence[State]) -> State:
    """One wide vector of these, end to end."""
    if len(states) == 1:
        return states[0]
    middle = (len(states) + 1) // 2
    a, b = joined(states[:middle]), joined(states[middle:])
    return shuffle(a, b, range((a[0].lanes or 0) + (b[0].lanes or 0)))


def reduce_lanes(state: State, lanes: int, merge: Callable[[State, State], State]) -> State:
    """Merges the two halves of a vector of states, until no more than `lanes` are left."""
    while state and (half := (state[0].lanes or 0) // 2) >= lanes:
        state = merge(*(shuffle(state, state, range(i, i + half)) for i in (0, half)))
    return state


def transposed(rows: Sequence[Expr]) -> list[Expr]:
    """Of a square of at least 4, in shuffles that are one instruction each on x86."""
    lanes, rows = len(rows), list(rows)

    def mixed(a: Expr, b: Expr, picks: Sequence[int], period: int) -> Expr:
        """`picks` numbers the lanes of a period of `a` and then of `b`."""
        starts = range(0, lanes, period)
        mask = [start + i % period + i // period * lanes for start in starts for i in picks]
        return shuffle((a,), (b,), mask)[0]

    for i in range(0, lanes, 4):
        a, b, c, d = rows[i : i + 4]
        pairs = [(mixed(a, b, p, 4), mixed(c, d, p, 4)) for p in ((0, 4, 1, 5), (2, 6, 3, 7))]
        rows[i : i + 4] = [mixed(*two, p, 4) for two in pairs for p in ((0, 1, 4, 5), (2, 3, 6, 7))]
    for block in (1 << bit for bit in range(2, lanes.bit_length() - 1)):
        low = [*range(block), *range(2 * block, 3 * block)]
        for i in (i for i in range(lanes) if not i & block):
            a, b = rows[i], rows[i + block]
            rows[i], rows[i + block] = (
                mixed(a, b, [pick + skip for pick in low], 2 * block) for skip in (0, block)
            )
    return rows


def resized(x: Expr, lanes: int) -> Expr:
    """The first lanes of x. Any further ones repeat the last."""
    return x if (x.lanes or 1) == lanes else repeated(x, 1, lanes)


def repeated(x: Expr, times: int, lanes: int) -> Expr:
    """Each lane of x so many times in a row. Any further ones repeat the last."""
    return shuffle((x,), (x,), [min(i // times, (x.lanes or 1) - 1) for i in range(lanes)])[0]


def any_lane(mask: Expr) -> Expr:
    if mask.lanes is None:
        return mask
    kind = ir.Attribute.parse("#vector.kind<or>")
    value = create("vector.reduction", Element.BOOL.builtin(), mask.value, kind=kind)
    return Expr(value, Element.BOOL)


def load(source: Tensor, offset: Index, lanes: int) -> Expr:
    """Elements that are known to be in bounds."""
    operands = [[source.value], [as_expr(offset).value], [constant(0, source.element).value], []]
    op = transfer("read", type_of(source.element, lanes), operands, in_bounds=True)
    return Expr(op.result, source.element)


def guarded_load(source: Tensor, offset: Index, lanes: int) -> Expr:
    """Like `load`, at any offset. A lane that is out of bounds reads as 0."""
    (size,) = source.sizes

    def lane_by_lane() -> State:
        """From the last lane on. An insertion at a run-time place would go through memory."""
        count, zero = clamp(size - offset, 0, lanes), constant(0, source.element)

        def push(i: Expr, state: State) -> State:
            at = offset + count - 1 - i
            (x,) = when(at >= 0, lambda: (source[[at]],), lambda: (zero,))
            return shuffle((splat(x, lanes),), state, [0, *range(lanes, 2 * lanes - 1)])

        return loop(0, count, (splat(zero, lanes),), push)

    fits = not is_at_most(size, lanes - 1) and all_of(offset >= 0, offset + lanes <= size)
    return when(fits, lambda: (load(source, offset, lanes),), lane_by_lane)[0]


def transfer(
    verb: str, result: ir.Type, operands: Sequence[Sequence[ir.Value]], in_bounds: bool
) -> ir.Operation:
    return create_op(
        f"vector.transfer_{verb}",
        [result],
        operands,
        permutation_map=ir.AffineMapAttr.get(ir.AffineMap.get_identity(1)),
        in_bounds=ir.ArrayAttr.get([ir.BoolAttr.get(in_bounds)]),
    )
