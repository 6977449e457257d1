"""`--draw dags`: what it draws, and that it reports all that works only without our pass."""

import functools
import itertools
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from torch_mlir import ir

import onnx_lower
from onnx_lower._check import Case, DataSet
from onnx_lower._fuzz.profiles.dags import OPERATORS, random_dag
from onnx_lower._fuzz.shrinking import smaller_graphs
from onnx_lower._fuzz.steps.whole_norms import ONNX_STEPS
from onnx_lower.e2e._fuzz import harm
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Failure
from onnx_lower.e2e._run.workspace import Workspace

X = np.float32([[[[1, -2], [3, -4]]]])
CASE = Case(
    onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 21]>
        g (float[1,1,2,2] x) => (float[1,1,1,1] y) {
            p = MaxPool<kernel_shape=[2, 2]>(x)
            y = Neg(p)
        }"""),
    [DataSet([X], [np.float32([[[[-3]]]])])],
)
# It answers for CASE without a compiler, and then does what is planted.
STAND_IN = """
import os
import time
import numpy as np
from onnx_lower.executors import CompileError, mlir

def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass

def compile(source):
    is_ours = "onnx.MaxPool" not in str(mlir.read(source))
    if {refuses}:
        raise CompileError("error: planted")

    def run(inputs):
        y = -inputs[0].max((2, 3), keepdims=True)
        {then}
        return [y]

    return run
"""
# The executor mlir, but wrong wherever our pass has left linalg ops.
WRONG_AFTER_US = """
from onnx_lower.executors import mlir

def compile(source):
    run, is_ours = mlir.compile(source), "linalg." in str(mlir.read(source))
    return lambda inputs: [each + each.dtype.type(is_ours) for each in run(inputs)]
"""


@functools.cache
def dags():
    return [random_dag(0, index) for index in range(80)]


def find_harm(tmp_path, target="linalg", refuses=False, then="pass"):
    (file := tmp_path / "mine.py").write_text(STAND_IN.format(refuses=refuses, then=then))
    options = Options(target=target, executor=str(file), draw="dags")
    return harm.find_harm("case", CASE, options, Workspace(tmp_path))


@pytest.mark.parametrize(
    ("plant", "stage", "cause"),
    [
        ({"refuses": "is_ours"}, "compile", "planted"),
        ({"then": "y += is_ours"}, "compare", "wrong values"),
        ({"then": "is_ours and os.abort()"}, "run", "crash"),
        ({"then": "spin(0.02 * is_ours)"}, "run", "over 10 times stock's time"),
    ],
)
def test_a_planted_harm_is_reported(tmp_path, plant, stage, cause):
    result = find_harm(tmp_path, **plant)
    assert (result.status, result.stage, result.cause) == ("failed", stage, cause)


@pytest.mark.parametrize(
    ("plant", "verdict"),
    [
        ({"refuses": True}, "shared"),
        ({"then": "y += 1 if is_ours else os.abort()"}, "shared"),
        ({"then": "spin(0.02)"}, "right"),
        ({"then": "time.sleep(0.006 * is_ours)"}, "right"),  # As on a busy machine.
    ],
)
def test_what_stock_shares_is_no_failure(tmp_path, plant, verdict):
    result = find_harm(tmp_path, **plant)
    assert (result.verdict, result.exit_status) == (verdict, 0)


def test_a_conversion_that_only_we_stop_is_reported(tmp_path, monkeypatch):
    assert find_harm(tmp_path, "torch").status == "passed"

    def spoil(op):
        if op.name == "torch.operator":
            op.attributes["name"] = ir.StringAttr.get("onnx.Planted", op.context)
        return ir.WalkResult.ADVANCE

    def lower(module, lower=onnx_lower.lower, **options):
        report = lower(module, **options)
        module.operation.walk(spoil)
        return report

    monkeypatch.setattr(onnx_lower, "lower", lower)
    result = find_harm(tmp_path, "torch")
    assert result.status == "failed" and result.cause.startswith("to linalg, ")
    assert [note.split()[3] for note in result.notes] == ["TOSA,", "StableHLO,"]

    def never(source, backend):
        raise Failure("compile", "planted")

    monkeypatch.setattr(harm, "_convert", never)
    assert find_harm(tmp_path, "torch").status == "passed"


def smallest(in_aten):
    """In float32 and on small planes, where stock's sums are right too."""

    def suits(dag):
        tensors = dag.values[0].values()
        return dag.in_aten == in_aten and all(x.itemsize > 2 and x.size < 10_000 for x in tensors)

    indices = (index for index, dag in enumerate(dags()) if suits(dag))
    return ["-k", f"{min(indices, key=lambda index: len(dags()[index].nodes)):04}"]


def test_they_compile_with_a_users_flags_and_are_right(harness):
    run = harness("--fuzz=80", "--draw=dags", *smallest(False), *smallest(True))
    assert run.status == 0 and "2 right" in run.output, run.output
    flags = set(run.report["compiler_flags"]) - set(onnx_lower.IREE_FLAGS)
    assert {flag for flag in flags if "target" not in flag} == {"--iree-opt-level=O3"}
    assert all(case["lowered"] for case in run.cases.values()) and not list(Path().iterdir())


@pytest.mark.parametrize("shrinks", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_harmed_dag_is_saved(harness, check, shrinks):
    Path("mine.py").write_text(WRONG_AFTER_US)
    options = ["--executor=mine.py", *["--no-shrink"] * (not shrinks)]
    run = harness("--fuzz=80", "--draw=dags", *smallest(False), *options)
    assert (run.status, run.case["cause"]) == (1, "out of bounds"), run.output
    assert (len(onnx.load(Path(run.case["saved"], "model.onnx")).graph.node) == 1) == shrinks
    assert check(run.case["saved"], "--executor=mlir").status == "passed"


def test_dags_share_values_and_mix_our_nodes_with_others():
    seen = Counter()
    for dag in dags():
        reads = Counter(name for node in dag.nodes for name in set(node.input))
        seen["aten" if dag.in_aten else "onnx"] += 1
        seen["outputs"] += len(dag.outputs) > 1
        seen["shared"] += any(reads[node.output[0]] > 1 for node in dag.nodes)
        seen["dynamic"] += len(dag.feeds) > 1
        seen.update({node.op_type for node in dag.nodes})
        assert len(dag.nodes) >= 4 and set(dag.our_operators) & set(OPERATORS)
    assert min(seen[each] for each in ("aten", "onnx", "outputs", "shared", "dynamic")) >= 20
    others = ("Softmax", "MatMul", "Concat", "Slice", "Conv", "Pad", "ConstantOfShape")
    assert min(seen[each] for each in others) >= 3
    assert len(seen.keys() & ONNX_STEPS) >= 5
    assert all(seen[each] for each in ("Variance", "VectorNorm", "Gelu", "Softplus"))
    exported = "".join(dag.text for dag in dags() if dag.as_exported)
    assert all(x in exported for x in ("bind_symbolic_shape", "_to_copy", "convert_element_type"))


def test_a_shape_never_becomes_an_input_in_aten():
    candidates = (random_dag(0, index, ["aten.avg_pool2d"]) for index in itertools.count())
    dag = next(each for each in candidates if "aten.size" in each.operators)
    smaller = list(itertools.islice(smaller_graphs(dag), 30))
    assert smaller and all(Case(each.text).graph.outputs for each in smaller)


def test_onnxruntime_lies_within_the_bounds_of_their_layers():
    def is_fair(dag):
        """It lacks kernels for other types, and its error in these three is absolute."""
        types = {x.dtype.name for x in dag.values[0].values()} - {"float32", "int64", "bool"}
        return not (dag.in_aten or types or {"Sigmoid", "Tanh", "Erf", "LRN"} & {*dag.operators})

    seen = set()
    for dag in filter(is_fair, dags()):
        session = onnxruntime.InferenceSession(dag.model.SerializeToString())
        for data, feed in zip(dag.case.data_sets, dag.feeds, strict=True):
            assert not dag.case.mismatch(data, session.run(None, feed)), dag
        seen.update(dag.operators)
    assert seen >= {"Softmax", "MatMul", "Conv", "LayerNormalization"}


def test_pytorch_lies_within_the_bounds_of_the_aten_spelling():
    torch = pytest.importorskip("torch")
    for dag in (dag for dag in dags() if dag.in_aten):
        if {x.dtype.name for x in dag.values[0].values()} & {"bfloat16", "float16"}:
            continue
        values = {name: torch.tensor(x) for name, x in (dag.constants | dag.feeds[0]).items()}
        for call in dag.calls:
            op = functools.reduce(getattr, call.operator.split("."), torch.ops)
            arguments = call.bound(values)
            schema = getattr(op, "default", op)._schema.arguments
            named = zip(schema, arguments, strict=False)
            results = op(**{each.name: value for each, value in named})
            results = results if isinstance(results, tuple) else [results]
            values |= zip(call.results, results, strict=True)
        results = [values[name].numpy() for name in dag.outputs]
        assert not dag.case.mismatch(dag.case.data_sets[0], results), dag


@pytest.mark.parametrize("option", ["--batch=2", "--compile-only", "--target=stock"])
def test_options_that_mean_nothing_here_are_refused(harness, option):
    run = harness("--fuzz=1", "--draw=dags", option)
    assert run.status == 2 and "--draw dags takes no" in run.output
