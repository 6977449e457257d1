"""What the JSON report records of a run, and `--baseline`."""

import json
import platform
import shutil
from pathlib import Path

import onnx
import pytest
from harness_models import POOL, POOL_INPUT, POOL_OUTPUT, save_case

from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._report.baseline import read_baseline
from onnx_lower.e2e._results import Result

# Written by the first release. Never write it again.
VERSION_1 = Path(__file__).with_name("report_version_1.json")


def test_a_run_is_compared_with_a_report_of_the_first_release(harness):
    save_case("suite/mended")
    save_case("suite/breaks", POOL, ([POOL_INPUT], [POOL_OUTPUT + 1]))
    shutil.copy(VERSION_1, "old.json")
    run = harness("suite", "--baseline=old.json", "--executor=mlir")
    assert run.status == 1
    assert [
        line.strip() for line in run.output.split("Compared with old.json\n")[1].split("\n")
    ] == [
        "1 newly failing",
        "suite/breaks (compare: wrong values)",
        "1 newly passing",
        "suite/mended (failed at compare)",
        "4 only in the baseline",
        *("suite/empty", "suite/gone", "suite/known", "...", ""),
    ]

    assert run.cases["suite/breaks"]["errors"] == {"y": {"absolute": 1, "relative": 0.25}}
    assert run.cases["suite/mended"]["errors"] == {"y": {"absolute": 0, "relative": 0}}
    assert run.report["versions"]["onnx"] == onnx.__version__
    assert run.report["cpu"]["machine"] == platform.machine()
    old = json.loads(VERSION_1.read_text())
    assert run.report.keys() > old.keys()
    assert run.cases["suite/breaks"].keys() > old["cases"][0].keys()


def test_compiling_is_not_passing():
    results = [
        Result("suite/empty", "compiled", None),
        Result("suite/mended", "compiled", None),
        Result("suite/known", "failed", "lower", "declined"),
        Result("suite/new", "compiled", None),
    ]
    changes = read_baseline(VERSION_1).changes(results, compile_only=True)
    del changes["only in the baseline"]
    assert changes == {
        "newly failing": ["suite/known (lower: declined)"],
        "newly compiling": ["suite/empty (failed at load)"],
        "not in the baseline": ["suite/new"],
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_as_windows_saves_it(encoding):
    Path("old.json").write_text(VERSION_1.read_text(), encoding, newline="\r\n")
    assert read_baseline(Path("old.json")).failed_at == read_baseline(VERSION_1).failed_at


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<testsuites/>", "Expecting value"),
        ("[]", "no list of cases"),
        ('{"format_version": 2, "cases": []}', "must be 1, not 2"),
        ('{"format_version": 1, "cases": [{"name": "a"}]}', "lacks a valid"),
    ],
)
def test_a_baseline_that_is_no_report(text, cause):
    Path("old.json").write_text(text)
    with pytest.raises(UsageError, match=f"old.json: not a report from --json: .*{cause}"):
        read_baseline(Path("old.json"))
