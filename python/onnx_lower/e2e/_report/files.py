"""The JSON and JUnit reports."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import junitparser

from onnx_lower._iree import compiler_flags
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._report.console import explain, printable
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.workspace import publish

FORMAT_VERSION = 1
_JUNIT_OUTCOMES = {
    "failed": junitparser.Failure,
    "unexpected-pass": junitparser.Failure,
    "invalid": junitparser.Error,
    "expected-failure": junitparser.Skipped,
    "declined": junitparser.Skipped,
}


def write_reports(results: Sequence[Result], options: Options) -> None:
    for destination, write in ((options.json, _write_json), (options.junit, _write_junit)):
        if destination is None:
            continue
        if destination.exists() and not destination.is_file():
            # A pipe or a device is written to, not replaced.
            write(results, options, destination)
            continue
        with tempfile.TemporaryDirectory() as folder:
            write(results, options, Path(folder, "report"))
            publish(Path(folder, "report"), destination)


def _write_json(results: Sequence[Result], options: Options, path: Path) -> None:
    report = {
        "format_version": FORMAT_VERSION,
        "target": options.target,
        "device": options.device,
        "compiler_flags": compiler_flags(options.device, options.iree_flags),
        "seed": options.seed,
        "cases": [asdict(result) for result in results],
    }
    path.write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")


def _write_junit(results: Sequence[Result], options: Options, path: Path) -> None:
    suite = junitparser.TestSuite("onnx_lower.e2e")
    suite.add_property("format_version", str(FORMAT_VERSION))
    tests = []
    for result in results:
        classname = f"{options.target}.{options.device}"
        test = junitparser.TestCase(printable(result.name), classname, round(result.seconds, 3))
        if kind := _JUNIT_OUTCOMES.get(result.status):
            outcome = kind(printable(result.cause or ""), result.stage)
            outcome.text = explain(result)
            test.result = [outcome]
        tests.append(test)
    suite.add_testcases(tests)
    document = junitparser.JUnitXml()
    document.add_testsuite(suite)
    document.update_statistics()  # type: ignore[no-untyped-call]
    document.write(str(path))
