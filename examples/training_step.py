"""A small nn.Module, forward and backward, through torch_mlir.fx, our pass and IREE.

python examples/training_step.py
"""

from io import BytesIO

import torch
from iree import compiler, runtime
from torch import nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch_mlir import fx

import onnx_lower

torch.manual_seed(0)
model = nn.Sequential(
    nn.MaxPool2d(3, stride=2, padding=1),
    nn.AvgPool2d(2, stride=1),
    nn.AdaptiveAvgPool2d(4),
    nn.Flatten(),
    nn.Linear(3 * 4 * 4, 10),
)


def step(x, weight, bias):
    """The loss, and its gradients for the input and the parameters."""
    loss = torch.func.functional_call(model, {"4.weight": weight, "4.bias": bias}, x).pow(2).mean()
    return loss.detach(), *torch.autograd.grad(loss, [x, weight, bias])


inputs = [torch.randn(2, 3, 20, 20, requires_grad=True), *model.parameters()]
# Tracing records the backward pass as ops. Without decompositions the pools stay whole.
program = torch.export.export(make_fx(step)(*inputs), tuple(x.detach() for x in inputs))
module = fx.export_and_import(program.run_decompositions({}), decomposition_table={})

report = onnx_lower.lower(module, "iree-cpu")
print("lowered:", *(node.operator for node in report.lowered), sep="\n  ")

bytecode = BytesIO()
module.operation.write_bytecode(bytecode)
flags = [*onnx_lower.IREE_FLAGS, "--iree-llvmcpu-target-cpu=host"]
vmfb = compiler.compile_str(bytecode.getvalue(), target_backends=["llvm-cpu"], extra_args=flags)
results = runtime.load_vm_flatbuffer(vmfb, driver="local-sync").main(
    *(x.detach().numpy() for x in inputs)
)
for got, expected in zip(results, step(*inputs), strict=True):
    torch.testing.assert_close(torch.tensor(got.to_host()), expected, rtol=1e-4, atol=1e-7)
print("the loss and its three gradients are PyTorch's")
