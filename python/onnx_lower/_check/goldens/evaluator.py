"""The built-in reference: `onnx.reference`, with its gaps closed without the loader's help."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun
from onnx.reference.ops import load_op

from onnx_lower import reference
from onnx_lower._check.compare import Array, is_float
from onnx_lower._check.goldens.old_operators import OLD_OPERATORS, QLINEAR_OPERATORS, run_qlinear
from onnx_lower._loading import operators
from onnx_lower._loading.graphs import all_nodes
from onnx_lower.reference._norms import NORMS
from onnx_lower.reference._schema import OPERATORS, domain_of

_SUMS = {
    *("Conv", "ConvTranspose", "Einsum", "Gemm", "MatMul", "Softmax", "LogSoftmax", "CumSum"),
    *("ReduceSum", "ReduceMean", "ReduceL1", "ReduceL2", "ReduceSumSquare", "ReduceLogSumExp"),
}
_MAX_WIDENED_ELEMENTS = 2**24
"""Bounds the memory that float64 copies of a node's inputs take."""


def evaluate_model(
    model: onnx.ModelProto,
    feeds: Mapping[str, Array],
    names: Sequence[str],
    around: Callable[..., Any] | None = None,
) -> list[Any]:
    """The values called `names`. `model` is changed, and may lack the initializers in `feeds`.

    Each node of the main graph runs through `around(node, run, *operands)`.
    """
    for body in (model.graph.node, *(function.node for function in model.functions)):
        for node in all_nodes(body):
            node.domain = _domain(node.domain)
    replacements = [
        *(_operator(domain_of(name), name, _run_ours) for name in (*OPERATORS, *NORMS)),
        *(_operator("", name, _run_wide) for name in _SUMS),
        *(_operator("", name, _run_standard) for name in OLD_OPERATORS.keys() - _SUMS),
        *(_operator("com.microsoft", name, run_qlinear) for name in QLINEAR_OPERATORS),
    ]
    for domain, name in {(function.domain, function.name) for function in model.functions}:
        run = functools.partialmethod(_run_function, model.functions)
        replacements.append(_operator(domain, name, run))
    return _evaluate(model.graph, model.opset_import, replacements, feeds, names, around)


def _evaluate(
    graph: onnx.GraphProto,
    imports: Iterable[onnx.OperatorSetIdProto],
    replacements: Iterable[type[OpRun]],
    feeds: Mapping[str, Any],
    names: Sequence[str],
    around: Callable[..., Any] | None = None,
) -> list[Any]:
    for node in all_nodes(graph.node):
        _drop_idle_attributes(node)
    opsets = {_domain(entry.domain): entry.version for entry in imports}
    evaluator = ReferenceEvaluator(graph, opsets, new_ops=list(replacements))
    if around:
        for op in evaluator.rt_nodes_:
            op.run = functools.partial(around, op.onnx_node, op.run)
    return list(evaluator.run(list(names), dict(feeds)))


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _drop_idle_attributes(node: onnx.NodeProto) -> None:
    """Runtimes pass over private attributes, and take an empty setting for its default."""
    for attribute in list(node.attribute):
        is_setting = attribute.name in ("auto_pad", "strides", "pads", "dilations")
        is_empty = is_setting and not attribute.s and not attribute.ints
        if is_empty or attribute.name.startswith("__") or attribute.name == "consumed_inputs":
            node.attribute.remove(attribute)


def _operator(domain: str, name: str, run: Callable[..., Any] | Any) -> type[OpRun]:
    # The evaluator finds an operator by the name of its class. With a schema, it would fill in
    # the newest opset's defaults.
    return type(name, (OpRun,), {"op_domain": domain, "op_schema": None, "_run": run})


def _opset(op: OpRun) -> int:
    """A node of a prepared model, which `--locate` cuts up, may have an opset of its own."""
    node = op.onnx_node
    return operators.original_opset(node) or op.run_params["opsets"][node.domain]


def _run_ours(op: OpRun, *inputs: Array, **attributes: Any) -> tuple[Array, ...]:
    node = onnx.NodeProto()
    node.CopyFrom(op.onnx_node)
    while not node.output[-1]:
        node.output.pop()
    return tuple(reference.evaluate(node, inputs, _opset(op)))


def _run_standard(op: OpRun, *inputs: Any, **attributes: Any) -> tuple[Array, ...]:
    node = op.onnx_node
    if (old := OLD_OPERATORS.get(node.op_type)) and _opset(op) < old[0]:
        return old[1](node, inputs, attributes)
    return tuple(load_op("", node.op_type, _opset(op))(node, op.run_params).run(*inputs))


def _run_wide(op: OpRun, *inputs: Any, **attributes: Any) -> tuple[Array, ...]:
    """Sums in wider floats.

    A 16-bit sum stalls. BLAS rounds a matrix's rows in ways that vary with their place and with the
    processor, and a Softmax of large logits turns that into a different answer.
    """
    dtype = inputs[0].dtype
    is_small = sum(map(np.size, inputs)) <= _MAX_WIDENED_ELEMENTS
    wide = np.float64 if is_small or dtype == np.float64 else np.float32
    inputs = tuple(
        x.astype(wide, copy=False) if x is not None and is_float(x.dtype) else x for x in inputs
    )
    return tuple(np.asarray(y, dtype) for y in _run_standard(op, *inputs, **attributes))


def _run_function(
    op: OpRun, functions: Sequence[onnx.FunctionProto], /, *inputs: Any, **attributes: Any
) -> tuple[Any, ...]:
    """The evaluator's own calls lose default attributes, and our replacements."""
    call = op.onnx_node
    [function] = (
        each
        for each in functions
        if (each.domain, each.name, each.overload) == (call.domain, call.op_type, call.overload)
    )
    values = {each.name: each for each in (*function.attribute_proto, *call.attribute)}
    body = onnx.GraphProto(node=function.node)
    for node in all_nodes(body.node):
        for attribute in [each for each in node.attribute if each.ref_attr_name]:
            if attribute.ref_attr_name in values:
                name = attribute.name
                attribute.CopyFrom(values[attribute.ref_attr_name])
                attribute.name = name
            else:
                node.attribute.remove(attribute)
    feeds = dict.fromkeys(function.input) | dict(zip(function.input, inputs, strict=False))
    replacements = op.run_params["new_ops"].values()
    return tuple(_evaluate(body, function.opset_import, replacements, feeds, function.output))
