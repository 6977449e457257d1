"""A small nn.Module, forward and backward, through torch.export, our pass and IREE.

python examples/training_step.py
"""

from io import BytesIO

import torch
from iree import compiler, runtime
from torch import nn
from torch.fx.experimental.proxy_tensor import make_fx

import onnx_lower

torch.manual_seed(0)
model = nn.Sequential(
    nn.Conv2d(3, 4, 3, bias=False),
    nn.BatchNorm2d(4, track_running_stats=False),
    nn.ReLU(),
    nn.MaxPool2d(3, stride=2, padding=1),
    nn.AdaptiveAvgPool2d(4),
    nn.Flatten(),
    nn.Linear(4 * 4 * 4, 10),
)
names, parameters = zip(*model.named_parameters(), strict=True)


def step(x, labels, *weights):
    """The loss, and its gradients for the parameters."""
    scores = torch.func.functional_call(model, dict(zip(names, weights, strict=True)), x)
    loss = nn.functional.cross_entropy(scores, labels)
    return loss.detach(), *torch.autograd.grad(loss, weights)


inputs = [torch.randn(2, 3, 20, 20), torch.tensor([3, 7]), *parameters]
# Tracing records the backward pass as ops.
program = torch.export.export(make_fx(step)(*inputs), tuple(x.detach() for x in inputs))
module = onnx_lower.load(program)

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
    torch.testing.assert_close(torch.tensor(got.to_host()), expected, rtol=1e-4, atol=1e-6)
print("the loss and its five gradients are PyTorch's")
