"""From a PyTorch module to a call of our kernels, through upstream MLIR alone."""

import ctypes

import torch
from torch_mlir import runtime
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

import onnx_lower

TO_LLVM = """builtin.module(
    one-shot-bufferize{bufferize-function-boundaries
                       function-boundary-type-conversion=identity-layout-map},
    buffer-deallocation-pipeline, convert-linalg-to-loops, expand-strided-metadata, lower-affine,
    convert-scf-to-cf, func.func(llvm-request-c-wrappers), convert-vector-to-llvm, convert-to-llvm,
    reconcile-unrealized-casts)"""

model = torch.nn.Sequential(torch.nn.ReLU(), torch.nn.MaxPool2d(3, stride=2, padding=1))
x = torch.randn(1, 64, 112, 112)

module = onnx_lower.load(torch.export.export(model, (x,)))
onnx_lower.lower(module, "vector")
onnx_lower.finish(module)  # From here on, str(module) is upstream MLIR for any tool.
PassManager.parse(TO_LLVM, module.context).run(module.operation)

y = runtime.make_nd_memref_descriptor(4, ctypes.c_float)()
arguments = [ctypes.pointer(each) for each in (y, runtime.get_ranked_memref_descriptor(x.numpy()))]
ExecutionEngine(module, opt_level=3).invoke("main", *map(ctypes.pointer, arguments))
print("equal to PyTorch:", (runtime.ranked_memref_to_numpy(arguments[0]) == model(x).numpy()).all())
