"""Which dynamic sizes must be equal. One pass over the block gives each size a symbol."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..ir.annotations import symbolic_shape
from ..ir.bindings import ir
from ..ir.node import PYTORCH, SIZE_NAMES, Declined, Node
from ..ir.types import TensorType
from ..plans.plans import Compute, Plan
from ..plans.reduce import Reduce
from ..plans.rows import Rows
from ..plans.splits import by_dim
from ..plans.terms import Read, reads_of
from ..window.geometry import Window
from .neighbours import Extent, Kind

if TYPE_CHECKING:
    from .graph import Graph


class _Symbol:
    """A dynamic size. Two are equal only if they resolve to the same object."""

    def __init__(self, pooled_from: Size | None = None) -> None:
        self.pooled_from = pooled_from
        """A size that this one is less than, unless that is 0 or 1."""
        self.equal_to: _Symbol | None = None

    def resolved(self) -> _Symbol:
        return self.equal_to.resolved() if self.equal_to else self


Size = int | _Symbol


class Sizes:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._symbols: dict[Hashable, _Symbol] = {}
        self._bound: set[ir.Value] = set()
        if graph.trusts_declared_sizes:
            self._read_names(next(iter(graph.ops)).parent)
        for node in graph.nodes:
            for result in node.results:
                tensor = TensorType.of(result.type)
                if tensor and None in tensor.shape:
                    self._infer(node, result, tensor)

    def of(self, value: ir.Value, dim: int) -> Size:
        tensor = TensorType.of(value.type)
        known = tensor.shape[dim] if tensor else None
        if known is not None:
            return known
        self._bind(value)
        return self._symbol((value, dim))

    def of_space(self, plan: Plan) -> list[Size]:
        """The sizes that an aligned plan reads along each axis."""
        pairs = enumerate(plan.input_shape, -len(plan.shape))
        return [self._spanning(plan.reads, n, axis).pop() if n is None else n for axis, n in pairs]

    def is_aligned(self, plan: Plan) -> bool:
        """Whether the sizes that meet on each axis are known to be equal, so none broadcasts."""
        if self._graph.trusts_declared_sizes and plan.name.startswith(PYTORCH):
            return True  # `torch.export` has settled them.
        axes = range(-len(plan.shape), 0)
        if any(len(self._in_taps(each, a)) > 1 for each in plan.reductions for a in axes):
            return False
        pairs = zip(axes, self._expanded_to(plan), strict=False)
        return all(len(self._met(plan, axis) | told) <= 1 for axis, told in pairs)

    def must_broadcast(self, plan: Plan) -> bool:
        """Whether a size meets one that it was pooled from, which it fits only by being 1."""
        return any(
            isinstance(size, _Symbol) and size.pooled_from in met
            for met in (self._met(plan, axis) for axis in range(-len(plan.shape), 0))
            for size in met
        )

    def _read_names(self, function: ir.Operation) -> None:
        if SIZE_NAMES in function.attributes:
            arguments = function.regions[0].blocks[0].arguments
            for argument, names in zip(arguments, function.attributes[SIZE_NAMES], strict=False):
                named = {dim: name.value for dim, name in enumerate(names) if name.value}
                self._symbols |= {(argument, dim): self._symbol(x) for dim, x in named.items()}

    def _infer(self, node: Node, result: ir.Value, tensor: TensorType) -> None:
        for dim, met in enumerate(self._candidates(node, result, tensor.rank)):
            size = met.pop() if len(met) == 1 else None
            if isinstance(size, _Symbol) and dim < tensor.rank:
                self._symbols[result, dim] = size
        self._bind(result)

    def _bind(self, value: ir.Value) -> None:
        """Sizes that an exporter has bound to one expression are equal, whichever ops give them."""
        if value in self._bound:
            return
        self._bound.add(value)
        for dim, expression in enumerate(symbolic_shape(value) or ()):
            own = self._symbol((value, dim))
            first = self._symbols.setdefault(expression, own).resolved()
            if first is not own:
                own.equal_to = first

    def _candidates(self, node: Node, result: ir.Value, rank: int) -> Sequence[set[Size]]:
        """For each axis of the result, the sizes that broadcast to it. None means unknown."""
        graph = self._graph
        rows = graph.known_rows(node)
        plan = graph.plans.get(node) or graph.known_formula(node) or (rows.plan if rows else None)
        if isinstance(plan, Compute) and not plan.is_backward:
            dims = next((by_dim(x.axes, x.splits) for x in plan.outputs if x.value == result), [])
            met = [set() if dim[1:] or dim[0] is None else self._met(plan, dim[0]) for dim in dims]
            return [own | told for own, told in zip(met, self._expanded_to(plan), strict=False)]
        if inputs := graph.broadcast(node):
            return [self._met(inputs, axis) for axis in range(-rank, 0)]
        return self._by_rule(node, result)

    def _expanded_to(self, plan: Plan) -> Iterator[set[Size]]:
        """For each axis in turn, the size that an Expand or its like asks for."""
        if len(plan.nodes) == 1 and self._graph.kind(node := plan.nodes[0]) is Kind.COPY:
            yield from self._by_rule(node, node.results[0])
        yield from itertools.repeat(set())

    def _by_rule(self, node: Node, result: ir.Value) -> Sequence[set[Size]]:
        if rule := self._graph.neighbours.sizes.get(node.operator):
            with contextlib.suppress(Declined):
                axes_of_result = rule(node, node.results.index(result))
                return [set(map(self._of_extent, extents)) for extents in axes_of_result]
        return ()

    def _of_extent(self, extent: Extent) -> Size:
        size = self._pooled(self.of(extent.tensor, extent.dim), extent.window)
        return size if extent.times == 1 else self._symbol((size, "times", extent.times))

    def _met(self, plan: Plan, axis: int) -> set[Size]:
        """The different sizes on one axis of the plan's outputs."""
        pool = plan.pool
        if pool is None or Rows.of(plan):
            reads = [] if plan.is_backward else plan.reads
            return self._spanning(reads, plan.input_shape[axis], axis)
        sizes = self._spanning(reads_of(plan.formulas), plan.shape[axis], axis)
        if given := dict(pool.given).get(axis):
            sizes.add(self._symbol(given.read.value))
        elif plan.shape[axis] is None:
            window, margin = pool.windows[axis], sum(pool.widths[axis])
            sizes |= {self._pooled(size, window, margin) for size in self._in_taps(pool, axis)}
        return sizes

    def _in_taps(self, reduction: Reduce, axis: int) -> set[Size]:
        return self._spanning(reduction.reads, reduction.input_shape[axis], axis)

    def _spanning(self, reads: Sequence[Read], known: int | None, axis: int) -> set[Size]:
        sizes = {self._along(read, axis) for read in reads if axis in read.axes}
        return sizes if known is None else sizes | {known}

    def _along(self, read: Read, axis: int) -> Size:
        """A dynamic part of a split axis is known by the whole, and by the other parts."""
        if (known := read.shape[read.axes.index(axis)]) is not None:
            return known
        dim = next(i for i, axes in enumerate(by_dim(read.axes, read.splits)) if axis in axes)
        whole, parts = self.of(read.value, dim), by_dim(read.shape, read.splits)[dim]
        return self._symbol((whole, parts)) if parts[1:] else whole

    def _pooled(self, size: Size, window: Window, margin: int = 0) -> Size:
        if window.keeps_size and not margin:
            return size
        # One more element adds one window at most. So with fewer than 2 for 2, there always are.
        shrinks = window.kernel is not None and window.outputs(2 + margin) in (0, 1)
        return self._symbol((size, window, margin), pooled_from=size if shrinks else None)

    def _symbol(self, key: Hashable, pooled_from: Size | None = None) -> _Symbol:
        return self._symbols.setdefault(key, _Symbol(pooled_from)).resolved()
