"""A pool as one writes it: pad, fill, one reduction, and one generic for the rest."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from ...ir.types import Element
from ...plans.keys import on_keys
from ...plans.layout import memory_order
from ...plans.plans import Plan
from ...plans.reduce import Reduce
from ...plans.terms import Axes, Read, Term, is_costly, reads_of
from ...schedules.linalg import is_lifted
from ...schedules.schedule import Reduction
from ...window.geometry import Axis, Window
from ...window.reducer import Reducer
from ...window.reducers import Max
from ...window.size import flat_index
from ..builtin.bridge import Inputs, output_size
from ..builtin.control import all_of
from ..builtin.expr import Expr, Index, State, as_expr
from ..builtin.finishing import WindowSite, finish, masked
from ..builtin.generic import (
    accesses,
    filled,
    generate,
    index,
    rearranged,
    sizes_along,
    without_units,
)
from ..builtin.tensors import Tensor, collapse, empty, is_empty, pad
from .chains import chain
from .elementwise import by_layout, compute
from .looped import looped
from .pooling import layout_for


def emit_pool(plan: Plan, reduction: Reduction, unrolled_taps: int, inputs: Inputs) -> list[Tensor]:
    """The plan has one reduction, its pool."""
    is_looped = reduction is Reduction.LOOPS
    if not is_looped and _lacks_unsigned_op(plan, *plan.reductions):
        plan = _signed(plan, *plan.reductions)
    return _Emitter(plan, is_looped, unrolled_taps, inputs).emit()


def _lacks_unsigned_op(plan: Plan, pool: Reduce) -> bool:
    """Upstream has an unsigned maximum only for channels-last."""
    if type(pool.reducer) is not Max or not pool.element.is_unsigned:
        return False
    axes = [pool.axes[axis] for axis in memory_order(plan)]
    is_windowed = all(window.kernel for window in pool.windows)
    return bool(is_windowed and layout_for("max", axes) and not layout_for("max_unsigned", axes))


def _signed(plan: Plan, pool: Reduce) -> Plan:
    unsigned = pool.element
    signed, top = Element[f"INT{unsigned.bits}"], 1 << unsigned.bits - 1
    return on_keys(plan, pool, lambda x: (x ^ top).to(signed), lambda key: key.to(unsigned) ^ top)


class _Emitter:
    """Tensors, axes and coordinates are in the order in which the input lies in memory."""

    def __init__(self, plan: Plan, is_looped: bool, unrolled_taps: int, inputs: Inputs) -> None:
        (pool,) = plan.reductions
        self.plan, self.pool, self.inputs, self.reducer = plan, pool, inputs, pool.reducer
        self.is_looped, self.unrolled_taps = is_looped, unrolled_taps
        self.order = memory_order(plan)
        self.sizes = inputs.sizes(pool.input_shape, pool.reads)
        given = {axis: output_size(plan, axis, inputs[n.read][()]) for axis, n in pool.given}
        self.windows = pool.over(self.sizes, given)
        self.outputs = [each.stored.outputs for each in self.windows]
        self.axes = [self.windows[axis].stored for axis in self.order]
        self._input_axes = without_units(self.order, self.sizes)
        self.is_lifted = is_lifted(self.reducer)
        self.lifts = self.is_lifted and self.reducer.has_own_lift
        """Mere widening is left to the reduction."""
        is_alone = all(each.widened.stays_inside() for each in self.windows)
        self.pads_margin = is_alone and self.is_lifted and not self.is_looped
        """If the windows have padding too, one pad serves both, and the margin is merged last."""

    def emit(self) -> list[Tensor]:
        plan, reducer, drops = self.plan, self.reducer, list[int]()
        if is_empty(self.outputs):
            return [empty(sizes_along(x.axes, self.outputs), x.term.element) for x in plan.outputs]
        if is_empty(self.sizes):
            parts = zip(reducer.identity, reducer.state_types, strict=True)
            states = [filled([axis.outputs for axis in self.axes], *part) for part in parts]
        elif self.is_looped:
            states, drops = self._looped()
        else:
            drops = [dim for dim, a in enumerate(self.order) if self.pool.windows[a].kernel is None]
            states = self._reduced(drops)
        kept = [axis for dim, axis in enumerate(self.order) if dim not in drops]
        own = without_units(kept, self.outputs)
        return by_layout(plan, lambda terms, axes: self._finished(states, own, terms, axes))

    def _looped(self) -> tuple[list[Tensor], list[int]]:
        """The states, and the axes that they lack. Whole axes that are neighbours share a loop."""
        pool, reducer = self.pool, self.reducer
        is_whole = [pool.windows[axis].is_whole and not pool.margin for axis in self.order]
        joined = [dim for dim in range(1, len(is_whole)) if is_whole[dim - 1] and is_whole[dim]]
        is_stored = isinstance(pool.body, Read) and pool.body.axes == self._input_axes
        if not joined or not is_stored or reducer.has_positions:
            return looped(reducer, self._taps(), self.axes, self.unrolled_taps), []
        starts = [dim for dim in range(len(is_whole) + 1) if dim not in joined]
        source = collapse(self.inputs[pool.reads[0]], [range(*x) for x in pairwise(starts)])
        pairs = zip(starts, source.sizes, strict=False)
        axes = [Window(None).over(n) if is_whole[dim] else self.axes[dim] for dim, n in pairs]
        return looped(reducer, lambda at: reducer.lift(source[at], None), axes), joined

    def _reduced(self, drops: Sequence[int]) -> list[Tensor]:
        pool, reducer, source = self.pool, self.reducer, self._source()
        axes = self.axes
        padding: Expr | float = reducer.identity[0] if self.is_lifted else 0
        if pool.margin and self.pads_margin:
            padding = self._lifted(self._at(pool.margin.fill, {}))
        source = pad(source, [axis.padding() for axis in axes], padding)
        is_masked = not reducer.ignores_zeros

        def lift(x: Expr, coordinates: Callable[[], Sequence[Index]]) -> State:
            bordered = [dim for dim, a in enumerate(axes) if is_masked and not a.stays_inside()]
            if not bordered and not reducer.has_positions:
                return reducer.lift(x, None)
            at = [i - axis.pad_begin for i, axis in zip(coordinates(), axes, strict=True)]
            inside = all_of(*((at[dim] >= 0) & (at[dim] < axes[dim].size) for dim in bordered))
            return masked(reducer, inside, reducer.lift(x, self._position(at)))

        return chain(reducer, source, axes, None if self.is_lifted else lift, drops)

    def _lifted(self, x: Expr) -> Expr:
        return self.reducer.lift(x, None)[0] if self.lifts else x

    def _source(self) -> Tensor:
        """What the windows hold, without padding."""
        prologue, axes = self.pool.body, self._input_axes
        if isinstance(prologue, Read) and not self.lifts:
            return rearranged(self.inputs[prologue], prologue.axes, self.sizes, axes)
        element = self.reducer.state_types[0] if self.lifts else prologue.element
        return self._stored_prologue(self._lifted, element)

    def _stored_prologue(self, last_step: Callable[[Expr], Expr], element: Element) -> Tensor:
        prologue, reads, axes = self.pool.body, reads_of([self.pool.body]), self._input_axes

        def body(*loaded: Expr) -> list[Expr]:
            return [last_step(*compute([prologue], list(zip(reads, loaded, strict=True))))]

        inputs = accesses([(self.inputs[read], read.axes) for read in reads], axes)
        return generate(sizes_along(axes, self.sizes), [element], body, inputs)[0]

    def _taps(self) -> Callable[[Sequence[Index]], State]:
        """A long prologue is stored first: windows may overlap, and loops have no vectors."""
        body, stored = self.pool.body, None
        if is_costly([body]):
            stored = self._stored_prologue(lambda x: x, body.element)

        def tap(at: Sequence[Index]) -> State:
            x = stored[at] if stored else self._at(body, dict(zip(self.order, at, strict=True)))
            return self.reducer.lift(x, self._position(at))

        return tap

    def _at(self, term: Term, at: dict[int, Index]) -> Expr:
        """The term at one point of the input, by axis."""
        reads = reads_of([term])
        loaded = [(x, self.inputs[x][[0 if a is None else at[a] for a in x.axes]]) for x in reads]
        return compute([term], loaded)[0]

    def _position(self, at: Sequence[Index]) -> Expr | None:
        if not self.reducer.has_positions:
            return None
        by_axis = sorted(zip(self.order, at, self.axes, strict=True), key=lambda each: each[0])
        pooled = [0 if axis.is_unpooled else x for _, x, axis in by_axis]
        return as_expr(flat_index(pooled, self.sizes), self.reducer.state_types[-1])

    def _finished(
        self, states: Sequence[Tensor], own: Axes, terms: Sequence[Term], axes: Axes
    ) -> list[Tensor]:
        """The outputs that lie along `axes`."""
        pool, reducer = self.pool, self.reducer
        margin = None if self.pads_margin else pool.margin
        is_result = not margin and states[0].element is reducer.result_types[0]
        is_result &= reducer.picks_element or type(reducer).finish is Reducer.finish
        is_ready = [is_result and x is pool for x in terms]
        computed = [term for term, ready in zip(terms, is_ready, strict=True) if not ready]
        reads = reads_of(computed)

        def coordinate(number: int) -> Index:
            axis = number - len(self.order)
            return index(axes.index(axis)) if axis in axes else 0

        def count(number: int, axis: Axis[Expr], with_padding: bool) -> Index:
            return axis.count(coordinate(number), with_padding)

        def origin() -> list[Index]:
            return [
                coordinate(i) if w.stored.is_unpooled else 0 for i, w in enumerate(self.windows)
            ]

        def body(*elements: Expr) -> list[Expr]:
            state, site = (
                elements[: len(states)],
                WindowSite(self.windows, count, origin, self.sizes),
            )
            state = (state[0].to(reducer.state_types[0]), *state[1:]) if margin else state
            fill = self._at(margin.fill, {}) if margin else None
            pooled = finish(pool, reducer, state, site, fill)
            return compute(computed, list(zip(reads, elements[len(states) :], strict=True)), pooled)

        placed = [*((x, own) for x in states), *((self.inputs[x], x.axes) for x in reads)]
        sizes, elements = sizes_along(axes, self.outputs), [term.element for term in computed]
        results = iter(generate(sizes, elements, body, accesses(placed, axes)) if computed else ())
        return [
            rearranged(states[0], own, self.outputs, axes) if ready else next(results)
            for ready in is_ready
        ]
