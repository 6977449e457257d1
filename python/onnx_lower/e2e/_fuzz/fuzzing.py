"""`--fuzz`: run one random node or graph and, if it fails, shrink it."""

import shutil
from dataclasses import replace

from onnx_lower._random_graphs import GraphCase, random_graph
from onnx_lower._random_nodes import random_case
from onnx_lower.e2e._cases.finding import Case
from onnx_lower.e2e._fuzz.graphs import explain_graph, run_graph
from onnx_lower.e2e._fuzz.nodes import explain_node
from onnx_lower.e2e._fuzz.saving import write_drawn
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Result
from onnx_lower.e2e._run.worker import run_case
from onnx_lower.e2e._run.workspace import Workspace


def fuzz_case(case: Case, index: int, options: Options, workspace: Workspace) -> Result:
    is_graph = index % 3 == 2 if options.draw == "both" else options.draw == "graphs"
    drawn = random_graph(options.seed, index) if is_graph else random_case(options.seed, index)
    options = replace(options, save=None)
    # Saved before it runs, since it may take this process down.
    saved = write_drawn(drawn, case, workspace.saved)
    if isinstance(drawn, GraphCase):
        result = run_graph(drawn, saved, options, workspace)
    else:
        result = run_case(saved, options, workspace)
    if result.stage == "lower" and options.target == "torch":
        result.status = "declined"
    if result.exit_status:
        result.notes.append(f"drawn as {drawn}")
        options = replace(options, artifacts=None, locate=False)
        if isinstance(drawn, GraphCase):
            explain_graph(drawn, saved, result, options, workspace)
        else:
            explain_node(drawn, saved, result, options, workspace)
    if not result.exit_status:
        shutil.rmtree(workspace.saved)
    return result
