"""Graphs of a network's size, to time: our operators with neighbours, as the benchmark stores them.

They are too large to compute while they are drawn, so they come as text, without data.
"""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
import onnx

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.attributes import square_window
from onnx_lower._fuzz.drawing.builder import Builder
from onnx_lower._fuzz.drawing.shapes import draw_network_shape
from onnx_lower._fuzz.formats.onnx_model import declare, element_type, write_model
from onnx_lower._fuzz.steps.formulas import REDUCTIONS, apply, centre, gated, reduce, squared_size

_FLOATS = {"float32": 13, "float16": 3, "float64": 2, "bfloat16": 2}


def random_cliff(seed: int, index: int) -> tuple[str, str]:
    """The name and the text of graph number `index`, which doesn't depend on those before it."""
    rng = Random(f"cliffs/{seed}/{index}")
    [family] = rng.choices(list(_FAMILIES), [weight for weight, _ in _FAMILIES.values()])
    _, add_nodes = _FAMILIES[family]
    name, layer = f"{family}_{seed}_{index}", _Layer(rng, family)
    return name, layer.text(name, add_nodes(layer))


class _Layer(Builder):
    """All its inputs have the sizes and the type of the first, `x`."""

    def __init__(self, rng: Random, family: str) -> None:
        super().__init__(rng, 22)
        self._inputs: list[onnx.ValueInfoProto] = []
        self._sizes: list[str] = []
        self._rules: list[str] = []
        [dtype] = rng.choices(list(_FLOATS), list(_FLOATS.values()))
        if family in ("pool", "power") and rng.random() < 0.12:
            dtype = rng.choice(["uint8", "int8"] if family == "pool" else ["int32", "int64"])
        self.stored = np.dtype(dtype)
        rank = 2 if family in ("lrn", "pyramid") else rng.choice([1, 1, 2, 2, 2, 2, 3])
        batch, channels, *self.plane = draw_network_shape(rng, rank)
        self.is_last = rng.random() < (0.5 if family == "norm" else 0.25)
        self.channel = rank + 1 if self.is_last else 1
        self.spatial = [axis for axis in range(1, rank + 2) if axis != self.channel]
        self.shape = [batch, *self.plane]
        self.shape.insert(self.channel, channels)
        self._open = rng.choice([[], [], [], [0], [0, *self.spatial], range(rank + 2)])

    def input(self, name: str, axes: Iterable[int] | None = None, rule: str = "") -> str:
        """With the sizes of `x` on `axes`, or on all. It broadcasts along the others."""
        rank = len(self.shape)
        full = set(range(rank)) if axes is None else {axis % rank for axis in axes}
        sizes = {a: self.shape[a] if a in full else 1 for a in range(min(full, default=rank), rank)}
        dims = [f"n{a}" if a in full and a in self._open else n for a, n in sizes.items()]
        self._inputs.append(declare(name, self.stored, dims))
        self._dtypes[name] = self.stored
        self._sizes.append(f"{name}={'x'.join(map(str, sizes.values())) or 'scalar'}")
        self._rules += [f"{name} {rule}"] * bool(rule)
        return name

    def channels_first(self, x: str) -> str:
        perm = [0, self.channel, *self.spatial]
        return self.add("Transpose", x, perm=perm) if self.is_last else x

    def as_stored(self, x: str) -> str:
        perm = [0, *range(2, len(self.shape)), 1]
        return self.add("Transpose", x, perm=perm) if self.is_last else x

    def activation(self, x: str) -> str:
        """Half of the time. Each keeps a positive value positive, and of moderate size."""
        if not is_float(self.stored) or self.rng.random() < 0.5:
            return x
        kinds = ["Relu", "Relu", "Sigmoid", "Exp", "silu", "scale", "Tanh", "gelu"]
        # IREE can't link the last two for float64.
        match self.rng.choice(kinds[:-2] if self.stored == np.float64 else kinds):
            case "silu":
                return gated(self, x, "Sigmoid")
            case "gelu":
                erf = self.add("Erf", apply(self, "Mul", x, 0.70703125))
                return self.add("Mul", x, apply(self, "Add", erf, 1))
            case "scale":
                return apply(self, "Add", apply(self, "Mul", x, 1.5), 0.25)
            case "Exp":
                return self.add("Exp", self.add("Neg", self.add("Abs", x)))
            case operator:
                return self.add(operator, x)

    def text(self, name: str, outputs: Sequence[str]) -> str:
        # As numbers: ONNX's printer leaves out the raw bytes of a 16-bit float.
        constants = (
            onnx.helper.make_tensor(each, element_type(x.dtype), x.shape, x.ravel().tolist())
            for each, x in self.constants.items()
        )
        signature = self._inputs, map(onnx.helper.make_empty_tensor_value_info, outputs)
        model = write_model(self.nodes, constants, signature, self.opset)
        model = onnx.shape_inference.infer_shapes(model, strict_mode=True)
        model.graph.name = name
        model.graph.ClearField("value_info")
        for node in model.graph.node:
            node.ClearField("name")
        rules = f"# Values: {', '.join(self._rules)}\n" * bool(self._rules)
        return f"# Timed at {' '.join(self._sizes)}\n{rules}{onnx.printer.to_text(model)}\n"


def _pool(layer: _Layer) -> list[str]:
    rng, floats, rank = layer.rng, is_float(layer.stored), len(layer.plane)
    operator = rng.choice(["MaxPool", "AveragePool"] * 3 + ["LpPool"]) if floats else "MaxPool"
    x = layer.channels_first(layer.activation(layer.input("x")))
    if floats and operator != "LpPool" and rng.random() < 0.2:
        return [layer.activation(layer.add(f"Global{operator}", x))]
    kernel = min(rng.choice([2, 2, 3, 3, 3, 5, 7][: 5 if rank > 2 else 7]), *layer.plane)
    window = square_window([kernel] * rank, rng.choice([1, 2, 2, kernel]), rng.random() < 0.5)
    if operator == "AveragePool":
        window["count_include_pad"] = rng.randint(0, 1)
    elif operator == "LpPool":
        window["p"] = rng.choice([1, 2, 2, 3])
    window["ceil_mode"] = int(rng.random() < 0.2)
    # After an activation, its last bits would decide between elements that nearly tie.
    is_bare = len(layer.nodes) == layer.is_last
    if operator == "MaxPool" and is_bare and rng.random() < 0.2:
        return layer.add_results(operator, [x], 2, window)
    y = layer.add(operator, x, **window)
    if rng.random() < 0.2 and floats:
        axes = rng.choice([[1], [-1], range(2, rank + 2)])
        return [reduce(layer, rng.choice(REDUCTIONS), y, axes)]
    return [layer.activation(layer.as_stored(y))]


def _reduction(layer: _Layer) -> list[str]:
    rng, x = layer.rng, layer.input("x")
    axes = rng.choice([layer.spatial, layer.spatial, [layer.channel], [-1], [1]])
    if rng.random() < 0.3:
        x = layer.add("Sub", x, layer.input("w", rng.choice([axes, range(len(layer.shape))])))
    p = rng.choice([2, 2, 2, 3, 2.9])
    x = layer.activation(x) if p == 2 else apply(layer, "Clip", x, 1e-3)
    keeps = bool(rng.randint(0, 1))
    y = reduce(layer, rng.choice(REDUCTIONS), apply(layer, "Pow", x, p), axes, keeps)
    return [apply(layer, "Pow", y, 1 / p) if rng.random() < 0.5 else y]


def _norm(layer: _Layer) -> list[str]:
    rng, x = layer.rng, layer.input("x")
    axes = rng.choice([[layer.channel], [layer.channel], [-1], layer.spatial])
    if rng.random() < 0.2:
        x = layer.add("Add", x, layer.input("residual"))
    if layer.stored.itemsize == 2 and rng.random() < 0.7:
        x = layer.cast(x, np.dtype(np.float32))
    kind = rng.choice(["layer", "layer", "rms", "rms", "l2"])
    if kind == "layer":
        _, x = centre(layer, x, axes)
    total = apply(layer, "Add", squared_size(layer, x, axes, kind), 1e-4)
    if rng.random() < 0.3:
        y = layer.add("Mul", x, apply(layer, "Pow", total, -0.5))
    else:
        y = layer.add("Div", x, layer.add("Sqrt", total))
    y = y if layer.dtype(y) == layer.stored else layer.cast(y, layer.stored)
    along = axes if len(axes) == 1 else [layer.channel]
    for operator, name in [("Mul", "gain"), ("Add", "bias")][: rng.randint(0, 2)]:
        y = layer.add(operator, y, layer.input(name, along))
    return [layer.activation(y)]


def _power(layer: _Layer) -> list[str]:
    rng = layer.rng
    axes = rng.choice([None, [], [layer.channel]])
    if not is_float(layer.stored):
        x = layer.input("x", rule="below 10")
        e = layer.number(3, x) if rng.random() < 0.4 else layer.input("e", axes, "below 8")
        return [layer.add("Pow", x, e)]
    kind = rng.choice(["whole", "whole", "fraction", "tensor", "base"])
    x = layer.input("x", rule="positive" * (kind in ("fraction", "tensor")))
    if kind == "base":
        y = layer.add("Pow", layer.number(rng.choice([2, 10, 10000]), x), x)
    elif kind == "tensor":
        y = layer.add("Pow", x, layer.input("e", axes, "positive"))
    else:
        exponents = [2, 2, 3, 4] if kind == "whole" else [0.5, -0.5, 0.75, 1.5, 2.2, -1]
        y = apply(layer, "Pow", layer.activation(x), rng.choice(exponents))
    y = layer.activation(y)
    return [layer.add(rng.choice(["Add", "Mul"]), y, x) if rng.random() < 0.3 else y]


def _pyramid(layer: _Layer) -> list[str]:
    rng, levels = layer.rng, [layer.channels_first(layer.activation(layer.input("x")))]
    operator, kernel = rng.choice(["MaxPool", "MaxPool", "AveragePool"]), rng.choice([3, 5])
    is_chain = rng.random() < 0.5
    for level in range(1, rng.randint(3, 4)):
        window = square_window([kernel if is_chain else (kernel - 1) * level + 1] * 2, 1, True)
        levels.append(layer.add(operator, levels[-1 if is_chain else 0], **window))
    return [layer.as_stored(layer.add("Concat", *levels, axis=1))]


def _statistics(layer: _Layer) -> list[str]:
    x = layer.activation(layer.input("x"))
    if layer.rng.random() < 0.4:
        x = layer.channels_first(x)
        pools = (layer.add(f"Global{kind}Pool", x) for kind in ("Average", "Max"))
        return [layer.add("Concat", *pools, axis=1)]
    mean, x = centre(layer, x, layer.spatial)
    deviation = layer.add("Sqrt", squared_size(layer, x, layer.spatial))
    return [layer.add("Concat", mean, deviation, axis=layer.channel)]


def _lrn(layer: _Layer) -> list[str]:
    x = layer.channels_first(layer.activation(layer.input("x")))
    size, beta = layer.rng.choice([3, 5, 5, 9]), layer.rng.choice([0.75, 0.75, 0.5, 0.6])
    return [layer.as_stored(layer.add("LRN", x, size=size, beta=beta))]


# Each family's weight, and what adds its nodes to a layer and returns the outputs.
_FAMILIES = {
    "pool": (6, _pool),
    "reduction": (4, _reduction),
    "norm": (4, _norm),
    "power": (3, _power),
    "pyramid": (1, _pyramid),
    "statistics": (1, _statistics),
    "lrn": (1, _lrn),
}
