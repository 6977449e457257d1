"""Hold the results of an MLIR function to the tolerances of docs/verdicts.md."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from torch_mlir import ir

import onnx_lower
from onnx_lower._batch import operator_of
from onnx_lower._check.compare import (
    Array,
    Kind,
    Mismatch,
    Tolerance,
    compare,
    is_float,
    limits,
    operator_kind,
    tolerance_for,
)
from onnx_lower.executors._calling import ELEMENTS
from onnx_lower.reference import aten

# These only move or choose elements, or change their sign.
_MOVES = {
    f"aten.{name}"
    for name in (
        *("permute", "transpose.int", "view", "reshape", "unsqueeze", "squeeze.dim", "clone"),
        *("slice.Tensor", "flatten.using_ints", "constant_pad_nd", "relu", "clamp", "abs", "neg"),
    )
}


class _Origin(NamedTuple):
    """What a tensor's own ancestors say about how exact it is."""

    kind: Kind = "exact"
    is_given: bool = True
    terms: int | None = None
    """The input that it is, or whose elements it sums."""
    precision: np.dtype[Any] | None = None


class ModuleJudge:
    def __init__(self, main: ir.Operation) -> None:
        block = main.regions[0].blocks[0]
        origins = {value: _Origin(terms=i) for i, value in enumerate(block.arguments)}
        *ops, returned = (each.operation for each in block.operations)
        for op in ops:
            origins |= dict.fromkeys(
                op.results, _origin(op, [origins[value] for value in op.operands])
            )
        self._origins = [origins.get(value, _Origin("graph")) for value in returned.operands]

    def check(
        self,
        inputs: Sequence[Array],
        results: Sequence[Array],
        goldens: Sequence[Array],
        rtol: float | None = None,
        atol: float | None = None,
    ) -> Mismatch | None:
        """How the first wrong one of `results` differs."""
        for number, (origin, got, golden) in enumerate(
            zip(self._origins, results, goldens, strict=True)
        ):
            terms = [] if origin.terms is None else [inputs[origin.terms]]
            tolerance = tolerance_for(origin.kind, golden, terms, origin.precision)
            tolerance = tolerance if rtol is None else replace(tolerance, rtol=rtol)
            tolerance = tolerance if atol is None else Tolerance(tolerance.rtol, atol)
            if mismatch := compare(got, golden, **vars(tolerance)):
                return Mismatch(mismatch.cause, f"output 'output_{number}': {mismatch}")
        return None


def _origin(op: ir.Operation, operands: Sequence[_Origin]) -> _Origin:
    name = operator_of(op)
    from_given = all(each.is_given for each in operands) and not op.regions
    is_constant = name.startswith(("torch.constant", "torch.vtensor.literal", "torch.prim"))
    if (is_constant and from_given) or name.startswith("aten.size"):
        return _Origin()
    kind = _own_kind(name)
    if not from_given and {kind, *(each.kind for each in operands)} != {"exact"}:
        kind = "graph"
    inherited = [each.precision for each in operands if each.precision]
    elements = [ELEMENTS.get(str(x.type).rstrip(">").rpartition(",")[2]) for x in op.results]
    rounded_to = [*inherited, *(x for x in elements if x and is_float(x) and kind != "exact")]
    precision = max(rounded_to, key=lambda each: float(limits(each).eps), default=None)
    return _Origin(kind, False, operands[0].terms if operands else None, precision)


def _own_kind(name: str) -> Kind:
    if name in aten.OPERATORS:
        if ".pow." in name:
            return "power"
        return "sum" if "avg" in name or "backward" in name else "exact"
    if name in onnx_lower.OPERATORS and not name.startswith("aten."):
        return operator_kind(name)
    return "exact" if name in _MOVES else "graph"
