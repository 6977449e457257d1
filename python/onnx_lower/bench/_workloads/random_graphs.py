"""Seeded graphs of a network's size: our operators with neighbours, in the stored graphs' form."""

import math
from random import Random
from typing import Any

import numpy as np
import onnx
from onnx import helper

_FLOATS = {"float32": 13, "float16": 3, "float64": 2, "bfloat16": 2}
_ELEMENTS = (50_000, 1_500_000)
_SIZES = {1: (8, 4000), 2: (4, 160), 3: (4, 32)}
"""The range of a spatial size, by the number of such axes."""
_REDUCTIONS = ("ReduceMean", "ReduceMean", "ReduceSum", "ReduceMax", "ReduceL2")


def random_graph(seed: int, index: int) -> tuple[str, str]:
    """The name and the text of graph number `index`, which doesn't depend on those before it."""
    rng = Random(f"cliffs/{seed}/{index}")
    [family] = rng.choices(list(_FAMILIES), list(_FAMILIES.values()))
    name, draft = f"{family}_{seed}_{index}", _Draft(rng, family)
    return name, draft.text(name, getattr(draft, family)())


_FAMILIES = {
    "pool": 6,
    "reduction": 4,
    "norm": 4,
    "power": 3,
    "pyramid": 1,
    "statistics": 1,
    "lrn": 1,
}


class _Draft:
    """Each family is a method that adds nodes to the input `x`, and returns the outputs."""

    def __init__(self, rng: Random, family: str) -> None:
        self.rng, self.graph = rng, onnx.GraphProto()
        self.sizes: list[str] = []
        self.rules: list[str] = []
        [self.dtype] = rng.choices(list(_FLOATS), list(_FLOATS.values()))
        if family in ("pool", "power") and rng.random() < 0.12:
            self.dtype = rng.choice(["uint8", "int8"] if family == "pool" else ["int32", "int64"])
        rank = 2 if family in ("lrn", "pyramid") else rng.choice([1, 1, 2, 2, 2, 2, 3])
        self.plane = [self.spread(*_SIZES[rank]) for _ in range(rank)]
        if rng.random() < 0.6:
            self.plane = self.plane[:1] * rank
        batch = rng.choice([1, 1, 1, 2, 4, 8])
        channels = min(max(self.spread(*_ELEMENTS) // (batch * math.prod(self.plane)), 3), 4096)
        channels -= channels % 8 if channels > 8 and rng.random() < 0.8 else 0
        self.is_last = rng.random() < (0.5 if family == "norm" else 0.25)
        self.channel = rank + 1 if self.is_last else 1
        self.spatial = [axis for axis in range(1, rank + 2) if axis != self.channel]
        self.shape = [batch, *self.plane]
        self.shape.insert(self.channel, channels)
        self.open = rng.choice([[], [], [], [0], [0, *self.spatial], range(rank + 2)])

    def pool(self) -> list[str]:
        rng, is_float = self.rng, "float" in self.dtype
        operator = (
            rng.choice(["MaxPool", "AveragePool"] * 3 + ["LpPool"]) if is_float else "MaxPool"
        )
        x = self.first(self.activation(self.input("x")))
        if is_float and operator != "LpPool" and rng.random() < 0.2:
            return [self.activation(self.add(f"Global{operator}", x))]
        kernel = min(
            rng.choice([2, 2, 3, 3, 3, 5, 7][: 5 if len(self.plane) > 2 else 7]), *self.plane
        )
        window = self.window(kernel, rng.choice([1, 2, 2, kernel]), rng.random() < 0.5)
        if operator == "AveragePool":
            window["count_include_pad"] = rng.randint(0, 1)
        elif operator == "LpPool":
            window["p"] = rng.choice([1, 2, 2, 3])
        y = self.add(operator, x, ceil_mode=int(rng.random() < 0.2), **window)
        # After an activation, its last bits would decide between elements that nearly tie.
        is_bare = len(self.graph.node) == 1 + self.is_last
        if operator == "MaxPool" and is_bare and rng.random() < 0.2:
            self.graph.node[-1].output.append("indices")
            return [y, "indices"]
        if rng.random() < 0.2 and is_float:
            return [self.reduce(y, rng.choice([[1], [-1], range(2, len(self.shape))]))]
        return [self.activation(self.last(y))]

    def reduction(self) -> list[str]:
        rng, x = self.rng, self.input("x")
        axes = rng.choice([self.spatial, self.spatial, [self.channel], [-1], [1]])
        if rng.random() < 0.3:
            x = self.add("Sub", x, self.input("w", rng.choice([axes, range(len(self.shape))])))
        p = rng.choice([2, 2, 2, 3, 2.9])
        x = self.activation(x) if p == 2 else self.add("Clip", x, self.constant(1e-3))
        y = self.reduce(self.add("Pow", x, self.constant(p)), axes, rng.randint(0, 1))
        return [self.add("Pow", y, self.constant(1 / p)) if rng.random() < 0.5 else y]

    def norm(self) -> list[str]:
        rng, x, stored = self.rng, self.input("x"), self.dtype
        axes = rng.choice([[self.channel], [self.channel], [-1], self.spatial])
        if rng.random() < 0.2:
            x = self.add("Add", x, self.input("residual"))
        if "16" in stored and rng.random() < 0.7:
            x = self.cast(x, "float32")
        kind = rng.choice(["layer", "layer", "rms", "rms", "l2"])
        if kind == "layer":
            x = self.add("Sub", x, self.reduce(x, axes, operator="ReduceMean"))
        squares = self.add("Pow", x, self.constant(2))
        total = self.reduce(squares, axes, operator="ReduceSum" if kind == "l2" else "ReduceMean")
        total = self.add("Add", total, self.constant(1e-4))
        if rng.random() < 0.3:
            y = self.add("Mul", x, self.add("Pow", total, self.constant(-0.5)))
        else:
            y = self.add("Div", x, self.add("Sqrt", total))
        y = y if self.dtype == stored else self.cast(y, stored)
        along = axes if len(axes) == 1 else [self.channel]
        for operator, name in [("Mul", "gain"), ("Add", "bias")][: rng.randint(0, 2)]:
            y = self.add(operator, y, self.input(name, along))
        return [self.activation(y)]

    def power(self) -> list[str]:
        rng = self.rng
        axes = rng.choice([None, [], [self.channel]])
        if "int" in self.dtype:
            x = self.input("x", rule="below 10")
            e = self.constant(3) if rng.random() < 0.4 else self.input("e", axes, "below 8")
            return [self.add("Pow", x, e)]
        kind = rng.choice(["whole", "whole", "fraction", "tensor", "base"])
        x = self.input("x", rule="positive" * (kind in ("fraction", "tensor")))
        if kind == "base":
            y = self.add("Pow", self.constant(rng.choice([2, 10, 10000])), x)
        elif kind == "tensor":
            y = self.add("Pow", x, self.input("e", axes, "positive"))
        else:
            exponents = [2, 2, 3, 4] if kind == "whole" else [0.5, -0.5, 0.75, 1.5, 2.2, -1]
            y = self.add("Pow", self.activation(x), self.constant(rng.choice(exponents)))
        y = self.activation(y)
        return [self.add(rng.choice(["Add", "Mul"]), y, x) if rng.random() < 0.3 else y]

    def pyramid(self) -> list[str]:
        rng, levels = self.rng, [self.first(self.activation(self.input("x")))]
        operator, kernel = rng.choice(["MaxPool", "MaxPool", "AveragePool"]), rng.choice([3, 5])
        is_chain = rng.random() < 0.5
        for level in range(1, rng.randint(3, 4)):
            window = self.window(kernel if is_chain else (kernel - 1) * level + 1, 1, True)
            levels.append(self.add(operator, levels[-1 if is_chain else 0], **window))
        return [self.last(self.add("Concat", *levels, axis=1))]

    def statistics(self) -> list[str]:
        x = self.activation(self.input("x"))
        if self.rng.random() < 0.4:
            x = self.first(x)
            pools = (self.add(f"Global{kind}Pool", x) for kind in ("Average", "Max"))
            return [self.add("Concat", *pools, axis=1)]
        mean = self.reduce(x, self.spatial, operator="ReduceMean")
        squares = self.add("Pow", self.add("Sub", x, mean), self.constant(2))
        deviation = self.add("Sqrt", self.reduce(squares, self.spatial, operator="ReduceMean"))
        return [self.add("Concat", mean, deviation, axis=self.channel)]

    def lrn(self) -> list[str]:
        x = self.first(self.activation(self.input("x")))
        size, beta = self.rng.choice([3, 5, 5, 9]), self.rng.choice([0.75, 0.75, 0.5, 0.6])
        return [self.last(self.add("LRN", x, size=size, beta=beta))]

    def activation(self, x: str) -> str:
        """Half of the time. Each keeps a positive value positive, and of moderate size."""
        if "float" not in self.dtype or self.rng.random() < 0.5:
            return x
        kinds = ["Relu", "Relu", "Sigmoid", "Exp", "silu", "scale", "Tanh", "gelu"]
        # IREE can't link the last two for float64.
        match self.rng.choice(kinds[:-2] if self.dtype == "float64" else kinds):
            case "silu":
                return self.add("Mul", x, self.add("Sigmoid", x))
            case "gelu":
                erf = self.add("Erf", self.add("Mul", x, self.constant(0.70703125)))
                return self.add("Mul", x, self.add("Add", erf, self.constant(1)))
            case "scale":
                return self.add("Add", self.add("Mul", x, self.constant(1.5)), self.constant(0.25))
            case "Exp":
                return self.add("Exp", self.add("Neg", self.add("Abs", x)))
            case operator:
                return self.add(operator, x)

    def reduce(self, x: str, axes: Any, keep: int = 1, operator: str = "") -> str:
        operator = operator or self.rng.choice(_REDUCTIONS)
        return self.add(operator, x, self.constant(list(axes), "int64"), keepdims=keep)

    def window(self, kernel: int, stride: int, is_padded: bool) -> dict[str, Any]:
        rank, pad = len(self.plane), (kernel - 1) // 2 * is_padded
        return {
            "kernel_shape": [kernel] * rank,
            "strides": [stride] * rank,
            "pads": [pad] * 2 * rank,
        }

    def first(self, x: str) -> str:
        """With the channels first, as a pool takes them."""
        return (
            self.add("Transpose", x, perm=[0, self.channel, *self.spatial]) if self.is_last else x
        )

    def last(self, x: str) -> str:
        perm = [0, *range(2, len(self.shape)), 1]
        return self.add("Transpose", x, perm=perm) if self.is_last else x

    def cast(self, x: str, dtype: str) -> str:
        self.dtype = dtype
        return self.add("Cast", x, to=_element(dtype))

    def input(self, name: str, axes: Any = None, rule: str = "") -> str:
        """With the sizes of `x` on `axes`, or on all. It broadcasts along the others."""
        rank = len(self.shape)
        full = set(range(rank)) if axes is None else {axis % rank for axis in axes}
        own = range(min(full, default=rank), rank)
        shape = [self.shape[axis] if axis in full else 1 for axis in own]
        dims = [
            f"n{a}" if a in full and a in self.open else n for a, n in zip(own, shape, strict=True)
        ]
        self.graph.input.append(helper.make_tensor_value_info(name, _element(self.dtype), dims))
        self.sizes.append(f"{name}={'x'.join(map(str, shape)) or 'scalar'}")
        self.rules += [f"{name} {rule}"] * bool(rule)
        return name

    def constant(self, value: Any, dtype: str = "") -> str:
        name, array = f"c{len(self.graph.initializer)}", np.array(value)
        element = _element(dtype or self.dtype)
        self.graph.initializer.append(helper.make_tensor(name, element, array.shape, array.ravel()))
        return name

    def add(self, operator: str, *operands: str, **attributes: Any) -> str:
        name = f"t{len(self.graph.node)}"
        self.graph.node.append(helper.make_node(operator, operands, [name], **attributes))
        return name

    def spread(self, least: int, most: int) -> int:
        """Each doubling is as likely as another."""
        return round(math.exp(self.rng.uniform(math.log(least), math.log(most))))

    def text(self, name: str, outputs: list[str]) -> str:
        self.graph.name = name
        self.graph.output.extend(map(helper.make_empty_tensor_value_info, outputs))
        model = helper.make_model(
            self.graph, opset_imports=[helper.make_opsetid("", 22)], ir_version=10
        )
        model = onnx.shape_inference.infer_shapes(model, strict_mode=True)
        model.graph.ClearField("value_info")
        rules = f"# Values: {', '.join(self.rules)}\n" * bool(self.rules)
        return f"# Timed at {' '.join(self.sizes)}\n{rules}{onnx.printer.to_text(model)}\n"


def _element(dtype: str) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
