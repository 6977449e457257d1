"""The JSON and JUnit reports."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from io import BytesIO

import junitparser

from onnx_lower._files import write_whole
from onnx_lower._iree import compiler_flags
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._report.console import explain, printable
from onnx_lower.e2e._report.publishing import writing
from onnx_lower.e2e._report.versions import FORMAT_VERSION, describe_cpu, tool_versions
from onnx_lower.e2e._results import Result

_JUNIT_OUTCOMES = {
    "failed": junitparser.Failure,
    "unexpected-pass": junitparser.Failure,
    "invalid": junitparser.Error,
    "expected-failure": junitparser.Skipped,
    "declined": junitparser.Skipped,
    "compiled": junitparser.Skipped,
}


def write_reports(results: Sequence[Result], options: Options) -> None:
    for destination, render in ((options.json, _as_json), (options.junit, _as_junit)):
        if destination is not None:
            content = render(results, options)
            with writing(destination):
                destination.parent.mkdir(parents=True, exist_ok=True)
                write_whole(destination, content)


def _as_json(results: Sequence[Result], options: Options) -> bytes:
    report = {
        "format_version": FORMAT_VERSION,
        "target": options.target,
        "device": options.device,
        "compiler_flags": compiler_flags(options.device, options.iree_flags),
        "seed": options.seed,
        "vector_bits": options.vector_bits,
        "fuse": options.fuse,
        "patterns": options.patterns,
        "compile_only": options.compile_only,
        "runner": options.runner or None,
        "versions": tool_versions(),
        "cpu": describe_cpu(),
        "cases": [asdict(result) for result in results],
    }
    return f"{json.dumps(report, indent=2)}\n".encode()


def _as_junit(results: Sequence[Result], options: Options) -> bytes:
    suite = junitparser.TestSuite("onnx_lower.e2e")
    suite.add_property("format_version", str(FORMAT_VERSION))
    tests = []
    for result in results:
        classname = f"{options.target}.{options.device}"
        test = junitparser.TestCase(printable(result.name), classname, round(result.seconds, 3))
        if kind := _JUNIT_OUTCOMES.get(result.status):
            outcome = kind(printable(result.cause or "compiled, not run"), result.stage)
            outcome.text = explain(result)
            test.result = [outcome]
        elif result.notes:
            test.system_out = explain(result)
        tests.append(test)
    suite.add_testcases(tests)
    document = junitparser.JUnitXml()
    document.add_testsuite(suite)
    document.update_statistics()  # type: ignore[no-untyped-call]
    stream = BytesIO()
    document.write(stream)
    return stream.getvalue()
