"""Judge a random graph by its bounds, and find out whose fault a failure is."""

import itertools
from collections.abc import Sequence

from onnx_lower._batch import STOCK
from onnx_lower._random_graphs import GraphCase
from onnx_lower._random_graphs.blame import blame, shrink_fault
from onnx_lower._random_nodes.checking import Verdict
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._fuzz.saving import MOST_TRIES, claim_turn, write_drawn
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import Workspace


def run_graph(graph: GraphCase, saved: Case, options: Options, workspace: Workspace) -> Result:
    has_tolerance = options.rtol is not None or options.atol is not None
    return run_case(saved, options, workspace, None if has_tolerance else graph.mismatch)


def explain_graph(
    graph: GraphCase, case: Case, result: Result, options: Options, workspace: Workspace
) -> None:
    """Excuse a fault that is IREE's own. Keep each smaller graph that shows one of ours."""
    trials = (Workspace(workspace.folder / f"trial{number}") for number in itertools.count())

    def check(graphs: Sequence[GraphCase]) -> list[Verdict]:
        return [
            _verdict(run_graph(each, write_drawn(each, case, trial.saved), options, trial))
            for each, trial in zip(graphs, trials, strict=False)
        ]

    workspace.write_checkpoint(result)
    verdict = _verdict(result)
    if options.target != STOCK and blame([graph], [verdict], check)[0].kind == "shared":
        result.status = "expected-failure"
        result.notes.append("IREE's own fault: the graph fails with our nodes cut out too")
        return
    if not claim_turn(result, workspace):
        return
    for smaller, found in shrink_fault(graph, verdict, check, MOST_TRIES, at_once=1):
        folder = next(trials).saved
        write_drawn(smaller, case, folder)
        workspace.keep_as_saved(folder)
        result.detail = f"shrunk to {smaller}\n{found.detail}"
        workspace.write_checkpoint(result)


def _verdict(result: Result) -> Verdict:
    if not result.exit_status:
        return Verdict("right")
    if result.stage == "compare":
        return Verdict("wrong", result.detail)
    return Verdict("refused" if result.stage == "lower" else "failed", result.detail)
