"""Our patterns, one of the user's and torch-mlir's C++ passes, in one pass manager.

python examples/pipeline.py model.mlir
"""

import sys
from pathlib import Path

from torch_mlir import ir
from torch_mlir.dialects import torch
from torch_mlir.passmanager import PassManager

import onnx_lower


def lower_leaky_relu(node: onnx_lower.Node) -> list[ir.Value]:
    element = node.operand_type(0).element
    if not element.is_float:
        raise onnx_lower.Declined(f"the input is {element}, not a float")
    alpha = node.real("alpha", 0.01)
    return onnx_lower.elementwise(node, lambda x: onnx_lower.select(x < 0, x * alpha, x))


with ir.Context() as context:
    torch.register_dialect(context)
    module = ir.Module.parse(Path(sys.argv[1]).read_text(encoding="utf-8-sig"))

    passes = PassManager("builtin.module")
    passes.add("symbol-dce")
    report = onnx_lower.add_pass(passes, "linalg", patterns={"LeakyRelu": lower_leaky_relu})
    passes.add("torch-onnx-to-torch-backend-pipeline")
    passes.add("torch-backend-to-linalg-on-tensors-backend-pipeline")
    passes.run(module.operation)

print("// lowered:", *(node.operator for node in report.lowered))
print(module)
