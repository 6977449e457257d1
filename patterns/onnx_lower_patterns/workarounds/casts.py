"""torch-mlir converts `aten.to.dtype` to TOSA only if its tensor is static."""

from ..ir.bindings import ir
from ..ir.torch_ops import literal, torch_op
from ..ir.types import Element, TensorType
from ..plans.plans import Plan
from .workaround import Ops

_SIGNED = (Element.INT8, Element.INT16, Element.INT32, Element.INT64)


def dynamic_cast(plan: Plan, ops: Ops) -> bool:
    """Each of torch-mlir's backends casts the operands of arithmetic to the result's type."""
    casts = [op for op in ops if op.name == "torch.aten.to.dtype" and _is_refused(op)]
    for cast in casts:
        result = TensorType.of(cast.result.type)
        assert result
        with ir.InsertionPoint(cast), cast.location:
            # A sum would lose the sign of -0, and for linalg a product can't give a byte.
            name, neutral, *alpha = ("mul", 1) if result.element.is_float else ("add", 0, 1)
            operands = cast.operands[0], literal(neutral, TensorType((1,), result.element))
            same = torch_op(f"aten.{name}.Tensor", cast.result.type, *operands, *alpha)
        cast.result.replace_all_uses_with(same)
        cast.erase()
    return bool(casts)


def _is_refused(cast: ir.Operation) -> bool:
    """Arithmetic would take an unsigned integer for a signed one."""
    ends = [TensorType.of(value.type) for value in (cast.operands[0], cast.result)]
    return all(x and None in x.shape and (x.element.is_float or x.element in _SIGNED) for x in ends)
