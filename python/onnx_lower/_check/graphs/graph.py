"""A model as named values and the steps between them, whatever its format."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
import onnx

from onnx_lower._check.compare import Array
from onnx_lower._check.cutting import Slice
from onnx_lower.executors._batch import Source


class Step(NamedTuple):
    """One node or op, with all that is nested in it."""

    operator: str
    """As in a report: "MaxPool" or "aten.max_pool2d"."""
    is_ours: bool
    operands: Sequence[str]
    results: Sequence[str]
    floats: Sequence[np.dtype[Any]]
    """The float types of the tensors that it makes."""


Around = Callable[..., Sequence[Any]]
"""`around(step, run, *operands)` gives a step's results. `run(*operands)` gives the usual ones."""


class Piece(NamedTuple):
    """A model cut from another, and the names that its inputs and outputs have there."""

    source: Source
    inputs: Sequence[str]
    outputs: Sequence[str]


class Graph(Protocol):
    signature: onnx.ModelProto
    """Declares the inputs and outputs, under the names that a user knows."""
    inputs: Sequence[str]
    outputs: Sequence[str]
    steps: Sequence[Step]

    @property
    def outline(self) -> onnx.ModelProto:
        """What a `Slicer` cuts: a node for each step that computes a tensor."""

    def piece(self, part: Slice) -> Piece:
        """A slice of the outline, in the graph's own format."""

    def values(
        self, inputs: Sequence[Array], names: Sequence[str], around: Around | None = None
    ) -> list[Any]:
        """What the reference computes for `names`. Raises `NoGoldens` if it can't."""

    def sum_of(self, step: Step, terms: Array, inputs: Sequence[Array]) -> Array:
        """What a sum of ours gives, in float64, with `terms` in place of its first operand."""

    def cut(self, cuts: Sequence[str], right: Mapping[str, Array]) -> Piece:
        """Each value in `cuts` becomes an output, and its readers get an input in its place."""
