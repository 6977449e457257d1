"""Text is the default output, and torch-mlir prints it. IREE must read every op in it."""

import re
from pathlib import Path

from graphs import all_ops
from iree.compiler import ir as iree_ir

import onnx_lower
from onnx_lower.executors._modules import read

ROOT = Path(__file__).parents[3]
FILES = {
    "linalg": ["*/linalg*.mlir", "workarounds/barriers.mlir", "pow/plain.mlir"],
    "iree-cpu": ["kernels/*.mlir"],
    "torch": ["*/torch.mlir", "*/torch-types*.mlir"],
}


def ops_that_the_source_names():
    package = ROOT / "patterns/onnx_lower_patterns"
    paths = [
        x for name in ("targets", "kernels", "workarounds") for x in (package / name).rglob("*.py")
    ]
    text = "".join(path.read_text() for path in paths if path.parent.name != "vector")
    return set(re.findall(r'(?:create|create_op)\(\s*"([a-z_]+\.[a-z_.]+)"', text))


def test_iree_parses_every_op_that_we_emit(tmp_path):
    emitted = set()
    for target, patterns in FILES.items():
        for path in (path for pattern in patterns for path in (ROOT / "test/lit").glob(pattern)):
            for part in path.read_text().split("// -----"):
                (tmp_path / "part.mlir").write_text(part)
                module = read(tmp_path / "part.mlir")
                onnx_lower.lower(module, target, on_declined="keep", plain=path.stem == "plain")
                iree_ir.Module.parse(str(module), iree_ir.Context())
                emitted |= {op.name for op in all_ops(module)}
    assert ops_that_the_source_names() - emitted == set()
