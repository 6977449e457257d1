"""Takes whole networks from PyTorch through `iree-cpu`: are all pools and norms ours, and right?

    pip install timm transformers onnxscript
    python scripts/pytorch_networks.py [NAME ...] [--save DIR]

The three for images have random weights, and the others are downloaded from Hugging Face.
"""

import argparse
import re
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch_mlir import ir

import onnx_lower
from onnx_lower._check.compare import compare, tolerance_for
from onnx_lower.executors import CompileError
from onnx_lower.executors._batch import Executable, choose_executor, compile_together, nodes

# A norm that comes decomposed has a mean, a variance or a power in it.
POOL_OR_NORM = re.compile(r"pool|norm|pow|mean|\.var|\.std", re.IGNORECASE)


class Network(NamedTuple):
    model: torch.nn.Module
    inputs: Sequence[torch.Tensor]
    """One for each run. With several, the second axis is dynamic."""
    in_onnx: bool = False
    timed_at: torch.Tensor | None = None
    """A larger input, for the benchmark."""


class HiddenState(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: torch.Tensor) -> Any:
        return self.model(x).last_hidden_state


def classifier(name: str) -> Network:
    import timm

    model = timm.create_model(name)
    for weight in model.parameters():
        if weight.abs().max() < 1e-3:  # A block that starts at zero would hide its errors.
            torch.nn.init.uniform_(weight, 0.2, 0.5)
    return Network(model, [torch.randn(1, 3, 64, 64)], timed_at=torch.randn(1, 3, 224, 224))


def pretrained(name: str, **settings: Any) -> Any:
    import transformers

    transformers.logging.set_verbosity_error()  # It would list the layers that are left out.

    return transformers.AutoModel.from_pretrained(
        name, dtype=torch.float32, use_kernels=False, **settings
    )


def whisper() -> Network:
    """On 2 of its 30 seconds."""
    encoder, positions = pretrained("openai/whisper-tiny").encoder, 100
    encoder.config.max_source_positions = positions
    table = encoder.embed_positions.weight[:positions].clone()
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(table)
    return Network(HiddenState(encoder), [torch.randn(1, 80, 2 * positions)])


def on_tokens(name: str, *, in_onnx: bool = False, **settings: Any) -> Network:
    *tokens, long = (torch.randint(1000, 20_000, (1, length)) for length in (12, 37, 128))
    model = HiddenState(pretrained(name, use_cache=False, **settings))
    return Network(model, tokens, in_onnx, long)


NETWORKS: dict[str, Callable[[], Network]] = {
    "resnet": lambda: classifier("resnet18"),
    "convnext": lambda: classifier("convnext_tiny"),
    "poolformer": lambda: classifier("poolformer_s12"),
    "whisper": whisper,
    "smollm": lambda: on_tokens("HuggingFaceTB/SmolLM2-135M-Instruct", num_hidden_layers=2),
    "minilm": lambda: on_tokens("sentence-transformers/all-MiniLM-L6-v2", in_onnx=True),
}


def imported(network: Network) -> ir.Module:
    model, examples = network.model.eval(), (network.inputs[0],)
    sizes = [{1: torch.export.Dim.DYNAMIC}] if network.inputs[1:] else None
    if not network.in_onnx:
        return onnx_lower.load(torch.export.export(model, examples, dynamic_shapes=sizes))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "model.onnx")
        torch.onnx.export(model, examples, file, dynamic_shapes=sizes, external_data=False)
        return onnx_lower.load(file)


def pools_and_norms(module: ir.Module) -> Counter[str]:
    return Counter(operator for _, operator in nodes(module) if POOL_OR_NORM.search(operator))


def listed(operators: Counter[str]) -> str:
    return ", ".join(f"{number} {operator}" for operator, number in operators.most_common())


def check(name: str) -> bool:
    torch.manual_seed(0)
    network = NETWORKS[name]()
    module = imported(network)
    print(f"{name}: {listed(pools_and_norms(module))}", flush=True)
    report = onnx_lower.lower(module, "iree-cpu", on_declined="keep")
    left = pools_and_norms(module)
    print(f"  left to IREE: {listed(left)}" if left else "  all are ours")
    for reason in [*report.declined, *report.left]:
        print(f"    {reason}")

    compile_together(
        [executable := Executable(module)], choose_executor(tuned=False, retries=False)
    )
    if isinstance(executable.compiled, CompileError):
        print(f"  it doesn't compile: {str(executable.compiled)[:1000]}")
        return False
    mismatches = []
    for x in network.inputs:
        [got], golden = executable.run([x.numpy()]), network.model(x).detach().numpy()
        mismatches.append(compare(got, golden, **vars(tolerance_for("graph", golden))))
        error = (
            f"the largest error is {abs(got - golden).max():.2g}, on up to {abs(golden).max():.2g}"
        )
        print(f"  at {list(x.shape)}: {mismatches[-1] or 'right'}; {error}", flush=True)
    return not left and not any(mismatches)


def save(name: str, folder: Path) -> None:
    torch.manual_seed(0)
    network = NETWORKS[name]()
    x = network.inputs[0] if network.timed_at is None else network.timed_at
    torch.export.save(torch.export.export(network.model.eval(), (x,)), folder / f"{name}.pt2")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NETWORKS)}")
    parser.add_argument("--save", type=Path, metavar="DIR", help="only write archives to time")
    args = parser.parse_args()
    names = args.names or NETWORKS
    if unknown := set(names) - NETWORKS.keys():
        parser.error(f"there is no network {unknown.pop()!r}")
    warnings.simplefilter("ignore")
    if args.save:
        args.save.mkdir(parents=True, exist_ok=True)
        for name in names:
            save(name, args.save)
        return 0
    return int(not all([*map(check, names)]))


if __name__ == "__main__":
    sys.exit(main())
