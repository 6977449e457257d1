"""ONNX's own shape inference and evaluator, on one node at a time."""

import math
from collections.abc import Sequence

import numpy as np
import onnx
from onnx import TensorProto, helper

from onnx_lower._loading.inferring.facts import Fact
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
    _spell_out_defaults(graph.node[0], opset)
    given = {name: fact for name, fact in zip(node.input, operands, strict=True) if name}
    for name, fact in given.items():
        if node.op_type == "Range" and fact.dims == (1,):
            # Runtimes take a vector of one for a scalar.
            data = None if fact.constant is None else fact.constant.reshape(())
            fact = Fact(Fact.tensor(fact.element, ()).type, data)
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
    if any(d.dim_value < 0 for fact in types.values() for d in fact.type.tensor_type.shape.dim):
        raise Objection(f"{node.op_type} node {node.name!r} gives a negative size")
    results = [types.get(name, Fact()) for name in node.output]
    if node.op_type in ARITHMETIC or all(fact.is_static for fact in given.values()):
        return results
    # Some rules, such as Attention's, read a dynamic size as 0.
    return [fact.with_sizes(fact.sizes and tuple(s or "" for s in fact.sizes)) for fact in results]


def _spell_out_defaults(node: onnx.NodeProto, opset: int) -> None:
    """ONNX infers some operators through a function, and doesn't pass it default attributes."""
    if not onnx.defs.has(node.op_type, opset, node.domain):
        return
    schema = onnx.defs.get_schema(node.op_type, opset, node.domain)
    if not schema.has_type_and_shape_inference_function:
        given = {each.name for each in node.attribute}
        defaults = (each.default_value for each in schema.attributes.values())
        node.attribute.extend(each for each in defaults if each.name and each.name not in given)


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
