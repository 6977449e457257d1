"""Steps that compute on each element."""

from collections.abc import Sequence

import ml_dtypes
import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.drawing.shapes import (
    Sizes,
)

FLOATS: list[DType] = [
    np.dtype(each) for each in (np.float32, np.float16, np.float64, ml_dtypes.bfloat16)
]
_SCALARS = (2.0, 0.5, -1.5, 0.25, 1.0, -1.0, 0.0, 3.0, 0.1, -0.7, 9.0, 1e-4)
_LARGEST_EXPONENT = 80
_EXPONENTS = (2, 2, 2, 3, 0.5, 0.5, 1, 0, -1, -0.5, -2, 4, 0.75, 2.9, 1 / 3, -0.75)


def elementwise(draft: Draft, x: str) -> str:
    if not is_float(draft.dtype(x)):
        return draft.rng.choice([cast, cast, _integer_arithmetic])(draft, x)
    steps = {_binary: 10, _unary: 7, _clip: 2, power: 3, _select: 2, cast: 2, _elementary: 3}
    return draft.rng.choices(list(steps), list(steps.values()))[0](draft, x)


def reuse(draft: Draft, x: str) -> str:
    """Combine `x` with an earlier value, as PoolFormer, squeeze-and-excite and peak finding do."""
    rng = draft.rng
    fitting = [
        name
        for name in draft.earlier_values()
        if name != x
        and draft.dtype(name) == draft.dtype(x)
        and _broadcasts(draft.axes(name), draft.axes(x))
    ]
    require(fitting and is_float(draft.dtype(x)))
    other = rng.choice(fitting)
    operands = rng.sample([x, other], 2)
    if not chance(rng, 0.3):
        return draft.add(rng.choice(["Sub", "Sub", "Add", "Mul", "Div", "Max"]), *operands)
    mask = draft.add(rng.choice(["Equal", "Equal", "Greater", "Less"]), *operands)
    if chance(rng, 0.5):
        return draft.add("Where", mask, other, operand(draft, x))
    return draft.add("Mul", other, draft.cast(mask, draft.dtype(x)))


def _broadcasts(first: Sequence[Sizes], second: Sequence[Sizes]) -> bool:
    """Never from a dynamic size of 1, which IREE gets wrong by itself."""
    pairs = zip(reversed(first), reversed(second), strict=False)
    return all(a == b or max(a) == 1 or max(b) == 1 for a, b in pairs)


def operand(draft: Draft, x: str) -> str:
    """A constant or an input that broadcasts to `x`: a scalar, per channel, per column or full."""
    rng, axes, dtype = draft.rng, draft.axes(x), draft.dtype(x)
    every = range(len(axes))
    some = [axis for axis in every if chance(rng, 0.5)]
    kept = rng.choice(
        [[], [], [], [draft.channel_axis], [draft.channel_axis], every[-1:], every, some]
    )
    ones = (1,) * len(draft.values)
    shape = [sizes if axis in kept else ones for axis, sizes in enumerate(axes)]
    if chance(rng, 0.75):
        shape = shape[min(kept, default=len(shape)) :]
    if chance(rng, 0.3) or any(len(set(sizes)) > 1 for sizes in shape):
        return draft.random_input(shape, dtype)
    static = tuple(sizes[0] for sizes in shape)
    if is_float(dtype) and (not kept or chance(rng, 0.1)):
        return draft.constant(np.full(static, rng.choice(_SCALARS)), dtype)
    return draft.constant(draft.random_tensor(static, dtype), dtype)


def _binary(draft: Draft, x: str) -> str:
    rng = draft.rng
    op_type = rng.choice(["Add", "Add", "Mul", "Mul", "Mul", "Sub", "Sub", "Div", "Min", "Max"])
    other = x if op_type == "Mul" and chance(rng, 0.25) else operand(draft, x)
    return draft.add(op_type, *((other, x) if chance(rng, 0.3) else (x, other)))


def _integer_arithmetic(draft: Draft, x: str) -> str:
    require(choices.is_integer(draft.dtype(x)) and draft.dtype(x).itemsize > 1)
    return draft.add(draft.rng.choice(["Add", "Sub", "Mul", "Max"]), x, operand(draft, x))


def _unary(draft: Draft, x: str) -> str:
    names = ["Relu", "Relu", "Relu", "Neg", "Abs", "LeakyRelu", "Sign", "Sqrt", "Reciprocal"]
    op_type = draft.rng.choice(names)
    if op_type == "LeakyRelu" and chance(draft.rng, 0.8):
        return draft.add(op_type, x, alpha=draft.rng.choice([0.1, 0.25, -0.5, 2.0]))
    return draft.add(op_type, _mostly_positive(draft, x) if op_type == "Sqrt" else x)


def _elementary(draft: Draft, x: str) -> str:
    op_type = draft.rng.choice(["Exp", "Sigmoid", "another", "Tanh", "Erf"])
    if op_type == "another":
        return activation(draft, x)
    # IREE can't link its own Tanh and Erf for float64.
    require(draft.dtype(x) != np.float64 or op_type in ("Exp", "Sigmoid"))
    y = draft.add(op_type, x)
    return draft.add("Mul", x, y) if op_type != "Exp" and chance(draft.rng, 0.4) else y


def activation(draft: Draft, x: str) -> str:
    """Those that are made of Exp's family, and Log."""
    op_type = draft.rng.choice(["Gelu", "Gelu", "Softplus", "Mish", "Log"])
    # IREE can't link its own for float64, and runtimes disagree on where Exp overflows.
    require(is_float(draft.dtype(x)) and draft.dtype(x) != np.float64 and draft.opset >= 20)
    if op_type == "Log":
        return draft.add("Log", draft.add("Add", draft.add("Abs", x), draft.number(0.25, x)))
    require(not draft.anywhere(x, lambda values: ~(np.abs(values) < _LARGEST_EXPONENT)))
    if op_type == "Gelu":
        return draft.add(op_type, x, approximate=draft.rng.choice(["none", "tanh"]))
    return draft.add(op_type, x)


def _mostly_positive(draft: Draft, x: str) -> str:
    if not draft.anywhere(x, lambda values: values < 0) or chance(draft.rng, 0.12):
        return x
    if chance(draft.rng, 0.3):
        return draft.add("Clip", x, draft.constant(1e-3, draft.dtype(x)))
    return draft.add(draft.rng.choice(["Abs", "Relu"]), x)


def _clip(draft: Draft, x: str) -> str:
    limits = draft.rng.choice([(0, 6), (-1, 1), (0.25, None), (None, 0.5), (-2, -0.5), (1, 0.5)])
    low, high = ("" if each is None else draft.constant(each, draft.dtype(x)) for each in limits)
    return draft.add("Clip", x, low, *filter(None, [high]))


def power(draft: Draft, x: str) -> str:
    rng, dtype = draft.rng, draft.dtype(x)
    if dtype.name in ("int32", "int64"):
        return draft.add("Pow", x, draft.constant(rng.randint(0, 3), dtype))
    require(is_float(dtype))
    if chance(rng, 0.08):
        return draft.add("Pow", draft.constant(rng.choice([2, 0.5, 10]), dtype), x)
    if chance(rng, 0.2):
        return draft.add("Pow", _mostly_positive(draft, x), operand(draft, x))
    return raise_to(draft, x, rng.choice(_EXPONENTS))


def raise_to(draft: Draft, x: str, exponent: float) -> str:
    rng, dtype = draft.rng, draft.dtype(x)
    if exponent % 1:
        x = _mostly_positive(draft, x)
    if chance(rng, 0.15):
        dtype = np.dtype(np.float32 if exponent % 1 else rng.choice(["int64", "float32"]))
    if chance(rng, 0.12):
        return draft.add("Pow", x, draft.input([np.array(exponent, dtype)] * len(draft.values)))
    return draft.add("Pow", x, draft.constant([exponent] if chance(rng, 0.1) else exponent, dtype))


def _select(draft: Draft, x: str) -> str:
    rng = draft.rng
    mask = draft.add(rng.choice(["Greater", "Less", "Equal"]), x, operand(draft, x))
    if chance(rng, 0.3):
        return draft.cast(mask, draft.dtype(x))
    return draft.add("Where", mask, *rng.sample([x, operand(draft, x)], 2))


def cast(draft: Draft, x: str) -> str:
    rng, source = draft.rng, draft.dtype(x)
    dtype: DType
    if is_float(source) and chance(rng, 0.15):
        dtype = np.dtype(rng.choice(["int32", "int64", "int8", "uint8"]))
        limits = np.iinfo(dtype)
        # Out of range, ONNX leaves the result undefined.
        require(not draft.anywhere(x, lambda v: ~((v >= limits.min) & (v < limits.max * 0.99))))
        x = draft.cast(x, dtype)
        return x if chance(rng, 0.4) else draft.cast(x, source)
    # Between two types that aren't float32, runtimes round once or twice.
    dtype = rng.choice([FLOATS[1], *FLOATS[1:]]) if source == np.float32 else FLOATS[0]
    require(dtype.name != "bfloat16" or draft.opset >= 22)
    x = draft.cast(x, dtype)
    return draft.cast(x, source) if is_float(source) and chance(rng, 0.3) else x
