"""A mistake in an outside pattern is told in its author's terms, and changes nothing."""

import math

import pytest
from graphs import MAX_POOL, RELU, SIN, chain

import onnx_lower
from onnx_lower import Element, kit

PLAIN = [kit.Window()] * 3
INTEGERS = "!torch.vtensor<[1,1,8],si32>"


def reducer(base=kit.Reducer, **members):
    sound = {"identity": (0,), "merge": lambda self, a, b: (a[0] + b[0],)}
    kind = type("Mine", (base,), sound | members)
    return lambda node, x: kit.reduce_windows(x, PLAIN, kind(x.element))


def summed(windows=PLAIN, after=None):
    return lambda node, x: kit.reduce_windows(x, windows, kit.Sum(x.element), after)


def mapped(formula):
    return lambda node, x: kit.map_elements(formula(x))


def check(pattern, error, message, target="linalg", **shape):
    module = chain(RELU, **shape)
    before = str(module)
    patterns = {"Relu": lambda node: pattern(node, kit.read_input(node, 0))}
    with pytest.raises(error, match=message):
        onnx_lower.lower(module, target, patterns=patterns)
    assert str(module) == before


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (lambda node, x: None, "gave a NoneType, but must give a plan"),
        (lambda node, x: x, "but must give a plan"),
        (lambda node, x: [x], "but must give a plan"),
        (lambda node, x: node.operands[0], "or a list with an MLIR value"),
        (mapped(lambda x: 1.0), "map_elements takes a Term"),
        (mapped(lambda x: max(x, 0)), r"use select\(\)"),
        (mapped(lambda x: x + x.to(Element.FLOAT64)), "not defined on float32 and float64"),
        (mapped(lambda x: x & x), "& is not defined on float32"),
        (mapped(lambda x: kit.select(x, x, 0)), r"select\(\) takes a bool"),
        (mapped(lambda x: x.apply("math.absi")), "Relu has a formula that is not valid"),
        (mapped(lambda x: x.apply("math.nothing")), "math.nothing"),
        (lambda node, x: kit.map_elements(x, (1, 1, 4)), "doesn't broadcast"),
        (lambda node, x: kit.map_elements(x, (None, 1, 8)), "no input gives the size"),
        (lambda node, x: kit.read_input(node, 0, [0, 1, 2]), "negative axis"),
        (summed([kit.Window(3)]), "needs a window for each axis, but got 1"),
        (summed([kit.Window(None, stride=2)] * 3), "no other settings"),
        (summed(after=lambda total: (total,)), "`after` must give a Term"),
        (lambda node, x: kit.reduce_windows(x, PLAIN, kit.Sum), "the reducer is <class"),
        (lambda node, x: kit.reduce_windows(x, PLAIN, kit.Sum(Element.INT8)), "are float32"),
        (reducer(kit.Sum), "Mine must subclass Reducer"),
        (reducer(kit.Max), "Mine must subclass Reducer"),
        (lambda node, x: kit.scatter(x, x, PLAIN, None), "indices must be int64"),
        (reducer(identity=0), "Mine.identity must be a tuple"),
        (reducer(identity=(0, 0)), r"Mine.lift gives \(float32\), not \(float32, float32\)"),
        (reducer(merge=lambda self, a, b: a[0] + b[0]), "Mine.merge must give a tuple"),
        (reducer(merge=lambda self, a, b: a + b), r"Mine.merge gives \(float32, float32\)"),
        (reducer(finish=lambda self, state, place: (1,)), "Mine.finish must give a tuple of val"),
    ],
)
def test_a_mistake_is_a_type_error_on_every_target(target, pattern, message):
    check(pattern, TypeError, message, target)


def test_an_identity_must_fit_its_type():
    check(reducer(identity=(math.inf,)), TypeError, "inf, which is no int32", tensor=INTEGERS)


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (mapped(lambda x: x * 0.5), "0.5, which is no int32"),
        (mapped(lambda x: x + 2**31), "2147483648, which is no int32"),
        (mapped(lambda x: x > 0), r"declared as int32\[1,1,8\], but the node computes bool"),
        (lambda node, x: kit.read_input(node, 1), "input 1 is missing"),
        (summed([kit.Window(stride=0)] * 3), "stride=0.*must be from 1"),
        (summed([kit.Window(auto_pad="SAME")] * 3), "auto_pad must be one of"),
    ],
)
def test_what_depends_on_the_node_declines_it(pattern, message):
    check(pattern, onnx_lower.LoweringError, message, tensor=INTEGERS)


@pytest.mark.parametrize(
    ("fusion", "error", "message"),
    [
        (lambda plan, neighbour, graph: plan, TypeError, "what take_in gives"),
        (lambda plan, neighbour, graph: True, TypeError, "what take_in gives"),
        (lambda plan, neighbour, graph: {}["a slip"], KeyError, "a slip"),
    ],
)
def test_a_faulty_fusion_changes_nothing(fusion, error, message):
    module = chain(MAX_POOL, SIN, MAX_POOL)
    before = str(module)
    with pytest.raises(error, match=message):
        onnx_lower.lower(module, fusions=[fusion])
    assert str(module) == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kit.Schema(1, kit.FLOATS), "a tuple of types for each input"),
        (lambda: kit.Schema(1, attributes="alpha"), "a tuple of names"),
        (lambda: kit.Operator("Mine", kit.Schema(1), print), "a tuple of them"),
        (lambda: onnx_lower.lower(chain(RELU), patterns={"Relu": 1}), "must be a function"),
        (lambda: onnx_lower.lower(chain(RELU), fusions=print), "a list of functions"),
        (lambda: onnx_lower.lower("module {}"), "but got a str"),
    ],
)
def test_a_wrong_argument_says_what_is_expected(call, message):
    with pytest.raises(TypeError, match=message):
        call()
