"""The kinds of case that `--draw` names. `cliffs`, for the benchmark, comes without data."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.profiles import aten, dags, graphs, nodes


class Profile(NamedTuple):
    draw: Callable[[int, int, Sequence[str]], GraphCase]
    """From a seed, an index and some of `operators`. No case depends on those before it."""
    operators: Sequence[str]


PROFILES = {
    "nodes": Profile(lambda *which: nodes.random_case(*which).graph, nodes.OPERATORS),
    "graphs": Profile(graphs.random_graph, graphs.OPERATORS),
    "aten": Profile(aten.random_aten, aten.OPERATORS),
    "dags": Profile(dags.random_dag, dags.OPERATORS),
}
