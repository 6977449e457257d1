"""The nodes of ours in a user's model, each with the neighbours that it takes in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import onnx

import onnx_lower
from onnx_lower._batch import element_type
from onnx_lower._compare import Array
from onnx_lower._loading import graphs, import_model, operators, weights
from onnx_lower.bench._workloads.workload import Workload, describe, random_array
from onnx_lower.e2e._cases.goldens import compute_values


def fused_groups(
    model: onnx.ModelProto, target: str, note: Callable[[str], None], **settings: Any
) -> Iterator[Workload]:
    """Each group of a prepared model, on random inputs. `settings` go to `lower`."""
    cutter = _Cutter(model)
    for name, members in _find_groups(model, target, note, settings):
        group = cutter.cut(members)
        if group is None:
            note(f"skipped {name!r}, whose sizes are open; --shape may fix them")
            continue
        inputs = [_random_input(value, group.graph) for value in group.graph.input]
        yield _workload(name, describe(group, inputs), group, inputs)


def distinct(groups: Iterable[Workload]) -> Iterator[Workload]:
    """Leaves out a group that repeats an earlier one."""
    seen = set()
    for group in groups:
        if (key := (group.description, *_scalars(group.model.graph))) not in seen:
            seen.add(key)
            yield group


def _workload(name: str, text: str, model: onnx.ModelProto, inputs: Sequence[Array]) -> Workload:
    outputs = [value.name for value in model.graph.output]
    return Workload(
        name, text, model, inputs, lambda: compute_values(model, inputs, outputs, "builtin")
    )


def _find_groups(
    model: onnx.ModelProto, target: str, note: Callable[[str], None], settings: dict[str, Any]
) -> list[tuple[str, set[int]]]:
    """Each group's name, and the positions of its nodes in `all_nodes`."""
    nodes = list(graphs.all_nodes(model.graph.node))
    names = [node.name for node in nodes]
    # The report knows a node by its name, which a model may leave out or repeat.
    for position, node in enumerate(nodes):
        node.name = str(position)
    try:
        module = import_model(model)
    finally:
        for node, name in zip(nodes, names, strict=True):
            node.name = name
    report = onnx_lower.lower(module, target, on_declined="keep", **settings)
    for declined in report.declined:
        note(f"skipped {names[int(declined.name)]!r}: {declined.reason}")

    lowered = {int(node.name) for node in report.lowered}
    groups: list[set[int]] = []
    for each in report.lowered:
        members = [each.name, *(neighbour.name for neighbour in each.fused)]
        # An op that the importer added, such as a constant, has no name.
        group = {int(name) for name in members if name.isdecimal()}
        overlapping = [other for other in groups if other & group & lowered]
        groups = [other for other in groups if other not in overlapping]
        groups.append(group.union(*overlapping))
    return [(names[min(group & lowered)], group) for group in sorted(groups, key=min)]


class _Cutter:
    """Makes models of some of a model's nodes, those of nested graphs included."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self._model = model
        self._nodes = list(graphs.all_nodes(model.graph.node))
        every_graph = list(graphs.all_graphs(model.graph))
        self._types = {n: t for g in every_graph for n, t in graphs.value_types(g).items()}
        self._weights = {t.name: t for graph in every_graph for t in graph.initializer}
        self._results = {value.name for graph in every_graph for value in graph.output}
        self._makers: dict[str, set[int]] = {name: set() for name in ("", *self._weights)}
        """For each constant, the nodes that it takes to compute it."""
        for position, node in enumerate(self._nodes):
            if self._makers.keys() >= set(node.input) and not any(graphs.subgraphs(node)):
                makers = {position}.union(*(self._makers[name] for name in node.input))
                self._makers |= dict.fromkeys(filter(None, node.output), makers)

    def cut(self, members: set[int]) -> onnx.ModelProto | None:
        """The nodes and their constants. None if a size of an operand or result is open."""
        operands = (name for position in members for name in self._nodes[position].input)
        kept = members.union(*(self._makers.get(name, ()) for name in operands))
        nodes = [self._nodes[position] for position in sorted(kept)]
        read = dict.fromkeys(name for node in nodes for name in node.input if name)
        made = [name for node in nodes for name in node.output if name]
        others = (node for position, node in enumerate(self._nodes) if position not in members)
        needed = self._results.union(*(node.input for node in others))
        results = (name for p in sorted(members) for name in self._nodes[p].output if name)
        outputs = [name for name in results if name in needed or name not in read]
        inputs = [name for name in read if name not in made and name not in self._weights]
        if not all(map(self._is_static, (*inputs, *outputs))):
            return None
        initializers = [
            onnx.numpy_helper.from_array(weights.tensor_array(self._weights[name]), name)
            for name in read
            if name in self._weights
        ]
        graph = onnx.helper.make_graph(
            nodes, "group", self._declare(inputs), self._declare(outputs), initializers
        )
        group = onnx.helper.make_model(
            graph, opset_imports=self._model.opset_import, ir_version=self._model.ir_version
        )
        if len(nodes) == 1 and (opset := operators.original_opset(nodes[0])):
            group.ClearField("opset_import")
            group.opset_import.add(domain="", version=opset)
        return group

    def _is_static(self, name: str) -> bool:
        dims = graphs.dims_of(self._types[name]) if name in self._types else None
        return dims is not None and None not in dims

    def _declare(self, names: Sequence[str]) -> list[onnx.ValueInfoProto]:
        return [onnx.helper.make_value_info(name, self._types[name]) for name in names]


def _random_input(value: onnx.ValueInfoProto, graph: onnx.GraphProto) -> Array:
    shape = [dim.dim_value for dim in value.type.tensor_type.shape.dim]
    for node in graph.node:
        if node.op_type == "MaxUnpool" and node.input[1] == value.name:
            return np.arange(np.prod(shape), dtype=np.int64).reshape(shape)
    array = random_array(shape, element_type(value))
    # A negative base would make NaN of most powers.
    return array if array.itemsize == 1 else np.asarray(abs(array))


def _scalars(graph: onnx.GraphProto) -> Iterator[bytes]:
    """The small constants, which tell `x ** 2` from `x ** 3` and one Pad from another."""
    tensors = [*graph.initializer, *(a.t for n in graph.node for a in n.attribute if a.t.data_type)]
    arrays = map(weights.tensor_array, tensors)
    return (array.tobytes() for array in arrays if array.size <= 16)
