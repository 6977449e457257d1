"""The benchmark's command line, its failures and its JSON file."""

import dataclasses
import json
import os
import platform
import sys
from multiprocessing import forkserver

import onnx
import onnx.parser
import pytest

import onnx_lower
from onnx_lower.bench import _cli, _cliffs, _timing
from onnx_lower.bench._contestants.peers import PEERS
from onnx_lower.bench._results import Results, Row

MODEL = """<ir_version: 10, opset_import: ["" : 21]>
two (float[1,2,5,5] x, float[N,4] w) => (float[1,2,3,3] y, float[1,2,3,3] z, float[N,4] v)
<float three = {3}> {
    [pool] y = AveragePool <kernel_shape = [2, 2], strides = [2, 2], ceil_mode = 1> (x)
    [largest] z = MaxPool <kernel_shape = [3, 3]> (x)
    [cube] v = Pow (w, three)
}"""
TWO_NODES = """<ir_version: 10, opset_import: ["" : 21]>
two (float[N,4] x) => (float[N,4] y) <float three = {3}> {
    [cube] a = Pow (x, three)
    y = Softmax (a)
}"""
WRONG_POW = """
def base(node):
    return [node.op.operands[0]]

PATTERNS = {"Pow": base}
"""


@pytest.fixture
def bench(tmp_path, monkeypatch):
    """Runs the command in a folder that holds MODEL, and gives its status and its JSON."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(_timing, "ROUNDS", 1)
    onnx.save(onnx.parser.parse_model(MODEL), "a model.onnx")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bench", "--json", "times.json", *arguments])
        try:
            status = _cli.main()
        except SystemExit as stop:
            status = stop.code
        report = tmp_path / "times.json"
        return status, json.loads(report.read_text()) if report.exists() else None

    return run


def test_times_vector_beside_the_same_route_without_us(bench):
    status, figures = bench(
        "a model.onnx", "-k", "largest", "--target=vector", "--peers=stock-mlir"
    )
    (row,) = figures["rows"]
    assert (status, set(row["microseconds"])) == (0, {"Ours", "Stock MLIR", "Copy"})
    assert not row["differing"]


def test_a_crash_of_torch_mlir_costs_only_its_own_cell(bench):
    torch = pytest.importorskip("torch")
    norm = torch.nn.InstanceNorm2d(2)
    torch.export.save(torch.export.export(norm, (torch.randn(1, 2, 3, 3),)), "norm.pt2")
    status, figures = bench("norm.pt2", "--whole", "--target=vector", "--peers=stock-mlir")
    (row,) = figures["rows"]
    assert (status, set(row["microseconds"])) == (0, {"Ours", "Copy"})
    assert "Stock MLIR" in row["errors"]


def test_times_a_model_s_nodes(bench, tmp_path, capsys):
    status, figures = bench(
        *("a model.onnx", "-k", "pool", "-k", "absent", "--chart", "chart.svg", "--copies=2"),
        *("--peers=stock,onnxruntime", "--beside=linalg"),
    )
    (row,) = figures["rows"]
    assert (status, figures["format_version"], row["layer"]) == (0, 1, "pool")
    assert list(row["microseconds"]) == ["Ours", "linalg", "Stock IREE", "ONNX Runtime", "Copy"]
    assert "ONNX Runtime" not in row["differing"]
    assert "<svg" in (tmp_path / "chart.svg").read_text()
    assert "skipped 'cube', whose sizes are open" in capsys.readouterr().err


def test_a_wrong_result_is_not_timed_and_the_others_are(bench, tmp_path, capsys):
    (tmp_path / "wrong.py").write_text(WRONG_POW)
    status, figures = bench(
        *("a model.onnx", "--shape=w=2x4", "-k", "cube", "-k", "largest", "--peers=none"),
        *("--patterns=wrong.py", "--no-fuse", "--no-reuse-buffers"),
    )
    (failure,) = figures["failures"]
    assert (status, figures["reuse_buffers"], figures["fuse"]) == (1, False, False)
    assert [row["layer"] for row in figures["rows"]] == ["largest"]
    assert (failure["layer"], failure["microseconds"]) == ("cube", {})
    assert "8 of 8 elements differ" in failure["errors"]["Ours"]
    assert "FAILED, and left out above: cube" in capsys.readouterr().out


def test_times_a_whole_model(bench, tmp_path, capsys):
    (tmp_path / "two.onnxtxt").write_text(TWO_NODES)
    status, figures = bench("two.onnxtxt", "--whole", "--share", "--shape=x=2x4", "--peers=none")
    assert (status, [row["layer"] for row in figures["rows"]]) == (0, ["two.onnxtxt", "cube"])
    assert figures["rows"][0]["seconds"]["Ours"].keys() == {"lower", "compile"}
    assert "to compile; the groups alone take" in capsys.readouterr().out


def test_times_several_models_and_goes_on_after_a_bad_one(bench, tmp_path, capsys):
    (folder := tmp_path / "models").mkdir()
    (folder / "bad.onnx").write_text("no model")
    (folder / "notes.txt").write_text("no model either")
    (folder / "cube.onnxtxt").write_text(TWO_NODES.replace("N,4", "2,4"))
    common = "--target=vector", "--peers=none"
    status, figures = bench("models", "a model.onnx", "--whole", "-k", "cube", "-k", "bad", *common)
    assert (status, [row["layer"] for row in figures["rows"]]) == (1, ["cube.onnxtxt"])
    assert [row["layer"] for row in figures["failures"]] == ["bad.onnx"]
    assert "s to lower 1 models" in capsys.readouterr().out
    status, figures = bench("models/cube.onnxtxt", "a model.onnx", "-k", ": cube", *common)
    assert (status, [row["layer"] for row in figures["rows"]]) == (0, ["cube.onnxtxt: cube"])


def test_times_an_archive_and_its_groups_beside_pytorch(bench, tmp_path):
    torch = pytest.importorskip("torch")
    layers = [torch.nn.Softmax(1), torch.nn.PReLU(2), torch.nn.AvgPool2d(2)]
    program = torch.export.export(torch.nn.Sequential(*layers), (torch.randn(1, 2, 6, 6),))
    torch.export.save(program, "net.pt2")
    (tmp_path / "net.mlir").write_text(str(onnx_lower.load("net.pt2")))
    for model, names in [
        (["net.pt2", "--whole", "--share"], ["net.pt2", "avg_pool2d"]),
        (["net.mlir", "--whole"], ["net.mlir"]),
    ]:
        status, results = bench(*model, "--target=vector", "--peers=eager")
        assert (status, [row["layer"] for row in results["rows"]]) == (0, names)
        for row in results["rows"]:
            assert "PyTorch eager" in row["microseconds"] and not row["differing"]


def test_finds_cliffs_and_times_a_saved_one_for_another_processor(bench, tmp_path, capfd):
    forkserver._forkserver._stop()  # One that an earlier test started writes to that test's files.
    status, figures = bench("--cliffs=4", "-k", "_0_3", "--save=worst")
    output = capfd.readouterr()
    assert (status, figures["peers"], len(figures["rows"])) == (0, ["Stock IREE"], 1)
    assert output.err.count("power_0_3: ") == 2 and "over that of Copy:" in output.out
    assert [path.name for path in (tmp_path / "worst").iterdir()] == ["power_0_3.onnxtxt"]
    cpu = "x86-64-v2" if platform.machine() == "x86_64" else "generic"
    status, again = bench("--graphs=worst", "--peers=none", f"--cpu={cpu}")
    assert (status, again["cpu"]) == (0, cpu)
    assert again["rows"][0]["node"] == figures["rows"][0]["node"]


def test_a_graph_that_rises_among_the_worst_is_measured_again_too(monkeypatch):
    times = {"noise": [9, 1], "slow": [3, 2], "next": [1.1, 1.05], "fine": [0.5], "big": [1, 1]}

    def run(contest, name, text):
        copy = 0.01 if name == "big" else 1
        return Row(name, "", {"Ours": times[name].pop(0), "Stock IREE": 1, "Copy": copy})

    monkeypatch.setattr(_cliffs, "in_own_process", run)
    rows = _cliffs.measure(None, dict.fromkeys(times), 2, None)
    assert not any(times.values())
    lines = [line.split()[:2] for line in _cliffs.listing(rows, 2)]
    assert lines[1:3] == [["2.00", "slow"], ["1.05", "next"]]
    assert (lines[4], lines[-1]) == (["100.00", "big"], ["1", "of"])


@dataclasses.dataclass
class Crashing:
    """A contest whose peer ends the process."""

    peers: tuple = (PEERS["stock"],)

    def run(self, workloads):
        if self.peers:
            os._exit(1)
        return [Row(workloads[0].name, "", {"Ours": 1})]


def test_a_peer_that_crashes_costs_only_its_own_time():
    row = _cliffs.in_own_process(Crashing, "cube", f"# Timed at x=2x4\n{TWO_NODES}")
    assert (row.microseconds, [*row.errors]) == ({"Ours": 1}, ["Stock IREE"])


def test_times_an_aten_op_beside_the_peers_that_take_it(bench):
    has_torch = PEERS["eager"].is_installed
    status, figures = bench("--aten", "-k", "6x6", "--peers=onnxruntime" + ",eager" * has_torch)
    (row,) = figures["rows"]
    assert list(row["microseconds"]) == ["Ours", *["PyTorch eager"] * has_torch, "Copy"]
    assert (status, row["errors"], row["differing"]) == (0, {}, [])


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf"])
def test_its_files_replace_only_their_like(bench, tmp_path, monkeypatch, suffix):
    rows = [Row("layer", "", {"Ours": 1, "A": 2})]
    monkeypatch.setattr(_cli, "_measure", lambda args: Results("iree-cpu", 1, True, ["A"], rows))
    chart = tmp_path / f"chart.{suffix}"
    assert [bench(f"--chart={chart}")[0] for _ in range(2)] == [0, 0]
    chart.write_text("<?xml?><svg>a drawing</svg>")
    assert bench(f"--chart={chart}")[0] == 2 and "a drawing" in chart.read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--peers=stock,tvm"], "'tvm' is not one of"),
        (["--reuse-buffers"], "unrecognized arguments"),
        (["--whole"], "needs a model"),
        (["a model.onnx", "b.onnx", "--whole", "--share"], "and one model"),
        (["--json", "a model.onnx"], "is no report of this kind"),
        (["--json=x.svg", "--chart=x.svg"], "can't share a path"),
        (["--vary-sizes=1"], "needs --blocks or --wide"),
        (["--norms", "--cpu=abacus"], "IREE can't compile for it"),
        (["--cliffs=1", "--save=."], "needs a new or empty folder"),
        (["--save=worst"], "needs --cliffs"),
        (["--aten", "--copies=2"], "take no --copies"),
        (["--graphs=a model.onnx"], "neither a folder nor an .onnxtxt file"),
        (["--graphs=missing.onnxtxt"], "missing.onnxtxt"),
        (["--patterns=missing.py"], "can't load missing.py"),
        (["--blocks", "-k", "absent"], "no layer to time"),
        (["missing.onnx"], "missing.onnx"),
    ],
)
def test_bad_usage(bench, capsys, arguments, cause):
    assert bench(*arguments) == (2, None)
    assert cause in capsys.readouterr().err


def test_headline_figures():
    rows = [
        Row("MaxPool 7x7", "", {"Ours": 10, "linalg": 1, "A": 10, "B": 30, "Copy": 5}),
        Row("other", "", {"Ours": 10, "A": 50, "B": 20, "Copy": 5}),
        Row("MaxPool 63x63", "", {"Ours": 25, "A": 800, "Copy": 1.5625}, {"B": "no"}),
    ]
    results = Results("iree-cpu", 1, True, ["A", "B"], rows, beside=["linalg"])
    figures = json.loads(results.json())
    fastest = {"geomean": 4, "median": 2, "min": 1, "count": 3}
    assert figures["speedups"]["fastest peer"] == pytest.approx(fastest)
    assert figures["speedups_beside"]["linalg"]["B"]["min"] == 30
    assert figures["time_in_copies"] == pytest.approx({"geomean": 4, "median": 2, "max": 16})
    assert figures["failures"] == []
    assert "MaxPool 63x63 takes 2.50 times as long as MaxPool 7x7" in results.summary()
