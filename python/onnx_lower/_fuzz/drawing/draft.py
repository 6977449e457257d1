"""A graph while it is drawn. Each node is computed at once, so a step can look at the data."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array, is_float
from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.builder import Builder
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
    Sizes,
)
from onnx_lower._fuzz.drawing.values import (
    SPECIAL_FLOATS,
    any_integers,
    plant,
    to_float_type,
    value_generator,
)
from onnx_lower._fuzz.formats.aten_module import spell
from onnx_lower._fuzz.goldens import aten_nodes
from onnx_lower._fuzz.goldens.compounds import evaluate
from onnx_lower._fuzz.graph import GraphCase

Step = Callable[["Draft", str], str]
"""Adds nodes after a value and returns their result. It raises `ValueError` if it doesn't fit."""

_MOST_ELEMENTS = 150_000
_ATTEMPTS = 6


def require(condition: Any) -> None:
    if not condition:
        raise ValueError("the step doesn't fit")


class Draft(Builder):
    def __init__(
        self,
        rng: Random,
        opset: int,
        data_sets: int,
        *,
        in_aten: bool = False,
        is_everyday: bool = False,
    ) -> None:
        super().__init__(rng, opset)
        self.in_aten = in_aten
        self.is_everyday = is_everyday
        """Whether to keep to the windows and values that networks have, which stock takes too."""
        self.inputs: list[str] = []
        self.outputs: list[str] = []
        self.values: list[dict[str, Array]] = [{} for _ in range(data_sets)]
        self.channel_axis = 1
        """Where the channels of the latest value probably are."""
        self.keeps_shape = False
        """Whether a pool should keep its input's shape, so that the two can meet again."""
        self.takes_any_result = False
        """Whether a result may be empty, huge or all alike."""
        self._fills: set[str] = set()
        self._on_grid = chance(rng, 0.3)
        self._special_share = rng.choice([0.003, 0.02, 0.1]) if chance(rng, 0.25) else 0.0
        self._decades = rng.choice([0] * 10 + [2, 12])
        if is_everyday:
            self._special_share, self._decades = 0.0, 0

    def attempt(self, step: Step, x: str) -> str:
        """The result of `step`, or `x` if no draw of it fits."""
        for _ in range(_ATTEMPTS):
            nodes, outputs, channel_axis = len(self.nodes), len(self.outputs), self.channel_axis
            try:
                return step(self, x)
            except ValueError:
                del self.nodes[nodes:], self.outputs[outputs:]
                self.channel_axis = channel_axis
        return x

    def call(self, operator: str, *arguments: Any) -> list[str]:
        """Adds an aten op of ours."""
        inputs, attributes = aten_nodes.pack(arguments)
        is_maximum = "adaptive_max" in operator or "fractional_max" in operator
        has_indices = operator.endswith("with_indices") or (
            is_maximum and "backward" not in operator
        )
        return self.add_results(operator, inputs, 1 + has_indices, attributes)

    def constant(self, value: Any, dtype: Any = np.int64) -> str:
        name = super().constant(value, dtype)
        for values in self.values:
            values[name] = self.constants[name]
        return name

    def input(self, tensors: Sequence[Array]) -> str:
        name = f"x{len(self.inputs)}"
        self.inputs.append(name)
        for values, tensor in zip(self.values, tensors, strict=True):
            values[name] = np.asarray(tensor)
        return name

    def random_input(self, axes: Sequence[Sizes], dtype: DType, mean: float = 0) -> str:
        shapes = [tuple(sizes[i] for sizes in axes) for i in range(len(self.values))]
        return self.input([self.random_tensor(shape, dtype, mean) for shape in shapes])

    def random_tensor(self, shape: Shape, dtype: DType, mean: float = 0) -> Array:
        generator = value_generator(self.rng)
        if dtype == np.bool_:
            return np.asarray(generator.random(shape) < 0.5)
        if choices.is_integer(dtype):
            if dtype.itemsize > 1:
                return np.asarray(generator.integers(-20, 21, shape, dtype))
            return any_integers(generator, shape, dtype)
        values = generator.standard_normal(shape) + (mean or self.rng.choice([0, 0, 0, 0, 3, -3]))
        if self._on_grid:  # Arithmetic is exact, and there are ties and zeros.
            values = np.round(values * 4) / 4 + 0.0
        elif dtype != np.float16:
            values = values * 10 ** generator.uniform(-self._decades, self._decades, shape)
        values = plant(generator, values, SPECIAL_FLOATS, self._special_share)
        return to_float_type(values, dtype)

    def dtype(self, name: str) -> DType:
        return self.values[0][name].dtype

    def tensors(self, name: str) -> list[Array]:
        return [values[name] for values in self.values]

    def axes(self, name: str) -> list[Sizes]:
        return list(zip(*(x.shape for x in self.tensors(name)), strict=True))

    def dynamic_axes(self, name: str) -> list[int]:
        return [axis for axis, sizes in enumerate(self.axes(name)) if len(set(sizes)) > 1]

    def anywhere(self, name: str, test: Callable[[Array], Any]) -> bool:
        return any(np.any(test(x.astype(np.float64))) for x in self.tensors(name))

    def earlier_values(self) -> list[str]:
        tensors = (node.output[0] for node in self.nodes if node.op_type != "Shape")
        return [self.inputs[0], *tensors]

    def finish(self) -> GraphCase:
        return GraphCase(
            self.nodes,
            self.constants,
            [{name: values[name] for name in self.inputs} for values in self.values],
            list(dict.fromkeys(self.outputs)),
            self.opset,
            declares_inner_values=chance(self.rng, 0.5),
            in_aten=self.in_aten,
        ).pruned()

    def _infer(self, node: onnx.NodeProto) -> DType:
        """Computes the node, and refuses a result that is too large or would hide a fault."""
        name = node.output[0]
        for values in self.values:
            results = evaluate(node, [*map(values.get, node.input)], self.opset)
            require(0 < results[0].size <= _MOST_ELEMENTS or self.takes_any_result)
            values.update(zip(node.output, results, strict=True))
        if self.in_aten:
            spell(node, self.constants, self.values[0])
        if node.op_type == "ConstantOfShape" or node.input[0] in self._fills:
            self._fills.add(name)
        elif not self.takes_any_result:
            require(_tells_much(self.values[0][name]) or chance(self.rng, 0.1))
        return self.values[0][name].dtype


def _tells_much(x: Array) -> bool:
    """Whether a fault in the nodes before would show: not all alike, and not mostly NaN."""
    if is_float(x.dtype) and np.isfinite(x).mean() < 0.5:
        return False
    return x.size < 8 or bool((x != x.flat[0]).any())
