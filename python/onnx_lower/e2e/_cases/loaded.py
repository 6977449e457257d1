"""The load stage: from a case's files to a `Case`, whose model is prepared if it is ONNX."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._check import Case
from onnx_lower._check.compare import Array
from onnx_lower._check.data_sets import DataSet, dtype_of, read_data_set
from onnx_lower._check.goldens.computing import NoGoldens, compute_goldens
from onnx_lower._loading import graphs, operators, prepare_model, read_model
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.inputs import choose_shapes, complete_inputs, read_given_inputs
from onnx_lower.e2e._cases.modules import load_module
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.reference._schema import check_operands, implements


def load_case(
    paths: CasePaths, options: Options, note: Callable[[str], None]
) -> tuple[Case, str | None]:
    """The case, and why it has no goldens if that is so. It may still show a compile failure."""
    _check_unread_data(paths, options, note)
    return (load_module if paths.is_module else _load_onnx)(paths, options, note)


def _load_onnx(
    paths: CasePaths, options: Options, note: Callable[[str], None]
) -> tuple[Case, str | None]:
    original = read_model(paths.model)
    if paths.data_sets:
        stored = [read_data_set(folder, original) for folder in paths.data_sets]
        fed = {name: array for each in stored for name, (_, array) in each.inputs.items()}
        with blaming(paths.model):
            model = _prepare(original, fed, options, note)
        return Case(model, [each.fitted(model.graph, original) for each in stored]), None

    given = read_given_inputs(original, options)
    with blaming(paths.model):
        model = _prepare(original, given, options, note)
        shapes = choose_shapes(model.graph, given, options, note)
        inputs = complete_inputs(model.graph, given, shapes, options.seed)
    if options.compile_only and not (options.save or options.artifacts):
        return Case(model, [DataSet(inputs, [])]), None
    feeds = {value.name: array for value, array in zip(model.graph.input, inputs, strict=True)}
    try:
        goldens = compute_goldens(paths.model, original, feeds, options.reference)
    except NoGoldens as error:
        return Case(model, [DataSet(inputs, [])]), f"{paths.model}: {error}"
    if any(golden.size and np.isnan(golden.astype(np.complex64)).all() for golden in goldens):
        note("an output is all NaN for these inputs, so it proves little; give real ones (--input)")
    return Case(model, [DataSet(inputs, goldens)]), None


def _check_unread_data(paths: CasePaths, options: Options, note: Callable[[str], None]) -> None:
    """A user who put goldens beside the model would take a PASS for their verdict."""
    if not paths.unread:
        return
    if options.makes_goldens and not paths.data_sets:
        note(f"the goldens are the reference's, not those of {paths.unread[0]}")
        return
    way_out = "" if paths.data_sets else ", or ask for other inputs with --seed or --input"
    raise InvalidModel(
        f"{paths.unread[0]}: looks like test data, but only test_data_set_N/input_K.pb and "
        f"output_K.pb beside the model are read. Rename or remove it{way_out}."
    )


def _prepare(
    original: onnx.ModelProto,
    fed: Mapping[str, Array],
    options: Options,
    note: Callable[[str], None],
) -> onnx.ModelProto:
    is_stock = options.target == STOCK
    shapes = dict(options.shapes) | {name: array.shape for name, array in fed.items()}
    # An input of unknown rank takes that of its value. Its sizes stay dynamic.
    ranks = {
        value.name: [None] * len(shapes[value.name])
        for value in original.graph.input
        if value.name in shapes and value.type.HasField("tensor_type")
        if graphs.dims_of(value.type) is None
    }
    model = prepare_model(original, note=note, input_shapes=ranks, fed=fed, check_ours=not is_stock)
    if not model.graph.output:
        raise InvalidModel("the model has no output")
    for value in (*model.graph.input, *model.graph.output):
        dtype_of(value)
    if not is_stock:
        _check_our_nodes(model.graph, {})
    return model


def _check_our_nodes(graph: onnx.GraphProto, outer_types: Mapping[str, onnx.TypeProto]) -> None:
    """Refuse an invalid node here, so that it counts as bad input and not as a failure."""
    types = {**outer_types, **graphs.value_types(graph)}
    for node in graph.node:
        for subgraph in graphs.subgraphs(node):
            _check_our_nodes(subgraph, types)
        if implements(node):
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
    if node.op_type == "LRN":
        reference.evaluate(node, samples, opset)
    elif node.op_type.endswith("Pool") and not node.domain:
        # With the geometry checked, a window of one element checks the other attributes.
        window = [] if node.op_type.startswith("Global") else [1]
        single = onnx.helper.make_node(node.op_type, ["x"], ["y"], kernel_shape=window or None)
        single.attribute.extend(a for a in node.attribute if a.name in ("p", "storage_order"))
        reference.evaluate(single, samples, opset)
