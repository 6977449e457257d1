"""Run random cases, find out whose fault a failure is, and shrink it."""

import contextlib
import hashlib
import itertools
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onnx_lower._check.shrinking import shrink
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.profiles import PROFILES
from onnx_lower._fuzz.shrinking import neighbours_alone, smaller_graphs
from onnx_lower.e2e._cases.finding import CasePaths, case_in
from onnx_lower.e2e._fuzz.harm import find_harm
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_batch, run_case
from onnx_lower.e2e._run.workspace import MARKER, Workspace

# One fault can fail dozens of cases, and a few small ones say as much as all of them.
_SHRUNK_PER_KIND = 2
_TURNS = ("nodes", "nodes", "graphs", "aten")


def fuzz(batch: Sequence[tuple[CasePaths, Workspace]], options: Options) -> list[Result]:
    """A failure is looked into only if its case is alone."""
    options = replace(options, save=None)
    fuzzed = [_Fuzzed(case, options, workspace) for case, workspace in batch]
    if options.draw == "dags":
        results = [find_harm(x.case.name, x.drawn.case, options, x.workspace) for x in fuzzed]
    else:
        results = run_batch([(each.case, each.workspace) for each in fuzzed], options)
        for result in results:
            if result.stage == "lower" and options.target == "torch":
                result.status = "declined"
    for each, result in zip(fuzzed, results, strict=True):
        if result.exit_status and len(batch) == 1:
            each.look_into(result)
        elif result.status == "expected-failure":
            result.notes.append(f"drawn as {each.drawn}")
        if not (result.exit_status or options.save_all):
            shutil.rmtree(each.workspace.saved)
    return results


class _Fuzzed:
    def __init__(self, case: CasePaths, options: Options, workspace: Workspace) -> None:
        index, self.workspace = case.fuzz_index or 0, workspace
        turns = [*filter(options.operators_of, _TURNS)]
        profile = turns[index % len(turns)] if options.draw == "all" else options.draw
        self.drawn = PROFILES[profile].draw(options.seed, index, options.operators_of(profile))
        self._options = replace(options, artifacts=None, locate=False, second_opinion=False)
        self._trials = (Workspace(workspace.folder / f"trial{n}") for n in itertools.count())
        # Saved before it runs, since it may take this process down.
        self.case = replace(_write(self.drawn, workspace.saved), name=case.name)

    def look_into(self, result: Result) -> None:
        """Keeps each smaller case that fails in the same way, as the saved one and in `result`."""
        failure, options = (result.status, result.stage, result.cause), self._options
        # All wrong values look alike. A DAG has too many operators for them to tell more.
        if options.draw != "dags":
            result.cause = f"{' '.join(self.drawn.our_operators)}: {result.cause}"
        result.notes.append(f"drawn as {self.drawn}")
        self.workspace.write_checkpoint(result)

        def fails(smaller: GraphCase) -> bool:
            found, folder = self._try(smaller, options.target)
            if (found.status, found.stage, found.cause) != failure or self._shared(smaller, found):
                return False
            self.workspace.keep_as_saved(folder)
            result.detail = f"shrunk to {smaller}\n{found.detail}"
            return True

        if rest := self._shared(self.drawn, result):
            result.status = "expected-failure"
            result.notes.append(f"it fails with our nodes cut out too ({rest.stage}: {rest.cause})")
        elif options.shrink and not options.save_all and self._claim_turn(result):
            for _ in shrink(self.drawn, smaller_graphs, fails):
                self.workspace.write_checkpoint(result)

    def _shared(self, drawn: GraphCase, result: Result) -> Result | None:
        """The like failure of the other nodes alone. Stock fails too many odd pools to tell."""
        target, has_asked_stock = self._options.target, self._options.draw == "dags"
        may_share = target != STOCK and result.verdict != "refused" and not has_asked_stock
        if not (may_share and (rest := neighbours_alone(drawn))):
            return None
        # A target with kernels would take a mean over planes for a pool of ours.
        alone, _ = self._try(rest, "linalg" if target in ("iree-cpu", "vector") else target)
        return alone if alone.verdict == result.verdict else None

    def _try(self, drawn: GraphCase, target: str) -> tuple[Result, Path]:
        trial, options = next(self._trials), replace(self._options, target=target)
        paths = _write(drawn, trial.saved)
        if options.draw == "dags":
            return find_harm(paths.name, drawn.case, options, trial), trial.saved
        return run_case(paths, options, trial), trial.saved

    def _claim_turn(self, result: Result) -> bool:
        """True for the first few failures of a kind, whichever workers meet them."""
        kind = hashlib.sha256(f"{result.stage} {result.cause}".encode()).hexdigest()
        for turn in range(_SHRUNK_PER_KIND):
            with contextlib.suppress(FileExistsError):
                (self.workspace.folder.parent / f"{kind}-{turn}").mkdir()
                return True
        result.notes.append(f"not shrunk, as others like it were; add -k {result.name} for that")
        return False


def _write(drawn: GraphCase, folder: Path) -> CasePaths:
    drawn.case.write(folder)
    (folder / MARKER).touch()
    return case_in(folder)
