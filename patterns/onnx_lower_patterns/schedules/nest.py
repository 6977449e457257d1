"""A loop nest is one stage of a plan, as a kernel sees it: what it reads, computes and writes.

It has two spaces, that of the inputs and that of the outputs, which windows make differ.
"""

from __future__ import annotations

import abc
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self

from ..ir.types import Element, Shape
from ..plans.layout import memory_order
from ..plans.plans import Output, P
from ..plans.terms import Read, Term, is_costly
from ..window.geometry import Axis
from ..window.size import S, Size, Unknown
from .dims import Dim, as_one, grouped, parallel
from .machine import Machine, workgroups_for
from .schedule import AxisGroups, Stage

_BYTES_PER_POWER = 24
"""As many bytes can be moved in the time that a general power takes."""


@dataclass(frozen=True, eq=False)
class Nest(abc.ABC, Generic[P]):
    plan: P
    stage: Stage

    @cached_property
    def machine(self) -> Machine:
        return Machine.of(self.plan.options)

    @cached_property
    def order(self) -> list[int]:
        """The axes, outermost first. All tensors are laid out so."""
        return memory_order(self.plan)

    @property
    def input_shape(self) -> Shape:
        return self.plan.input_shape

    @property
    def input_reads(self) -> list[Read]:
        return self.plan.reads

    @property
    def output_reads(self) -> list[Read]:
        """Those that range over the outputs' space, where that is another."""
        return []

    @property
    def state_types(self) -> Sequence[Element]:
        """What it writes in place of the plan's outputs, if it leaves axes to a later stage."""
        return ()

    @cached_property
    def dims(self) -> list[Dim[Unknown]]:
        """The kernel's dimensions, as far as they are known at compile time."""
        return self.dims_over(unknown_sizes(self.input_shape))

    @property
    def axes(self) -> list[Axis[Unknown]]:
        return [dim.axis for dim in self.dims]

    def dims_over(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        single = self.single_dims(sizes)
        merged = [as_one([single[axis] for axis in group]) for group in self.stage.groups]
        return merged or [Dim.of((), parallel(1))]

    @abc.abstractmethod
    def single_dims(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        """One for each of the plan's axes, over these sizes of the inputs' space."""

    def groupings(self) -> list[AxisGroups]:
        """The ways to merge its axes, the best first."""
        return [self._grouped()]

    def with_groups(self, groups: AxisGroups) -> Self:
        return replace(self, stage=replace(self.stage, groups=groups))

    def transposes(self, output: Output) -> bool:
        """Whether its kernel writes this output in its own order, where that is another."""
        return False

    def output_sizes(self, sizes: Sequence[Size[S]]) -> Sequence[Size[S]]:
        return [dim.axis.outputs for dim in self.single_dims(sizes)]

    def kernel_sizes(self, sizes: Sequence[Size[S]], outputs: Sequence[Size[S]]) -> list[Size[S]]:
        """The sizes that its kernel is given."""
        return list(sizes)

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        """From the bytes that it moves, and the volumes of its spaces."""
        return workgroups_for(written + read)

    def _may_join(self, a: int, b: int) -> bool:
        reads = (*self.input_reads, *self.output_reads)
        return all((a in read.axes) == (b in read.axes) for read in reads)

    def _grouped(self, thin: int = 0) -> AxisGroups:
        single = self.single_dims(unknown_sizes(self.input_shape))
        return grouped([single[axis] for axis in self.order], self._may_join, thin)


AnyNest = Nest[Any]


def unknown_sizes(shape: Shape) -> list[Size[Unknown]]:
    return [Unknown() if size is None else size for size in shape]


def formula_cost(terms: Sequence[Term], count: Size[S]) -> Size[S]:
    """The bytes that could be moved while these terms are computed so many times."""
    return count * _BYTES_PER_POWER if is_costly(terms) else 0
