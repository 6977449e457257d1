"""The operators that replace those of `onnx.reference` in the built-in reference."""

from typing import Any

import numpy as np
from onnx.reference.op_run import OpRun
from onnx.reference.ops import load_op

from onnx_lower import reference
from onnx_lower._compare import Array
from onnx_lower._loading import operators

_CONTRACTIONS = ("Conv", "ConvTranspose", "Einsum", "Gemm", "MatMul")
_MAX_WIDENED_ELEMENTS = 2**24
"""Bounds the memory that float64 copies of a node's inputs take."""


def replacements() -> list[type[OpRun]]:
    runs = dict.fromkeys(operators.OPERATORS, _run_ours) | dict.fromkeys(_CONTRACTIONS, _run_wide)
    # The evaluator finds an operator by the name of its class.
    return [type(name, (OpRun,), {"op_domain": "", "_run": run}) for name, run in runs.items()]


def _run_ours(op: OpRun, *inputs: Array, **attributes: Any) -> tuple[Array, ...]:
    opset = operators.original_opset(op.onnx_node) or op.run_params["opsets"][""]
    return tuple(reference.evaluate(op.onnx_node, inputs, opset))


def _run_wide(op: OpRun, *inputs: Array | None, **attributes: Any) -> tuple[Array, ...]:
    """Sums float32 products in float64.

    BLAS rounds a matrix's rows in ways that vary with their place and with the processor. A Softmax
    of large logits turns that into a different answer.
    """
    node = op.onnx_node
    original = load_op("", node.op_type, op.run_params["opsets"][""])(node, op.run_params)
    given = [x for x in inputs if x is not None]
    if given[0].dtype != np.float32 or sum(x.size for x in given) > _MAX_WIDENED_ELEMENTS:
        return original.run(*inputs)
    results = original.run(*(x if x is None else x.astype(np.float64) for x in inputs))
    return tuple(result.astype(np.float32) for result in results)
