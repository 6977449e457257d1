"""The kinds of case that `--fuzz` draws. Each is written as a case folder, and run as one."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from onnx_lower import _random_aten
from onnx_lower._check.data_sets import DataSet, write_case, write_data_sets
from onnx_lower._random_graphs import GraphCase, random_dag, random_graph
from onnx_lower._random_graphs.shrink import neighbours_alone, smaller_graphs
from onnx_lower._random_nodes import NodeCase, random_case, smaller_cases
from onnx_lower.e2e._cases.modules import NAME, read_main
from onnx_lower.reference._schema import implements


class Kind(NamedTuple):
    draw: Callable[[int, int, Sequence[str]], Any]
    """From a seed, an index and the operators to choose from."""
    write: Callable[[Any, Path], None]
    title: Callable[[Any], str]
    """Tells failures apart, since all wrong values look alike."""
    smaller: Callable[[Any], Iterable[Any]]
    without_ours: Callable[[Any], Any] = lambda drawn: None


def _write_node(node: NodeCase, folder: Path) -> None:
    write_case(folder, node.model, [DataSet(*each) for each in node.data_sets])


def _write_graph(graph: GraphCase, folder: Path) -> None:
    data_sets = [DataSet(*each, bounds=graph.bounds(n)) for n, each in enumerate(graph.data_sets)]
    if not graph.in_aten:
        return write_case(folder, graph.model, data_sets)
    folder.mkdir(parents=True)
    (folder / NAME).write_text(graph.text, encoding="utf-8")
    write_data_sets(folder, read_main(folder / NAME)[0], data_sets)


def _write_aten(case: _random_aten.AtenCase, folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / NAME).write_text(case.text, encoding="utf-8")
    signature, _ = read_main(folder / NAME)
    write_data_sets(folder, signature, [DataSet(run.inputs, run.outputs) for run in case.traces])


def _our_operators(drawn: NodeCase | GraphCase) -> str:
    return " ".join(sorted({node.op_type for node in drawn.model.graph.node if implements(node)}))


KINDS = {
    "nodes": Kind(random_case, _write_node, _our_operators, smaller_cases),
    "graphs": Kind(random_graph, _write_graph, _our_operators, smaller_graphs, neighbours_alone),
    "dags": Kind(random_dag, _write_graph, lambda graph: "DAG", smaller_graphs),
    "aten": Kind(
        _random_aten.random_case,
        _write_aten,
        lambda case: case.operator,
        _random_aten.smaller_cases,
    ),
}
