"""Choose the tolerances for a model, and hold its outputs to them."""

from collections.abc import Sequence
from typing import Any

import ml_dtypes
import numpy as np
import onnx

from onnx_lower._compare import (
    Array,
    Mismatch,
    compare,
    is_float,
    network_tolerance,
    operator_tolerance,
)
from onnx_lower._loading.graphs import all_graphs, all_nodes, value_types
from onnx_lower._quantization import quantization_steps
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.error_map import draw_error_map
from onnx_lower.reference._schema import implements

# These may stand beside a node that is still tested alone: they build its constant exponent.
_CONSTANT_MAKERS = ("Constant", "Identity", "Cast", "CastLike")
_COARSEST_FIRST = (ml_dtypes.bfloat16, np.float16, np.float32, np.float64)


class Judge:
    """One node of ours is held to its operator's accuracy, any other graph to a network's."""

    def __init__(self, model: onnx.ModelProto, options: Options) -> None:
        self._options = options
        nodes = list(all_nodes(model.graph.node))
        working = [node for node in nodes if node.op_type not in _CONSTANT_MAKERS]
        is_alone = len(working) == 1 and implements(working[0])
        is_alone = is_alone and all(out.name in working[0].output for out in model.graph.output)
        self._only_operator = working[0].op_type if is_alone else None
        self._has_pool = any(implements(node) and "Pool" in node.op_type for node in nodes)
        self._computed_types = _computed_types(model)
        # A step is an absolute allowance, so the user's own takes its place.
        self._steps = quantization_steps(model.graph) if options.atol is None else {}

    def check(self, name: str, got: Array, expected: Array) -> Mismatch | None:
        if self._only_operator:
            default = operator_tolerance(expected.dtype, self._only_operator)
        else:
            default = network_tolerance(expected, self._precision(expected.dtype))
        rtol = default.rtol if self._options.rtol is None else self._options.rtol
        atol = default.atol if self._options.atol is None else self._options.atol
        mismatch = compare(got, expected, rtol=rtol, atol=atol, step=self._steps.get(name))
        if mismatch is None:
            return None
        description = f"output {name!r}: {mismatch}"
        if self._has_pool and mismatch.wrong is not None:
            description = "\n".join([description, *draw_error_map(mismatch.wrong)])
        return Mismatch(mismatch.cause, description)

    def check_all(
        self, names: Sequence[str], results: Sequence[Array], goldens: Sequence[Array]
    ) -> Mismatch | None:
        checks = (self.check(*each) for each in zip(names, results, goldens, strict=True))
        if not (mismatches := [mismatch for mismatch in checks if mismatch]):
            return None
        return Mismatch(mismatches[0].cause, "\n".join(map(str, mismatches)))

    def _precision(self, dtype: np.dtype[Any]) -> np.dtype[Any]:
        present = self._computed_types | {dtype}
        candidates = (np.dtype(each) for each in _COARSEST_FIRST if is_float(dtype))
        return next((each for each in candidates if each in present), dtype)


def _computed_types(model: onnx.ModelProto) -> set[np.dtype[Any]]:
    """The element types that some node rounds a result to."""
    elements = set()
    for graph in all_graphs(model.graph):
        types = value_types(graph)
        for node in graph.node:
            if node.op_type != "Constant":
                elements |= {types[n].tensor_type.elem_type for n in node.output if n in types}
    return {onnx.helper.tensor_dtype_to_np_dtype(element) for element in elements if element}
