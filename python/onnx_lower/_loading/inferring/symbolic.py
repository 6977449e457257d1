"""Sizes that are known only at run time, followed through shape arithmetic.

The rules are onnx-shape-inference's, but only those that hold for every input. Others guess: that
a Slice lies within a dynamic axis, that a dynamic size isn't 1, that two broadcast sizes are equal.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import onnx
import onnx_ir as ir
import onnx_shape_inference as library  # type: ignore[import-untyped]

from onnx_lower._loading.inferring.facts import MAX_FORMULA, Fact, Size, Sizes, broadcast, is_size
from onnx_lower._loading.nodes import attribute, opset_of

_MAX_LENGTH = 64
_INDEX_TYPES = (onnx.TensorProto.INT32, onnx.TensorProto.INT64)
_MOVE_ELEMENTS = ("Cast", "Gather", "Identity", "Reshape", "Slice", "Squeeze", "Unsqueeze")
_COMBINE_ELEMENTS = ("Add", "Sub", "Mul", "Concat")
# Of com.microsoft's other operators, the library is trusted for element types and ranks alone.
_SIZED_CONTRIB = frozenset(
    [
        *("BiasGelu", "FastGelu", "QuickGelu", "QLinearAdd", "QLinearConcat"),
        *("QLinearLeakyRelu", "QLinearMul", "QLinearSigmoid", "QLinearSoftmax", "QLinearWhere"),
    ]
)
_MISSHAPED_CONTRIB = ("QLinearReduceMean",)


class Symbols:
    """Names run-time sizes `s0`, `s1` and so on. The library calls other integers `_d0`, `_d1`."""

    def __init__(self) -> None:
        library.registry.collect()
        self._context = library.ShapeInferenceContext()
        self._numbers = itertools.count()

    def new_size(self) -> str:
        return f"s{next(self._numbers)}"

    def named(self, fact: Fact) -> Fact:
        """`fact` with a name of ours for each dynamic size."""
        if fact.sizes is None or fact.is_static:
            return fact
        return fact.with_sizes(tuple(s if is_size(s) else self.new_size() for s in fact.sizes))

    def infer_contrib(self, node: ir.Node, operands: Sequence[Fact]) -> list[Fact]:
        """The types of a com.microsoft node, of which ONNX knows nothing."""
        results = []
        for fact in self._apply(node, operands):
            sized = node.op_type in _SIZED_CONTRIB
            dims = None if node.op_type in _MISSHAPED_CONTRIB else fact.dims
            sizes = (size if sized and size is not None else "" for size in dims or ())
            results.append(Fact.tensor(fact.element, None if dims is None else tuple(sizes)))
        if node.op_type == "QEmbedLayerNormalization":  # The library gives it its weights' type.
            results[0] = Fact.tensor(onnx.TensorProto.FLOAT, results[0].sizes)
        return results

    def refine(self, node: ir.Node, operands: Sequence[Fact], result: Fact) -> Fact:
        """Add to what ONNX inferred for the one result of one of its operators."""
        if result.constant is not None:
            return result
        if not result.is_static and (found := self._sizes(node, operands)) is not None:
            known = found if result.sizes is None else result.sizes
            if len(known) == len(found):
                pairs = zip(known, found, strict=True)
                result = result.with_sizes(tuple(_better(a, b) for a, b in pairs))
        shape = [size or 0 for size in result.dims or ()]
        if not result.is_static or len(shape) > 1 or math.prod(shape) > _MAX_LENGTH:
            return result
        elements = self._elements(node, operands, result)
        if elements is None or len(elements) != math.prod(shape):
            return result
        if all(isinstance(each, int) and abs(each) < 2**63 for each in elements):
            return Fact(result.type, np.array(elements).astype(result.dtype).reshape(shape))
        too_long = any(len(str(each)) > MAX_FORMULA for each in elements)
        return result if too_long else Fact(result.type, elements=elements)

    def _sizes(self, node: ir.Node, operands: Sequence[Fact]) -> Sizes | None:
        operands = [self._as_sizes(fact) for fact in operands]
        source = operands[0].sizes if operands else None
        match node.op_type:
            case "Reshape" | "Flatten" | "Tile":
                return self._apply(node, operands)[0].sizes
            case "Resize" if len(operands) == 4 and operands[3].elements:
                is_exact = attribute(node, "keep_aspect_ratio_policy", "stretch") == "stretch"
                return self._apply(node, operands)[0].sizes if is_exact else None
            case "ConstantOfShape":
                return operands[0].elements
            case "Expand" if source is not None and operands[1].elements:
                try:
                    return broadcast(source, operands[1].elements)
                except ValueError:
                    return None
            case "Slice" if source and len(operands) > 3 and operands[3].constant is not None:
                sliced = {int(axis) % len(source) for axis in operands[3].constant.ravel()}
                return tuple("" if axis in sliced else size for axis, size in enumerate(source))
        return None

    def _elements(self, node: ir.Node, operands: Sequence[Fact], result: Fact) -> Sizes | None:
        if node.op_type == "Equal":
            return _equal(operands[0].integers, operands[1].integers)
        if result.element not in _INDEX_TYPES:
            return None
        if node.op_type == "Where":
            return _select(*operands)
        parameters = (fact for fact, value in zip(operands, node.inputs, strict=True) if value)
        follows = (
            node.op_type in ("Shape", "Size")
            or (node.op_type in _COMBINE_ELEMENTS and any(fact.integers for fact in operands))
            or (
                node.op_type in _MOVE_ELEMENTS
                and operands[0].elements is not None
                and all(fact.constant is not None for fact in list(parameters)[1:])
            )
        )
        return self._apply(node, operands)[0].elements if follows else None

    def _as_sizes(self, fact: Fact) -> Fact:
        """An integer that may be -1 at run time says nothing about the size that it asks for."""
        if fact.elements is None:
            return fact
        sizes = (s if isinstance(s, int) or is_size(s) else self.new_size() for s in fact.elements)
        return Fact(fact.type, elements=tuple(sizes))

    def _apply(self, node: ir.Node, operands: Sequence[Fact]) -> list[Fact]:
        """Run the library's rule on a copy of the node."""
        rule = library.registry.get(node.domain, node.op_type, opset_of(node))
        inputs = [v and self._value(fact) for v, fact in zip(node.inputs, operands, strict=True)]
        copy = ir.Node(
            node.domain, node.op_type, inputs, node.attributes, num_outputs=len(node.outputs)
        )
        try:
            if rule:
                rule(self._context, copy)
            return [self._fact(value) for value in copy.outputs]
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            # It gives up on unknown operands in many ways. Whether a node is valid is ONNX's call.
            return [Fact() for _ in copy.outputs]

    def _value(self, fact: Fact) -> ir.Value:
        value = ir.Value(name="operand")
        if fact.element:
            value.dtype = ir.DataType(fact.element)
            value.shape = None if fact.sizes is None else ir.Shape(fact.sizes)
        if fact.constant is not None:
            value.const_value = ir.tensor(fact.constant)
        elif fact.elements is not None:
            self._context.set_symbolic_value(value, list(ir.Shape(fact.elements)))
        return value

    def _fact(self, value: ir.Value) -> Fact:
        sizes = None if value.shape is None else _from_library(value.shape.dims)
        elements = self._context.get_symbolic_value(value)
        value_type = Fact.tensor(value.dtype or 0, sizes).type
        return Fact(value_type, elements=None if elements is None else _from_library(elements))


def _from_library(dims: Sequence[int | ir.SymbolicDim]) -> Sizes:
    formulas = (str(dim) for dim in dims)
    return tuple(int(each) if each.removeprefix("-").isdecimal() else each for each in formulas)


def _better(known: Size, found: Size) -> Size:
    return known if isinstance(known, int) or not is_size(found) else found


def _equal(first: Sizes | None, second: Sizes | None) -> Sizes | None:
    """PyTorch's `expand` asks of each size whether it is -1."""
    if first is None or second is None:
        return None
    answers = []
    for a, b in np.broadcast(np.array(first, object), np.array(second, object)):
        numbers = [each for each in (a, b) if isinstance(each, int)]
        differ_in_sign = numbers and numbers[0] < 0 and (is_size(a) or is_size(b))
        if len(numbers) < 2 and not differ_in_sign:
            return None
        answers.append(int(a == b))
    return tuple(answers)


def _select(condition: Fact, chosen: Fact, other: Fact) -> Sizes | None:
    if condition.constant is None or chosen.integers is None or other.integers is None:
        return None
    options = (np.array(fact.integers, object) for fact in (chosen, other))
    return tuple(np.where(condition.constant, *options).tolist())
