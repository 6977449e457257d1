"""Seeded random cases and the harness, on emulated ARM and on software Vulkan."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from checking import Verdict, check_cases
from onnx_lower._fuzz.profiles.graphs import random_graph
from onnx_lower._fuzz.profiles.nodes import OPERATORS, random_case
from onnx_lower._fuzz.shrinking import neighbours_alone

EXAMPLE = Path(__file__).parents[3] / "examples/cases/maxpool_dynamic"
SEED = 12
NODES, GRAPHS = 6, 6
# IREE's Vulkan driver can't bind an empty buffer.
EMPTY_ON_VULKAN = "resolved to an empty buffer range"


@pytest.fixture(params=["arm", "vulkan"])
def device(request):
    return request.getfixturevalue(request.param)


def test_random_nodes(device):
    cases = [random_case(SEED, index) for index in range(NODES)]
    if "device" in device:
        # It may wait for lavapipe at each value, for a minute on a busy machine. A short one is
        # among the hazards.
        cases = [case for case in cases if case.op_type != "MaxUnpool"]
    assert_right(cases, list(check_cases(cases, **device)))


@pytest.mark.slow
def test_random_graphs(device):
    cases = [random_graph(SEED, index, OPERATORS) for index in range(GRAPHS)]
    verdicts = list(check_cases(cases, **device))
    for index, (case, verdict) in enumerate(zip(cases, verdicts, strict=True)):
        if verdict.kind != "right" and (rest := neighbours_alone(case)):
            [alone] = check_cases([rest], **device)
            verdicts[index] = Verdict("shared") if alone.kind == verdict.kind else verdict
    assert_right(cases, verdicts)


def assert_right(cases, verdicts):
    """Every case is right, but for a few in which IREE is at fault."""
    faults = [
        f"{verdict.kind}: {case}\n{verdict.detail}"
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict.kind not in ("right", "shared")
        and not (EMPTY_ON_VULKAN in verdict.detail and has_an_empty_input(case))
    ]
    assert not faults, "\n".join(faults)
    assert sum(verdict.kind == "right" for verdict in verdicts) > len(cases) / 2


def has_an_empty_input(case):
    return any(array.size == 0 for inputs, _ in case.data_sets for array in inputs)


@pytest.mark.parametrize(
    "device", [pytest.param("arm", marks=pytest.mark.slow), "vulkan"], indirect=True
)
def test_the_harness_runs_an_example(device):
    """On Vulkan, its worker opens the device itself."""
    arguments = [f"--iree-flag={flag}" for flag in device.get("flags", ())]
    if "device" not in device:
        arguments += ["--runner", shlex.join(device["runner"])]
    arguments += ["--device", device.get("device", "cpu")]
    command = [sys.executable, "-m", "onnx_lower.e2e", EXAMPLE, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"1 passed; 1 node lowered to {device['target']}" in result.stdout
