"""What the user sees: a line for each case, a progress bar, and the summary."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import STAGES, VERDICTS, Fusion, Result, Status

# The label of a case's line, its colour, and the words in the totals.
_STATUSES: dict[Status, tuple[str, str, str]] = {
    "passed": ("PASS", "green", "passed"),
    "compiled": ("BUILT", "cyan", "compiled and not run"),
    "failed": ("FAIL", "red", "failed"),
    "invalid": ("ERROR", "red", "invalid"),
    "declined": ("SKIP", "yellow", "declined"),
    "expected-failure": ("XFAIL", "yellow", "failed as expected"),
    "unexpected-pass": ("XPASS", "red", "passed unexpectedly"),
}
_NAMES_IN_SUMMARY = 3
_INDENT = " " * 6


def make_console(*, stderr: bool = False) -> Console:
    # Names from a model are text, not markup.
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def make_progress(console: Console, total: int) -> Progress:
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    progress.add_task("cases", total=total)
    return progress


def printable(text: str) -> str:
    """Escape what would steer a terminal or break an XML file."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def explain(result: Result) -> str:
    """Everything below a case's line."""
    parts = [result.detail] if result.status != "expected-failure" else []
    parts += [f"note: {note}" for note in result.notes]
    if culprit := result.culprit:
        parts.append(f"located in {_count(culprit.compiles, 'compile')}: {culprit.description}")
    if result.artifacts:
        parts.append(f"artifacts: {result.artifacts}")
    if result.saved:
        parts.append(f"saved: {result.saved}")
    return printable("\n".join(part.rstrip() for part in parts if part))


def show_result(console: Console, result: Result, target: str) -> None:
    label, colour, _ = _STATUSES[result.status]
    if result.stage:
        outcome = f"{result.stage}: {result.cause}"
    else:
        outcome = result.cause or _lowered(result.lowered, target)
    line = printable(f" {result.name} ({outcome})")
    console.print(Text.assemble((f"{label:5}", f"bold {colour}"), line))
    if explanation := explain(result):
        console.print(textwrap.indent(explanation, _INDENT))


def show_fusions(console: Console, result: Result) -> None:
    for fusion in result.fusions:
        console.print(textwrap.indent(printable("\n".join(_explain_fusion(fusion))), _INDENT))


def _explain_fusion(fusion: Fusion) -> Iterator[str]:
    taken = ", ".join(f"{each['operator']} {each['name']!r}" for each in fusion.fused)
    yield f"{fusion.operator} {fusion.name!r} took in {taken or 'no neighbour'}"
    for each in fusion.unfused:
        yield f"  not {each['operator']} {each['name']!r}: {each['reason']}"
    for each in fusion.guards:
        yield f"  guard {each['name']}: {each['reason']}"
    if fusion.schedule:
        yield f"  schedule: {fusion.schedule}"


def show_changes(console: Console, baseline: Path, changes: Mapping[str, Sequence[str]]) -> None:
    news = "" if changes else ": no change"
    console.print(printable(f"\nCompared with {baseline}{news}"), style="bold")
    for heading, cases in changes.items():
        console.print(f"{len(cases):5} {heading}")
        # A filter or a shard leaves out most of the baseline.
        most = _NAMES_IN_SUMMARY if heading.endswith("baseline") else len(cases)
        for line in (*cases[:most], *["..."] * (len(cases) > most)):
            console.print(printable(f"{_INDENT}  {line}"))


def show_summary(console: Console, results: Sequence[Result], options: Options) -> None:
    if len(results) > 1:
        shared = [each for each in results if options.fuzz and each.verdict == "shared"]
        _show_by_cause(console, "Shared: these fail without us too", shared)
        failed = [each for each in results if each.exit_status]
        _show_by_cause(console, "Failures by stage and cause", failed)
    counts, target = Counter(result.status for result in results), options.target
    totals = [f"{counts[s]} {words}" for s, (_, _, words) in _STATUSES.items() if counts[s]]
    lowered = _lowered(sum(result.lowered for result in results), target)
    suffix = "" if target == STOCK else f" to {target}"
    console.print(f"\n{', '.join(totals) or 'no case in this shard'}; {lowered}{suffix}")
    if options.fuzz and not options.compile_only:
        console.print(tally(results))


def _show_by_cause(console: Console, heading: str, results: Sequence[Result]) -> None:
    groups: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for result in results:
        if result.stage:
            groups[STAGES.index(result.stage), result.cause or ""].append(result.name)
    if groups:
        console.print(f"\n{heading}", style="bold")
    for (stage, cause), names in sorted(groups.items()):
        more = ", ..." if len(names) > _NAMES_IN_SUMMARY else ""
        examples = ", ".join(names[:_NAMES_IN_SUMMARY]) + more
        console.print(printable(f"{len(names):5} {STAGES[stage]}: {cause} ({examples})"))


def tally(results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results)
    return ", ".join(f"{verdicts[each]} {each}" for each in VERDICTS)


def _lowered(count: int, target: str) -> str:
    return "stock lowering" if target == STOCK else f"{_count(count, 'node')} lowered"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
