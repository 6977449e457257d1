"""The nodes of ours in a user's model, each with the neighbours that it takes in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np
import onnx
from torch_mlir import ir

import onnx_lower
from onnx_lower._check.compare import Array
from onnx_lower._check.cutting import Slicer
from onnx_lower._check.goldens.computing import NoGoldens, compute_values
from onnx_lower._check.graphs import MlirGraph
from onnx_lower._loading import InvalidModel, graphs, import_model, weights
from onnx_lower.bench._workloads.workload import Workload, describe, random_array
from onnx_lower.executors._batch import element_type


def fused_groups(
    model: onnx.ModelProto, target: str, note: Callable[[str], None], **settings: Any
) -> Iterator[Workload]:
    """Each group of a prepared model, on random inputs. `settings` go to `lower`."""
    slicer = Slicer(_flattened(model), {}, must_run=False)
    for name, members in _find_groups(_numbered(model), slicer, target, note, settings):
        group = slicer.cut(slicer.group(members)).model
        shapes = [graphs.dims_of(x.type) for x in (*group.graph.input, *group.graph.output)]
        if any(shape is None or None in shape for shape in shapes):
            note(f"skipped {name!r}, whose sizes are open; --shape may fix them")
            continue
        for tensor in filter(weights.is_external, group.graph.initializer):
            weights.embed(tensor, tensor)
        inputs = [_random_input(value, group.graph) for value in group.graph.input]
        yield _workload(name, describe(group, inputs), group, inputs)


def groups_of_module(
    whole: Workload, target: str, note: Callable[[str], None], **settings: Any
) -> Iterator[Workload]:
    """Each group of a model in MLIR, on the values that it gets there."""
    graph = MlirGraph(cast(Path | str, whole.source))
    names = [name for node in graph.outline.graph.node for name in node.output]
    try:
        values = dict(zip(names, graph.values(whole.inputs, names), strict=True))
    except NoGoldens as error:
        raise InvalidModel(f"{whole.name}: {error}") from error
    values.update(zip(graph.inputs, whole.inputs, strict=True))
    slicer = Slicer(graph.outline, values, must_run=True)
    for name, members in _find_groups(graph.numbered(), slicer, target, note, settings):
        group = slicer.cut(slicer.group(members))
        source, *ends = graph.piece(group)
        inputs, goldens = ([values[each] for each in end] for end in ends)
        yield Workload(name, describe(group.model, inputs), source, inputs, goldens.copy)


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


def _numbered(model: onnx.ModelProto) -> ir.Module:
    """The report knows a node by its name, which a model may leave out or repeat."""
    nodes = list(graphs.all_nodes(model.graph.node))
    names = [node.name for node in nodes]
    for position, node in enumerate(nodes):
        node.name = str(position)
    try:
        return import_model(model)
    finally:
        for node, name in zip(nodes, names, strict=True):
            node.name = name


def _find_groups(
    module: ir.Module,
    slicer: Slicer,
    target: str,
    note: Callable[[str], None],
    settings: dict[str, Any],
) -> list[tuple[str, set[int]]]:
    """Each group's name, and its nodes. In `module`, a node's name is its position in `slicer`."""
    names = [node.name or f"{node.op_type} {n + 1}" for n, node in enumerate(slicer.nodes)]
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


def _flattened(model: onnx.ModelProto) -> onnx.ModelProto:
    """No valid model, but one in whose main graph the nodes of nested graphs can be cut too."""
    every = list(graphs.all_graphs(model.graph))
    graph = onnx.GraphProto(
        node=graphs.all_nodes(model.graph.node),
        output=[value for each in every for value in each.output],
        initializer=[tensor for each in every for tensor in each.initializer],
        value_info=[value for each in every for value in (*each.input, *each.value_info)],
    )
    return onnx.ModelProto(
        graph=graph, ir_version=model.ir_version, opset_import=model.opset_import
    )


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
