"""The strict list of expected failures."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._options import UsageError
from onnx_lower.e2e._report.versions import check_format_version
from onnx_lower.e2e._results import RUN_STAGES, STAGES, Result

_KEYS = ("case", "stage", "reason")


@dataclass(frozen=True)
class Expectation:
    case: str
    stage: str
    reason: str

    def covers(self, case: CasePaths) -> bool:
        """Matched from the right, so the list works from any folder."""
        return case.path.match(self.case) or case.name == self.case


def read_expectations(path: Path) -> list[Expectation]:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        check_format_version(document.pop("format_version", None))
        entries = document.pop("failure", [])
        if document or not isinstance(entries, list):
            raise ValueError("only format_version and [[failure]] tables are allowed")
        return [_parse_entry(number, entry) for number, entry in enumerate(entries, 1)]
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from error


def _parse_entry(number: int, entry: Any) -> Expectation:
    if not isinstance(entry, dict) or sorted(entry) != sorted(_KEYS):
        raise ValueError(f"failure {number} needs exactly the keys {', '.join(_KEYS)}")
    for key, value in entry.items():
        if not isinstance(value, str) or not value.strip("./ "):
            raise ValueError(f"failure {number} needs a text for {key}")
    if entry["stage"] not in STAGES:
        raise ValueError(f"failure {number}: stage {entry['stage']!r} is none of {STAGES}")
    return Expectation(**entry)


def apply_expectations(
    expectations: Sequence[Expectation], case: CasePaths, result: Result
) -> None:
    """A listed case must fail, and at the listed stage. The first entry that covers it counts."""
    expected = next((each for each in expectations if each.covers(case)), None)
    if expected is None:
        return
    result.notes.append(f"expected to fail at {expected.stage}: {expected.reason}")
    got_past = result.status == "compiled" and expected.stage not in RUN_STAGES
    if got_past or result.status == "passed":
        result.cause = f"{result.status}, but is listed as a failure"
        result.status = "unexpected-pass"
    elif result.stage == expected.stage:
        result.status = "expected-failure"
