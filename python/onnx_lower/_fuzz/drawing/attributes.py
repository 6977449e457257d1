"""Windows, and the other attributes of our operators."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.shapes import Sizes

# By number of spatial axes.
_LARGEST_KERNEL = {1: 90, 2: 17, 3: 6, 4: 3}


def draw_window(rng: Random, rank: int) -> dict[str, Any]:
    """Any that ONNX allows, as attributes."""
    largest = _LARGEST_KERNEL[rank] if chance(rng, 0.12) else min(4, _LARGEST_KERNEL[rank])
    square = chance(rng, 0.3)

    def per_axis(most: int) -> list[int]:
        values = [rng.randint(1, most) for _ in range(rank)]
        return values[:1] * rank if square else values

    kernel = per_axis(largest)
    window: dict[str, Any] = {"kernel_shape": kernel}
    if chance(rng, 0.75):
        window["strides"] = kernel if chance(rng, 0.15) else per_axis(9 if chance(rng, 0.1) else 3)
    if chance(rng, 0.3):
        window["dilations"] = per_axis(3 if rank < 3 else 2)
    if chance(rng, 0.4):
        window["ceil_mode"] = 1
    if chance(rng, 0.25):
        window["auto_pad"] = rng.choice(["NOTSET", "VALID", *["SAME_UPPER", "SAME_LOWER"] * 2])
    elif chance(rng, 0.2):
        window["pads"] = [size // 2 for size in kernel] * 2
    elif chance(rng, 0.75):
        excess = 2 if chance(rng, 0.25) else -1
        window["pads"] = [rng.randint(0, size + excess) for size in kernel * 2]
    return window


def square_window(kernel: Sequence[int], stride: int, is_padded: bool) -> dict[str, Any]:
    pads = [(size - 1) // 2 * is_padded for size in kernel]
    return {"kernel_shape": [*kernel], "strides": [stride] * len(kernel), "pads": pads * 2}


def draw_usual_window(rng: Random, spatial: Sequence[Sizes], keeps_shape: bool) -> dict[str, Any]:
    """As networks have them."""
    size = rng.choice([3, 3, 5] if keeps_shape else [1, 2, 2, 3, 3, 3, 3, 5, 7])
    kernel = [size if max(sizes) > 1 else 1 for sizes in spatial]
    stride = 1 if keeps_shape else rng.choice([1, 2, 2, size])
    window = square_window(kernel, stride, keeps_shape or chance(rng, 0.5))
    return window | {"ceil_mode": int(stride > 1 and chance(rng, 0.15))}


def draw_lrn_attributes(rng: Random) -> dict[str, Any]:
    """`alpha` and `bias` have one sign, or their sum would cancel and no tolerance be fair."""
    size = rng.randint(1, 70) if chance(rng, 0.1) else rng.choice([5, 3, 1, 2, 4, 6, 7, 9])
    drawn = {
        "alpha": rng.choice([1.0, 2e-4, 0.05, 0.3, 7.0, 0.0]),
        "beta": rng.choice([0.5, 0.75, 1.0, 2.0, 0.3, 1.7, 0.0, -0.5, -1.0]),
        "bias": rng.choice([2.0, 1.0, 0.5, 1e-3, 0.0]),
    }
    if chance(rng, 0.04):
        return {"size": size, **drawn, "alpha": -drawn["alpha"], "bias": -drawn["bias"]}
    return {"size": size} | {name: value for name, value in drawn.items() if chance(rng, 0.8)}


def draw_quantization(rng: Random, dtype: DType) -> list[NDArray[Any]]:
    """The input's scale and zero point, then the result's."""
    limits = np.iinfo(dtype)
    scale = rng.choice([0.05, 0.25, 1.0, rng.uniform(0.004, 0.3)])
    points = [(limits.min + limits.max + 1) // 2, limits.min, rng.randint(limits.min, limits.max)]
    before = [np.array(scale, np.float32), np.array(rng.choice(points), dtype)]
    if not chance(rng, 0.65):
        return before * 2
    ratio = rng.choice([1, 2, 0.5, rng.uniform(0.1, 3)])
    return [*before, np.array(scale * ratio, np.float32), np.array(rng.choice(points), dtype)]
