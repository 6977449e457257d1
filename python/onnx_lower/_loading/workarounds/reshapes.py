"""Reshapes of dynamic tensors that torch-mlir gets wrong.

    [n,c,2,3] -> [-1,6]   It takes the result's one dynamic axis for `n`, and loses data.
    [k] -> [-1,m]         It splits one axis into several dynamic ones, and takes -1 for a size.

The first kind gets a Flatten that merges the dynamic axes. The second gets its -1 worked out.
"""

import math

import onnx_ir as ir
from torch_mlir import ir as mlir

from onnx_lower._loading.inferring.facts import Fact, is_size
from onnx_lower._loading.inferring.inference import Inference
from onnx_lower._loading.nodes import Edit, is_onnx
from onnx_lower._loading.workarounds.unit_slices import PINNED_KEY
from onnx_lower_patterns.ir.node import Node
from onnx_lower_patterns.ir.torch_ops import integer, size_of, torch_op

SPLIT_KEY = "onnx_lower.split_ranks"


def prepare(graph: ir.Graph, inferred: Inference) -> None:
    """Rewrite the first kind, and mark the second for `spell_out_sizes`."""
    for node in [node for node in graph.all_nodes() if is_onnx(node, "Reshape")]:
        node.metadata_props.pop(SPLIT_KEY, None)
        source, result = inferred.fact_of(node.inputs[0]), inferred.fact_of(node.outputs[0])
        # A pinned Reshape only turns dynamic sizes into the 1 that they are.
        is_pinned = PINNED_KEY in node.metadata_props
        if is_pinned or not source.dims or not result.dims or 0 in result.dims:
            continue
        before, after = source.dims.count(None), result.dims.count(None)
        splits = after > max(before, 1) and len(result.dims) > len(source.dims)
        if before > 1 >= after and len(result.dims) > 1:
            edit = Edit(node)
            axis = len(source.dims) - source.dims[::-1].index(None)
            flat = edit.add("Flatten", edit.operand(0), axis=axis)
            columns = math.prod(size or 0 for size in source.dims[axis:])
            inferred.facts[flat] = Fact.tensor(source.element, ("", columns))
            edit.set_inputs(flat, edit.constant("shape", [size or -1 for size in result.dims]))
        elif splits and not all(map(is_size, inferred.fact_of(node.inputs[1]).integers or [-1])):
            node.metadata_props[SPLIT_KEY] = f"{len(source.dims)} {len(result.dims)}"


def spell_out_sizes(op: mlir.Operation, source_rank: int, rank: int) -> None:
    """Give an imported Reshape its sizes without a 0 that copies or a -1."""
    source, shape = op.operands
    sizes, product = [], -1
    for axis in range(rank):
        size = integer("item", torch_op("aten.select.int", "vtensor<[],si64>", shape, 0, axis))
        if axis < source_rank and not Node(op).integer("allowzero", 0):
            size = _replace(size, 0, size_of(source, axis))
        sizes.append(size)
        product = integer("mul.int", size, product)
    # The product is positive only if a -1 is among the sizes.
    divisor = torch_op("prim.max.int", "int", product, 1)
    rest = integer("floordiv.int", integer("numel", source), divisor)
    sizes = [_replace(size, -1, rest) for size in sizes]
    op.operands[1] = torch_op("aten.tensor", f"vtensor<[{rank}],si64>", sizes, None, None, False)


def _replace(size: mlir.Value, code: int, meaning: mlir.Value) -> mlir.Value:
    # With `ne`, since torch-mlir may turn `size == 0` into an assertion that it isn't.
    is_code = integer(
        "sub.int", 1, integer("Int.bool", torch_op("aten.ne.int", "bool", size, code))
    )
    return integer("add.int", size, integer("mul.int", is_code, integer("sub.int", meaning, code)))
