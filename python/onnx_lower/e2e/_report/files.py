"""The JSON and JUnit reports."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from io import BytesIO

import junitparser

from onnx_lower._commands.files import ReportFile
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._report.console import explain, printable
from onnx_lower.e2e._report.publishing import writing
from onnx_lower.e2e._report.versions import FORMAT_VERSION, describe_cpu, tool_versions
from onnx_lower.e2e._results import Result

Render = Callable[[Sequence[Result], Options], bytes]

_JUNIT_OUTCOMES = {
    "failed": junitparser.Failure,
    "unexpected-pass": junitparser.Failure,
    "invalid": junitparser.Error,
    "expected-failure": junitparser.Skipped,
    "declined": junitparser.Skipped,
    "compiled": junitparser.Skipped,
}


def report_files(options: Options) -> Iterator[tuple[ReportFile, Render]]:
    if options.json:
        marks = [rb"\A\W*\{", b'"format_version"', b'"compiler_flags"', b'"cases"']
        yield ReportFile(options.json, marks), _as_json
    if options.junit:
        marks = [rb"\A\W*<", rb'<testsuite [^>]*name="onnx_lower\.e2e"']
        yield ReportFile(options.junit, marks), _as_junit


def write_reports(results: Sequence[Result], options: Options) -> None:
    for file, render in report_files(options):
        content = render(results, options)
        with writing(file.path):
            file.path.parent.mkdir(parents=True, exist_ok=True)
            file.write(content)


def _as_json(results: Sequence[Result], options: Options) -> bytes:
    flags: list[str] = []
    if options.executor == "iree":
        from onnx_lower.executors.iree import compiler_flags

        flags = compiler_flags(options.device, options.iree_flags, tuned=options.tuned)
    report = {
        "format_version": FORMAT_VERSION,
        "target": options.target,
        "executor": options.executor,
        "device": options.device,
        "compiler_flags": flags,
        "seed": options.seed,
        "vector_bits": options.vector_bits,
        "fuse": options.fuse,
        "plain": options.plain,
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
    # Not `update_statistics`: Jenkins' schema has no `skipped` at the root.
    for total in ("tests", "failures", "errors", "time"):
        setattr(document, total, getattr(suite, total))
    stream = BytesIO()
    document.write(stream)
    return stream.getvalue()
