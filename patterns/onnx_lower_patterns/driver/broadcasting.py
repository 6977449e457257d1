"""Makes the elementwise readers of a result broadcast a size that turns out to be 1 at run time.

That is what they mean, but torch-mlir takes sizes that meet for equal. So a reader gets inputs that
are stretched already, and is itself left as it is.
"""

from collections.abc import Iterable

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.node import Node
from ..plans.plans import Map


def stretches(results: Iterable[ir.Value], graph: Graph) -> dict[Node, Map]:
    """For each first reader in which sizes may differ, the plan that stretches its inputs."""
    found: dict[Node, Map] = {}
    pending, seen = list(results), set(graph.replaced)
    while pending:
        for reader in graph.users(pending.pop()):
            if reader is None or reader in seen:
                continue
            seen.add(reader)
            inputs = graph.broadcast(reader)
            if inputs and not graph.is_aligned(inputs):
                found[reader] = inputs
            elif inputs or graph.kind(reader) in (Kind.RESHAPE, Kind.TRANSPOSE):
                pending += reader.results
    return found
