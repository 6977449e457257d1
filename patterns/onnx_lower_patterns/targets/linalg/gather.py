"""Each element looks at the windows that hold it, in a fixed order: no two write to one place."""

from collections.abc import Callable, Sequence

from ...numerics.value import select
from ...plans.plans import Plan
from ...window.geometry import Axis, tap_counts
from ...window.reducer import Place
from ...window.size import is_at_most, is_equal, is_static, minimum, static_or, volume
from ..builtin.backward import checked_axes
from ..builtin.bridge import Inputs
from ..builtin.control import all_of
from ..builtin.expr import Expr, Index, State, constant
from ..builtin.fold import Merge, fold_window
from ..builtin.generic import filled, generate, index, loop_dims
from ..builtin.tensors import Tensor, is_empty

_MAX_UNROLLED = 27


def over_covering_windows(
    axes: Sequence[Axis[Expr]],
    here: Sequence[Index],
    visit: Callable[[Sequence[Index]], State],
    empty: State,
    merge: Merge,
    has_windows: bool,
) -> State:
    """Merges `visit(window)` for the element at `here`.

    A few windows need no loop, if it is known that there is one to read in place of a missing one.
    """
    steps = [axis.transposed() for axis in axes]
    if not has_windows or not is_at_most(volume(step.kernel for step in steps), _MAX_UNROLLED):
        taps = [step.taps(x) for step, x in zip(steps, here, strict=True)]
        return fold_window(steps, here, taps, visit, empty, merge)
    stops = {
        dim: axis.covering(here[dim])[1] for dim, axis in enumerate(axes) if not _is_full(axis)
    }

    def masked(at: Sequence[Index]) -> State:
        held = all_of(*(at[dim] < stop for dim, stop in stops.items()))
        state = visit(
            [minimum(x, axes[d].outputs - 1) if d in stops else x for d, x in enumerate(at)]
        )
        if isinstance(held, bool):
            return state
        return tuple(select(held, *pair) for pair in zip(state, empty, strict=True))

    taps = [(0, step.kernel) for step in steps]
    return fold_window(steps, here, taps, masked, empty, merge, _MAX_UNROLLED)


def _is_full(axis: Axis[Expr]) -> bool:
    """Whether each element is known to lie in exactly one window."""
    tiles = axis.is_regular and is_equal(axis.kernel, axis.stride) and axis.dilation == 1
    return axis.is_unpooled or (tiles and static_or(axis.reach, -1) >= 0)


def emit_spread(plan: Plan, inputs: Inputs) -> list[Tensor]:
    """The plan is an average's gradient."""
    (own,), axes = plan.reductions, checked_axes(plan, inputs)
    values, sizes = inputs[own.reads[0]], [axis.size for axis in axes]
    average = own.reducer.on(own.reducer.compute)
    if is_empty([*values.sizes, *sizes]):
        return [filled(sizes, 0, values.element)]

    def share(value: Expr, window: Callable[[int], Index]) -> State:
        def count(dim: int, axis: Axis[Expr], with_padding: bool) -> Index:
            return axis.count(window(dim), with_padding)

        place = Place[Expr](lambda padded: list(tap_counts(axes, padded, count)), list, list)
        return average.finish((value.to(average.element),), place)

    shares = None
    if average.element is values.element:  # Wider shares would take more room than the values.
        each = [(values, loop_dims(len(axes)))]
        (shares,) = generate(values.sizes, [average.element], lambda x: share(x, index), each)

    def visit(at: Sequence[Index]) -> State:
        return (shares[at],) if shares else share(values[at], at.__getitem__)

    def element() -> list[Expr]:
        zero = (constant(0, average.element),)
        has_windows = all(is_static(axis.outputs) or axis.is_unpooled for axis in axes)
        here = [index(dim) for dim in range(len(axes))]
        total = over_covering_windows(axes, here, visit, zero, average.merge, has_windows)
        return [average.merge(zero, total)[0].to(values.element)]

    return generate(sizes, [values.element], element)
