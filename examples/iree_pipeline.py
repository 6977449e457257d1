"""Our pass inside a pipeline of IREE's, on IREE's own bindings, and on to a compiled module.

python examples/iree_pipeline.py model.mlir model.vmfb
"""

import sys
from pathlib import Path

from iree.compiler import api, ir
from iree.compiler.passmanager import PassManager

import onnx_lower

session = api.Session()
session.set_flags(
    *onnx_lower.IREE_FLAGS,
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
)
module = ir.Module.parse(Path(sys.argv[1]).read_text(encoding="utf-8-sig"), session.context)

passes = PassManager("builtin.module", session.context)
passes.add("symbol-dce")
report = onnx_lower.add_pass(passes, "iree-cpu")
passes.add("cse")
passes.run(module.operation)
print("lowered:", *(node.operator for node in report.lowered))

invocation = session.invocation()
invocation.enable_console_diagnostics()
invocation.import_module(module.operation)
if not invocation.execute():
    sys.exit(1)
output = api.Output.open_file(sys.argv[2])
invocation.output_vm_bytecode(output)
output.keep()
