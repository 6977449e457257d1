"""Steps in which a value meets what was made of it, as in the blocks of networks."""

import functools

import numpy as np

from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.steps import aten_pools, formulas, layers, movement, norms, onnx_pools
from onnx_lower._fuzz.steps.elementwise import elementwise, operand


def squeeze_and_excite(draft: Draft, x: str) -> str:
    if draft.in_aten:
        y = aten_pools.global_pool(draft, x)
    else:
        y = onnx_pools.pool(draft, x, "GlobalAveragePool")
    if chance(draft.rng, 0.3):
        draft.keeps_shape = True
        y = layers.conv(draft, y)
        require(draft.axes(y)[1] == draft.axes(x)[1])
    return draft.add("Mul", x, draft.add("Sigmoid", y))


def residual(draft: Draft, x: str) -> str:
    draft.keeps_shape = True
    y = draft.rng.choice([_window_pool, _window_pool, layers.conv, layers.matmul])(draft, x)
    require(draft.axes(y) == draft.axes(x))
    return draft.add(draft.rng.choice(["Add", "Add", "Sub"]), y, x)


def pyramid(draft: Draft, x: str) -> str:
    draft.keeps_shape, levels = True, [x]
    for _ in range(draft.rng.randint(1, 3)):
        levels.append(_window_pool(draft, draft.rng.choice([x, levels[-1]])))
    return draft.add("Concat", *levels, axis=1)


def pooled_fill(draft: Draft, x: str) -> str:
    """As a mask's share of each window is computed."""
    y = layers.fill(draft, x)
    for _ in range(draft.rng.choice([0, 0, 1, 2])):
        y = draft.rng.choice([elementwise, layers.upsample, movement.transpose])(draft, y)
    return _window_pool(draft, y)


def half_norm(draft: Draft, x: str) -> str:
    """A value against its own reduction, either of which later steps may read again."""
    y = norms.kept_reduction(draft, x)
    if chance(draft.rng, 0.5):
        return draft.add(draft.rng.choice(["Sub", "Mul", "Add"]), x, y)
    return draft.add("Div", x, formulas.apply(draft, "Add", draft.add("Abs", y), 0.5))


def power_of_two_values(draft: Draft, x: str) -> str:
    fitting = [y for y in draft.earlier_values() if draft.axes(y) == draft.axes(x)]
    other = draft.rng.choice(fitting or [x])
    require(draft.dtype(other) == draft.dtype(x) != np.float64)
    exponent = draft.add(draft.rng.choice(["Neg", "Tanh"]), other)
    return draft.add("Pow", draft.add("Sigmoid", x), exponent)


def many_branches(draft: Draft, x: str) -> str:
    """So many that one kernel for them all would meet a limit on its arguments or its stack."""
    rng, count, draft.keeps_shape = draft.rng, draft.rng.randint(6, 12), True
    require(draft.dtype(x) == np.float32)
    if chance(rng, 0.5):
        total = functools.reduce(
            functools.partial(draft.add, "Add"), [_window_pool(draft, x) for _ in range(count)]
        )
        return formulas.squared_size(draft, total, [-1])
    squares = formulas.apply(draft, "Pow", x, 2)
    differences = [draft.add("Sub", squares, operand(draft, x)) for _ in range(count)]
    distances = [norms.reduce(draft, "ReduceL2", each, [-1]) for each in differences]
    return functools.reduce(functools.partial(draft.add, "Min"), distances)


def _window_pool(draft: Draft, x: str) -> str:
    if draft.in_aten:
        return draft.rng.choice([aten_pools.max_pool, aten_pools.average_pool])(draft, x)
    return onnx_pools.pool(draft, x, draft.rng.choice(["MaxPool", "AveragePool"]))
