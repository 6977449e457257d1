"""The form that takes any window: loops in the body of a `linalg.generic`.

for each output:
    for each tap that lies on the input: state = merge(state, lift(x[tap]))
    finish(state)
"""

from collections.abc import Callable, Sequence

from ...ir.types import Element
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import is_at_most
from ..builtin.control import when
from ..builtin.expr import Expr, Index, State
from ..builtin.finishing import identity
from ..builtin.fold import fold_window
from ..builtin.generic import filled, generate, generic, index, loop_dims
from ..builtin.tensors import Tensor, empty, is_empty

_MAX_UNROLLED_TAPS = 32
_MAX_FUSED_ROW = 2048


def looped(
    reducer: Reducer,
    tap: Callable[[Sequence[Index]], State],
    axes: Sequence[Axis[Expr]],
    finish: Callable[[Sequence[Index], State], Expr],
    element: Element,
) -> Tensor:
    """One of the reducer's results, from the state `tap(coordinates)` of each element."""

    def window(at: Sequence[Index]) -> State:
        state = identity(reducer)
        if not is_empty([axis.size for axis in axes]):
            ranges = [axis.taps(window) for axis, window in zip(axes, at, strict=True)]
            unroll = 1 if reducer.is_costly else _MAX_UNROLLED_TAPS
            state = fold_window(axes, at, ranges, tap, state, reducer.merge, unroll)
        return (finish(at, state),)

    sizes = [axis.outputs for axis in axes]
    if is_empty(sizes) or all(is_at_most(size, _MAX_FUSED_ROW) for size in sizes):
        return generate(sizes, element, lambda: window([index(d) for d in range(len(axes))])[0])

    # IREE fuses a parallel op into a reduction that follows, such as a Softmax, and then puts whole
    # rows on the stack. So this one poses as a reduction, of which only the first step counts.
    def step(_: Expr, result: Expr) -> State:
        *at, turn = (index(dim) for dim in range(len(axes) + 1))
        return when(turn == 0, lambda: window(at), lambda: (result,))

    blank, dims = filled(sizes, 0, element), loop_dims(len(axes) + 1)
    return generic(len(dims), [(empty([2], element), dims[-1:])], [(blank, dims[:-1])], step)[0]
