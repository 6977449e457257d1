"""The load stage: from a case's files to a prepared model with inputs and goldens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._compare import Array
from onnx_lower._loading import graphs, load_model, operators, prepare_model
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower.e2e._cases.data_sets import DataSet, dtype_of, read_data_set
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._cases.goldens import NoGoldens, compute_values, run_onnxruntime
from onnx_lower.e2e._cases.inputs import choose_shapes, complete_inputs, read_given_inputs
from onnx_lower.e2e._options import Options
from onnx_lower.reference._schema import check_operands


@dataclass(frozen=True)
class LoadedCase:
    model: onnx.ModelProto
    data_sets: Sequence[DataSet]
    no_goldens: str | None = None
    """Why the reference gave no goldens. The model may still show a compile failure."""


def load_case(case: Case, options: Options, note: Callable[[str], None]) -> LoadedCase:
    model = load_model(case.model, note=note)
    with blaming(case.model):
        if not model.graph.output:
            raise InvalidModel("the model has no output")
        for value in (*model.graph.input, *model.graph.output):
            dtype_of(value)
        _check_our_nodes(model.graph, {})
    if case.data_sets:
        data_sets = [read_data_set(folder, model.graph) for folder in case.data_sets]
        with blaming(case.model):
            return LoadedCase(_with_ranks(model, data_sets[0].inputs), data_sets)

    given = read_given_inputs(model.graph, options)
    with blaming(case.model):
        shapes = choose_shapes(model.graph, given, options, note)
        inputs = complete_inputs(model.graph, given, shapes, options.seed)
        model = _with_ranks(model, inputs)
    try:
        goldens = _compute_goldens(case.model, model, inputs, options.reference)
    except NoGoldens as error:
        return LoadedCase(model, [DataSet(inputs, [])], f"{case.model}: {error}")
    if any(golden.size and np.isnan(golden.astype(np.complex64)).all() for golden in goldens):
        note("an output is all NaN for these inputs, so it proves little; give real ones (--input)")
    return LoadedCase(model, [DataSet(inputs, goldens)])


def _compute_goldens(
    path: Path, model: onnx.ModelProto, inputs: Sequence[Array], source: str
) -> list[Array]:
    names = [value.name for value in model.graph.output]
    if source == "onnxruntime" and path.suffix.lower() != ".onnxtxt":
        # The file as it came, so that these goldens also check our upgrade of its opset.
        feeds = {value.name: array for value, array in zip(model.graph.input, inputs, strict=True)}
        return run_onnxruntime(path, feeds, names)
    return compute_values(model, inputs, names, source)


def _with_ranks(model: onnx.ModelProto, inputs: Sequence[Array]) -> onnx.ModelProto:
    """Give each input of unknown rank that of its value. Its sizes stay dynamic."""
    ranks = {
        value.name: [None] * array.ndim
        for value, array in zip(model.graph.input, inputs, strict=True)
        if graphs.dims_of(value.type) is None
    }
    return prepare_model(model, input_shapes=ranks) if ranks else model


def _check_our_nodes(graph: onnx.GraphProto, outer_types: Mapping[str, onnx.TypeProto]) -> None:
    """Refuse an invalid node here, so that it is bad input on every target, stock included."""
    types = {**outer_types, **graphs.value_types(graph)}
    for node in graph.node:
        for subgraph in graphs.subgraphs(node):
            _check_our_nodes(subgraph, types)
        if operators.is_ours(node):
            try:
                _check_node(node, [types.get(name, onnx.TypeProto()) for name in node.input])
            except ValueError as error:
                raise InvalidModel(f"{node.op_type} node {node.name!r}: {error}") from error


def _check_node(node: onnx.NodeProto, types: Sequence[onnx.TypeProto]) -> None:
    elements = [each.tensor_type.elem_type for each in types]
    if not all(elements):
        return
    opset = operators.original_opset(node) or 0
    samples = [np.ones((1, 1, 1), onnx.helper.tensor_dtype_to_np_dtype(each)) for each in elements]
    check_operands(node, samples, opset)
    shapes = [dims for each in types if (dims := graphs.dims_of(each)) is not None]
    if len(shapes) == len(types):
        operators.result_dims(node, shapes, opset)
    if node.op_type != "Pow":
        # With the geometry checked, a window of one element checks the other attributes.
        window = [] if node.op_type.startswith("Global") else [1]
        single = onnx.helper.make_node(node.op_type, ["x"], ["y"], kernel_shape=window or None)
        single.attribute.extend(a for a in node.attribute if a.name in ("p", "storage_order"))
        reference.evaluate(single, samples, opset)
