"""The list of all patterns, by target and operator."""

from collections.abc import Callable, Sequence

from torch_mlir import ir

from .linalg import pool as linalg_pool
from .linalg import pow as linalg_pow
from .meaning.schemas import SCHEMAS
from .node import Node
from .options import Options

Emitter = Callable[[Node, Options], Sequence[ir.Value]]


def _by_operator(pow: Emitter, pool: Emitter) -> dict[str, Emitter]:
    return {operator: pow if operator == "Pow" else pool for operator in SCHEMAS}


EMITTERS: dict[str, dict[str, Emitter]] = {
    "linalg": _by_operator(linalg_pow.lower_pow, linalg_pool.lower_pool),
    "iree-cpu": _by_operator(linalg_pow.lower_pow, linalg_pool.lower_pool),
}
