"""A module of aten ops as a function of PyTorch's tensors. Importing this needs PyTorch."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils import _pytree as pytree

from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.pytorch import call, to_tensor
from onnx_lower._check.graphs import Graph, Step
from onnx_lower._loading.pytorch.operators import find_operator
from onnx_lower.bench._contestants.contestant import NotApplicable


def as_function(graph: Graph, inputs: Sequence[Array]) -> Callable[..., Any]:
    """It is traced at the sizes of `inputs`, so a call costs no more than the ops themselves."""
    if any("." not in step.operator for step in graph.steps):
        raise NotApplicable("it holds ONNX's operators")
    made: dict[str, Any] = {}

    def in_pytorch(step: Step, run: Callable[..., Any], *operands: Any) -> Any:
        if function := find_operator(step.operator.removeprefix("torch.")):
            return call(function, operands)
        if operands or step.results[0] not in made:
            made[step.results[0]] = pytree.tree_map_only(np.ndarray, to_tensor, run(*operands))
        return made[step.results[0]]

    def interpret(*tensors: torch.Tensor) -> list[Any]:
        return graph.values(tensors, graph.outputs, in_pytorch)

    tensors = [*map(to_tensor, inputs)]
    interpret(*tensors)  # The trace would record how the literals are made.
    return make_fx(interpret)(*tensors).forward  # type: ignore[no-any-return]
