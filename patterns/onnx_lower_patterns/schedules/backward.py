"""The nests that run from a value for each window to the elements under the windows."""

from collections.abc import Sequence
from functools import cached_property

from ..ir.types import Shape
from ..plans.backward import Backward, Scatter
from ..plans.plans import Compute, P
from ..plans.terms import Read
from ..window.reducer import Reducer
from ..window.size import S, Size, volume
from .dims import Dim, parallel
from .machine import workgroups_for
from .nest import Nest
from .schedule import AxisGroups


class BackwardNest(Nest[P]):
    """Its inputs' space is that of the windows. The outputs' sizes don't follow from it."""

    @cached_property
    def backward(self) -> Backward:
        return Backward.of(self.plan)

    @cached_property
    def order(self) -> list[int]:
        return list(range(-len(self.plan.shape), 0))

    @property
    def input_shape(self) -> Shape:
        return self.backward.values.shape

    @property
    def input_reads(self) -> list[Read]:
        return [self.backward.values]

    def single_dims(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        return [Dim.of((axis,), parallel(n)) for axis, n in zip(self.order, sizes, strict=True)]

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        return workgroups_for(written)


class ScatterNest(BackwardNest[Scatter]):
    @property
    def input_reads(self) -> list[Read]:
        return [self.plan.values, self.plan.indices]

    def groupings(self) -> list[AxisGroups]:
        groups = self.order[: self._outer_rank], self.order[self._outer_rank :]
        return [tuple(tuple(group) for group in groups if group)]

    def kernel_sizes(self, sizes: Sequence[Size[S]], outputs: Sequence[Size[S]]) -> list[Size[S]]:
        """The number of planes, a plane's values, and its elements."""
        outer = self._outer_rank
        return [volume(outputs[:outer]), volume(sizes[outer:]), volume(outputs[outer:])]

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        """A plane is never shared."""
        return workgroups_for(written) if self._outer_rank else 1

    @property
    def _outer_rank(self) -> int:
        return len(self.plan.shape) - self.plan.plane_rank


class SpreadNest(BackwardNest[Compute]):
    @property
    def average(self) -> Reducer:
        """In the type that it computes in."""
        own = self.plan.reductions[0].reducer
        return own.on(own.compute)

    def groupings(self) -> list[AxisGroups]:
        return [tuple((axis,) for axis in self.order)]

    def kernel_sizes(self, sizes: Sequence[Size[S]], outputs: Sequence[Size[S]]) -> list[Size[S]]:
        """Those of the output, and then the numbers of windows."""
        return [*outputs, *sizes]
