"""`--baseline`: what changed since the run that wrote a JSON report."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._report.versions import check_format_version
from onnx_lower.e2e._results import RUN_STAGES, STAGES, Result, Status

# The news that matter most come first.
_HEADINGS = (
    "newly failing",
    "newly passing",
    "newly compiling",
    "failing at another stage",
    "not in the baseline",
    "only in the baseline",
)


@dataclass(frozen=True)
class Baseline:
    path: Path
    failed_at: dict[str, str | None]
    """For each case, the stage at which it failed, expected or not."""
    compile_only: bool

    def changes(self, results: Sequence[Result], *, compile_only: bool) -> dict[str, list[str]]:
        """The cases under each heading that has any."""
        # A run that only compiled says nothing of the later stages.
        unknown = RUN_STAGES if compile_only or self.compile_only else ()
        found = defaultdict(list)
        for result in results:
            failure = f"{result.name} ({result.stage}: {result.cause})"
            if result.name not in self.failed_at:
                found["not in the baseline"].append(failure if result.stage else result.name)
                continue
            stages = (self.failed_at[result.name], result.stage)
            before, now = (None if stage in unknown else stage for stage in stages)
            if before == now:
                continue
            if now is None:
                heading = "newly compiling" if unknown else "newly passing"
                found[heading].append(f"{result.name} (failed at {before})")
            else:
                found["failing at another stage" if before else "newly failing"].append(failure)
        found["only in the baseline"] = sorted(self.failed_at.keys() - {r.name for r in results})
        return {heading: found[heading] for heading in _HEADINGS if found[heading]}


def read_baseline(path: Path) -> Baseline:
    try:
        report = json.loads(path.read_bytes())
        if not isinstance(report, dict) or not isinstance(report.get("cases"), list):
            raise ValueError("it has no list of cases")
        check_format_version(report.get("format_version"))
        failed_at = dict(map(_read_case, report["cases"]))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not a report from --json: {error}") from error
    return Baseline(path, failed_at, bool(report.get("compile_only")))


def _read_case(case: Any) -> tuple[str, str | None]:
    match case:
        case {"name": str(name), "status": status, "stage": stage} if status in get_args(
            Status
        ) and stage in (*STAGES, None):
            return name, stage
    raise ValueError(f"a case lacks a valid name, status or stage: {json.dumps(case):.80}")
