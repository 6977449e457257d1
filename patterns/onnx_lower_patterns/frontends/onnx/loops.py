"""Turns ONNX's Loop and Scan into `torch.prim.Loop`, before the nodes in them are lowered.

torch-mlir's own conversion refuses a body that holds other dialects. It also drops a false first
condition, the limit on the steps of a loop that has an exit, and a Scan's axes and directions.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ...ir.bindings import create, ir, using
from ...ir.constants import constant_values
from ...ir.node import Declined, Node, nodes_in, operator_of
from ...ir.torch_ops import assert_equal, integer, operand, size_of, torch_op
from ...ir.types import Element, TensorType

LOOPS = ("Loop", "Scan")
_UNLIMITED = 2**63 - 1
_MOST_BITS = 2**60
_ALIGNMENT_BITS = 512


def convert_loops(
    root: ir.Operation, holding: Collection[str] | None = None
) -> list[tuple[Node, str]]:
    """Converts the loops inside `root`, or just those that hold a node of one of these operators.

    Returns each that it can't convert, with the reason.
    """
    refused = []
    with using(root), root.context:
        for loop in nodes_in(root, LOOPS):
            if loop.op == root or (holding is not None and not nodes_in(loop.op, holding)):
                continue
            try:
                with loop.op.location, ir.InsertionPoint(loop.op):
                    _CONVERSIONS[loop.operator](loop)
            except Declined as reason:
                refused.append((loop, str(reason)))
    return refused


@dataclass(frozen=True)
class _Sequence:
    """A scan input or output: a tensor that has one `part` for each step."""

    whole: ir.Value
    part: ir.Value
    axis: int = 0
    is_reversed: bool = False

    def position(self, step: ir.Value, steps: ir.Value) -> ir.Value:
        if not self.is_reversed:
            return step
        return integer("sub.int", integer("sub.int", steps, 1), step)

    def type_with(self, length: int | None) -> TensorType:
        part = _tensor_type(self.part)
        return TensorType(
            (*part.shape[: self.axis], length, *part.shape[self.axis :]), part.element
        )


def _convert_loop(node: Node) -> None:
    arguments, yielded = _body(node)
    initial, states = node.operands[2:], arguments[2:]
    if len(arguments) != len(initial) + 2 or len(yielded) != len(node.results) + 1:
        raise Declined("its body doesn't have the loop's inputs and outputs")
    counter, condition = map(_tensor_type, arguments[:2])
    outputs = list(map(_Sequence, node.results[len(states) :], yielded[1 + len(states) :]))
    has_exit = not node.has_operand(0) or not _stays_true(yielded[0], arguments[1])
    if has_exit and outputs:
        raise Declined("its scan outputs need a number of steps that is known when it starts")
    _check_carried(node, initial, states, yielded[1:], outputs)

    steps = integer("item", node.operands[0]) if node.has_operand(0) else operand(_UNLIMITED)
    steps = torch_op("prim.max.int", "int", steps, 0)
    if node.has_operand(1):
        steps = integer("mul.int", steps, integer("Int.bool", _is_true(node.operands[1])))
    with _loop(node, steps, initial, states, outputs, has_exit) as step:
        number = torch_op("prim.NumToTensor.Scalar", TensorType((), Element.INT64).torch(), step)
        arguments[0].replace_all_uses_with(_filled(counter, number))
        arguments[1].replace_all_uses_with(_filled(condition, _scalar("true", Element.BOOL)))


def _convert_scan(node: Node) -> None:
    arguments, yielded = _body(node)
    count = len(node.operands) - node.integer("num_scan_inputs", 0)
    if node.opset < 9:
        raise Declined("the batch axis of Scan-8 is not supported")
    fits = len(arguments) == len(node.operands) and len(yielded) == len(node.results)
    if not fits or not 0 <= count < len(arguments):
        raise Declined("its body doesn't have the loop's inputs and outputs")
    initial, states = node.operands[:count], arguments[:count]
    inputs = _scanned(node, "input", node.operands[count:], arguments[count:])
    outputs = _scanned(node, "output", node.results[count:], yielded[count:])
    _check_carried(node, initial, states, yielded, outputs)

    steps, *others = (size_of(each.whole, each.axis) for each in inputs)
    for length in others:
        assert_equal(node, steps, length, "its inputs differ in length")
    with _loop(node, steps, initial, states, outputs, has_exit=False) as step:
        for each in inputs:
            position = each.position(step, steps)
            part = torch_op("aten.select.int", each.part.type, each.whole, each.axis, position)
            each.part.replace_all_uses_with(part)


_CONVERSIONS = dict(zip(LOOPS, (_convert_loop, _convert_scan), strict=True))


def _body(node: Node) -> tuple[list[ir.Value], list[ir.Value]]:
    """What the body takes, and what it gives."""
    if len(node.op.regions) != 1 or len(node.op.regions[0].blocks) != 1:
        raise Declined("it needs one body")
    block = node.op.regions[0].blocks[0]
    return list(block.arguments), list(list(block)[-1].operands)


def _scanned(
    node: Node, role: str, wholes: Sequence[ir.Value], parts: Sequence[ir.Value]
) -> list[_Sequence]:
    ranks, zeros = [_tensor_type(part).rank + 1 for part in parts], [0] * len(parts)
    axes, directions = (node.integers(f"scan_{role}_{x}", zeros) for x in ("axes", "directions"))
    exist = all(-rank <= axis < rank for axis, rank in zip(axes, ranks, strict=False))
    if not exist or not len(axes) == len(directions) == len(parts):
        raise Declined(f"it needs a valid axis and a direction for each scan {role}")
    axes = [axis % rank for axis, rank in zip(axes, ranks, strict=True)]
    return list(map(_Sequence, wholes, parts, axes, map(bool, directions)))


def _stays_true(value: ir.Value, condition: ir.Value) -> bool:
    while isinstance(value, ir.OpResult) and operator_of(value.owner.operation) == "Identity":
        value = value.owner.operands[0]
    known = constant_values(value)
    return bool(value == condition or (known is not None and known.all()))


def _check_carried(
    node: Node,
    initial: Sequence[ir.Value],
    states: Sequence[ir.Value],
    yielded: Sequence[ir.Value],
    outputs: Sequence[_Sequence],
) -> None:
    if len(yielded) < len(states):
        raise Declined("its body gives fewer values than it takes")
    for versions in zip(initial, states, yielded, node.results, strict=False):
        if len({(each.rank, each.element) for each in map(_tensor_type, versions)}) > 1:
            raise Declined(f"a value of {versions[0].type} changes its rank or element type")
    for each in outputs:
        if None in (part := _tensor_type(each.part)).shape:
            raise Declined(f"a step gives {part} to a scan output: make its sizes static")
    # IREE packs what a step hands on into one buffer. It loses the offset past a dynamic size that
    # it must round up, unless it knows a bound, as it does for a scan output.
    dynamic = [each for each in map(_tensor_type, states) if None in each.shape]
    lengths = [_length(each) for each in outputs]
    for state in dynamic if len(dynamic) + lengths.count(None) > 1 else ():
        if _static_bits(state) % _ALIGNMENT_BITS:
            raise Declined(
                f"it hands on {state} beside another tensor of dynamic size, which IREE "
                "miscompiles: make the sizes static"
            )


@contextmanager
def _loop(
    node: Node,
    steps: ir.Value,
    initial: Sequence[ir.Value],
    states: Sequence[ir.Value],
    outputs: Sequence[_Sequence],
    has_exit: bool,
) -> Iterator[ir.Value]:
    """Replaces the node. Yields the step's number, from which to make the body's other inputs.

    torch-mlir lowers a loop with an exit without its limit or number, so that one carries a count.
    """
    carried = [_cast(value, state.type) for value, state in zip(initial, states, strict=True)]
    carried += [operand(0)] if has_exit else [_allocate(each, steps) for each in outputs]
    types = [each.type for each in carried]
    # torch-mlir ignores the exit if the first condition is a constant. It never folds an `and`.
    starts = _is_within(0, steps, operand(True)) if has_exit else operand(True)
    loop = ir.Operation.create("torch.prim.Loop", types, [steps, starts, *carried], regions=1)
    block = loop.regions[0].blocks.append(steps.type, *types)
    number, *arguments = block.arguments
    step = arguments[-1] if has_exit else number

    with ir.InsertionPoint(block):
        yield step
        for state, argument in zip(states, arguments, strict=False):
            state.replace_all_uses_with(argument)
        *ops, terminator = node.op.regions[0].blocks[0]
        for op in ops:
            block.append(op)
        yielded = list(terminator.operands)
        values = yielded[len(yielded) - len(node.results) :]
        handed_on = [_cast(value, state.type) for value, state in zip(values, states, strict=False)]
        parts = zip(outputs, arguments[len(states) :], values[len(states) :], strict=False)
        handed_on += [_store(*each, step, steps) for each in parts]
        goes_on = operand(True)
        if has_exit:
            handed_on.append(integer("add.int", step, 1))
            goes_on = _is_within(handed_on[-1], steps, _is_true(yielded[0]))
        ir.Operation.create("torch.prim.Loop.condition", [], [goes_on, *handed_on])

    for old, new in zip(node.results, loop.results, strict=False):
        old.replace_all_uses_with(_cast(new, old.type))
    node.op.erase()


def _is_within(step: ir.Value | int, steps: ir.Value, condition: ir.Value) -> ir.Value:
    is_below = torch_op("aten.lt.int", "bool", step, steps)
    return torch_op("aten.__and__.bool", "bool", is_below, condition)


def _length(output: _Sequence) -> int | None:
    whole = _tensor_type(output.whole)
    if whole.rank != output.type_with(None).rank:
        raise Declined(f"a scan output is {whole}, but a step gives {_tensor_type(output.part)}")
    return whole.shape[output.axis]


def _allocate(output: _Sequence, steps: ir.Value) -> ir.Value:
    tensor = output.type_with(_length(output))
    bound = _MOST_BITS // max(_static_bits(tensor), 1)
    zero = _scalar("0.0" if tensor.element.is_float else "0", tensor.element)
    return _filled(tensor, zero, torch_op("prim.min.int", "int", steps, bound))


def _store(
    output: _Sequence, stored: ir.Value, part: ir.Value, step: ir.Value, steps: ir.Value
) -> ir.Value:
    position = output.position(step, steps)
    part = torch_op("aten.unsqueeze", output.type_with(1).torch(), part, output.axis)
    end = integer("add.int", position, 1)
    return torch_op("aten.slice_scatter", stored.type, stored, part, output.axis, position, end, 1)


def _tensor_type(value: ir.Value) -> TensorType:
    if tensor := TensorType.of(value.type):
        return tensor
    raise Declined(f"{value.type} is not a ranked tensor of a supported type")


def _static_bits(tensor: TensorType) -> int:
    return math.prod(size for size in tensor.shape if size is not None) * tensor.element.bits


def _scalar(literal: str, element: Element) -> ir.Value:
    value = ir.Attribute.parse(f"dense<{literal}> : tensor<{element.value}>")
    return create("torch.vtensor.literal", TensorType((), element).torch(), value=value)


def _filled(tensor: TensorType, scalar: ir.Value, dynamic_size: ir.Value | int = 1) -> ir.Value:
    sizes = [dynamic_size if size is None else size for size in tensor.shape]
    return torch_op("aten.broadcast_to", tensor.torch(), scalar, sizes)


def _is_true(tensor: ir.Value) -> ir.Value:
    return torch_op("aten.Bool.int", "bool", integer("item", tensor))


def _cast(value: ir.Value, wanted: ir.Type) -> ir.Value:
    return value if value.type == wanted else torch_op("tensor_static_info_cast", wanted, value)
