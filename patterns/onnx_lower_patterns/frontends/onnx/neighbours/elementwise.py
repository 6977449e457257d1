"""ONNX's elementwise operators as formulas."""

import functools
import inspect
import math
import operator
from collections.abc import Callable

import numpy as np

from ....ir.node import Declined, Node
from ....ir.types import Element
from ....numerics.value import select
from ....plans.broadcast import broadcast_shape
from ....plans.plans import Plan, map_elements
from ....plans.terms import Term, read_input, read_parameter
from ... import formulas

_signature = functools.cache(inspect.signature)


def _pattern(
    formula: Callable[..., Term], kind: str = "numbers", *settings: tuple[str, float]
) -> Callable[[Node], Plan]:
    """`formula` takes the inputs, and then the float attributes that `settings` name."""

    def read(node: Node) -> Plan:
        if "broadcast" in node.attribute_names:
            raise Declined("it broadcasts by the rules of an opset below 7")
        inputs = [read_parameter(node, index) for index in range(len(node.operands))]
        elements = {x.element for x in inputs[kind == "a choice" :]}
        if len(elements) != 1 or not _KINDS[kind](*elements):
            raise Declined(f"it is fused only on {kind} of one type")
        arguments = [
            *(x.to(x.element.widened) for x in inputs),
            *(_setting(node, *s) for s in settings),
        ]
        try:
            _signature(formula).bind(*arguments)
        except TypeError:
            raise Declined(f"it can't have {len(inputs)} inputs") from None
        result = formula(*arguments)
        return _over_inputs(
            node, result if result.element is Element.BOOL else result.to(*elements)
        )

    return read


def _setting(node: Node, name: str, default: float) -> float:
    """A float attribute is a float32, and so is its default. That shows in float64."""
    return node.real(name, float(np.float32(default)))


def _over_inputs(node: Node, term: Term) -> Plan:
    given = [index for index in range(len(node.operands)) if node.has_operand(index)]
    return map_elements(term, broadcast_shape([node.operand_type(i).shape for i in given]))


def _clip(node: Node) -> Plan:
    x = read_parameter(node, 0)

    def bound(index: int, name: str) -> Term | float | None:
        if node.has_operand(index):
            return read_parameter(node, index).to(x.element.widened)
        return None if node.attribute(name) is None else node.real(name, math.nan)

    result = formulas.clamp(x.to(x.element.widened), bound(1, "min"), bound(2, "max"))
    return _over_inputs(node, result.to(x.element))


def _gelu(node: Node) -> Plan:
    return _pattern(lambda x: formulas.gelu(x, node.text("approximate", "none")), "floats")(node)


def _cast(node: Node) -> Plan:
    result = formulas.cast(read_parameter(node, 0), node.result_type(0).element)
    return map_elements(result, node.operand_type(0).shape)


def _batch_normalization(node: Node) -> Plan:
    source = node.operand_type(0)
    if node.opset < 7 or node.flag("training_mode"):
        raise Declined("it may be training")
    if source.rank < 2 or any(node.operand_type(index).rank != 1 for index in range(1, 5)):
        raise Declined("it is fused only with one set of parameters for each channel")
    x = read_input(node, 0).to(source.element.widened)
    scale, bias, mean, variance = (
        read_parameter(node, index, [1 - source.rank]).to(x.element) for index in range(1, 5)
    )
    result = formulas.normalized(x, scale, bias, mean, variance, _setting(node, "epsilon", 1e-5))
    return map_elements(result.to(source.element), source.shape)


def _folded(merge: Callable[[Term, Term], Term]) -> Callable[..., Term]:
    return lambda *inputs: functools.reduce(merge, inputs)


_KINDS: dict[str, Callable[[Element], bool]] = {
    "floats": lambda element: element.is_float,
    "numbers": lambda element: element is not Element.BOOL,
    "bools": lambda element: element is Element.BOOL,
    "a choice": lambda element: True,
}

FORMULAS: dict[str, Callable[[Node], Plan]] = {
    "Abs": _pattern(abs),
    "Add": _pattern(operator.add),
    "And": _pattern(operator.and_, "bools"),
    "BatchNormalization": _batch_normalization,
    "Cast": _cast,
    "Clip": _clip,
    "Div": _pattern(operator.truediv, "floats"),
    "Elu": _pattern(formulas.elu, "floats", ("alpha", 1)),
    "Equal": _pattern(operator.eq),
    "Erf": _pattern(formulas.erf, "floats"),
    "Exp": _pattern(formulas.exp, "floats"),
    "Gelu": _gelu,
    "Greater": _pattern(operator.gt),
    "GreaterOrEqual": _pattern(operator.ge),
    "HardSigmoid": _pattern(formulas.hard_sigmoid, "floats", ("alpha", 0.2), ("beta", 0.5)),
    "HardSwish": _pattern(formulas.hard_swish, "floats"),
    "Identity": _pattern(lambda x: x),
    "LeakyRelu": _pattern(formulas.leaky_relu, "floats", ("alpha", 0.01)),
    "Less": _pattern(operator.lt),
    "LessOrEqual": _pattern(operator.le),
    "Log": _pattern(formulas.log, "floats"),
    "Max": _pattern(_folded(Term.maximum)),
    "Min": _pattern(_folded(Term.minimum)),
    "Mish": _pattern(formulas.mish, "floats"),
    "Mul": _pattern(operator.mul),
    "Neg": _pattern(operator.neg),
    "Not": _pattern(operator.invert, "bools"),
    "Or": _pattern(operator.or_, "bools"),
    "Reciprocal": _pattern(lambda x: 1 / x, "floats"),
    "Relu": _pattern(formulas.relu),
    "Sigmoid": _pattern(formulas.sigmoid, "floats"),
    "Sign": _pattern(lambda x: select(x > 0, 1, select(x < 0, -1, abs(x)))),
    "Softplus": _pattern(formulas.softplus, "floats"),
    "Sqrt": _pattern(Term.sqrt, "floats"),
    "Sub": _pattern(operator.sub),
    "Sum": _pattern(_folded(operator.add)),
    "Tanh": _pattern(formulas.tanh, "floats"),
    "Where": _pattern(select, "a choice"),
}
