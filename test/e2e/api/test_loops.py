"""A caller's pattern inside the body of a Loop."""

import numpy as np
import onnx.parser

from onnx_lower import kit
from onnx_lower.executors._batch import compile_batch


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
