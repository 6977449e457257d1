"""ONNX's operators as neighbours."""

from collections.abc import Callable
from typing import TypeVar

from ....analysis.neighbours import Kind, Neighbours
from ....ir.node import Declined, Node
from ..ops import NORMS
from ..schemas import NEWEST_OPSET
from . import elementwise, layout, pad, plane_indices, quantize, reductions, sizes

T = TypeVar("T")


def _at_known_opsets(read: Callable[..., T]) -> Callable[..., T]:
    def checked(node: Node, *others: object) -> T:
        if node.opset > NEWEST_OPSET:
            raise Declined(f"opset {node.opset} may define it differently")
        return read(node, *others)

    return checked


_KINDS = {
    **Kind.ELEMENTWISE.of(" ".join(elementwise.FORMULAS)),
    **Kind.ELEMENTWISE.of("BitShift BitwiseAnd BitwiseOr BitwiseXor Mean Mod Pow PRelu Xor"),
    **Kind.ELEMENTWISE.of("Acos Acosh Asin Asinh Atan Atanh BitwiseNot Ceil Celu Cos Cosh"),
    **Kind.ELEMENTWISE.of("Floor IsInf IsNaN Round Selu Shrink Sin Sinh"),
    **Kind.ELEMENTWISE.of("Softsign Swish Tan ThresholdedRelu"),
    **Kind.PER_CHANNEL.of("BatchNormalization DequantizeLinear QuantizeLinear"),
    **Kind.CLAMP.of("Clip"),
    **Kind.CONSTANT.of("Constant"),
    **Kind.RESHAPE.of("Flatten Reshape Squeeze Unsqueeze"),
    **Kind.TRANSPOSE.of("Transpose"),
    **Kind.SLICE.of("Slice Split"),
    **Kind.CONCAT.of("Concat"),
    **Kind.FILL.of("ConstantOfShape"),
    **Kind.COPY.of("DepthToSpace Expand Gather If Loop Pad Resize Scan"),
    **Kind.COPY.of("SpaceToDepth Tile"),
    **Kind.REDUCTION.of("L1 L2 LogSum LogSumExp Max Mean Min Prod Sum SumSquare", "Reduce"),
    **Kind.REDUCTION.of("ArgMax ArgMin LogSoftmax Softmax"),
    **dict.fromkeys(NORMS, Kind.REDUCTION),
    **Kind.CONTRACTION.of("Conv ConvInteger ConvTranspose Gemm MatMul MatMulInteger"),
    **Kind.CONTRACTION.of("QLinearConv QLinearMatMul"),
    **Kind.SIZES.of("Shape Size"),
}
_FORMULAS = elementwise.FORMULAS | layout.FORMULAS | quantize.FORMULAS

NEIGHBOURS = Neighbours(
    _KINDS,
    {operator: _at_known_opsets(read) for operator, read in _FORMULAS.items()},
    {"Pad": _at_known_opsets(pad.read)},
    {operator: _at_known_opsets(read) for operator, read in reductions.REDUCTIONS.items()},
    {"ReduceMean": "GlobalAveragePool", "ReduceMax": "GlobalMaxPool"},
    (plane_indices.fuse,),
    {operator: _at_known_opsets(rule) for operator, rule in sizes.RULES.items()},
    squares=dict.fromkeys(reductions.SUMS, "LpNormalization"),
)
