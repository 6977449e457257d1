"""Run the cases of one command line, and report on them."""

import io
import signal
import sys
from collections.abc import Sequence
from contextlib import closing

from onnx_lower._commands.user_code import BadPatterns, load_patterns
from onnx_lower.e2e._cases.finding import find_cases, select_cases
from onnx_lower.e2e._cli.parser import parse_options
from onnx_lower.e2e._options import Options, UsageError
from onnx_lower.e2e._report.baseline import read_baseline
from onnx_lower.e2e._report.console import (
    make_console,
    make_progress,
    printable,
    show_changes,
    show_fusions,
    show_result,
    show_summary,
    tally,
)
from onnx_lower.e2e._report.expected import apply_expectations, read_expectations
from onnx_lower.e2e._report.files import write_reports
from onnx_lower.e2e._report.outputs import Outputs
from onnx_lower.e2e._run.pool import run_cases
from onnx_lower.executors import BadExecutor

_CASES_PER_TALLY = 50
_BAD_USAGE = 2


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse_options(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # A cancelled CI job or a closed terminal cleans up as Ctrl-C does.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        return run_suite(options)
    except (UsageError, BadPatterns, BadExecutor) as error:
        message = str(error)
    except OSError as error:
        message = _describe(error)
    make_console(stderr=True).print(printable(f"error: {message}"))
    return _BAD_USAGE


def _describe(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)


def run_suite(options: Options) -> int:
    console = make_console()
    found = find_cases(options)
    cases = select_cases(found, options)
    expectations = read_expectations(options.expected_failures) if options.expected_failures else []
    for expectation in expectations:
        if not any(map(expectation.covers, found)):
            warning = f"warning: {options.expected_failures}: no case is {expectation.case!r}"
            console.print(printable(warning))
    baseline = read_baseline(options.baseline) if options.baseline else None
    if options.patterns:
        load_patterns(options.patterns)  # A bad file is one error, not one for each case.
    options.make_executor()
    outputs = Outputs(options, single_case=len(found) == 1)
    outputs.check(cases)

    results, unwritten = [], []
    with (
        make_progress(console, len(cases)) as progress,
        closing(run_cases(cases, options)) as finished,
    ):
        for case, result, workspace in finished:
            apply_expectations(expectations, case, result)
            try:
                outputs.publish(case, result, workspace)
            except UsageError as error:  # The verdicts still count, and still get reported.
                unwritten.append(str(error))
            results.append(result)
            is_dull = result.status in ("passed", "compiled") and not result.notes
            if options.explain_fusion or not (options.fuzz and is_dull):
                show_result(console, result, options.target)
            if options.explain_fusion:
                show_fusions(console, result)
            progress.advance(progress.task_ids[0])
            if options.fuzz and not console.is_terminal and not len(results) % _CASES_PER_TALLY:
                console.print(f"{len(results)} of {len(cases)}: {tally(results)}")
    results.sort(key=lambda result: result.name)
    show_summary(console, results, options)
    if baseline:
        changes = baseline.changes(results, compile_only=options.compile_only)
        show_changes(console, baseline.path, changes)
    write_reports(results, options)
    if unwritten:
        raise UsageError("\n".join(unwritten))
    return max((result.exit_status for result in results), default=0)
