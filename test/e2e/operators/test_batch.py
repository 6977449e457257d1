"""A bad model in a batch costs that model alone, and no node of ours goes unlowered."""

import onnx
from examples import f32

from onnx_lower import LoweringError
from onnx_lower.executors._batch import NotLowered, compile_batch
from onnx_lower.executors.iree import CompileError


def model(body):
    return onnx.parser.parse_model(f"""
        <ir_version: 10, opset_import: ["": 22, "custom": 1]>
        graph (float[1, 1, 2] x) => (float[1, 1, 2] y) {{ y = {body} }}
    """)


def test_failures_stay_with_their_models():
    bodies = ["Pow(x, x)", "custom.Unknown(x)", "MaxPool<kernel_shape = [0]>(x)", "Neg(x)"]
    power, unknown, invalid, negation = compile_batch([model(body) for body in bodies], "linalg")
    assert power.run([f32([[[2, 3]]])])[0].tolist() == [[[4, 27]]]
    assert isinstance(unknown, CompileError)
    assert isinstance(invalid, LoweringError)
    assert negation.run([f32([[[2, 3]]])])[0].tolist() == [[[-2, -3]]]


def test_a_node_left_to_iree_is_an_error():
    [outcome] = compile_batch([model("Pow(x, x)")], "linalg", operators=["MaxPool"])
    assert isinstance(outcome, NotLowered)
