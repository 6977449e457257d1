"""ONNX's own shape inference and evaluator, on one node at a time."""

import math
from collections.abc import Sequence

import numpy as np
import onnx
from onnx import TensorProto, helper

from onnx_lower._loading.facts import Fact
from onnx_lower._loading.weights import SMALL_ELEMENTS

ARITHMETIC = frozenset(
    [
        *("Shape", "Size", "Constant", "ConstantOfShape", "Range", "Identity", "Cast", "CastLike"),
        *("Concat", "Expand", "Gather", "Reshape", "Slice", "Split", "Squeeze", "Tile"),
        *("Transpose", "Unsqueeze", "Abs", "Add", "Ceil", "Div", "Floor", "Max", "Min", "Mod"),
        *("Mul", "Neg", "ReduceProd", "Sub", "And", "Equal", "Greater", "GreaterOrEqual", "Less"),
        *("LessOrEqual", "Not", "Or", "Where"),
    ]
)
"""The operators that exporters compute shapes, pads and conditions with."""
_EXACT_TYPES = (
    TensorProto.BOOL,
    TensorProto.INT32,
    TensorProto.INT64,
    TensorProto.FLOAT,
    TensorProto.DOUBLE,
)


class Objection(Exception):
    """ONNX's inference rejects a node's operands or attributes."""


def infer(node: onnx.NodeProto, operands: Sequence[Fact], opset: int) -> list[Fact]:
    graph = onnx.GraphProto(node=[node])
    given = {name: fact for name, fact in zip(node.input, operands, strict=True) if name}
    for name, fact in given.items():
        if fact.constant is not None:
            graph.initializer.append(onnx.numpy_helper.from_array(fact.constant, name))
        elif fact.is_typed:
            graph.input.add(name=name, type=fact.type)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid(node.domain, opset)])
    strict = all(fact.is_typed for fact in given.values())
    try:
        model = onnx.shape_inference.infer_shapes(model, check_type=strict, strict_mode=strict)
    except (
        onnx.shape_inference.InferenceError,
        onnx.checker.ValidationError,
        ValueError,
        IndexError,
        RuntimeError,
    ) as error:
        raise Objection(str(error).strip().splitlines()[0]) from error
    types = {value.name: Fact(value.type) for value in model.graph.value_info}
    return [types.get(name, Fact()) for name in node.output]


def evaluate(
    node: onnx.NodeProto, operands: Sequence[Fact], results: Sequence[Fact], opset: int
) -> Sequence[Fact]:
    """`results` with their data, if the node is arithmetic on small constants."""
    given = {name: fact for name, fact in zip(node.input, operands, strict=True) if name}
    if (
        node.domain
        or node.op_type not in ARITHMETIC
        or any(fact.constant is None for fact in given.values())
        or not all(map(_is_small_and_exact, (*given.values(), *results)))
    ):
        return results
    # Importing it takes longer than loading most models.
    from onnx.reference import ReferenceEvaluator

    try:
        with np.errstate(all="raise"):
            evaluator = ReferenceEvaluator(node, opsets={"": opset})
            arrays = evaluator.run(None, {name: fact.constant for name, fact in given.items()})
    except (ArithmeticError, LookupError, RuntimeError, TypeError, ValueError):
        return results  # Such as a division by zero, which is left to run time.
    return [
        Fact(fact.type, array) if (array.dtype, array.shape) == (fact.dtype, fact.dims) else fact
        for fact, array in zip(results, map(np.asarray, arrays), strict=True)
    ]


def _is_small_and_exact(fact: Fact) -> bool:
    elements = math.prod(size or 1 for size in fact.dims or ())
    return fact.element in _EXACT_TYPES and fact.is_static and elements <= SMALL_ELEMENTS
