"""Where the result of an op that is no formula gets its sizes from."""

from ....analysis.neighbours import Extent, Extents, SizeRule
from ....ir.node import Declined, Node
from ....plans.reduce import Given
from ..arguments import Arguments, full_name


def _same(node: Node, result: int) -> Extents:
    rank = node.operand_type(0).rank
    if result or node.result_type(0).rank != rank:
        raise Declined("the rank changes")
    return [[Extent(node.operands[0], dim)] for dim in range(rank)]


def _batch(node: Node, result: int) -> Extents:
    return _same(node, result)[:1]


def _all_but_last(node: Node, result: int) -> Extents:
    return _same(node, result)[:-1]


def _rows_of_product(node: Node, result: int) -> Extents:
    return [[Extent(node.operands[1], 0)]] if node.operand_type(1).rank == 2 else ()


def _listed(node: Node, result: int) -> Extents:
    """A view says `x.size(0)` where it keeps the batch."""
    sizes = Arguments(node, "self size").sizes("size")
    return [
        [Extent(n.read.value, n.dim)] if isinstance(n, Given) and n.dim is not None else []
        for n in sizes
    ]


_RULES: dict[str, SizeRule] = {
    "_log_softmax _safe_softmax _softmax cumsum log_softmax.int softmax.int": _same,
    "convolution": _batch,
    "bmm linear mm": _all_but_last,
    "addmm": _rows_of_product,
    "_unsafe_view reshape view": _listed,
}
RULES = {full_name(name): rule for names, rule in _RULES.items() for name in names.split()}
