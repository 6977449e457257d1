"""Steps that move elements and compute nothing."""

from collections.abc import Sequence

import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require

_TO_THE_END = 2**63 - 1


def transpose(draft: Draft, x: str, perm: Sequence[int] | None = None) -> str:
    rank = len(draft.axes(x))
    perm = perm or draft.rng.sample(range(rank), rank)
    require(len(perm) == rank > max(1, draft.channel_axis))
    draft.channel_axis = perm.index(draft.channel_axis)
    return draft.add("Transpose", x, perm=perm)


def pad(draft: Draft, x: str) -> str:
    rng, rank, dtype = draft.rng, len(draft.axes(x)), draft.dtype(x)
    axes = [axis for axis in range(1, rank) if axis != draft.channel_axis]
    if chance(rng, 0.25):
        axes = [axis for axis in range(rank) if chance(rng, 0.5)]
    require(axes)
    attributes = {}
    if chance(rng, 0.2):
        attributes["mode"] = rng.choice(["edge", "edge", "reflect", "reflect", "constant"])
    is_constant = attributes.get("mode", "constant") == "constant"
    # IREE pads only the last axes in these modes. torch-mlir hangs on rank 5, and on "wrap".
    last_axes = 3 if attributes.get("mode") == "edge" else 2
    require(is_constant or (rank in (3, 4) and min(axes) >= rank - last_axes))
    cuts = is_constant and chance(rng, 0.04) and not draft.is_everyday
    least, most = -2 * cuts, rng.choice([1, 2, 2, 3, 6])
    widths = np.zeros((2, rank), int)
    widths[:, axes] = [[rng.randint(least, most) for _ in axes] for _ in range(2)]
    if chance(rng, 0.3):
        widths[:, axes] = rng.randint(1, most)

    value = ""
    if is_constant and chance(rng, 0.55):
        numbers = [0, 1.5, -2, 100, -0.25, -np.inf, -np.inf, np.inf, np.nan, -0.0]
        fill = np.array(rng.choice(numbers), dtype) if is_float(dtype) else None
        fill = draft.random_tensor((), dtype) if fill is None else fill
        fed = chance(rng, 0.1)
        value = draft.input([fill] * len(draft.values)) if fed else draft.constant(fill, dtype)
    if is_constant and draft.opset >= 18 and chance(rng, 0.15):
        named = draft.constant([axis - rank * chance(rng, 0.5) for axis in axes])
        pads = draft.constant(widths[:, axes].ravel())
        return draft.add("Pad", x, pads, value, named, **attributes)
    pads = draft.constant(widths.ravel())
    return draft.add("Pad", x, pads, *filter(None, [value]), **attributes)


def reshape(draft: Draft, x: str) -> str:
    """Mostly adds or drops a unit axis."""
    rng, axes = draft.rng, draft.axes(x)
    units = [axis for axis, sizes in enumerate(axes) if max(sizes) == 1]
    if units and chance(rng, 0.6):
        op_type, chosen = "Squeeze", sorted(rng.sample(units, rng.randint(1, len(units))))
        rank = len(axes)
        require(rank > len(chosen))
        result = [sizes for axis, sizes in enumerate(axes) if axis not in chosen]
    else:
        op_type, chosen, rank = "Unsqueeze", [rng.randint(0, len(axes))], len(axes) + 1
        require(rank <= 5)
        result = [*axes[: chosen[0]], (1,), *axes[chosen[0] :]]
    if not chance(rng, 0.35):
        offset = rank * chance(rng, 0.25)
        return draft.add(op_type, x, draft.constant([axis - offset for axis in chosen]))
    shape = [sizes[0] if len(set(sizes)) == 1 else -1 for sizes in result]
    if chance(rng, 0.15):  # The same sizes in another order is no matter of unit axes.
        rng.shuffle(shape)
    elif axes[:1] == result[:1] and chance(rng, 0.4):
        shape[0] = 0
    return draft.add("Reshape", x, draft.constant(shape))


def flatten(draft: Draft, x: str) -> str:
    require(len(draft.axes(x)) > 2)
    return draft.add("Flatten", x, axis=draft.rng.choice([1, 1, 1, 2]))


def take_slice(draft: Draft, x: str) -> str:
    rng, rank = draft.rng, len(draft.axes(x))
    require(rank)
    axes = rng.sample(range(rank), rng.randint(1, min(2, rank)))
    starts = [rng.choice([0, 0, 1, 2, -4]) for _ in axes]
    ends = [rng.choice([_TO_THE_END, _TO_THE_END, -1, 7]) for _ in axes]
    steps = [rng.choice([1, 1, 2, 3]) for _ in axes]
    y = draft.add("Slice", x, *map(draft.constant, [starts, ends, axes, steps]))
    require(draft.dynamic_axes(y) == draft.dynamic_axes(x))
    return y


def concat(draft: Draft, x: str) -> str:
    rng, axes, dtype = draft.rng, draft.axes(x), draft.dtype(x)
    require(axes)
    axis = rng.choice([draft.channel_axis, rng.randrange(len(axes))])
    require(axis < len(axes))
    if chance(rng, 0.6):
        fitting = [name for name in draft.earlier_values() if draft.axes(name) == axes]
        other = rng.choice([name for name in fitting if draft.dtype(name) == dtype] or [x])
    else:
        extra = (rng.randint(1, 5),) * len(draft.values)
        other = draft.random_input([*axes[:axis], extra, *axes[axis + 1 :]], dtype)
    return draft.add("Concat", *rng.sample([x, other], 2), axis=axis)
