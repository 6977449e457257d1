"""PyTorch's programs on their way in: through `load`, and as archives to the commands."""

import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

import onnx_lower
from onnx_lower._opt import cli as opt
from onnx_lower.executors._batch import nodes

torch = pytest.importorskip("torch")
F = torch.nn.functional
X = torch.linspace(-1, 1, 2 * 6 * 7).reshape(1, 2, 6, 7)


class Awkward(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("frequencies", torch.arange(3.0), persistent=False)
        self.dropout = torch.nn.Dropout()

    def forward(self, image, times, mask, gain):
        pooled = F.adaptive_avg_pool2d(self.dropout(image.relu_()), (4, 3))
        return pooled * self.frequencies * gain + times, mask, pooled[0, 0, :1, 1]


def export(model):
    return torch.export.export(model, (X.clone(), 3, None, torch.arange(4.0)[2::4]))


@pytest.fixture(scope="module")
def program():
    return export(Awkward().eval())


@pytest.fixture
def archive(program):
    torch.export.save(program, "net.pt2")
    return "net.pt2"


def test_an_awkward_archive_runs_and_its_inputs_keep_their_names(check, archive):
    np.save("gain.npy", np.float32([5]))
    result = check(archive, "--executor=mlir", "--input=gain=gain.npy", "--save=saved")
    assert result.status == "passed", result.detail
    assert result.fusions[0].name == "adaptive_avg_pool2d"
    assert result.notes == ["the program changes its input 'image' in place, but `main` doesn't"]
    assert 'loc("image")' in (check.workspace.saved / "model.mlir").read_text()
    assert check(archive, "--executor=mlir").status == "passed"


def test_load_takes_a_program_and_leaves_it_as_it_is(program):
    before = str(program)
    with pytest.warns(UserWarning, match="changes its input 'image'"):
        module = onnx_lower.load(program)
    assert str(program) == before
    assert "(!torch.vtensor<[1,2,6,7],f32>, !torch.vtensor<[1],f32>) ->" in str(
        module.body.operations[0].attributes["function_type"]
    )
    assert ("adaptive_avg_pool2d", "aten.adaptive_avg_pool2d") in nodes(module)
    with pytest.raises(TypeError, match="a path or an ExportedProgram, not a Awkward"):
        onnx_lower.load(Awkward())
    with pytest.raises(ValueError, match=r"nowhere\.pt2: No such file"):
        onnx_lower.load("nowhere.pt2")


def test_opt_takes_an_archive(archive, monkeypatch, capfd):
    monkeypatch.setattr(sys, "argv", ["opt", archive, "--explain-fusion"])
    assert opt.main() == 0
    output, errors = capfd.readouterr()
    assert "linalg.generic" in output and "adaptive_avg_pool2d" not in output
    assert "'adaptive_avg_pool2d' took in torch.aten.mul.Tensor 'mul'" in errors


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        (torch.nn.Dropout(), "it has a Dropout in training mode"),
        (torch.nn.BatchNorm2d(2), "as it runs; export it in eval mode"),
    ],
)
def test_training_mode_is_named_as_the_cause(check, layer, cause):
    torch.export.save(torch.export.export(layer, (X,)), "net.pt2")
    result = check("net.pt2")
    assert (result.status, cause in result.detail) == ("invalid", True), result.detail


def test_the_table_is_torch_mlir_s_but_for_our_operators():
    from torch_mlir.extras.fx_decomp_util import get_decomposition_table

    left_out = get_decomposition_table().keys() - onnx_lower.decompositions().keys()
    names = {str(op).removesuffix(".default") for op in left_out}
    assert {"aten.max_unpool2d", "aten._adaptive_avg_pool2d"} <= names <= {*onnx_lower.OPERATORS}


@pytest.mark.slow
def test_the_training_step_of_the_docs(capsys):
    runpy.run_path(str(Path(__file__).parents[3] / "examples/training_step.py"))
    output = capsys.readouterr().out
    assert "aten.max_pool2d_with_indices_backward" in output and "are PyTorch's" in output
