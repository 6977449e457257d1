"""The NumPy reference against ONNX Runtime, and on invalid nodes."""

from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
from examples import f32, f64, i8, i64
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

from checking import mismatch
from onnx_lower import reference
from onnx_lower._fuzz.profiles.nodes import random_case
from onnx_lower.reference._schema import OPERATORS


def onnxruntime_agrees(case):
    """Whether ONNX Runtime takes the node, and reads its attributes as we do."""
    operands = [x for each in case.operands for x in each]
    types = {x.dtype.name for x in operands}
    if case.opset > 26 or "bfloat16" in types or ("float16" in types and case.opset < 6):
        return False
    if case.op_type == "Pow":
        return True
    if operands[0].ndim > 5 or not all(x.size for x in operands):
        return False
    if case.op_type == "LRN":
        positive = all(case.attributes.get(name, 1) > 0 for name in ("alpha", "beta", "bias"))
        return positive and operands[0].ndim == 4 and case.attributes["size"] % 2 == 1
    if case.op_type == "MaxUnpool":
        return True
    if case.omitted:
        return False  # Its type inference wants the zero points that its schema calls optional.
    kernel = np.array(case.attributes.get("kernel_shape", [1]))
    if case.attributes.get("auto_pad", "").startswith("SAME"):
        dilated = max(case.attributes.get("dilations", [1])) > 1
        return not dilated and np.all(case.attributes.get("strides", 1) <= kernel)
    if case.op_type == "MaxPool" and any(np.isinf(y).any() for _, [y, *_] in case.data_sets):
        return False  # A dilated window that holds only padding.
    return np.all(case.attributes.get("pads", 0) < np.tile(kernel, 2))


def with_plain_values(case):
    """ONNX Runtime's pools drop NaN and overflow, and its integer Pow doesn't saturate."""
    generator = np.random.default_rng(0)

    def plain(like, low, high):
        return np.asarray(generator.integers(low, high, like.shape)).astype(like.dtype)

    if case.op_type.startswith("QLinear"):
        return case
    if case.op_type == "LRN":  # Its running sum cancels unless the squares are of one size.
        operands = [[plain(x, 4, 10) * (plain(x, 0, 2) * 2 - 1)] for [x] in case.operands]
        return replace(case, operands=operands)
    if case.op_type == "MaxUnpool":  # It refuses an index outside the result.
        operands = [
            [x, positions % max(1, y.size), *rest]
            for (x, positions, *rest), (_, [y]) in zip(case.operands, case.data_sets, strict=True)
        ]
        return replace(case, operands=operands)
    if case.op_type != "Pow":
        return replace(case, operands=[[plain(x, -9, 10)] for [x] in case.operands])
    if case.operands[0][0].dtype.kind == "f" and case.operands[0][1].dtype.kind == "f":
        return case
    operands = [[plain(x, -9, 10), plain(y, 0, 5)] for x, y in case.operands]
    return replace(case, operands=operands, exponent_form="input")


def open_session(model):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


@pytest.mark.parametrize("op_type", OPERATORS)
def test_agrees_with_onnxruntime(op_type):
    count = 1000 if op_type == "LRN" else 400  # It takes few kinds of LRN.
    cases = (with_plain_values(random_case(0, index, [op_type])) for index in range(count))
    compared = 0
    for case in filter(onnxruntime_agrees, cases):
        try:
            session = open_session(case.model)
        except NoKernel:
            continue
        names = [value.name for value in case.model.graph.input]
        for number, (inputs, _) in enumerate(case.data_sets):
            results = session.run(None, dict(zip(names, inputs, strict=True)))
            assert mismatch(case, number, results) is None, case
        compared += 1
    assert compared >= 50


ROW = f32([[[1, 2, 3]]])


@pytest.mark.parametrize(
    ("op_type", "opset", "inputs", "attributes", "message"),
    [
        ("Relu", 22, [ROW], {}, "doesn't implement Relu"),
        ("MaxPool", 22, [ROW], {}, "kernel_shape is missing"),
        ("MaxPool", 22, [ROW], {"kernel_shape": [0]}, r"kernel_shape is \[0\]"),
        ("MaxPool", 22, [ROW], {"kernel_shape": [4]}, "no window of extent 4 fits axis 2"),
        ("MaxPool", 22, [ROW], {"kernel_shape": [1], "strides": [1, 1]}, "strides is"),
        ("MaxPool", 22, [ROW], {"kernel_shape": [1], "pads": [-1, 0]}, "pads is"),
        ("MaxPool", 22, [ROW], {"kernel_shape": [1], "auto_pad": "SAME"}, "'SAME' is unknown"),
        ("LpPool", 22, [ROW], {"kernel_shape": [1], "auto_pad": "VALID", "pads": [1, 0]}, "comb"),
        ("MaxPool", 9, [ROW], {"kernel_shape": [1], "ceil_mode": 1}, "no attribute ceil_mode"),
        ("MaxPool", 11, [i8(ROW)], {"kernel_shape": [1]}, "doesn't allow int8"),
        ("GlobalLpPool", 22, [ROW], {"p": 0}, "p is 0"),
        ("GlobalLpPool", 22, [ROW], {"p": 1.5}, "needs p to be"),
        ("GlobalMaxPool", 22, [ROW[0]], {}, "a spatial axis"),
        ("Pow", 11, [ROW, f64(2)], {}, "doesn't allow float64"),
        ("Pow", 15, [ROW, f32([1, 2])], {}, "broadcast"),
        ("Pow", 6, [ROW, f32(2)], {}, "broadcast is 0"),
        ("Pow", 6, [ROW, f32([1, 2, 3])], {"broadcast": 1, "axis": 0}, "don't match at axis 0"),
        ("LRN", 13, [ROW], {}, "size is missing"),
        ("LRN", 13, [ROW], {"size": 0}, "size is 0"),
        ("LRN", 13, [ROW[0, 0]], {"size": 1}, "a channel axis"),
        ("MaxUnpool", 8, [ROW, i64(ROW)], {"kernel_shape": [1]}, "opset 8 has no MaxUnpool"),
        ("MaxUnpool", 22, [ROW, None], {"kernel_shape": [1]}, "needs its input I"),
        ("MaxUnpool", 22, [ROW, i64([1])], {"kernel_shape": [1]}, "the indices have shape"),
        ("MaxUnpool", 22, [ROW, i64(ROW), i64([3])], {"kernel_shape": [1]}, "needs 3 sizes"),
        ("MaxUnpool", 22, [ROW, i64(ROW)], {"kernel_shape": [1], "pads": [2, 1]}, "size 0"),
        ("QLinearGlobalAveragePool", 22, [i8(ROW)], {}, "doesn't implement"),
    ],
)
def test_invalid_node(op_type, opset, inputs, attributes, message):
    node = onnx.helper.make_node(op_type, ["a", "b", "c"][: len(inputs)], ["y"], **attributes)
    with pytest.raises(ValueError, match=message):
        reference.evaluate(node, inputs, opset)


def test_output_shape_keeps_unknown_sizes():
    node = onnx.helper.make_node("MaxPool", ["x"], ["y"], kernel_shape=[3, 3], strides=[2, 2])
    assert reference.output_shape(node, [None, 8, 112, None]) == (None, 8, 55, None)
