"""torch-mlir's ONNX importer, with its gaps closed."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import onnx
from torch_mlir import ir
from torch_mlir._mlir_libs._torchMlir import register_dialect
from torch_mlir.extras import onnx_importer

from onnx_lower._loading import weights as weight_store
from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import all_graphs, all_nodes, default_opset
from onnx_lower._loading.operators import CONTRIB_DOMAIN, OPSET_KEY, upgrade
from onnx_lower._loading.workarounds import product_checks, reshapes, unit_slices
from onnx_lower_patterns.frontends.onnx.loops import convert_loops
from onnx_lower_patterns.ir.node import SIZE_NAMES, Node


def import_model(
    model: onnx.ModelProto, context: ir.Context | None = None, *, upgrade_ours: bool = False
) -> ir.Module:
    """Import a model from `prepare_model` as a module whose public function is `main`.

    `upgrade_ours` brings our nodes to the model's opset too, for a lowering other than ours.
    """
    context = context or ir.Context()
    # Not through torch_mlir.dialects.torch, which takes a second to import.
    register_dialect(context)
    skeleton, weights = weight_store.make_skeleton(model)
    if upgrade_ours:
        upgrade(skeleton)
    _adapt_to_importer(skeleton)
    info = onnx_importer.ModelInfo(skeleton)
    module = info.create_module(context)
    try:
        with context, ir.Location.unknown():
            onnx_importer.NodeImporter.define_function(
                info.main_graph, module.operation, _Types(context, weights)
            ).import_all()
            module.operation.verify()
            module.operation.walk(_finish)
            _name_shared_sizes(skeleton.graph, module.body.operations[0].operation)
    except (onnx_importer.OnnxImportError, ir.MLIRError) as error:
        raise InvalidModel(f"torch-mlir's importer can't take the model: {error}") from error
    for loop, reason in convert_loops(module.operation):
        raise InvalidModel(f"{loop.operator} node {loop.name!r}: {reason}")
    return module


def _name_shared_sizes(graph: onnx.GraphProto, function: ir.Operation) -> None:
    """The importer drops the names of sizes, and so that two inputs have the same one."""
    weights = {tensor.name for tensor in graph.initializer}
    shapes = (value.type.tensor_type.shape for value in graph.input if value.name not in weights)
    names = [[dim.dim_param for dim in shape.dim] for shape in shapes]
    given = [name for each in names for name in set(each) if name]
    if len(set(given)) < len(given):
        lists = [ir.ArrayAttr.get([*map(ir.StringAttr.get, each)]) for each in names]
        function.attributes[SIZE_NAMES] = ir.ArrayAttr.get(lists)


def _adapt_to_importer(model: onnx.ModelProto) -> None:
    model.graph.name = "main"
    for graph in all_graphs(model.graph):
        # An omitted output has no type, which tells it from one whose type is unknown.
        graph.value_info.add(name="")
    for node in all_nodes(model.graph.node):
        # The importer drops a node's metadata, so our marks travel as attributes.
        marks = (entry for entry in node.metadata_props if entry.key in _MARKS)
        node.attribute.extend(onnx.helper.make_attribute(mark.key, mark.value) for mark in marks)
        if node.domain and not _goes_by_its_own_name(node, default_opset(model) or 1):
            node.op_type = f"{node.domain}.{node.op_type}"


def _goes_by_its_own_name(node: onnx.NodeProto, opset: int) -> bool:
    """Backends know com.microsoft's operators as "onnx.<op_type>", unless ONNX has that name."""
    return node.domain == CONTRIB_DOMAIN and not onnx.defs.has(node.op_type, opset, "")


def _set_opset(op: ir.Operation, opset: int) -> None:
    op.attributes["torch.onnx_meta.version"] = ir.IntegerAttr.get(ir.Type.parse("si64"), opset)


_MARKS: dict[str, Callable[..., None]] = {
    OPSET_KEY: _set_opset,
    reshapes.SPLIT_KEY: reshapes.spell_out_sizes,
    unit_slices.PINNED_KEY: unit_slices.assert_pinned,
}
"""What to do with an imported node, given the numbers in its metadata under each key."""


def _finish(op: ir.Operation) -> ir.WalkResult:
    if op.name == "torch.operator":
        with op.location, ir.InsertionPoint(op):
            product_checks.check(Node(op))
            for key, action in _MARKS.items():
                if (name := f"torch.onnx.{key}") in op.attributes:
                    action(op, *map(int, re.findall(r"\d+", op.attributes[name].value)))
                    del op.attributes[name]
    return ir.WalkResult.ADVANCE


class _Types(onnx_importer.ContextCache):  # type: ignore[misc]
    """Builds the types and constants that the importer would get wrong."""

    def __init__(self, context: ir.Context, weights: Sequence[onnx.TensorProto]) -> None:
        super().__init__(context)
        self._weights = weights

    def type_proto_to_type(self, tp: Any) -> ir.Type:
        if isinstance(tp, str):  # The importer found no type for the value.
            return ir.Type.parse("!torch.vtensor")
        tensor = tp.tensor_type
        if tensor.elem_type and not tensor.HasField("shape"):
            return ir.Type.parse(f"!torch.vtensor<*,{self.tensor_element_type(tensor.elem_type)}>")
        return super().type_proto_to_type(tp)

    def tensor_proto_to_attr(self, tp: onnx.TensorProto) -> ir.Attribute:
        tensor = weight_store.resolve(tp, self._weights)
        tensor_type = self.tensor_proto_to_builtin_type(tensor)
        if 0 in tensor.dims:
            return ir.Attribute.parse(f"dense<> : {tensor_type}")
        if tensor.data_type == onnx.TensorProto.BOOL:
            array = weight_store.tensor_array(tensor)
            return ir.DenseElementsAttr.get(array, type=tensor_type.element_type, shape=array.shape)
        is_raw = tensor.HasField("raw_data") or weight_store.is_external(tensor)
        if not is_raw and tensor.data_type in onnx_importer.ELEM_TYPE_INLINE_TENSOR_PROTO_CB:
            return super().tensor_proto_to_attr(tensor)
        name = "_" + re.sub(r"\W", "_", tensor.name, flags=re.ASCII)
        data = weight_store.tensor_bytes(tensor)
        return ir.DenseResourceElementsAttr.get_from_buffer(data, name, tensor_type, alignment=8)
