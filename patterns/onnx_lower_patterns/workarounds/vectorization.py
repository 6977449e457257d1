"""Forms that IREE gets right, but computes one element at a time."""

import math

from ..analysis.facts import Facts
from ..analysis.neighbours import Kind
from ..ir.bindings import create_op, ir
from ..numerics.power_methods import Power
from ..plans.plans import Plan
from ..plans.rows import Rows
from ..plans.terms import Call, Term
from ..targets.builtin.tensors import static_part
from ..window.reducer import Merging
from .workaround import Ops

_MIN_ELEMENTS = 2**14
_WIDTH = 2
"""The axis of that name, where the channels come last."""


def scalar_squares(plan: Plan, facts: Facts) -> Plan | None:
    graph = facts.graph
    summed = [
        output.term
        for output in plan.outputs
        for user in graph.users(output.value)
        if user and graph.kind(user) is Kind.REDUCTION and not facts.is_replaced(user)
    ]
    if plan.pool is not None and plan.pool.reducer.merging is Merging.SUM and Rows.of(plan):
        summed.append(plan.pool.body)
    if not (squares := {id(term) for term in summed if _is_square(term)}):
        return None
    return plan.rebuilt(lambda old, x: abs(x) if id(old) in squares else x)


def _is_square(term: Term) -> bool:
    power = term.function if isinstance(term, Call) else None
    return isinstance(power, Power) and power.constant == 2 and power.base.is_float


def odd_width(plan: Plan, ops: Ops) -> bool:
    """With AVX2, IREE halves its tile of 5 or 7 windows to 2, which an odd row has no vectors for.

    This acts only where the input is padded, and so copied anyway: other processors gain nothing.
    """
    pools = [op for op in ops if op.name.startswith("linalg.pooling_")]
    if len(pools) != 1 or "_nhwc_" not in pools[0].name:
        return False
    (pool,), result = pools, pools[0].result.type
    pad = pool.operands[0].owner
    if not result.has_static_shape or pad.name != "tensor.pad":
        return False
    width = result.shape[_WIDTH]
    if math.prod(result.shape) < _MIN_ELEMENTS or width % 2 == 0 or (width % 5 and width % 7):
        return False
    _add_window(pool, pad)
    return True


def _add_window(pool: ir.Operation, pad: ir.Operation) -> None:
    """Pools one more window in each row, and cuts it off."""
    stride, wanted = list(pool.attributes["strides"])[-1], pool.result.type
    high = list(pad.attributes["static_high"])
    high[_WIDTH] += stride
    pad.attributes["static_high"] = static_part(high)
    fill = pool.operands[-1].owner
    _widen(pad.result, stride)
    for tensor in (fill.operands[-1], fill.result, pool.result):
        _widen(tensor, 1)
    with ir.InsertionPoint.after(pool):
        crop = create_op(
            "tensor.extract_slice",
            [wanted],
            [[pool.result], [], [], []],
            static_offsets=static_part([0] * wanted.rank),
            static_sizes=static_part(wanted.shape),
            static_strides=static_part([1] * wanted.rank),
        )
    pool.result.replace_all_uses_except(crop.result, crop)


def _widen(tensor: ir.Value, more: int) -> None:
    shape = [size + more * (dim == _WIDTH) for dim, size in enumerate(tensor.type.shape)]
    tensor.set_type(ir.RankedTensorType.get(shape, tensor.type.element_type))
