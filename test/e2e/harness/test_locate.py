"""`--locate` on dynamic sizes, on faults that need several nodes, on MLIR, and out of time.

The first leans on a fault of IREE. If IREE mends it, pick another.
"""

import inspect
import sys
from concurrent.futures import Future
from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import save, save_case

import onnx_lower
from onnx_lower._check import Case, DataSet
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._locate.trials import Trials
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._report.console import explain
from onnx_lower.e2e._run import pool

STRICT_SHAPES = "--iree-flag=--iree-torch-use-strict-symbolic-shapes=true"
CUBE = """(float[4] x) => (float[4] y) <float three = {3}> {
    a = Sin(x)  b = Cos(a)  c = Neg(b)  [cube] d = Pow(c, three)  e = Sin(d)  y = Abs(e) }"""


def reproducer_of(check):
    """The folder, and its operators."""
    folder = Path(check.workspace.artifacts, "reproducer")
    return folder, [node.op_type for node in onnx.load(folder / "model.onnx").graph.node]


@pytest.mark.parametrize(("flags", "stage"), [([], "run"), ([STRICT_SHAPES], "compare")])
@pytest.mark.slow
def test_blames_a_broadcast_from_a_dynamic_one(check, flags, stage):
    graph = """(int64[N,M] x, int64[N,K] w) => (int64[N,M] y) {
        a = Abs(x)  b = Neg(w)  [guilty] c = Sub(a, b)  y = Neg(c) }"""
    x, w = np.arange(12).reshape(4, 3), np.arange(4).reshape(4, 1)
    result = check(save_case("case", graph, ([x, w], [-x - w])), "--locate", *flags)
    assert (result.stage, result.culprit.node) == (stage, "guilty")
    assert "as 4x1" in result.culprit.description
    assert "drift" not in result.culprit.description


def plant(monkeypatch, *, only_fused, raises=False):
    """Makes a Pow whose base comes from a Neg go wrong."""
    lower = onnx_lower.lower

    def faulty(node):
        if raises:
            raise onnx_lower.Declined("planted")
        return [node.op.operands[0]]

    def lower_with_fault(module, target, *, fuse=True, **settings):
        if "onnx.Neg" in str(module) and (fuse or not only_fused):
            settings["patterns"] = {"Pow": faulty}
        return lower(module, target, fuse=fuse, **settings)

    monkeypatch.setattr(onnx_lower, "lower", lower_with_fault)


@pytest.mark.parametrize(
    ("only_fused", "raises", "stage", "verdict"),
    [
        (True, False, "compare", "Only its fused group fails: these 2 nodes"),
        (True, True, "lower", "Only its fused group fails: these 2 nodes"),
        (False, True, "lower", "These 2 nodes fail at the lower stage together"),
    ],
)
def test_a_fault_that_needs_a_neighbour(check, monkeypatch, only_fused, raises, stage, verdict):
    plant(monkeypatch, only_fused=only_fused, raises=raises)
    result = check(save(CUBE), "--executor=mlir", "--locate", "--artifacts=out")
    assert (result.stage, result.culprit.node) == (stage, "cube")
    assert verdict in result.culprit.description
    folder, operators = reproducer_of(check)
    assert operators == ["Neg", "Pow"]
    assert check(folder, "--executor=mlir").stage == stage


def wrong_cube(node):
    return [node.op.operands[0]]


def declined_cube(node):
    raise onnx_lower.Declined("planted")


MODULE = """
!t = !torch.vtensor<[2,?],f32>
func.func @main(%x: !t loc("image")) -> !t {
  %two = torch.constant.int 2
  %three = torch.constant.int 3
  %n = torch.symbolic_int "n" {min_val = 0, max_val = 99} : !torch.int
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (2, s0)> : !t
  %a = torch.aten.pow.Scalar %two, %x : !torch.int, !t -> !t
  torch.bind_symbolic_shape %a, [%n], affine_map<()[s0] -> (2, s0)> : !t
  %b = torch.aten.pow.Tensor_Scalar %a, %three : !t, !torch.int -> !t loc("cube")
  %c = torch.aten.pow.Scalar %two, %b : !torch.int, !t -> !t
  return %c : !t
}"""


@pytest.mark.parametrize(("pattern", "stage"), [(wrong_cube, "compare"), (declined_cube, "lower")])
def test_a_module_is_cut_as_a_model_is(check, capfd, pattern, stage):
    x = np.float32([[0, -1, -2], [1, 0.5, -3]])
    Case(MODULE, [DataSet([x], [2 ** (2**x) ** 3])]).write(Path("case"))
    Path(f"{stage}.py").write_text(
        f"import onnx_lower\n{inspect.getsource(pattern)}"
        f"PATTERNS = {{'aten.pow.Tensor_Scalar': {pattern.__name__}}}"
    )
    flags = ("--executor=mlir", "--target=linalg", f"--patterns={stage}.py")
    result = check("case", *flags, "--locate", "--artifacts=out")
    assert (result.stage, result.culprit.node) == (stage, "cube"), result
    assert "(2 of 3)\n  (float32[2,?] as 2x3) -> " in result.culprit.description
    assert "arguments=3" in result.culprit.description
    assert "locating in case, compile 2: so far, " in capfd.readouterr().err
    folder = Path(check.workspace.artifacts, "reproducer")
    assert (folder / "model.mlir").read_text().count("torch.aten.") == 1
    assert check(folder, *flags).stage == stage


def test_when_time_runs_out_the_range_so_far_is_the_result(check, monkeypatch):
    plant(monkeypatch, only_fused=False, raises=True)
    results = Trials._results

    def killed_at_the_second(trials, *arguments):
        return sys.exit() if trials.compiles == 2 else results(trials, *arguments)

    monkeypatch.setattr(Trials, "_results", killed_at_the_second)
    with pytest.raises(SystemExit):
        check(save(CUBE), "--executor=mlir", "--locate")
    (timed_out := Future()).set_exception(TimeoutError())
    case = CasePaths("cube", Path(), Path())
    [result] = pool._collect(timed_out, [(case, check.workspace)], Options())
    assert explain(result).endswith(
        "located in 1 compile: so far, one of 4 nodes from Sin node 'Sin:a' (1 of 6) "
        "to Pow node 'cube' (4 of 6)"
    )
