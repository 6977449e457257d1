"""Our nodes and a caller's inside the body of a Loop."""

import numpy as np
import onnx.parser
import pytest
from torch_mlir import ir
from torch_mlir.dialects import torch
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower import kit
from onnx_lower.executors._batch import Executable, choose_executor, compile_batch, compile_together


def test_an_outside_pattern_runs_inside_a_loop():
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 22]>
        g (float[2] x) => (float[2] y) <int64 n = {3}, bool go = {1}> {
            y = Loop(n, go, x) <body = b (int64 i, bool on, float[2] v) => (bool next, float[2] w) {
                next = Identity(on)
                w = Neg(v)
            }>
        }""")
    doubling = {"Neg": lambda node: kit.map_elements(kit.read_input(node, 0) * 2)}
    (program,) = compile_batch([model], "linalg", patterns=doubling)
    assert program.run([np.float32([1, 2])])[0].tolist() == [8, 16]


IMPORTED = """
!n = !torch.vtensor<[],si64>
!c = !torch.vtensor<[],i1>
!x = !torch.vtensor<[2],f32>
func.func @main(%n: !n, %go: !c, %x: !x) -> !x
    attributes {torch.onnx_meta.opset_version = 22 : si64} {
  %y = torch.operator "onnx.Loop"(%n, %go, %x) : (!n, !c, !x) -> !x {
  ^bb0(%i: !n, %c: !c, %v: !x):
    %w = torch.operator "onnx.Pow"(%v, %x) : (!x, !x) -> !x
    torch.operator_terminator %c, %w : !c, !x
  }
  return %y : !x
}"""


def imported():
    context = ir.Context()
    torch.register_dialect(context)
    return ir.Module.parse(IMPORTED, context)


def test_the_pass_converts_a_loop_that_holds_a_node_of_ours():
    module = imported()
    passes = PassManager("builtin.module", module.context)
    report = onnx_lower.add_pass(passes)
    passes.run(module.operation)
    compile_together([program := Executable(module)], choose_executor())
    (y,) = program.run([np.array(2), np.array(True), np.float32([2, 3])])
    assert len(report.lowered) == 1 and y.tolist() == pytest.approx([2**4, 3**9], rel=1e-6)


@pytest.mark.parametrize("settings", [{"target": "torch"}, {"operators": ["MaxPool"]}])
def test_a_loop_stays_where_torch_mlir_can_convert_it(settings):
    onnx_lower.lower(module := imported(), **settings)
    assert '"onnx.Loop"' in str(module)
