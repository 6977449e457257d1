"""com.microsoft's QLinearAveragePool and QLinearGlobalAveragePool."""

from dataclasses import replace

from .... import kit
from ....kit import Declined, Element, Node, Operator, Plan, Schema, Term
from ....plans.quantized import quantize, sum_type
from ....window.reducers import Average
from ..windows import WINDOW_ATTRIBUTES


def _read(node: Node) -> Plan:
    x, windows = kit.read_input(node, 0), kit.pool_windows(node, node.flag("channels_last"))
    scale, zero, new_scale, new_zero = (_parameter(node, index, x) for index in range(1, 5))
    if {zero.element, new_zero.element} != {x.element}:
        raise Declined(f"the zero points must be {x.element}, like the input")

    def requantize(mean: Term) -> Term:
        return quantize(mean * (scale / new_scale), new_zero)

    # Unlike AveragePool, ONNX Runtime's operator counts the overhang of ceil_mode too.
    (pooling,) = kit.reduce_windows(x, windows, Average(x.element)).reductions
    divisor = int(pooling.most_taps) if node.flag("count_include_pad") else None
    total = sum_type(pooling, x.element) or Element.FLOAT32
    steps = x.to(total) - zero.to(total)
    return kit.reduce_windows(steps, windows, Average(total, divisor=divisor), after=requantize)


def _parameter(node: Node, index: int, x: Term) -> Term:
    if not node.has_operand(index):
        return x.like(0)
    if node.operand_type(index).shape not in ((), (1,)):
        raise Declined(f"input {index} is {node.operand_type(index)}, but must be one number")
    return kit.read_parameter(node, index)


_BYTES, _SCALE = (Element.INT8, Element.UINT8), (Element.FLOAT32,)
_GLOBAL = Schema(1, (_BYTES, _SCALE, _BYTES, _SCALE, _BYTES), ("channels_last",))
_ATTRIBUTES = (*WINDOW_ATTRIBUTES, "ceil_mode", "channels_last", "count_include_pad")
_WINDOWED = replace(_GLOBAL, attributes=_ATTRIBUTES, optional_inputs=(2, 4))
QLINEAR_AVERAGE_POOL = Operator("QLinearAveragePool", (_WINDOWED,), _read)
QLINEAR_GLOBAL_AVERAGE_POOL = Operator("QLinearGlobalAveragePool", (_GLOBAL,), _read)
