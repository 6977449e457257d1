"""Arithmetic on constants is folded to what MLIR's own folders give."""

import itertools
import math
import operator

import pytest
from torch_mlir import ir
from torch_mlir.passmanager import PassManager

from onnx_lower import Element, Expr, select
from onnx_lower_patterns.ir.bindings import load_torch_dialects
from onnx_lower_patterns.targets.builtin.expr import constant

FLOATS = (0.0, -0.0, 0.1, -2.9, 3, 1e-40, 65520, 3e38, math.inf, -math.inf, math.nan)
INTEGERS = (0, 1, -1, 7, -128, 200, 2**31, 2**53 + 2**29 + 1, -(2**63))
ON_ALL = "add sub mul eq ne lt le gt ge"
ELEMENTS = [each for each in Element if each is not Element.INDEX]


def formulas(element):
    names = f"{ON_ALL} truediv" if element.is_float else f"{ON_ALL} and_ or_ xor"
    yield from (getattr(operator, name) for name in names.split())
    yield from (Expr.maximum, Expr.minimum, lambda a, b: select(a < b, a, b))
    if not element.is_float and element is not Element.BOOL:
        yield from (lambda a, b: a << (b & 7), lambda a, b: a >> (b & 7))
        yield lambda a, b: (a & 127) // (b & 127 | 1)


def unary_results(x):
    yield from (-x, x.abs())
    for element in ELEMENTS:
        if element.is_float or not x.element.is_float:
            yield x.to(element)
        elif element is not Element.BOOL:  # It must fit.
            yield select((x >= 0) & (x < 100), x, 0).to(element)
        if element.bits == x.element.bits and element.is_float != x.element.is_float:
            yield x.bitcast(element)


def build(element, make):
    """The results of all formulas, and the constants that MLIR folds them to."""
    module, numbers = ir.Module.create(), FLOATS if element.is_float else INTEGERS
    with ir.InsertionPoint(module.body):
        values = [make(constant(number, element)) for number in numbers]
        results = [y for x in values for y in unary_results(x)]
        results += [
            f(*pair) for f in formulas(element) for pair in itertools.product(values, values)
        ]
        ir.Operation.create("test.use", operands=[each.value for each in results])
    PassManager.parse("builtin.module(canonicalize)").run(module.operation)
    user = module.body.operations[len(module.body.operations) - 1]
    return results, [str(each.owner.attributes.get("value")) for each in user.operands]


@pytest.mark.parametrize("name", ["f16", "bf16", "f32", "f64", "si8", "ui8", "si64", "ui64", "i1"])
def test_folding_agrees_with_mlir(name):
    with ir.Context() as context, ir.Location.unknown():
        load_torch_dialects(context)
        context.allow_unregistered_dialects = True
        results, ours = build(Element(name), lambda x: x)
        _, theirs = build(Element(name), lambda x: Expr(x.value, x.element))
    # MLIR leaves a truncation that rounds.
    pairs = [pair for pair in zip(ours, theirs, strict=True) if pair[1] != "None"]
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
    assert len(pairs) > 0.95 * len(results)
    assert sum(each.known is not None for each in results) > 0.8 * len(results)
