"""The list of all patterns, by target and operator."""

from collections.abc import Callable, Sequence

from torch_mlir import ir

from .iree_cpu import pool as iree_cpu_pool
from .iree_cpu import pow as iree_cpu_pow
from .linalg import pool as linalg_pool
from .linalg import pow as linalg_pow
from .meaning.schemas import SCHEMAS
from .node import Node
from .options import Options
from .torch import pool as torch_pool
from .torch import pow as torch_pow

Emitter = Callable[[Node, Options], Sequence[ir.Value]]


def _by_operator(pow: Emitter, pool: Emitter) -> dict[str, Emitter]:
    return {operator: pow if operator == "Pow" else pool for operator in SCHEMAS}


EMITTERS: dict[str, dict[str, Emitter]] = {
    "linalg": _by_operator(linalg_pow.lower_pow, linalg_pool.lower_pool),
    "torch": _by_operator(torch_pow.lower_pow, torch_pool.lower_pool),
    "iree-cpu": _by_operator(iree_cpu_pow.lower_pow, iree_cpu_pool.lower_pool),
}

LIMITATIONS = {
    "torch": f"A pool that gathers more than {torch_pool.MAX_TAPS} taps along one axis",
}
"""The valid nodes that a target refuses, for the support table."""
