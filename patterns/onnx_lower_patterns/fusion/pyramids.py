"""Of several maxima over one tensor, a wider one reads the result of a narrower one.

    max 13 wide of x  =  max 5 wide of (max 9 wide of x)

That holds at the border too: where a window of the narrower lies in the padding, it has no element
that the window at the input's end lacks.
"""

from dataclasses import replace

from ..ir.types import TensorType
from ..plans.plans import Plan
from ..plans.reduce import Reduce
from ..plans.terms import Read
from ..window.geometry import Window
from ..window.reducers import Max
from ..window.size import static_or


def pyramid_base(plan: Plan) -> Read | None:
    """The tensor of which it takes maxima that keep the size, if it does."""
    pool = plan.pool
    if pool is None or type(pool.reducer) is not Max or pool.margin:
        return None
    is_dense = all(w.keeps_size and w.dilation == 1 for w in pool.windows)
    return pool.body if is_dense and isinstance(pool.body, Read) and not pool.body.splits else None


def on_top_of(plan: Plan, narrower: Plan) -> Plan | None:
    """The plan that starts from the other's result, if it can. Both have one `pyramid_base`."""
    pool, part = plan.pool, narrower.pool
    assert isinstance(pool, Reduce) and isinstance(part, Reduce)
    output = next((each for each in narrower.outputs if each.term is part), None)
    if output is None or output.splits or pool.input_shape != part.input_shape:
        return None
    held = narrower.output_type(output)
    pairs = zip(map(_reach, pool.windows), map(_reach, part.windows), strict=True)
    rest = [(before - done[0], after - done[1]) for (before, after), done in pairs]
    if min(map(min, rest)) < 0 or TensorType.of(output.value.type) != held:
        return None
    read = Read.of(output.value, held, output.axes)
    windows = tuple(Window(a + b + 1, pad_begin=a, pad_end=b) for a, b in rest)
    is_in_same_order = isinstance(pool.body, Read) and read.axes == pool.body.axes
    is_smaller = any(map(any, rest)) and windows != pool.windows
    if not is_in_same_order or not is_smaller:
        return None
    return plan.replacing(pool, replace(pool, body=read, windows=windows))


def _reach(window: Window) -> tuple[int, int]:
    """How far a window that keeps the size goes to each side of its own element."""
    before = static_or(window.over(window.extent).pad_begin, 0)
    return before, window.extent - 1 - before
