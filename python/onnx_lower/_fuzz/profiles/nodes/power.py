"""Random Pow nodes."""

from random import Random
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
    draw_any_shape,
    draw_width,
)
from onnx_lower._fuzz.drawing.values import (
    SPECIAL_FLOATS,
    any_integers,
    decades,
    plant,
    to_float_type,
    value_generator,
)
from onnx_lower._fuzz.node import ExponentForm, NodeCase

_NO_CAST_IN_TORCH_MLIR = ("int16", "uint16", "uint32", "uint64")
_WHOLE_EXPONENTS = (2, 0, 1, 3, 4, 5, 7, 8, 16, 33, 100)
_NEGATIVE_EXPONENTS = (-1, -2, -3, -4, -9)
_FRACTIONAL_EXPONENTS = (0.5, -0.5, 0.5, -0.5, 0.333, 1.5, 2.2, -0.75, *SPECIAL_FLOATS)


def draw_pow(rng: Random) -> NodeCase:
    opset = choices.draw_opset(rng, "Pow")
    schema = onnx.defs.get_schema("Pow", opset)
    base_type = exponent_type = rng.choice(choices.allowed_types(schema, 0))
    if opset >= 12 and chance(rng, 0.75):
        exponent_type = rng.choice(choices.allowed_types(schema, 1))
    if exponent_type not in choices.allowed_types(schema, 1):
        exponent_type = np.dtype(np.float32)  # Opset 13 has bfloat16 for the base alone.
    constant = chance(rng, 0.45)

    rank = rng.randint(0, 4)
    result = draw_any_shape(rng, rank)
    if rank and chance(rng, 0.01):
        result = (0, *result[1:])
    attributes: dict[str, int] = {}
    if opset < 7:
        first, attributes = _draw_legacy_shapes(rng, result)
    else:
        first = (_draw_operand_shape(rng, result, 0.25), _draw_operand_shape(rng, result, 0.5))
        if constant and chance(rng, 0.5):
            first = (first[0], ())

    dynamic: frozenset[tuple[int, int]] = frozenset()
    if chance(rng, 0.35):
        axes = [(i, axis) for i in range(1 if constant else 2) for axis in range(len(first[i]))]
        dynamic = frozenset(each for each in axes if chance(rng, 0.6))
    shapes = [first]
    if dynamic and opset >= 7:
        shapes += [_vary_shapes(rng, first, dynamic) for _ in range(2)]

    exponents = [_draw_exponent(rng, shape, exponent_type, base_type) for _, shape in shapes]
    form: ExponentForm = "input"
    if constant:
        if chance(rng, 0.8):
            exponents[0] = _draw_splat(rng, first[1], exponent_type)
        exponents = exponents[:1] * len(shapes)
        form = rng.choice(_constant_forms(exponents[0], base_type, opset))
    operands = [
        [_draw_base(rng, shape, base_type, exponent), exponent]
        for (shape, _), exponent in zip(shapes, exponents, strict=True)
    ]
    return NodeCase("Pow", opset, operands, attributes, dynamic, form)


def _draw_operand_shape(rng: Random, result: Shape, broadcast_chance: float) -> Shape:
    if not chance(rng, broadcast_chance):
        return result
    return tuple(1 if chance(rng, 0.4) else n for n in result[rng.randint(0, len(result)) :])


def _draw_legacy_shapes(rng: Random, result: Shape) -> tuple[tuple[Shape, Shape], dict[str, int]]:
    if not chance(rng, 0.7):
        return (result, result), {}
    start = rng.randint(0, len(result))
    if chance(rng, 0.2):
        return (result, (1,) * start), {"broadcast": 1}
    if start == len(result) or chance(rng, 0.4):
        return (result, result[start:]), {"broadcast": 1}
    stop = rng.randint(start + 1, len(result))
    return (result, result[start:stop]), {"broadcast": 1, "axis": start}


def _vary_shapes(
    rng: Random, shapes: tuple[Shape, Shape], dynamic: frozenset[tuple[int, int]]
) -> tuple[Shape, Shape]:
    """Other sizes for the dynamic axes, among them 1 against a larger size."""
    varied = [list(shape) for shape in shapes]
    for back in range(1, max(map(len, shapes)) + 1):
        axes = [(i, len(shape) - back) for i, shape in enumerate(shapes) if back <= len(shape)]
        fixed = [shapes[i][a] for i, a in axes if (i, a) not in dynamic and shapes[i][a] != 1]
        size = fixed[0] if fixed else draw_width(rng) if back == 1 else rng.randint(1, 4)
        for i, axis in sorted(dynamic.intersection(axes)):
            varied[i][axis] = 1 if chance(rng, 0.3) else size
    return tuple(varied[0]), tuple(varied[1])


def _constant_forms(exponent: NDArray[Any], base_type: DType, opset: int) -> list[ExponentForm]:
    forms: list[ExponentForm] = ["initializer", "value", "Identity"]
    if opset >= 12 and exponent.shape == () and exponent.dtype in (np.float32, np.int64):
        forms += ["value_float" if exponent.dtype == np.float32 else "value_int"] * 3
    if opset < 6 or exponent.dtype.name in _NO_CAST_IN_TORCH_MLIR:
        return forms
    # The cast starts from float32, which must hold the value exactly.
    values = np.unique(exponent.astype(np.float64))
    if len(values) == 1 and abs(values[0]) <= 100 and values[0] % 0.25 == 0:
        forms.append("Cast")
        if opset >= 15 and exponent.dtype == base_type:
            forms += ["CastLike"] * 2
    return forms


def _draw_splat(rng: Random, shape: Shape, dtype: DType) -> NDArray[Any]:
    values: tuple[float, ...] = _WHOLE_EXPONENTS
    if dtype.kind != "u":
        values += _NEGATIVE_EXPONENTS
    if not choices.is_integer(dtype):
        values += _FRACTIONAL_EXPONENTS
    return np.full(shape, rng.choice(values), dtype)


def _draw_exponent(rng: Random, shape: Shape, dtype: DType, base_type: DType) -> NDArray[Any]:
    generator = value_generator(rng)
    if choices.is_integer(dtype):
        limits = np.iinfo(dtype)
        if chance(rng, 0.2):
            return any_integers(generator, shape, dtype)
        small = generator.integers(max(limits.min, -6), 70 if chance(rng, 0.3) else 8, shape, dtype)
        extremes = [limits.min, limits.min + 1, limits.max - 1, limits.max]
        return plant(generator, np.asarray(small), extremes, rng.choice([0, 0.15]))
    reach = 150 if chance(rng, 0.2) else 4
    values = generator.uniform(-reach / (4 if choices.is_integer(base_type) else 1), reach, shape)
    values = np.where(generator.random(shape) < rng.choice([0, 0.5, 1]), np.round(values), values)
    specials = (*SPECIAL_FLOATS, 1, -1, 0.5, -0.5, 2**24 - 1, 2**31, 2**53 - 1, 1e30, -1e30)
    values = plant(generator, values, specials, rng.choice([0, 0.3]))
    return to_float_type(values, dtype)


def _draw_base(rng: Random, shape: Shape, dtype: DType, exponent: NDArray[Any]) -> NDArray[Any]:
    generator = value_generator(rng)
    if choices.is_integer(dtype):
        limits = np.iinfo(dtype)
        base = np.asarray(generator.integers(-12, 50, shape, dtype))
        if chance(rng, 0.2):
            base = any_integers(generator, shape, dtype)
        specials = [0, 1, -1, 2, limits.min, limits.max]
        base = plant(generator, base, specials, rng.choice([0, 0.3]))
        return base if choices.is_integer(exponent.dtype) else _without_close_calls(base, exponent)
    reach = rng.choice([1, 1, 0.01, decades(dtype)])
    values = 10 ** generator.uniform(-reach, reach, shape)
    values = np.where(generator.random(shape) < rng.choice([0, 0.4]), -values, values)
    values = plant(generator, values, (*SPECIAL_FLOATS, 1, -1), rng.choice([0, 0.3]))
    return to_float_type(values, dtype)


def _without_close_calls(base: NDArray[Any], exponent: NDArray[Any]) -> NDArray[Any]:
    """Replace the bases for which float64's last bits could decide the truncated result."""
    power = exponent.astype(np.float64)
    with np.errstate(all="ignore"):
        size = np.abs(np.float_power(base.astype(np.float64), power))
    exact = (power == np.round(power)) & (size < 2.0**53) | (size == 2.0**63)
    close = (size > 2.0**31) & (size < 2.0**64) & ~exact
    sources = np.broadcast_to(np.arange(base.size).reshape(base.shape), np.shape(close))
    base = base.copy()
    base.flat[sources[close]] = 1
    return base
