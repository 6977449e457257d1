"""Hands one stage to a launcher: its tensors made flat, its sizes, and its kernels as the body."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..ir.types import Element
from ..plans.layout import follows
from ..plans.terms import Axes
from ..schedules.nest import AnyNest
from ..targets.builtin.bridge import Inputs
from ..targets.builtin.control import when
from ..targets.builtin.expr import Expr, Index, State
from ..targets.builtin.generic import rearranged, sizes_along
from ..targets.builtin.tensors import Tensor, flatten, unflatten
from ..window.size import volume
from .kernel import Kernel
from .launcher import Launch, Launcher, Workgroup
from .table import KERNELS


def launch(
    nest: AnyNest,
    inputs: Inputs,
    states: Sequence[Tensor],
    input_sizes: Sequence[Index],
    output_sizes: Sequence[Index],
    launcher: Launcher,
) -> list[Tensor]:
    """The plan's outputs, or flat states for the next stage. `states` are the last stage's."""
    stage, outputs = nest.stage, nest.plan.outputs
    input_space = _Space(input_sizes, nest.order)
    output_space = input_space if output_sizes is input_sizes else _Space(output_sizes, nest.order)
    sources = [*states, *(input_space.flat(inputs[read], read.axes) for read in nest.input_reads)]
    sources += [output_space.flat(inputs[read], read.axes) for read in nest.output_reads]
    written = [(output_space.length(output.axes), output.term.element) for output in outputs]
    if stage.left:
        written = [
            (output_space.length(tuple(nest.order)), element) for element in nest.state_types
        ]
    read = [(source.sizes[0], source.element) for source in sources]
    kinds = [(KERNELS[name], tiling) for name, tiling in stage.kernels]

    def body(group: Workgroup) -> None:
        _run_first([kind(nest, tiling, group) for kind, tiling in kinds])

    volumes = volume(input_sizes), volume(output_sizes)
    results = launcher(
        Launch(
            sources,
            written,
            nest.kernel_sizes(input_sizes, output_sizes),
            nest.workgroups(_bytes(read), _bytes(written), *volumes),
            body,
            any(kind.reads_results(nest) for kind, _ in kinds),
            stage.kernels[0][0],
        )
    )
    if stage.left:
        return results
    pairs = zip(results, outputs, strict=True)
    return [output_space.shaped(x, output.axes, nest.transposes(output)) for x, output in pairs]


def _run_first(kernels: Sequence[Kernel[Any]]) -> State:
    """Runs the first that serves the sizes."""
    first, *others = kernels

    def run() -> State:
        first.run()
        return ()

    return when(first.may_run(), run, lambda: _run_first(others)) if others else run()


def _bytes(tensors: Iterable[tuple[Index, Element]]) -> Index:
    total: Index = 0
    for length, element in tensors:
        total = total + length * (element.bits // 8)
    return total


class _Space:
    """Lays tensors flat in one order. Those along the same axes get one value for their length."""

    def __init__(self, sizes: Sequence[Index], order: Sequence[int]) -> None:
        self._sizes, self._order = sizes, order
        self._lengths: dict[Axes, Index] = {}

    def length(self, axes: Axes) -> Index:
        stored = self._stored(axes)
        if stored not in self._lengths:
            self._lengths[stored] = volume(sizes_along(stored, self._sizes))
        return self._lengths[stored]

    def flat(self, tensor: Tensor, axes: Axes) -> Tensor:
        if not follows(axes, self._order):
            tensor = rearranged(tensor, axes, self._sizes, self._stored(axes))
        flat = flatten(tensor)
        if isinstance(own := flat.sizes[0], Expr):
            return Tensor(
                flat.value, flat.element, [self._lengths.setdefault(self._stored(axes), own)]
            )
        return flat

    def shaped(self, flat: Tensor, axes: Axes, is_in_own_order: bool) -> Tensor:
        """The inverse of `flat`."""
        if is_in_own_order or follows(axes, self._order):
            return unflatten(flat, sizes_along(axes, self._sizes))
        stored = self._stored(axes)
        return rearranged(
            unflatten(flat, sizes_along(stored, self._sizes)), stored, self._sizes, axes
        )

    def _stored(self, axes: Axes) -> Axes:
        return tuple(axis for axis in self._order if axis in axes)
