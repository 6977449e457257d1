"""An ONNX model as a `Graph`."""

from collections.abc import Mapping, Sequence
from typing import Any

import onnx

from onnx_lower import reference
from onnx_lower._check.compare import Array, is_float
from onnx_lower._check.cutting import Slice, Slicer
from onnx_lower._check.goldens.computing import compute_values
from onnx_lower._check.graphs.graph import Around, Piece, Step
from onnx_lower._loading.graphs import all_graphs, all_nodes, value_types
from onnx_lower.reference._schema import implements, read_attributes

# A value of unknown type may be inexact, but is no reason to loosen a tolerance.
_FINEST = onnx.TensorProto.DOUBLE
_IDLE_WINDOW = {"kernel_shape": 1, "strides": 1, "dilations": 1, "pads": 0}


class OnnxGraph:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.signature = self.outline = self._model = model
        self.inputs: Sequence[str] = [value.name for value in model.graph.input]
        self.outputs: Sequence[str] = [value.name for value in model.graph.output]
        elements = {
            name: declared.tensor_type.elem_type
            for each in all_graphs(model.graph)
            for name, declared in value_types(each).items()
        }
        self.steps: Sequence[Step] = [_step(node, elements) for node in model.graph.node]

    def values(
        self, inputs: Sequence[Array], names: Sequence[str], around: Around | None = None
    ) -> list[Any]:
        given = dict(zip(self.inputs, inputs, strict=True))
        if given.keys() >= set(names):
            return [given[name] for name in names]
        if around is None:
            return compute_values(self._model, inputs, names)
        steps = {tuple(step.results): step for step in self.steps}

        def around_node(node: onnx.NodeProto, run: Any, *operands: Any, **context: Any) -> Any:
            step = steps[tuple(filter(None, node.output))]
            return around(step, lambda *changed: run(*changed, **context), *operands)

        return compute_values(self._model, inputs, names, around=around_node)

    def sum_of(self, step: Step, terms: Array, inputs: Sequence[Array]) -> Array:
        node = self._model.graph.node[self.steps.index(step)]
        for each in _axis_by_axis(node, terms.ndim - 2):
            [terms] = reference.evaluate(each, [terms], onnx.defs.onnx_opset_version())
        return terms

    def cut(self, cuts: Sequence[str], right: Mapping[str, Array]) -> Piece:
        return self.piece(Slicer(self._model, right, must_run=True).apart(cuts))

    def piece(self, part: Slice) -> Piece:
        return Piece(part.model, [value.name for value in part.model.graph.input], part.outputs)


def _step(node: onnx.NodeProto, elements: Mapping[str, int]) -> Step:
    nodes = list(all_nodes([node]))
    made = (elements.get(name) or _FINEST for each in nodes for name in each.output)
    return Step(
        node.op_type,
        implements(node),
        operands=[name for each in nodes for name in each.input],
        results=[*filter(None, node.output)],
        floats=[*filter(is_float, map(onnx.helper.tensor_dtype_to_np_dtype, made))],
    )


def _axis_by_axis(average: onnx.NodeProto, rank: int) -> list[onnx.NodeProto]:
    """The same average, in which a wide window costs the sum of its sides, not their product."""
    attributes = read_attributes(average)
    if "kernel_shape" not in attributes:
        return [average]
    nodes = []
    for axis in range(rank):
        window: dict[str, Any] = {
            name: [n if i % rank == axis else idle for i, n in enumerate(attributes[name])]
            for name, idle in _IDLE_WINDOW.items()
            if name in attributes
        }
        nodes.append(onnx.helper.make_node(average.op_type, ["x"], ["y"], **attributes | window))
    return nodes
