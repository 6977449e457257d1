"""Random graphs, compiled and run, and the generator and the shrinker behind them."""

from collections import Counter

import onnx

from checking import check_cases
from onnx_lower._check.shrinking import shrink
from onnx_lower._fuzz.profiles.graphs import random_graph
from onnx_lower._fuzz.shrinking import neighbours_alone, smaller_graphs
from onnx_lower.reference._schema import OPERATORS, implements

# Named here, so that a new operator doesn't change which graphs these seeds draw.
POW_AND_POOLS = OPERATORS[:7]
HANDFUL = [1, 5, 9, 12]


def test_a_handful_is_right(target):
    graphs = [random_graph(0, index, POW_AND_POOLS) for index in HANDFUL]
    for graph, verdict in zip(graphs, check_cases(graphs, target), strict=True):
        assert verdict.kind == "right", f"{verdict.kind}: {graph}\n{verdict.detail}"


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


def feeds(first, second):
    def has_fault(graph):
        sources = {node.output[0] for node in graph.nodes if node.op_type == first}
        return any(node.op_type == second and node.input[0] in sources for node in graph.nodes)

    return has_fault


def long_graphs_with(has_fault):
    graphs = (random_graph(0, index, OPERATORS) for index in range(150))
    found = [graph for graph in graphs if len(graph.nodes) >= 6 and has_fault(graph)]
    assert len(found) >= 3
    return found


def test_a_fault_between_two_nodes_shrinks_to_them():
    has_fault = feeds("Pad", "MaxPool")
    for graph in long_graphs_with(has_fault):
        *_, smallest = shrink(graph, smaller_graphs, has_fault)
        assert [node.op_type for node in smallest.nodes] == ["Pad", "MaxPool"]


def test_the_neighbours_alone_compute_what_they_did():
    for graph in long_graphs_with(lambda graph: True)[:10]:
        rest = neighbours_alone(graph)
        assert list(rest.nodes) == [node for node in graph.nodes if not implements(node)]
        for name, golden in zip(rest.outputs, rest.data_sets[0][1], strict=True):
            assert golden.tobytes() == graph.values[0][name].tobytes()


def test_shrinking_ends_and_keeps_models_valid():
    for index in range(12):
        graph = random_graph(0, index, OPERATORS)
        while graph := next(smaller_graphs(graph), None):
            onnx.checker.check_model(graph.model)
