"""What each operator does to exactness, in ONNX and in aten. Any other one computes and rounds."""

from collections.abc import Collection

from onnx_lower._check.compare import operator_kind
from onnx_lower._check.graphs import Step


def _aten(*names: str) -> set[str]:
    return {f"aten.{name}" for name in names}


_CASTS = {"Cast", "CastLike", *_aten("to", "_to_copy", "type_as"), "prims.convert_element_type"}
_COPIES = {
    *("Identity", "Constant", *_aten("clone", "contiguous", "detach", "alias", "lift_fresh_copy")),
    *("vtensor.literal", "tensor_static_info_cast", "prim.ListConstruct", "prim.ListUnpack"),
}

SIZES = {"Shape", "Size", *_aten("size", "sym_size", "numel", "dim")}
"""These read no element."""

GIVERS = _COPIES | _CASTS
"""These may stand before a node that still counts as lone."""

EXACT = {
    *_COPIES,
    *("Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand", "Tile"),
    *_aten("view", "_unsafe_view", "reshape", "flatten", "unflatten", "squeeze", "unsqueeze"),
    *_aten("permute", "transpose", "t", "expand", "broadcast_to", "repeat", "flip"),
    *("Concat", "Split", "Slice", "Gather", "Pad", "DepthToSpace", "SpaceToDepth"),
    *_aten("cat", "stack", "split", "split_with_sizes", "slice", "select", "gather"),
    *_aten("index_select", "pad", "constant_pad_nd", "pixel_shuffle", "pixel_unshuffle"),
    *("ReduceMax", "ReduceMin", "Max", "Min", "Where", "Relu", "Clip", "Abs", "Neg"),
    *_aten("amax", "amin", "max", "min", "maximum", "minimum", "where", "abs", "neg"),
    *_aten("relu", "relu6", "hardtanh", "clamp", "clamp_min", "clamp_max"),
}
"""These, and our maxima and unpools, only move or choose elements, or change their sign."""

CONVERSIONS = {
    *_CASTS,
    *("QuantizeLinear", "DequantizeLinear", "Floor", "Ceil", "Round"),
    *_aten("floor", "ceil", "round"),
    *(f"quantized_decomposed.{x}" for x in ("quantize_per_tensor", "dequantize_per_tensor")),
    *(f"quantized_decomposed.{x}" for x in ("quantize_per_channel", "dequantize_per_channel")),
}
"""These round, but in one prescribed way."""

REDUCTIONS = {"ReduceSum", "ReduceMean", *_aten("sum", "mean")}
"""The sums that may be fused with a node of ours."""

SUMS = {
    *REDUCTIONS,
    *("Conv", "ConvTranspose", "Gemm", "MatMul", "Einsum"),
    *_aten("convolution", "convolution_backward", "conv1d", "conv2d", "conv3d"),
    *_aten("mm", "bmm", "addmm", "matmul", "linear"),
}
"""These, and our averages and gradients, add many terms in an order of their own choice."""

ADDITIONS = {
    *("Add", "Sub", *_aten("add", "sub", "rsub")),
    *(f"{kind}Normalization" for kind in ("Layer", "Group", "Instance")),
    *("SkipLayerNormalization", "SkipSimplifiedLayerNormalization"),
    *_aten("layer_norm", "native_layer_norm", "group_norm", "native_group_norm"),
    *_aten("instance_norm", "_native_batch_norm_legit", "var_mean", "std_mean"),
}
"""A result of these can cancel. The norms among them take a mean, or add a skip."""

_QUANTIZERS = (
    *("QuantizeLinear", "DynamicQuantizeLinear", "QLinear"),
    "quantized_decomposed.quantize_",
)


def is_in(step: Step, table: Collection[str]) -> bool:
    """All overloads of an aten op count alike."""
    return ".".join(step.operator.removeprefix("torch.").split(".")[:2]) in table


def is_exact(step: Step) -> bool:
    return operator_kind(step.operator) == "exact" if step.is_ours else is_in(step, EXACT)


def is_sum(step: Step) -> bool:
    return operator_kind(step.operator) == "sum" if step.is_ours else is_in(step, SUMS)


def computes(step: Step) -> bool:
    return not is_exact(step) and not is_in(step, CONVERSIONS)


def quantizes(step: Step) -> bool:
    return step.operator.startswith(_QUANTIZERS)
