"""PyTorch's idiom for indices that start again in each plane, as one pool.

y, i  = MaxPool(x)
_, j  = MaxPool<kernel_shape = [1, 1]>(x)           each element's own index
first = Slice(j, starts = 0, ends = 1, axes = the plane's)
Sub(i, first)                                       maybe after a Reshape that makes the 1s static
"""

from dataclasses import replace

from ....analysis.graph import Graph
from ....fusion.cost import remaining
from ....fusion.fuser import covering, with_outputs
from ....ir.constants import constant_integers
from ....ir.node import Declined, Node
from ....plans.plans import Plan
from ....plans.results import compatible
from ....window.reducers import ArgMax


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    if neighbour.operator != "Sub" or len(plan.nodes) > 1 or len(plan.outputs) != 2:
        return None
    if (pool := plan.pool) is None or not isinstance(reducer := pool.reducer, ArgMax):
        return None
    indices, corner = plan.outputs[1], graph.producer(neighbour.operands[-1])
    pins = [corner] if corner and _keeps_corner(corner, len(plan.shape), reducer.plane_rank) else []
    corner = graph.producer(pins[0].operands[0]) if pins else corner
    if neighbour.operands[0] != indices.value or corner is None or corner.operator != "Slice":
        return None
    numbering = graph.producer(corner.operands[0])
    if numbering is None or not _numbers_elements(graph.plans.get(numbering), corner, plan):
        return None
    if not _takes_first_of_each_plane(corner, len(plan.shape), reducer.plane_rank):
        raise Declined("the Slice before it doesn't take the first index of each plane")
    if graph.users(indices.value) != [neighbour]:
        raise Declined("the indices have other users")
    if not compatible(neighbour.result_type(0), plan.output_type(indices)):
        raise Declined("its declared type is not that of the indices")

    local = replace(pool, reducer=replace(reducer, per_plane=True))
    grown = covering(plan.replacing(pool, local), neighbour)
    values, indices = grown.outputs
    grown = with_outputs(grown, graph, [values, replace(indices, value=neighbour.results[0])])
    chain = (*pins, corner, numbering)
    shared = remaining(covering(grown, *chain), graph)
    return covering(grown, *(node for node in chain if node not in shared))


def _keeps_corner(node: Node, rank: int, plane_rank: int) -> bool:
    if node.operator != "Reshape" or not node.has_operand(1) or node.flag("allowzero"):
        return False
    sizes = constant_integers(node.operands[1]) or []
    return len(sizes) == rank and not any(sizes[:-plane_rank]) and set(sizes) <= {0, 1}


def _numbers_elements(other: Plan | None, corner: Node, plan: Plan) -> bool:
    return (
        other is not None
        and other.pool is not None
        and isinstance(other.pool.reducer, ArgMax)
        and other.outputs[-1].value == corner.operands[0]
        and other.nodes[0].operands[0] == plan.nodes[0].operands[0]
        and all(window.is_unpooled for window in other.pool.windows)
    )


def _takes_first_of_each_plane(node: Node, rank: int, plane_rank: int) -> bool:
    starts, ends, axes, steps = (
        constant_integers(node.operands[i]) if node.has_operand(i) else node.integers(name, [])
        for i, name in enumerate(("starts", "ends", "axes", "steps"), start=1)
    )
    is_plane = sorted(axis % rank for axis in axes or ()) == list(range(rank - plane_rank, rank))
    is_first = starts == [0] * plane_rank and ends == [1] * plane_rank
    return is_plane and is_first and steps is not None and all(step > 0 for step in steps)
