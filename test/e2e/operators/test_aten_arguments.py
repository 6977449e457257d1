"""Arguments that come at run time: an op is lowered, left to the backend, or an error."""

import numpy as np
import pytest
from aten_programs import Function, compile_all, tensor
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower.executors import RunError
from onnx_lower.reference.aten import evaluate

PLANES, INT, LIST = tensor("1,2,?,?"), "!torch.int", "!torch.list<int>"


def data(*shape):
    return np.float32(np.random.default_rng(0).standard_normal(shape))


def to_another_size():
    f = Function(PLANES, tensor("?,?"))
    x, other = f.arguments
    rows = f.op("aten.sub.int", INT, f.size(other, 0), 2)
    mean = f.op("aten.adaptive_avg_pool2d", PLANES, x, [rows, f.size(other, 1)])
    types = [tensor("1,2,?,3"), tensor("1,2,?,3", "si64")]
    largest = f.op("aten.adaptive_max_pool2d", types, x, [rows, 3])
    return f.module(f.op("aten.relu", PLANES, mean), *largest)


def to_own_size():
    f = Function(PLANES)
    positive, rows = f.op("aten.relu", PLANES, *f.arguments), f.size(*f.arguments, 2)
    return f.module(f.op("aten.adaptive_avg_pool2d", tensor("1,2,?,1"), positive, [rows, 1]))


def to_one_element():
    f = Function(tensor("4,5"), tensor("2,3,2,4,5"))
    pairs = zip(("1,1", "2,3,2,1,1"), f.arguments, strict=True)
    return f.module(*(f.op("aten.adaptive_avg_pool2d", tensor(to), x, [1, 1]) for to, x in pairs))


@pytest.fixture(scope="module")
def lowered(target):
    builders = (to_another_size, to_own_size, to_one_element)
    found = compile_all({each: each() for each in builders}, target)
    assert not any(report.declined for report, _ in found.values())
    return {each: program for each, (_, program) in found.items()}


@pytest.mark.parametrize("shape", [(7, 5, 3, 2), (3, 4, 8, 4), (1, 1, 1, 1), (2, 70000, 2, 3)])
def test_an_output_size_may_come_at_run_time(lowered, shape):
    height, width, rows, columns = shape
    x = data(1, 2, height, width) + (width > 1000) * np.float32(100)
    mean, largest, indices = lowered[to_another_size].run([x, data(rows + 2, columns)])
    (expected,) = evaluate("aten.adaptive_avg_pool2d", x, [rows, columns])
    np.testing.assert_allclose(mean, np.maximum(expected, 0), rtol=2e-6, atol=2e-7, strict=True)
    np.testing.assert_equal([largest, indices], evaluate("aten.adaptive_max_pool2d", x, [rows, 3]))


def test_a_negative_output_size_fails_the_call(lowered):
    with pytest.raises(RunError, match=r"adaptive_\w+: the output's size on axis 2 is negative"):
        lowered[to_another_size].run([data(1, 2, 4, 4), data(1, 2)])


def test_an_output_size_may_be_that_of_an_earlier_tensor(lowered):
    x = data(1, 2, 5, 7)
    (got,) = lowered[to_own_size].run([x])
    np.testing.assert_allclose(got, x.clip(0).mean(3, keepdims=True), rtol=1e-6, strict=True)


def test_an_average_to_one_element_takes_any_rank(lowered):
    inputs = [data(4, 5), data(2, 3, 2, 4, 5)]
    for got, x in zip(lowered[to_one_element].run(inputs), inputs, strict=True):
        np.testing.assert_allclose(got, x.mean((-2, -1), keepdims=True), atol=2e-7, strict=True)


def average(kernel=lambda f, n: [2, 2], stride=lambda f, n: [2, 2], divisor=lambda f, n: None):
    """Each argument is built from a size that is 2 at run time."""
    f = Function(tensor("1,2,6,6"), tensor("?"))
    x, n = f.arguments[0], f.size(f.arguments[1], 0)
    window = kernel(f, n), stride(f, n), [0, 0], False, True, divisor(f, n)
    return f.module(f.op("aten.avg_pool2d", PLANES, x, *window))


LEFT = {
    "kernel_size is not a constant": {"kernel": lambda f, n: [n, n]},
    "stride is not a constant": {"stride": lambda f, n: [f.op("aten.neg.int", INT, -2), 2]},
    "divisor_override is not a": {"divisor": lambda f, n: f.op("aten.add.int", INT, n, n)},
    "not built in place": {"kernel": lambda f, n: f.op("aten.add.t", LIST, [2], [2])},
}


def test_an_op_that_only_the_backend_takes_is_left_to_it():
    x = data(1, 2, 6, 6)
    found = compile_all({reason: average(**LEFT[reason]) for reason in LEFT}, "iree-cpu")
    for reason, (report, program) in found.items():
        (node,) = report.declined
        assert reason in node.reason and not node.is_error
        (got,) = program.run([x, data(2)])
        np.testing.assert_allclose(got, x.reshape(1, 2, 3, 2, 3, 2).mean((3, 5)), atol=2e-7)


def test_such_an_op_is_never_left_in_silence():
    warning = r"left torch\.aten\.avg_pool2d to the backend: kernel_size"
    module = average(kernel=lambda f, n: [n, n])
    with pytest.warns(UserWarning, match=warning):
        onnx_lower.lower(module)
    passes = PassManager("builtin.module", module.context)
    onnx_lower.add_pass(passes)
    with pytest.warns(UserWarning, match=warning):
        passes.run(module.operation)


@pytest.mark.parametrize(
    "change", [("aten._set_item.t", LIST, 0, 3), ("aten.append.t", LIST, 3)], ids=lambda x: x[0]
)
def test_a_list_that_changes_is_an_error(change):
    def changed(f, n):
        sizes = f.op("prim.ListConstruct", LIST, 2)
        f.op(*change[:2], sizes, *change[2:])
        return sizes

    with pytest.raises(onnx_lower.LoweringError, match=f"kernel_size is a list that .*{change[0]}"):
        onnx_lower.lower(average(kernel=changed))
