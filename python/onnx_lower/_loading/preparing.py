"""Bring a model as exporters write it into the form that the importer and IREE take."""

import functools
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
from onnx_ir.passes.common import NameFixPass

from onnx_lower._loading import checking, graphs, weights
from onnx_lower._loading.errors import InvalidModel, Note, blaming, root_cause
from onnx_lower._loading.inferring import declarations, ranks
from onnx_lower._loading.inferring.facts import Fact
from onnx_lower._loading.inferring.inference import Inference
from onnx_lower._loading.reading import normalizing
from onnx_lower._loading.reading.files import read_model
from onnx_lower._loading.reading.inlining import inline_functions
from onnx_lower._loading.repairing import folding, upgrading
from onnx_lower._loading.workarounds import reshapes, unit_slices
from onnx_lower_patterns.collecting import rarer_collections


def load_model(path: Path, **options: Any) -> onnx.ModelProto:
    """`read_model`, then `prepare_model` with these options."""
    model = read_model(path)
    with blaming(path):
        return prepare_model(model, **options)


@rarer_collections()
def prepare_model(
    model: onnx.ModelProto,
    *,
    note: Note = lambda message: None,
    input_shapes: Mapping[str, Sequence[int | None]] | None = None,
    fed: Collection[str] = (),
    check_ours: bool = False,
) -> onnx.ModelProto:
    """A checked copy of `model`: inlined, upgraded, typed, and with its shape arithmetic folded.

    The nodes of our operators are not upgraded, and remember their opset. `check_ours` refuses
    one whose shapes or window are invalid; otherwise that is left to whoever lowers it.
    `input_shapes` fixes the shapes of some inputs. An input with an initializer becomes a
    constant, unless `fed` names it: then it stays an input, in its place.
    """
    for tensor in graphs.all_tensors(model):
        weights.check_data_size(tensor)
    defaults = {value.name for value in graphs.default_inputs(model)}
    skeleton, large_tensors = weights.make_skeleton(model)
    normalizing.settle_text(skeleton)
    normalizing.settle_inputs(skeleton, fed)
    normalizing.normalize(skeleton, note)
    is_dynamic = not all(Fact(value.type).is_static for value in skeleton.graph.input)
    normalizing.fix_input_shapes(skeleton.graph, input_shapes or {})
    checking.check_sizes(skeleton)
    checking.check_structure(skeleton)

    editable = _deserialize(skeleton)
    inline_functions(editable)
    graph = editable.graph
    normalizing.drop_idle_attributes(graph)
    checking.check_operators(graph)
    inferred = _upgrade_and_infer(editable, note, is_dynamic, defaults.intersection(fed))
    reshapes.prepare(graph, inferred)
    folding.fold(graph, inferred)
    checking.check_outputs(graph, inferred.fact_of)
    if check_ours:
        checking.check_our_shapes(graph, inferred.fact_of)
    for loss in ranks.losses(graph, inferred.fact_of):
        note(loss)
    folding.write_types(graph, inferred)
    _make_names_unique(editable)

    prepared = ir.serde.serialize_model(editable)
    checking.check_sizes(prepared)
    weights.restore_weights(prepared, large_tensors)
    return prepared


def _deserialize(model: onnx.ModelProto) -> ir.Model:
    try:
        return ir.serde.deserialize_model(model)
    except (ir.serde.SerdeError, ValueError, NotImplementedError) as error:
        raise InvalidModel(f"can't read its graph: {root_cause(error)}") from error


def _make_names_unique(model: ir.Model) -> None:
    omitted = [each for node in model.graph.all_nodes() for each in node.outputs if not each.name]
    NameFixPass()(model)
    for value in omitted:
        value.name = ""


def _upgrade_and_infer(
    model: ir.Model, note: Note, is_dynamic: bool, fed_defaults: Collection[str]
) -> Inference:
    """One walk does both: an upgrade may need ranks, and ONNX can't infer many old versions."""
    graph = model.graph
    opset = model.opset_imports[""] = upgrading.choose_opset(model)
    upgrade = functools.partial(upgrading.upgrade, opset=opset)
    inferred = Inference(graph, visit=upgrade)
    # The nodes after the first wrong one may only be its victims.
    for objection in list(inferred.objections.values())[:1]:
        if not list(graph.subgraphs()):
            raise InvalidModel(objection)
        # Exporters leave branches that would be invalid if they were ever taken.
        note(f"ONNX's shape inference objects: {objection}")
    hints = declarations.trusted_sizes(graph, inferred, is_dynamic=is_dynamic, fed=fed_defaults)
    if hints:
        hinted = Inference(graph, hints=hints)
        fits = hinted.objections.keys() <= inferred.objections.keys()
        inferred, hints = (hinted, hints) if fits else (inferred, {})
    if unit_slices.pin(graph, inferred.fact_of):
        inferred = Inference(graph, hints=hints, visit=upgrade)
    declarations.report_stale(graph, inferred, note)
    return inferred
