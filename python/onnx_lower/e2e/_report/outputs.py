"""Where `--save` and `--artifacts` put a case's folders, without costing the user a file."""

import os
from collections.abc import Sequence
from pathlib import Path

from onnx_lower._commands.files import check_reports
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._options import Options, UsageError
from onnx_lower.e2e._report.files import report_files
from onnx_lower.e2e._report.publishing import is_free, publish
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.workspace import MARKER, Workspace


class Outputs:
    def __init__(self, options: Options, *, single_case: bool) -> None:
        self._options, self._single_case = options, single_case and not options.fuzz

    def check(self, cases: Sequence[CasePaths]) -> None:
        """Refuse before any work is done what would fail, or overwrite, after it."""
        pairs = [self._folders(case) for case in cases]
        folders = [folder for pair in pairs for folder in pair if folder]
        places = [Path.cwd(), *(path.resolve() for path in self._options.paths)]
        in_use = {folder for place in places for folder in (place, *place.parents)}
        for folder in folders:
            if not is_free(folder):
                raise UsageError(f"{folder}: exists already; remove it or choose another place")
            if folder.resolve() in in_use:
                raise UsageError(f"{folder}: holds an input or the current folder; name a new one")
        for saved, artifacts in pairs:
            if saved and artifacts and _overlap(saved.resolve(), artifacts.resolve()):
                raise UsageError("--save and --artifacts need folders outside each other")
        reports = [file for file, _ in report_files(self._options)]
        check_reports(reports, folders)
        for path in (*folders, *(file.path for file in reports)):
            parent = next(each for each in path.absolute().parents if each.exists())
            if not parent.is_dir() or not (path.exists() or os.access(parent, os.W_OK)):
                raise UsageError(f"{path}: can't be written, since {parent} is no writable folder")

    def publish(self, case: CasePaths, result: Result, workspace: Workspace) -> None:
        saved, artifacts = self._folders(case)
        if saved and workspace.saved.exists():
            publish(workspace.saved, saved)
            result.saved = str(saved)
        if artifacts and workspace.artifacts.exists():
            (workspace.artifacts / MARKER).touch()
            publish(workspace.artifacts, artifacts)
            result.artifacts = str(artifacts)

    def _folders(self, case: CasePaths) -> list[Path | None]:
        name = "" if self._single_case else case.name
        return [each and each / name for each in (self._options.save, self._options.artifacts)]


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
