"""Where the result of an op that is no formula gets its sizes from."""

from ....analysis.neighbours import Extent, Extents, SizeRule
from ....ir.node import Declined, Node
from ....plans.reduce import Given
from ..arguments import Arguments, full_name, multiple_of_size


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


def _as_other(node: Node, result: int) -> Extents:
    return [[Extent(node.operands[1], dim)] for dim in range(node.operand_type(1).rank)]


def _listed(node: Node, result: int) -> Extents:
    """A view says `x.size(0)` where it keeps the batch."""
    sizes = Arguments(node, "self size" + " implicit" * (len(node.operands) > 2)).sizes("size")
    return [_extents(size) for size in sizes]


def _repeated(node: Node, result: int) -> Extents:
    shape, counts = node.operand_type(0).shape, Arguments(node, "self repeats").sizes("repeats")
    if len(shape) != len(counts):
        return ()
    return [_extents(count, n) if n else [] for count, n in zip(counts, shape, strict=True)]


def _extents(size: int | Given, times: int = 1) -> list[Extent]:
    if (multiple := multiple_of_size(size)) is None:
        return []
    given, factor = multiple
    return [Extent(given.read.value, given.dim or 0, times=factor * times)]


_RULES: dict[str, SizeRule] = {
    "_log_softmax _safe_softmax _softmax cumsum flip log_softmax.int softmax.int": _same,
    "convolution": _batch,
    "bmm linear mm": _all_but_last,
    "addmm": _rows_of_product,
    "_unsafe_view broadcast_to expand reshape view": _listed,
    "repeat": _repeated,
    "expand_as": _as_other,
}
RULES = {full_name(name): rule for names, rule in _RULES.items() for name in names.split()}
