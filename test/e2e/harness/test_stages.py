"""The options that steer lowering, compiling and running, and what those stages report."""

import dataclasses
import gc
import platform
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from harness_models import POOL, POOL_INPUT, POOL_OUTPUT, parse, save, save_case
from torch_mlir import ir

import onnx_lower
from onnx_lower._loading import prepare_model
from onnx_lower.e2e._cli.parser import parse_options
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._report.console import make_console, show_fusions
from onnx_lower.e2e._run.diagnosing import compile_failure
from onnx_lower.e2e._run.stages import Build
from onnx_lower_patterns.driver.report import Guard

CUSTOM = "(float[2] x) => (float[2] y) { [mine] y = custom.Twice(x) }"
PATTERNS = """
import onnx_lower

def twice(node):
    return onnx_lower.elementwise(node, lambda x: x + x)

def refuse(node):
    raise onnx_lower.Declined("not today")

PATTERNS = {"custom.Twice": twice, "Abs": twice, "Neg": refuse, "Exp": lambda node: 1 / 0}
"""
RUN_MODULE = Path(sys.executable).with_name("iree-run-module")
ARM = ["--iree-flag=--iree-llvmcpu-target-triple=aarch64-linux-gnu"]


def change_report(monkeypatch, change, **settings):
    lower = onnx_lower.lower

    def changed(module, **more):
        report = lower(module, **more | settings)
        change(report, module.operation.location)
        return report

    monkeypatch.setattr(onnx_lower, "lower", changed)


def test_outside_patterns_are_held_to_goldens(harness):
    Path("mine.py").write_text(PATTERNS)
    x = np.float32([1, -2])
    save_case("suite/right", parse(CUSTOM, more_opsets=', "custom": 1'), ([x], [2 * x]))
    save(CUSTOM.replace("custom.Twice", "Abs"), "suite/wrong/model.onnx")
    save(CUSTOM.replace("custom.Twice", "Neg"), "suite/declined/model.onnx")
    save(CUSTOM.replace("custom.Twice", "Exp"), "suite/raises/model.onnx")
    run = harness("suite", "--patterns=mine.py", "--no-fuse", "--artifacts=out", "--executor=mlir")
    causes = [case["cause"] for case in run.cases.values()]
    assert causes == ["Neg declined", "a pattern raised ZeroDivisionError", None, "wrong values"]
    assert run.cases["suite/raises"]["detail"].startswith('  File "mine.py", line 10')
    script = Path("out/suite/right/commands.sh").read_text()
    assert shlex.join([f"--patterns={Path.cwd()}/mine.py", "--no-fuse"]) in script


def test_a_leftover_is_found_whatever_the_report_counts(check, monkeypatch):
    def boast(report, location):
        report.lowered.append(onnx_lower.LoweredNode("MaxPool", "pool", location))

    change_report(monkeypatch, boast, operators=["Pow"])
    result = check(save_case("case"))
    assert (result.exit_status, result.stage, result.cause) == (1, "lower", "node left over")


def test_fusions_are_reported_and_explained(check, monkeypatch, capsys):
    def fuse(report, location):
        taken = onnx_lower.Neighbour("Pad", "[red]", location)
        left = onnx_lower.Neighbour("Relu", "r", location, "it has another user")
        news = {"fused": (taken,), "unfused": (left,), "guards": (Guard("fence", "it is safer"),)}
        report.lowered[0] = dataclasses.replace(report.lowered[0], **news)

    change_report(monkeypatch, fuse)
    result = check(save_case("case"), "--compile-only", "--executor=mlir")
    assert result.fusions[0].fused == [{"operator": "Pad", "name": "[red]"}]
    show_fusions(make_console(), result)
    assert capsys.readouterr().out.splitlines() == [
        "      MaxPool 'pool' took in Pad '[red]'",
        "        not Relu 'r': it has another user",
        "        guard fence: it is safer",
        "        schedule: one pooling op or generic",
    ]


def test_a_node_that_iree_lacks_is_named_plainly(check):
    model = parse(CUSTOM, more_opsets=', "custom": 1')
    model.graph.node[0].name = 'größe "1"'
    result = check(save(model))
    assert (result.stage, result.cause) == ("compile", "IREE has no lowering for custom.Twice")
    assert """no lowering for this node: custom.Twice node 'größe "1"'""" in result.detail


@pytest.mark.parametrize(("left", "cause"), [({"pool": "Foo"}, "IREE has no"), ({}, "failed to")])
def test_iree_is_not_blamed_for_an_op_that_we_emitted(left, cause):
    log = """// IR Dump\n<unknown>:0: error: loc("pool"): failed to legalize operation 'torch.a'"""
    failure = compile_failure(log, left, "iree")
    assert failure.cause.startswith(cause) and "IR Dump" not in failure.detail


def test_compiling_for_another_processor_passes_nothing(harness):
    save_case("case", POOL, ([POOL_INPUT], [POOL_OUTPUT + 1]))
    Path("known.toml").write_text(
        'format_version = 1\nfailure = [{case = "case", stage = "compare", reason = "why"}]'
    )
    dump = "--iree-flag=--mlir-print-ir-after=iree-hal-assign-target-devices"
    files = ["--artifacts=out", "--junit=junit.xml", "--expected-failures=known.toml"]
    run = harness("case", "--compile-only", *ARM, dump, *files)
    assert (run.status, run.case["status"], run.report["vector_bits"]) == (0, "compiled", 128)
    assert "pass" not in run.output.lower() and "1 compiled and not run" in run.output
    assert ElementTree.parse("junit.xml").find("testsuite").get("skipped") == "1"
    assert b"aarch64" in Path("out/module.vmfb").read_bytes()
    assert "IR Dump After" in Path("out/compile.log").read_text()
    assert "--vector-bits=128" in Path("out/commands.sh").read_text()


def test_a_module_for_another_processor_says_how_to_run_it(check):
    other = "x86_64" if platform.machine() in ("aarch64", "arm64") else "aarch64"
    flag = f"--iree-flag=--iree-llvmcpu-target-triple={other}-linux-gnu"
    result = check(save_case("case"), flag, "--target=linalg")
    assert result.stage == "run" and "needs --runner or --compile-only" in result.detail


def test_the_module_and_its_weights_are_freed_before_the_compiler_starts():
    def count_contexts(stage):
        gc.collect()
        contexts[stage] = ir.Context._get_live_count()

    contexts = {}
    options = Options(target="linalg", executor="mlir")
    Build(prepare_model(parse(POOL)), options, Path(), count_contexts).compile()
    assert contexts["import"] == contexts["compile"] < contexts["lower"]


def test_the_options_reach_the_patterns(check, monkeypatch):
    seen = {}
    monkeypatch.setattr(onnx_lower, "lower", lambda m, **s: seen.update(s) or onnx_lower.Report())
    check(save_case("case"), *ARM, "--vector-bits=512", "--no-fuse", "--plain")
    assert (seen["vector_bits"], seen["fuse"], seen["plain"]) == (512, False, True)
    assert parse_options(["case"]).vector_bits is None


def test_a_runner_runs_the_module_and_is_judged_here(check):
    Path("my board").write_text(f'touch was_called; exec "{RUN_MODULE}" "$@"')
    right, wrong = ([POOL_INPUT], [POOL_OUTPUT]), ([POOL_INPUT], [POOL_OUTPUT + 1])
    result = check(save_case("case", POOL, right, wrong), "--runner", "sh 'my board'")
    assert result.detail.startswith("test_data_set_1, output 'y': 2 of 2 elements differ")
    assert Path("was_called").exists()
