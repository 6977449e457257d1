"""Seeded random graphs: our operators among the neighbours that they fuse with.

case = random_graph(seed, index)
for number, (inputs, goldens) in enumerate(case.data_sets):
    assert case.mismatch(number, run(case.model, inputs)) is None
"""

from collections.abc import Sequence
from random import Random

from onnx_lower._random_graphs.drawing.dags import draw_dag
from onnx_lower._random_graphs.drawing.graphs import draw_graph
from onnx_lower._random_graphs.graph import GraphCase
from onnx_lower._random_nodes import OPERATORS

__all__ = ["GraphCase", "random_dag", "random_graph"]


def random_graph(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> GraphCase:
    """Graph number `index` of the series `seed`, drawn around one of `operators`."""
    return draw_graph(Random(f"graph/{seed}/{index}"), operators)


def random_dag(seed: int, index: int, operators: Sequence[str]) -> GraphCase:
    return draw_dag(Random(f"dag/{seed}/{index}"), operators)
