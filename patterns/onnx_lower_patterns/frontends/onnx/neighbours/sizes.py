"""Where the result of an operator that is no formula gets its sizes from."""

from __future__ import annotations

import math
from collections.abc import Collection

from ....analysis.neighbours import Extent, Extents, SizeRule
from ....ir.bindings import ir
from ....ir.constants import constant_integers, constant_values
from ....ir.node import Declined, Node
from ..windows import window_attributes


def _kept(node: Node, result: int, but: Collection[int] = ()) -> Extents:
    """Those of input 0, on all other axes."""
    rank = node.operand_type(0).rank
    if node.result_type(result).rank != rank:
        raise Declined("the rank changes")
    changed = {axis % rank for axis in but}
    return [[] if dim in changed else [Extent(node.operands[0], dim)] for dim in range(rank)]


def _first_result(node: Node, result: int) -> Extents:
    return () if result else _kept(node, result)


def _batch(node: Node, result: int) -> Extents:
    return _kept(node, result)[:1]


def _along_axis(node: Node, result: int) -> Extents:
    return _kept(node, result, but=[node.integer("axis", 0)])


def _convolution(node: Node, result: int) -> Extents:
    weights = node.operand_type(3 if node.operator == "QLinearConv" else 1)
    if None in weights.shape[2:]:
        return _batch(node, result)
    windows = window_attributes(node, [n or 0 for n in weights.shape[2:]])
    spatial = [[Extent(node.operands[0], dim, w)] for dim, w in enumerate(windows)][2:]
    return [*_batch(node, result), [], *spatial]


def _matrix_product(node: Node, result: int) -> Extents:
    (a, b), (rank_a, rank_b) = node.operands[:2], (node.operand_type(i).rank for i in (0, 1))
    if min(rank_a, rank_b) < 2:
        return ()
    batches = [
        [
            Extent(value, rank + axis)
            for index, (value, rank) in enumerate([(a, rank_a), (b, rank_b)])
            if rank + axis >= 0 and node.operand_type(index).shape[axis] != 1
        ]
        for axis in range(-max(rank_a, rank_b), -2)
    ]
    rows = Extent(a, rank_a - 2 + node.flag("transA"))
    return [*batches, [rows], [Extent(b, rank_b - 1 - node.flag("transB"))]]


def _reshape(node: Node, result: int) -> Extents:
    return _only_dynamic_size(node, result) or _asked_for(node)


def _asked_for(node: Node) -> Extents:
    """A 0 keeps a size, and a Shape gives those of its tensor."""
    if not node.has_operand(1):
        return ()
    if sizes := constant_integers(node.operands[1]):
        kept = 0 if node.flag("allowzero") else node.operand_type(0).rank
        pairs = enumerate(sizes)
        return [
            [Extent(node.operands[0], dim)] if n == 0 and dim < kept else [] for dim, n in pairs
        ]
    return shape_operand(node)


def shape_operand(node: Node) -> Extents:
    """The sizes in input 1, if it is the whole Shape of a tensor."""
    given = node.operands[1] if node.has_operand(1) else None
    source = Node(given.owner) if isinstance(given, ir.OpResult) else None
    if source is None or source.operator != "Shape" or source.attribute_names:
        return ()
    return [[Extent(source.operands[0], dim)] for dim in range(source.operand_type(0).rank)]


def _expand(node: Node, result: int) -> Extents:
    """It broadcasts both ways."""
    given, own = shape_operand(node), node.operand_type(0).shape
    if len(given) != len(own):
        return ()
    pairs = enumerate(zip(given, own, strict=True))
    return [[*told, *[Extent(node.operands[0], dim)] * (n != 1)] for dim, (told, n) in pairs]


def _only_dynamic_size(node: Node, result: int) -> Extents:
    """It stays what it is, if the static ones hold as many elements as before."""
    old, new = node.operand_type(0).shape, node.result_type(result).shape
    counts = {math.prod(size for size in shape if size is not None) for shape in (old, new)}
    if old.count(None) != 1 or new.count(None) != 1 or len(counts) > 1 or 0 in counts:
        return ()
    return [[Extent(node.operands[0], old.index(None))] if n is None else [] for n in new]


def _slice(node: Node, result: int) -> Extents:
    axes = constant_integers(node.operands[3]) if node.has_operand(3) else None
    return () if axes is None else _kept(node, result, but=axes)


def _resize(node: Node, result: int) -> Extents:
    has_scales = node.has_operand(2) and node.attribute("axes") is None
    scales = constant_values(node.operands[2]) if has_scales else None
    if scales is None or scales.size != node.operand_type(0).rank:
        return ()
    return _kept(node, result, but=[dim for dim, scale in enumerate(scales) if scale != 1])


def _rule(operators: str, rule: SizeRule) -> dict[str, SizeRule]:
    return dict.fromkeys(operators.split(), rule)


RULES = {
    **_rule("CumSum Dropout Hardmax LogSoftmax Softmax Trilu", _first_result),
    **_rule("GroupNormalization InstanceNormalization LayerNormalization", _first_result),
    **_rule("LpNormalization MeanVarianceNormalization RMSNormalization", _first_result),
    **_rule("ConvTranspose DepthToSpace SpaceToDepth", _batch),
    **_rule("Conv ConvInteger QLinearConv", _convolution),
    **_rule("Gemm MatMul MatMulInteger", _matrix_product),
    **_rule("Concat Split", _along_axis),
    **_rule("Flatten Reshape", _reshape),
    "Expand": _expand,
    "Resize": _resize,
    "Slice": _slice,
}
