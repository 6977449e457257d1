"""How many tensors and run-time sizes one loop nest takes."""

from ..ir.types import Shape
from .layout import spanned
from .plans import Plan
from .terms import Axes, reads_of

MAX_OPERANDS = 32
"""IREE gives a dispatch 32 bindings and 64 constants. A size or a tensor's offset may take two."""


def operand_count(plan: Plan) -> int:
    """Each tensor, each different dynamic length of those, and each dynamic size of the input."""
    outputs = [output.axes for output in plan.outputs]
    if plan.pool is None:
        tensors = [*(read.axes for read in plan.reads), *outputs]
        space = plan.shape if plan.is_backward else plan.input_shape
        return _with_lengths(tensors, space) + space.count(None)
    taps = [read.axes for read in plan.pool.reads]
    others = [*(read.axes for read in reads_of([*plan.formulas, *plan.pool.nested[1:]])), *outputs]
    sizes = plan.input_shape.count(None)
    return _with_lengths(taps, plan.input_shape) + _with_lengths(others, plan.shape) + sizes


def _with_lengths(tensors: list[Axes], space: Shape) -> int:
    """Tensors that span the same axes of a space have one length."""
    spans = {frozenset(spanned(axes)) for axes in tensors}
    return len(tensors) + sum(any(space[axis] is None for axis in span) for span in spans)
