"""Small modules in the form that torch-mlir's importer gives them."""

import re

import onnx.parser
from torch_mlir import ir
from torch_mlir.dialects import torch

from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import merge_modules
from onnx_lower.executors.iree import Program, compile_module

VECTOR = "!torch.vtensor<[1,1,8],f32>"
RELU = 'torch.operator "onnx.Relu"(%in) : (T) -> T'
SIN = RELU.replace("Relu", "Sin")
POW = 'torch.operator "onnx.Pow"(%in, %in) : (T, T) -> T'
MAX_POOL = 'torch.operator "onnx.MaxPool"(%in) {torch.onnx.kernel_shape = [1 : si64]} : (T) -> T'
BAD_POOL = MAX_POOL.replace("[1 :", "[0 :")


def chain(*nodes, tensor=VECTOR):
    """Each node takes the one before it. Node K is named nK."""
    lines = [
        re.sub(r"\bT\b", tensor, f'%v{k + 1} = {node.replace("%in", f"%v{k}")} loc("n{k}")')
        for k, node in enumerate(nodes)
    ]
    context = ir.Context()
    torch.register_dialect(context)
    return ir.Module.parse(
        f"func.func @main(%v0: {tensor}) -> {tensor}"
        " attributes {torch.onnx_meta.opset_version = 22 : si64} {\n"
        + "\n".join(lines)
        + f"\nreturn %v{len(nodes)} : {tensor}\n}}",
        context,
    )


def all_ops(module):
    ops = []
    module.operation.walk(lambda op: ops.append(op) or ir.WalkResult.ADVANCE)
    return ops


def onnx_ops(module):
    return [op.attributes["name"].value for op in all_ops(module) if op.name == "torch.operator"]


def model(signature, body, declared=""):
    """A model from ONNX's text format, which may use operators of the domain `example`."""
    header = '<ir_version: 10, opset_import: ["" : 22, "example" : 1]>'
    return onnx.parser.parse_model(f"{header} g {signature} <{declared}> {{ {body} }}")


def imported(*text, context=None):
    return import_model(prepare_model(model(*text)), context)


def run_all(modules, inputs, flags=()):
    """The outputs of each lowered module for its inputs, from one compile."""
    program = Program(compile_module(merge_modules(modules), flags=flags))
    return [program.run(f"model_{number}", each) for number, each in enumerate(inputs)]


def taken_in(report):
    return {node.operator: [each.operator for each in node.fused] for node in report.lowered}
