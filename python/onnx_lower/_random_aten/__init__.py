"""Seeded random valid aten ops, some with neighbours, as MLIR text with inputs and goldens."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from onnx_lower._check.compare import is_float
from onnx_lower._random_aten.case import AtenCase, is_valid, smaller_cases
from onnx_lower._random_nodes.choices import Shape, chance, draw_width
from onnx_lower.reference.aten import OPERATORS

__all__ = ["OPERATORS", "AtenCase", "random_case", "smaller_cases"]

_FLOATS = ("float32", "float64", "float16", "bfloat16")
_INTEGERS = ("int64", "int32", "int16", "int8", "uint8")
_SCALARS = (0, 1, 2, 3, 5, 9, -1, -2, 0.0, 1.0, 2.0, 3.0, -1.0, -2.0, 0.5, -0.5, 0.25, 1.3, -2.7)
_ANY_TYPE = ("permute", "relu", "add.Scalar", "add.Tensor", "sub.Tensor", "mul.Scalar")
_FLOATS_ONLY = ("abs", "neg", "clamp", "mul.Tensor", "div.Scalar")


def random_case(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> AtenCase:
    """Case number `index` of the series `seed`. It doesn't depend on the cases before it."""
    rng = Random(f"aten/{seed}/{index}")
    [operator] = rng.choices(operators, [2 if ".pow." in name else 1 for name in operators])
    while True:
        case = (_draw_pow if ".pow." in operator else _draw_pool)(rng, operator)
        values = rng.choice(["plain", "plain", "ties", "special"])
        case = replace(case, seed=rng.getrandbits(32), values=values, generic=chance(rng, 0.1))
        if case.dtype != "bool" and chance(rng, 0.25):
            case = _with_neighbours(rng, case)
        if is_valid(case):
            return case


def _draw_type(rng: Random, types: Sequence[str]) -> str:
    return rng.choice(types) if chance(rng, 0.6) else "float32"


def _with_second_shape(rng: Random, shape: Shape, growth: Sequence[int]) -> list[Shape]:
    """A third of the cases have dynamic sizes, which differ between their two data sets."""
    if chance(rng, 2 / 3):
        return [shape]
    share = rng.choice([0.5, 1])
    return [shape, tuple(n + k * chance(rng, share) for n, k in zip(shape, growth, strict=True))]


def _draw_pow(rng: Random, operator: str) -> AtenCase:
    types = (*_FLOATS, *_INTEGERS, "bool")
    dtype = _draw_type(rng, types)
    shape = (*(rng.randint(1, 4) for _ in range(3)), draw_width(rng))[rng.randint(0, 4) :]
    other: Any = rng.choice(_SCALARS)
    if operator.endswith("Tensor_Tensor"):
        other = _draw_type(rng, types) if chance(rng, 0.6) else dtype
    axes = [chance(rng, 0.75) for _ in range(rng.randint(0, 5))]
    shapes = _with_second_shape(rng, shape, [2] * len(shape))
    return AtenCase(operator, shapes, dtype, [other], exponent_axes=axes)


def _pool_types(operator: str) -> Sequence[str]:
    """Those of PyTorch's CPU kernels."""
    if operator.startswith("aten.avg_pool"):
        return (*_FLOATS[: 2 if "3d" in operator else 4], "int64")
    integers = operator.endswith(("with_indices", ".max_pool2d", ".max_pool3d"))
    return (*_FLOATS, *_INTEGERS) if integers else _FLOATS


def _draw_pool(rng: Random, operator: str) -> AtenCase:
    rank = next(int(digit) for digit in operator if digit.isdigit())
    leading = [rng.randint(1, 3), rng.randint(1, 20 if chance(rng, 0.15) else 3)]
    sizes = [*(rng.randint(1, 7 if rank == 3 else 14) for _ in range(rank - 1)), draw_width(rng)]
    if "adaptive" in operator:
        kind = rng.choice(["any", "any", "any", "even", "one"])
        counts = [1 if kind == "one" else rng.randint(1, 8) for _ in sizes]
        sizes = [m * rng.randint(1, 4) for m in counts] if kind == "even" else sizes
        arguments, step = [counts], 3
    else:
        arguments = _draw_window(rng, operator, rank)
        step = max(arguments[1] or arguments[0])
        if "avg_pool3d" in operator:
            sizes = [max(n, *arguments[0]) for n in sizes]
    leading = leading[chance(rng, 0.25) :]
    # Growing by a stride changes the result's size too. An unpool's sizes are constants.
    growth = [1] * len(leading) + [0 if "unpool" in operator else step] * rank
    shapes = _with_second_shape(rng, (*leading, *sizes), growth)
    dtype = _draw_type(rng, _pool_types(operator))
    return AtenCase(operator, shapes, dtype, arguments, stray_indices=chance(rng, 0.3))


def _draw_window(rng: Random, operator: str, rank: int) -> list[Any]:
    def integers(least: int, most: int) -> list[int]:
        return [rng.randint(least, most) for _ in range(rank if chance(rng, 0.75) else 1)]

    kernel = integers(1, 9 if rank < 3 and chance(rng, 0.2) else 4)
    stride = [] if chance(rng, 0.2) else integers(1, 3)
    padding = [rng.randint(0, k // 2) for k in kernel] if chance(rng, 0.7) else [0]
    ceil_mode = chance(rng, 0.4)
    if "avg" not in operator:
        return [kernel, stride, padding, integers(1, 3 if chance(rng, 0.3) else 1), ceil_mode]
    divisor = rng.choice([1, 2, 3, 7, -1, -3]) if chance(rng, 0.3) else None
    return [kernel, stride, padding, ceil_mode, chance(rng, 0.5), *[divisor] * (rank > 1)]


def _with_neighbours(rng: Random, case: AtenCase) -> AtenCase:
    names = [*_ANY_TYPE, *_FLOATS_ONLY * is_float(case.dtype)]
    after = rng.sample(names, rng.randint(0, 2))
    # A product would need more bits than a half has, and its rounding may then move an index.
    before = rng.sample([name for name in names[1:] if name != "mul.Tensor"], rng.randint(0, 1))
    if not any(word in case.operator for word in ("backward", "unpool", "pow")):
        before += ["constant_pad_nd"] * chance(rng, 0.4)
    return replace(case, before=["permute"] * chance(rng, 0.3) + before, after=after)
