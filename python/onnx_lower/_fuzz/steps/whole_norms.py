"""Steps that add a norm as one node. In aten, its parameters may be missing."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, Step, require
from onnx_lower._fuzz.steps import formulas
from onnx_lower._fuzz.steps.norms import draw_axes

_ORDERS = (1.0, 2.0, 2.0, 3.0, 0.5, 1.5, math.inf, -math.inf, 0.0, -1.0)


def layer_norm(draft: Draft, x: str, op_type: str = "LayerNormalization") -> str:
    """Or one of the two RMS norms, which have no bias."""
    rng, rank, is_centred = draft.rng, _rank(draft, x, 1), op_type == "LayerNormalization"
    require(op_type != "RMSNormalization" or draft.opset >= 23 or draft.in_aten)
    first = rank - 1 if chance(rng, 0.7) else rng.randrange(rank)
    has_bias = is_centred and chance(rng, 0.8)
    parameters = _parameters(draft, x, range(first, rank), 1 + has_bias)
    axis = first - rank * chance(rng, 0.7)
    return _norm(draft, op_type, [x, *parameters], 3 if is_centred else 1, axis=axis)


def skip_norm(draft: Draft, x: str, op_type: str) -> str:
    """ONNX Runtime's, which first adds a residual."""
    require(_rank(draft, x, 3) == 3 and draft.dtype(x).name in ("float32", "float16"))
    fitting = [y for y in draft.earlier_values() if draft.axes(y) == draft.axes(x)]
    skip = draft.rng.choice([x, *(y for y in fitting if draft.dtype(y) == draft.dtype(x))])
    skip = draft.random_input(draft.axes(x), draft.dtype(x)) if skip == x else skip
    has_bias = "Simplified" not in op_type and chance(draft.rng, 0.7)
    return _norm(draft, op_type, [x, skip, *_parameters(draft, x, [2], 1 + has_bias)], 1)


def group_norm(draft: Draft, x: str) -> str:
    require(_rank(draft, x, 3) and draft.opset >= 21)
    parameters, channels = _parameters(draft, x, [1], 2), draft.axes(x)[1][0]
    groups = draft.rng.choice([n for n in range(1, channels + 1) if channels % n == 0])
    _require_several(draft, x, channels // groups)
    # The native op takes the size of a plane as one number.
    results = 3 if draft.in_aten and max(draft.dynamic_axes(x), default=0) == 0 else 1
    return _norm(draft, "GroupNormalization", [x, *parameters], results, num_groups=groups)


def instance_norm(draft: Draft, x: str) -> str:
    _rank(draft, x, 3)
    _require_several(draft, x, 1)
    return _norm(draft, "InstanceNormalization", [x, *_parameters(draft, x, [1], 2)], 1)


def batch_norm(draft: Draft, x: str) -> str:
    """As in inference."""
    require(_rank(draft, x, 2) and 1 not in draft.dynamic_axes(x))
    shape, dtype = draft.axes(x)[1][:1], draft.dtype(x)
    scale, bias, mean, root = (draft.random_tensor(shape, dtype) for _ in range(4))
    parameters = (draft.constant(each, dtype) for each in (scale, bias, mean, abs(root) + 0.25))
    return draft.add("BatchNormalization", x, *parameters)


def normalize(draft: Draft, x: str) -> str:
    """LpNormalization, or what PyTorch writes for `F.normalize`."""
    rng, rank = draft.rng, _rank(draft, x, 1)
    axis, p = rng.choice([-1, rng.randrange(rank)]), rng.choice([1, 2, 2])
    if not draft.in_aten:
        return draft.add("LpNormalization", x, axis=axis, p=p)
    size = draft.add("VectorNorm", x, order=float(p), axes=[axis], keepdims=1)
    size = formulas.apply(draft, "Clip", size, 1e-4)
    shape = (
        draft.add("Shape", x)
        if draft.dynamic_axes(x)
        else draft.constant(draft.tensors(x)[0].shape)
    )
    return draft.add("Div", x, draft.add("Expand", size, shape))


def variance(draft: Draft, x: str) -> str:
    """aten's `var`, `std`, `var_mean` or `std_mean`, and often the norm that is made of it."""
    rng, _ = draft.rng, _rank(draft, x, 1)
    keeps, has_mean = chance(rng, 0.7), chance(rng, 0.4)
    attributes = {
        "axes": draw_axes(draft, x),
        "keepdims": int(keeps),
        "correction": rng.choice([0, 0, 1, 1, 2, 0.5]),
        "root": int(chance(rng, 0.35)),
    }
    spread, *mean = draft.add_results("Variance", [x], 1 + has_mean, attributes)
    if not (keeps and chance(rng, 0.6)):
        draft.outputs += mean
        return spread
    size = formulas.apply(draft, "Add", spread, 0.01)
    size = size if attributes["root"] else draft.add("Sqrt", size)
    return draft.add("Div", draft.add("Sub", x, *mean) if mean else x, size)


def vector_norm(draft: Draft, x: str) -> str:
    rng, _ = draft.rng, _rank(draft, x, 1)
    order, axes = rng.choice(_ORDERS), draw_axes(draft, x)
    return draft.add("VectorNorm", x, order=order, axes=axes, keepdims=int(chance(rng, 0.6)))


def _norm(
    draft: Draft, op_type: str, inputs: Sequence[str], results: int, **attributes: int
) -> str:
    """`results` counts the statistics, whose type the dialects agree on only for float32."""
    rng, has_statistics = draft.rng, draft.dtype(inputs[0]) == np.float32
    count = results if has_statistics and chance(rng, 0.4) else 1
    epsilon = {"epsilon": rng.choice([1e-5, 1e-5, 1e-6, 0.01])}
    y, *statistics = draft.add_results(op_type, inputs, count, attributes | epsilon)
    draft.outputs += [each for each in statistics if chance(rng, 0.4)]
    return y


def _parameters(draft: Draft, x: str, axes: Sequence[int], count: int) -> list[str]:
    sizes, dtype = [draft.axes(x)[axis] for axis in axes], draft.dtype(x)
    require(not set(axes) & set(draft.dynamic_axes(x)))
    if draft.in_aten and chance(draft.rng, 0.25):
        return []
    if chance(draft.rng, 0.3):
        return [draft.random_input(sizes, dtype) for _ in range(count)]
    shape = tuple(each[0] for each in sizes)
    return [draft.constant(draft.random_tensor(shape, dtype), dtype) for _ in range(count)]


def _rank(draft: Draft, x: str, least: int) -> int:
    require(is_float(draft.dtype(x)) and len(draft.axes(x)) >= least)
    return len(draft.axes(x))


def _require_several(draft: Draft, x: str, channels: int) -> None:
    """PyTorch refuses a row of one element."""
    require(all(channels * math.prod(each.shape[2:]) > 1 for each in draft.tensors(x)))


ONNX_STEPS: dict[str, tuple[float, Step]] = {
    "LayerNormalization": (4, layer_norm),
    "RMSNormalization": (4, partial(layer_norm, op_type="RMSNormalization")),
    "SimplifiedLayerNormalization": (
        1,
        partial(layer_norm, op_type="SimplifiedLayerNormalization"),
    ),
    **{
        name: (3, partial(skip_norm, op_type=name))
        for name in ("SkipLayerNormalization", "SkipSimplifiedLayerNormalization")
    },
    "GroupNormalization": (3, group_norm),
    "InstanceNormalization": (2, instance_norm),
    "LpNormalization": (1.5, normalize),
}
"""Each operator's weight among the others, and the step that adds it."""
