"""Shrink a random node that failed."""

from onnx_lower._random_nodes import NodeCase, smaller_cases
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._fuzz.saving import MOST_TRIES, claim_turn, write_drawn
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import Workspace


def explain_node(
    node: NodeCase, case: Case, result: Result, options: Options, workspace: Workspace
) -> None:
    """Keep each smaller node that fails in the same way, as the saved case and in `result`."""
    result.cause = f"{node.op_type}: {result.cause}"
    workspace.write_checkpoint(result)
    if not claim_turn(result, workspace):
        return
    candidates, position = list(smaller_cases(node)), 0
    rejected_in_a_row = 0
    for attempt in range(MOST_TRIES):
        if rejected_in_a_row >= len(candidates):
            return
        # Going on from the same place spares trying again what just didn't work.
        position %= len(candidates)
        candidate = candidates[position]
        trial = Workspace(workspace.folder / f"trial{attempt}")
        outcome = run_case(write_drawn(candidate, case, trial.saved), options, trial)
        if (outcome.stage, f"{node.op_type}: {outcome.cause}") == (result.stage, result.cause):
            workspace.keep_as_saved(trial.saved)
            result.detail = f"shrunk to {candidate}\n{outcome.detail}"
            workspace.write_checkpoint(result)
            candidates, rejected_in_a_row = list(smaller_cases(candidate)), 0
        else:
            position, rejected_in_a_row = position + 1, rejected_in_a_row + 1
