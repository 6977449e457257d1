"""Bring a model as exporters write it into the form that the importer and IREE take."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

import onnx
import onnx.inliner
import onnx.version_converter

from onnx_lower._loading import checking, graphs, inference, operators, weights
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.reading import read_model

# IREE lowers many operators only from opset 13 or so on.
TARGET_OPSET = 22
_IR_VERSION = 10

Note = Callable[[str], None]


def _ignore(message: str) -> None:
    pass


def load_model(
    path: Path,
    *,
    note: Note = _ignore,
    input_shapes: Mapping[str, Sequence[int | None]] | None = None,
    fed: Collection[str] = (),
    check_ours: bool = False,
) -> onnx.ModelProto:
    """`read_model`, then `prepare_model`."""
    model = read_model(path)
    with blaming(path):
        return prepare_model(
            model, note=note, input_shapes=input_shapes, fed=fed, check_ours=check_ours
        )


def prepare_model(
    model: onnx.ModelProto,
    *,
    note: Note = _ignore,
    input_shapes: Mapping[str, Sequence[int | None]] | None = None,
    fed: Collection[str] = (),
    check_ours: bool = False,
) -> onnx.ModelProto:
    """A checked copy of `model`: functions inlined, opset upgraded, nodes named, types inferred.

    The nodes of our operators are not upgraded, and remember their opset. `check_ours` refuses
    one whose shapes or window are invalid; otherwise that is left to whoever lowers it.
    `input_shapes` fixes the shapes of some inputs. An input with an initializer becomes a
    constant, unless `fed` names it: then it stays an input, in its place.
    """
    for tensor in graphs.all_tensors(model):
        weights.check_data_size(tensor)
    model, large_tensors = weights.make_skeleton(model)
    _check_fed(model, fed)
    model = graphs.without_defaults(model, fed)
    _normalize(model)
    model = _inline_functions(model)
    checking.check_names(model)
    _tidy_nodes(model)
    checking.check_sizes(model)
    opset = graphs.default_opset(model) or TARGET_OPSET

    original = onnx.ModelProto()
    original.CopyFrom(model)
    operators.hide(model, opset)
    checking.check_structure(model)
    hints = _usable_declarations(original, model, note)
    _fix_input_shapes(model, input_shapes or {})
    model = inference.infer(model, hints)
    if opset < TARGET_OPSET:
        model = inference.infer(_upgrade(model, note), hints)
    checking.check_sizes(model)
    checking.check_types(model, note)

    operators.reveal(model)
    _tidy_nodes(model)
    if check_ours:
        operators.check_shapes(model.graph, {})
    weights.restore_weights(model, large_tensors)
    return model


def _check_fed(model: onnx.ModelProto, fed: Collection[str]) -> None:
    graph = model.graph
    inputs = [each.name for each in (*graphs.runtime_inputs(graph), *graphs.default_inputs(model))]
    for name in fed:
        if name not in inputs:
            raise InvalidModel(f"there is no input {name!r} to feed; the inputs are {inputs}")


def _normalize(model: onnx.ModelProto) -> None:
    graph = model.graph
    graph.name = graph.name or "main"
    if graph.sparse_initializer:
        raise InvalidModel("sparse initializers are not supported")
    # Weights that are no inputs need IR version 4, and a node's metadata needs 10.
    model.ir_version = max(model.ir_version, _IR_VERSION)
    inputs = graphs.runtime_inputs(graph)
    graph.ClearField("input")
    graph.input.extend(inputs)
    for entry in model.opset_import:
        if entry.domain == "ai.onnx":
            entry.domain = ""
    for each in graphs.all_graphs(graph):
        for value in (*each.input, *each.value_info, *each.output):
            for dim in value.type.tensor_type.shape.dim:
                if dim.dim_value < 0:
                    dim.Clear()


def _inline_functions(model: onnx.ModelProto) -> onnx.ModelProto:
    """This comes first, since the converter drops functions without a word."""
    if not model.functions:
        return model
    try:
        return onnx.inliner.inline_local_functions(model, convert_version=True)
    except (onnx.checker.ValidationError, RuntimeError, ValueError) as error:
        cause = checking.one_line(error)
        raise InvalidModel(f"can't inline its local functions: {cause}") from error


def _tidy_nodes(model: onnx.ModelProto) -> None:
    for node in graphs.all_nodes(model.graph.node):
        if node.domain == "ai.onnx":
            node.domain = ""
        # For a Split, the number of outputs has a meaning.
        while node.output and not node.output[-1] and node.op_type != "Split":
            node.output.pop()
        if not node.name:
            node.name = f"{node.op_type}:{next(filter(None, node.output), '')}"


def _usable_declarations(
    original: onnx.ModelProto, hidden: onnx.ModelProto, note: Note
) -> inference.Types:
    """As much of the declared types as can be trusted where inference finds less."""
    declared = inference.declared_types(original)
    inferred = inference.declared_types(inference.infer(hidden))
    stale = inference.report_stale_types(original, inferred, note)
    has_ceil_mode = any(
        attribute.name == "ceil_mode" and attribute.i
        for node in graphs.all_nodes(original.graph.node)
        for attribute in node.attribute
    )
    # An exporter that traced a dynamic model may declare the sizes that it happened to see.
    is_dynamic = any(None in (graphs.dims_of(value.type) or ()) for value in original.graph.input)
    return inference.without_sizes(declared) if stale or has_ceil_mode or is_dynamic else declared


def _fix_input_shapes(model: onnx.ModelProto, shapes: Mapping[str, Sequence[int | None]]) -> None:
    inputs = {value.name: value.type for value in model.graph.input}
    for name, shape in shapes.items():
        if name not in inputs:
            raise InvalidModel(f"there is no input {name!r}; the inputs are {list(inputs)}")
        if not graphs.dims_agree(graphs.dims_of(inputs[name]), tuple(shape)):
            declared = graphs.describe_type(inputs[name])
            raise InvalidModel(f"input {name!r} is {declared}, so it can't have shape {shape}")
        element = inputs[name].tensor_type.elem_type
        inputs[name].CopyFrom(onnx.helper.make_tensor_type_proto(element, shape))


def _upgrade(model: onnx.ModelProto, note: Note) -> onnx.ModelProto:
    try:
        return onnx.version_converter.convert_version(model, TARGET_OPSET)
    except (
        onnx.version_converter.ConvertError,
        onnx.shape_inference.InferenceError,
        RuntimeError,
        IndexError,
    ) as error:
        opset = graphs.default_opset(model)
        note(f"kept opset {opset}, since ONNX's converter failed: {checking.one_line(error)}")
        return model
