"""Loops in the body of a `linalg.generic`, for windows that no reduction suits.

for each output:
    for each tap that lies on the input: state = merge(state, tap)
"""

from collections.abc import Callable, Sequence

from ...window.geometry import Axis
from ...window.reducer import Reducer
from ..builtin.expr import Expr, Index, State
from ..builtin.finishing import identity
from ..builtin.fold import fold_window
from ..builtin.generic import generate, index
from ..builtin.tensors import Tensor


def looped(
    reducer: Reducer,
    tap: Callable[[Sequence[Index]], State],
    axes: Sequence[Axis[Expr]],
    unroll: int = 1,
) -> list[Tensor]:
    """The windows' states, from the state `tap(coordinates)` of each element."""

    def window() -> State:
        at = [index(dim) for dim in range(len(axes))]
        ranges = [axis.taps(window) for axis, window in zip(axes, at, strict=True)]
        return fold_window(axes, at, ranges, tap, identity(reducer), reducer.merge, unroll)

    return generate([axis.outputs for axis in axes], reducer.state_types, window)
