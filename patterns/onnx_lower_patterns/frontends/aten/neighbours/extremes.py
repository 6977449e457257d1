"""PyTorch's minima, and the maxima that have indices, as plans over rows."""

from collections.abc import Callable

from ....plans.plans import Plan
from ....plans.rows import map_rows, reduce_row
from ....plans.terms import Term
from ....window.reducers import Max
from ... import formulas
from ..arguments import NUMBERS, Arguments, Op


def _greatest(x: Term) -> Term:
    return reduce_row(x, Max(x.element))


def _extreme(name: str, arguments: str, formula: Callable[[Term], Term]) -> Op:
    """One along a single axis gives indices too, and is fused only if nothing reads those."""

    def read(args: Arguments) -> Plan:
        x = args.tensor("self")
        if has_indices:
            axes = [int(args.constant("dim", "int"))]
        else:
            axes = args.integers("dim") if args.has("dim") else []
        keeps = args.has("keepdim") and args.flag("keepdim")
        return map_rows(formula(x), axes or range(len(x.shape)), keeps)

    has_indices = name.endswith(".dim")
    return Op(name, arguments, read, results=1 + has_indices, elements=NUMBERS)


OPS = [
    _extreme("amin", "self dim keepdim", formulas.least),
    _extreme("min", "self", formulas.least),
    _extreme("min.dim", "self dim keepdim", formulas.least),
    _extreme("max", "self", _greatest),
    _extreme("max.dim", "self dim keepdim", _greatest),
]
