"""Run random cases, find out whose fault a failure is, and shrink it."""

import contextlib
import hashlib
import itertools
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from onnx_lower._loading import prepare_model
from onnx_lower._shrinking import shrink
from onnx_lower.e2e._cases.finding import CasePaths, case_in
from onnx_lower.e2e._fuzz.drawing import KINDS
from onnx_lower.e2e._fuzz.harm import find_harm
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_batch, run_case
from onnx_lower.e2e._run.workspace import MARKER, Workspace

# One fault can fail dozens of cases, and a few small ones say as much as all of them.
_SHRUNK_PER_KIND = 2


def fuzz(batch: Sequence[tuple[CasePaths, Workspace]], options: Options) -> list[Result]:
    """A failure is looked into only if its case is alone."""
    options = replace(options, save=None)
    if options.draw == "dags":
        return [_fuzz_dag(case, workspace, options) for case, workspace in batch]
    fuzzed = [_Fuzzed(case, options, workspace) for case, workspace in batch]
    results = run_batch([(each.case, each.workspace) for each in fuzzed], options)
    for each, result in zip(fuzzed, results, strict=True):
        if result.stage == "lower" and options.target == "torch":
            result.status = "declined"
        if result.exit_status and len(batch) == 1:
            each.look_into(result)
        if not (result.exit_status or options.save_all):
            shutil.rmtree(each.workspace.saved)
    return results


def _fuzz_dag(case: CasePaths, workspace: Workspace, options: Options) -> Result:
    kind = KINDS["dags"]
    drawn = kind.draw(options.seed, case.fuzz_index or 0, options.operators_of("dags"))

    def attempt(graph: Any) -> Result:
        source = workspace.folder / "model.mlir"
        if graph.in_aten:
            source.write_text(graph.text, encoding="utf-8")
        given = source if graph.in_aten else prepare_model(graph.model)
        return find_harm(case.name, graph, given, options, workspace.folder)

    def save(graph: Any) -> None:
        kind.write(graph, workspace.folder / "saving")
        (workspace.folder / "saving" / MARKER).touch()
        workspace.keep_as_saved(workspace.folder / "saving")

    def fails_alike(smaller: Any) -> bool:
        found = attempt(smaller)
        if is_alike := (found.status, found.cause) == (result.status, result.cause):
            result.detail = f"shrunk to {smaller}\n{found.detail}"
        return is_alike

    result = attempt(drawn)
    if result.stage:
        result.notes.append(f"drawn as {drawn}")
    if result.exit_status or options.save_all:
        save(drawn)
    if result.exit_status and options.shrink and not options.save_all:
        workspace.write_checkpoint(result)
        for smaller in shrink(drawn, kind.smaller, fails_alike):
            save(smaller)
            workspace.write_checkpoint(result)
    return result


class _Fuzzed:
    def __init__(self, case: CasePaths, options: Options, workspace: Workspace) -> None:
        index, self.workspace = case.fuzz_index or 0, workspace
        turns = [*filter(options.operators_of, ("nodes", "nodes", "graphs", "aten"))]
        kind = turns[index % len(turns)] if options.draw == "all" else options.draw
        self._kind = KINDS[kind]
        self._drawn = self._kind.draw(options.seed, index, options.operators_of(kind))
        self._options = replace(options, artifacts=None, locate=False, second_opinion=False)
        self._trials = (Workspace(workspace.folder / f"trial{n}") for n in itertools.count())
        # Saved before it runs, since it may take this process down.
        self.case = replace(self._write(self._drawn, workspace.saved), name=case.name)

    def look_into(self, result: Result) -> None:
        """Keeps each smaller case that fails in the same way, as the saved one and in `result`."""
        failure = result.stage, result.cause
        result.cause = f"{self._kind.title(self._drawn)}: {result.cause}"
        result.notes.append(f"drawn as {self._drawn}")
        self.workspace.write_checkpoint(result)

        def fails(smaller: Any) -> bool:
            found, folder = self._try(smaller, self._options.target)
            if (found.stage, found.cause) != failure or self._shared(smaller, found):
                return False
            self.workspace.keep_as_saved(folder)
            result.detail = f"shrunk to {smaller}\n{found.detail}"
            return True

        if rest := self._shared(self._drawn, result):
            result.status = "expected-failure"
            result.notes.append(f"it fails with our nodes cut out too ({rest.stage}: {rest.cause})")
        elif self._options.shrink and not self._options.save_all and self._claim_turn(result):
            for _ in shrink(self._drawn, self._kind.smaller, fails):
                self.workspace.write_checkpoint(result)

    def _shared(self, drawn: Any, result: Result) -> Result | None:
        """The like failure of the other nodes alone. Stock fails too often to tell."""
        may_share = self._options.target != STOCK and result.verdict != "refused"
        if not (may_share and (rest := self._kind.without_ours(drawn))):
            return None
        # A target with kernels would take a mean over planes for a pool of ours.
        target = self._options.target
        alone, _ = self._try(rest, "linalg" if target in ("iree-cpu", "vector") else target)
        return alone if alone.verdict == result.verdict else None

    def _try(self, drawn: Any, target: str) -> tuple[Result, Path]:
        trial, options = next(self._trials), replace(self._options, target=target)
        return run_case(self._write(drawn, trial.saved), options, trial), trial.saved

    def _write(self, drawn: Any, folder: Path) -> CasePaths:
        self._kind.write(drawn, folder)
        (folder / MARKER).touch()
        return case_in(folder)

    def _claim_turn(self, result: Result) -> bool:
        """True for the first few failures of a kind, whichever workers meet them."""
        kind = hashlib.sha256(f"{result.stage} {result.cause}".encode()).hexdigest()
        for turn in range(_SHRUNK_PER_KIND):
            with contextlib.suppress(FileExistsError):
                (self.workspace.folder.parent / f"{kind}-{turn}").mkdir()
                return True
        result.notes.append(f"not shrunk, as others like it were; add -k {result.name} for that")
        return False
