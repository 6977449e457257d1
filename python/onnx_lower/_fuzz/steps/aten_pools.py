"""Steps that add one of PyTorch's pools, its gradient or an unpool to a network."""

from typing import Any

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.attributes import (
    draw_usual_window,
)
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.goldens.aten_nodes import Size

_EXACT = ("Relu", "Neg", "Abs", "Transpose", "Slice", "Pad", "Concat", "Reshape", "aten.max_pool")


def max_pool(draft: Draft, x: str) -> str:
    rank = _rank(draft, x)
    arguments = _max_window(draft, x)
    if not _is_exact(draft, x) or not chance(draft.rng, 0.3):
        return _slide(draft, f"aten.max_pool{rank}d", x, *arguments)[0]
    y, indices = _slide(draft, f"aten.max_pool{rank}d_with_indices", x, *arguments)
    draft.outputs.append(indices)
    return y


def average_pool(draft: Draft, x: str) -> str:
    return _slide(draft, f"aten.avg_pool{_rank(draft, x)}d", x, *_average_window(draft, x))[0]


def global_pool(draft: Draft, x: str) -> str:
    rank = _rank(draft, x)
    return draft.call(f"aten.adaptive_avg_pool{rank}d", x, [1] * rank)[0]


def adaptive_pool(draft: Draft, x: str) -> str:
    """To fixed sizes, to some of its own, or to those of another tensor."""
    rng, rank = draft.rng, _rank(draft, x)
    other = rng.choice([y for y in draft.earlier_values() if len(draft.axes(y)) == rank + 2] or [x])
    sizes: list[Any] = [rng.choice([1, 2, 3, 4, 7])] * rank
    for axis in range(2, rank + 2) if chance(rng, 0.4) else ():
        if chance(rng, 0.7):
            is_dynamic = axis in draft.dynamic_axes(other)
            sizes[axis - 2] = Size(other, axis) if is_dynamic else draft.axes(other)[axis][0]
    kind = "max" if chance(rng, 0.15) else "avg"
    return draft.call(f"aten.adaptive_{kind}_pool{rank}d", x, sizes)[0]


def unpool(draft: Draft, x: str) -> str:
    require(_rank(draft, x) == 2 and _is_exact(draft, x))
    window = [[2, 2], [2, 2], [0, 0], [1, 1], False]
    y, indices = _slide(draft, "aten.max_pool2d_with_indices", x, *window)
    dynamic, axes = draft.dynamic_axes(x), draft.axes(x)
    sizes = [Size(x, axis) if axis in dynamic else axes[axis][0] for axis in (2, 3)]
    return draft.call("aten.max_unpool2d", y, indices, sizes)[0]


def gradient(draft: Draft, x: str) -> str:
    """The pool's own result stands for the gradient that comes back to it."""
    require(_rank(draft, x) == 2)
    operator, arguments = "aten.avg_pool2d", _average_window(draft, x)
    if _is_exact(draft, x) and chance(draft.rng, 0.6):
        operator, arguments = "aten.max_pool2d_with_indices", _max_window(draft, x)
    y, *indices = _slide(draft, operator, x, *arguments)
    return draft.call(f"{operator}_backward", y, x, *arguments, *indices)[0]


def _rank(draft: Draft, x: str) -> int:
    require(is_float(draft.dtype(x)) and 3 <= len(draft.axes(x)) <= 5)
    return len(draft.axes(x)) - 2


def _is_exact(draft: Draft, x: str) -> bool:
    """Whether no rounding before `x` can move the index of a maximum."""
    makers = [node for node in draft.nodes if x in node.output]
    return all(
        node.op_type.startswith(_EXACT) and all(_is_exact(draft, name) for name in node.input)
        for node in makers
    )


def _window(draft: Draft, x: str) -> tuple[list[list[int]], bool]:
    window = draw_usual_window(draft.rng, draft.axes(x)[2:], draft.keeps_shape)
    padding = window["pads"][: _rank(draft, x)]
    return [window["kernel_shape"], window["strides"], padding], bool(window["ceil_mode"])


def _max_window(draft: Draft, x: str) -> list[Any]:
    window, ceil_mode = _window(draft, x)
    return [*window, [1] * _rank(draft, x), ceil_mode]


def _average_window(draft: Draft, x: str) -> list[Any]:
    window, ceil_mode = _window(draft, x)
    return [*window, ceil_mode, chance(draft.rng, 0.5), *[None] * (_rank(draft, x) > 1)]


def _slide(draft: Draft, operator: str, x: str, *arguments: Any) -> list[str]:
    results = draft.call(operator, x, *arguments)
    require(draft.dynamic_axes(results[0]) == draft.dynamic_axes(x))
    return results
