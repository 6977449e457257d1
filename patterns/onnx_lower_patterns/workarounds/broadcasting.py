"""Makes the elementwise readers of a result broadcast a size that turns out to be 1 at run time.

That is what ONNX means, but torch-mlir takes sizes that meet for equal. So a reader gets inputs
that are broadcast already, and is itself left as it is.
"""

from collections.abc import Iterator

from ..analysis.facts import Facts
from ..ir.node import PYTORCH
from ..plans.plans import Plan
from .workaround import Broadcast, Ops


def where_sizes_may_differ(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Broadcast]:
    """`torch.export` has settled the sizes of an aten op."""
    for output in plan.outputs:
        for reader in facts.unaligned_readers_of(output.value):
            inputs = facts.graph.broadcast(reader)
            if inputs and not reader.operator.startswith(PYTORCH):
                yield Broadcast(reader, inputs)


def where_sizes_do_differ(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Broadcast]:
    """TOSA takes no arithmetic on sizes, so `torch` does this only where the call must fail."""
    candidates = where_sizes_may_differ(plan, ops, facts)
    return (each for each in candidates if facts.graph.sizes.must_broadcast(each.plan))
