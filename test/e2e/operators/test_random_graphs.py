"""Random graphs, compiled and run, and the generator and the shrinker behind them."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import onnx

from onnx_lower._random_graphs import random_graph
from onnx_lower._random_graphs.blame import check_graphs, shrink_fault
from onnx_lower._random_graphs.shrink import smaller_graphs
from onnx_lower._random_nodes.checking import Verdict, check_cases
from onnx_lower.reference._schema import OPERATORS, implements

SWEEP = Path(__file__).parents[3] / "scripts" / "sweep.py"
# Named here, so that a new operator doesn't change which graphs these seeds draw.
POW_AND_POOLS = OPERATORS[:7]
HANDFUL = [1, 5, 9, 12, 21, 37]


def test_a_handful_is_right(target):
    graphs = [random_graph(0, index, POW_AND_POOLS) for index in HANDFUL]
    for graph, verdict in zip(graphs, check_cases(graphs, target), strict=True):
        assert verdict.kind == "right", f"{verdict.kind}: {graph}\n{verdict.detail}"


def test_the_sweep_saves_a_shrunk_graph(tmp_path):
    """Stock IREE gives NaN for a negative base."""
    command = [sys.executable, SWEEP, "--graphs", "--target=stock", "--operators=Pow"]
    command += ["--start=183", "--count=1", f"--save={tmp_path}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1, result.stdout + result.stderr
    [saved] = tmp_path.glob("*.onnxtxt")
    assert [node.op_type for node in onnx.load(saved).graph.node] == ["Pow"]


def test_a_seed_and_an_index_fix_the_graph():
    assert random_graph(3, 5).model == random_graph(3, 5).model != random_graph(3, 6).model


def test_the_neighbourhoods_of_fusions_are_drawn_often():
    pairs = Counter()
    for index in range(200):
        nodes = random_graph(0, index, OPERATORS).nodes
        kinds = {n.output[0]: "ours" if implements(n) else n.op_type for n in nodes}
        pairs.update({(kinds.get(x), kinds[n.output[0]]) for n in nodes for x in n.input})
    for before in ("Transpose", "Pad", "DequantizeLinear", "Mul", "Relu", "Cast", "Unsqueeze"):
        assert pairs[before, "ours"] >= 5, before
    for after in ("Transpose", "QuantizeLinear", "Sub", "Mul", "Cast", "ours"):
        assert pairs["ours", after] >= 5, after


def failing_where(has_fault):
    return lambda graphs: [Verdict("wrong" if has_fault(each) else "right") for each in graphs]


def feeds(first, second):
    def has_fault(graph):
        sources = {node.output[0] for node in graph.nodes if node.op_type == first}
        return any(node.op_type == second and node.input[0] in sources for node in graph.nodes)

    return has_fault


def long_graphs_with(has_fault):
    graphs = (random_graph(0, index) for index in range(150))
    found = [graph for graph in graphs if len(graph.nodes) >= 6 and has_fault(graph)]
    assert len(found) >= 3
    return found


def test_a_fault_between_two_nodes_shrinks_to_them():
    has_fault = feeds("Pad", "MaxPool")
    check = failing_where(has_fault)
    for graph in long_graphs_with(has_fault):
        [verdict] = check_graphs([graph], check)
        assert verdict.kind == "wrong"
        *_, (smallest, _) = shrink_fault(graph, verdict, check, tries=40)
        assert [node.op_type for node in smallest.nodes] == ["Pad", "MaxPool"]


def test_a_fault_of_a_neighbour_is_shared():
    def has_fault(graph):
        return any(node.op_type == "Relu" for node in graph.nodes)

    check = failing_where(has_fault)
    for graph in long_graphs_with(has_fault)[:3]:
        [verdict] = check_graphs([graph], check)
        assert verdict.kind == "shared"
        *_, (smallest, _) = shrink_fault(graph, verdict, check, tries=40)
        assert [node.op_type for node in smallest.nodes] == ["Relu"]


def test_shrinking_ends_and_keeps_models_valid():
    for index in range(25):
        graph = random_graph(0, index, OPERATORS)
        while graph := next(smaller_graphs(graph), None):
            onnx.checker.check_model(graph.model)
