"""`--fuzz`: run one random node and, if it fails, shrink it."""

import contextlib
import hashlib
import shutil
from dataclasses import replace
from pathlib import Path

from onnx_lower._random_nodes import NodeCase, random_case, smaller_cases
from onnx_lower.e2e._cases.data_sets import DataSet, write_case
from onnx_lower.e2e._cases.finding import Case, numbered
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import MARKER, Workspace

# Each try is a compile.
_MOST_TRIES = 40
# One fault can fail dozens of nodes, and a few small cases say as much as all of them.
_SHRUNK_PER_KIND = 2


def fuzz_case(case: Case, index: int, options: Options, workspace: Workspace) -> Result:
    node = random_case(options.seed, index)
    options = replace(options, save=None)
    # Saved before it runs, since it may take this process down.
    saved = _write(node, case, workspace.saved)
    result = run_case(saved, options, workspace)
    if result.stage == "lower" and options.target == "torch":
        result.status = "declined"
    if not result.exit_status:
        shutil.rmtree(workspace.saved)
        return result
    result.cause = f"{node.op_type}: {result.cause}"
    result.notes.append(f"drawn as {node}")
    workspace.write_checkpoint(result)
    if _claim_turn(f"{result.stage} {result.cause}", workspace.folder.parent):
        _shrink(node, saved, result, replace(options, artifacts=None, locate=False), workspace)
    else:
        result.notes.append(f"not shrunk, as others of its kind were; add -k {case.name} for that")
    return result


def _claim_turn(kind: str, shared: Path) -> bool:
    """True for the first few failures of a kind, whichever workers meet them."""
    for turn in range(_SHRUNK_PER_KIND):
        with contextlib.suppress(FileExistsError):
            (shared / f"{hashlib.sha256(kind.encode()).hexdigest()}-{turn}").mkdir()
            return True
    return False


def _shrink(
    node: NodeCase, case: Case, result: Result, options: Options, workspace: Workspace
) -> None:
    """Keep each smaller node that fails in the same way, as the saved case and in `result`."""
    candidates, position = list(smaller_cases(node)), 0
    rejected_in_a_row = 0
    for attempt in range(_MOST_TRIES):
        if rejected_in_a_row >= len(candidates):
            return
        # Going on from the same place spares trying again what just didn't work.
        position %= len(candidates)
        candidate = candidates[position]
        trial = Workspace(workspace.folder / f"trial{attempt}")
        outcome = run_case(_write(candidate, case, trial.saved), options, trial)
        if (outcome.stage, f"{node.op_type}: {outcome.cause}") == (result.stage, result.cause):
            workspace.keep_as_saved(trial.saved)
            result.detail = f"shrunk to {candidate}\n{outcome.detail}"
            workspace.write_checkpoint(result)
            candidates, rejected_in_a_row = list(smaller_cases(candidate)), 0
        else:
            position, rejected_in_a_row = position + 1, rejected_in_a_row + 1


def _write(node: NodeCase, case: Case, folder: Path) -> Case:
    write_case(folder, node.model, [DataSet(*each) for each in node.data_sets])
    (folder / MARKER).touch()
    data_sets = list(numbered(folder, "test_data_set_", "").values())
    return Case(case.name, folder, folder / "model.onnx", data_sets)
