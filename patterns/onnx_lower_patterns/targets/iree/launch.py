"""Chooses the kernel for one pass, and puts it in a dispatch over flat tensors."""

from collections.abc import Sequence

from ...plans.layout import follows, memory_order
from ...plans.terms import Axes, Read, is_costly
from ...window.size import volume
from ..builtin.bridge import Inputs
from ..builtin.expr import Index
from ..builtin.finishing import windows_over
from ..builtin.generic import rearranged, without_units
from ..builtin.tensors import Tensor, flatten, unflatten
from .across import AcrossWindows
from .along import AlongWindow
from .channels import ChannelLanes
from .dispatch import Workgroup, dispatch
from .job import Job
from .kernel import Kernel, Problem
from .machine import takes_quick_powers, vector_bits, workgroups_for
from .passes import Pass
from .sliding import SlidingLine

_KERNELS: tuple[type[Kernel], ...] = (SlidingLine, ChannelLanes, AcrossWindows, AlongWindow)
"""A pass gets the first that fits."""
_BYTES_PER_POWER = 24
"""As many bytes can be moved in the time that a general power takes."""


def choose_kernel(work: Pass, sizes: Sequence[Index]) -> Kernel | None:
    """The choice depends on what is known at compile time alone."""
    bits = vector_bits(work.plan)
    for thin in (Problem(work, [], bits).lanes, 0):
        problem = Problem(work, work.runs(sizes, thin), bits)
        for kind in _KERNELS:
            if kind.fits(problem):
                return kind(problem)
    return None


def launch(
    work: Pass, inputs: Inputs, states: list[Tensor], sizes: Sequence[Index]
) -> list[Tensor]:
    """The plan's outputs after its last pass, and flat states after any other."""
    plan, order = work.plan, memory_order(work.plan)
    outputs = [each.stored.outputs for each in windows_over(plan, sizes)]

    def flat(read: Read, space: Sequence[Index]) -> Tensor:
        if follows(read.axes, order):
            return flatten(inputs[read])
        axes = tuple(axis for axis in order if axis in read.axes)
        return flatten(rearranged(inputs[read], read.axes, space, axes))

    def shaped(result: Tensor, axes: Axes) -> Tensor:
        if follows(axes, order):
            return unflatten(result, [1 if axis is None else outputs[axis] for axis in axes])
        stored = unflatten(result, [outputs[axis] for axis in order])
        return rearranged(stored, without_units(order, outputs), outputs, axes)

    def body(group: Workgroup) -> None:
        kernel = choose_kernel(work, group.sizes)
        assert kernel
        kernel.run(Job(work, kernel.problem.runs, group, takes_quick_powers(plan)))

    sources = [*states, *(flat(read, sizes) for read in work.before)]
    sources += [flat(read, outputs) for read in work.after]
    length = volume(sizes[axis] if axis in work.left else outputs[axis] for axis in order)
    elements = plan.reducer.state_types if work.left else [term.element for term in plan.after]
    cost = length * sum(element.bits // 8 for element in elements)
    for source in sources:
        cost = cost + source.sizes[0] * (source.element.bits // 8)
    for terms, count in (([plan.before], volume(sizes)), (work.last_terms, length)):
        cost = cost + count * _BYTES_PER_POWER if is_costly(terms) else cost
    results = dispatch(sources, length, elements, sizes, workgroups_for(cost), body)
    if work.left:
        return results
    return [
        shaped(result, output.axes) for result, output in zip(results, plan.outputs, strict=True)
    ]
