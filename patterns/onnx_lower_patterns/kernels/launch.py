"""Chooses the kernel for one pass, and puts it in a dispatch over flat tensors."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ..ir.types import Element
from ..plans.backward import Backward, Scatter
from ..plans.layout import follows, memory_order
from ..plans.rows import Rowwise
from ..plans.terms import Axes, Term, is_costly
from ..targets.builtin.bridge import Inputs
from ..targets.builtin.expr import Index
from ..targets.builtin.finishing import windows_over
from ..targets.builtin.generic import rearranged, sizes_along
from ..targets.builtin.tensors import Tensor, flatten, unflatten
from ..window.size import volume
from .across import AcrossWindows
from .along import AlongWindow
from .channels import ChannelLanes
from .job import Job
from .kernel import Kernel, Problem
from .launcher import Launch, Launcher, Workgroup
from .machine import takes_quick_powers, vector_bits, workgroups_for
from .passes import Pass
from .planes import PlaneLanes
from .rows import run_rows
from .sliding import SlidingLine

B = TypeVar("B", bound=Backward)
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
    work: Pass, inputs: Inputs, launcher: Launcher, states: list[Tensor], sizes: Sequence[Index]
) -> list[Tensor]:
    """The plan's outputs after its last pass, and flat states after any other."""
    plan, order = work.plan, memory_order(work.plan)
    outputs = [each.stored.outputs for each in windows_over(plan, sizes)]

    def body(group: Workgroup) -> None:
        kernel = choose_kernel(work, group.sizes)
        assert kernel
        problem = kernel.problem
        job = Job(work, problem.runs, group, takes_quick_powers(plan))
        if isinstance(kernel, AcrossWindows | AlongWindow) and PlaneLanes.fits(problem):
            planes = PlaneLanes(problem)
            planes.run_or(kernel, job)
        else:
            kernel.run(job)

    sources = [*states, *(flat(inputs[read], read.axes, order, sizes) for read in work.before)]
    sources += [flat(inputs[read], read.axes, order, outputs) for read in work.after]
    length = volume(sizes[axis] if axis in work.left else outputs[axis] for axis in order)
    elements = plan.reducer.state_types if work.left else [term.element for term in plan.after]
    written = [(length, element) for element in elements]
    steps = [([plan.before], volume(sizes)), (work.last_terms, length)]
    results = launcher(Launch(sources, written, sizes, _workgroups(sources, written, steps), body))
    if work.left:
        return results
    pairs = zip(results, plan.outputs, strict=True)
    return [shaped(result, output.axes, order, outputs) for result, output in pairs]


def launch_rows(plan: Rowwise, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    order, sizes = memory_order(plan), inputs.sizes(plan.shape, plan.reads)
    sources = [flat(inputs[read], read.axes, order, sizes) for read in plan.reads]
    written = [(volume(sizes_along(x.axes, sizes)), x.term.element) for x in plan.outputs]
    workgroups = _workgroups(sources, written, [(plan.after, volume(sizes))], volume(sizes))
    results = launcher(Launch(sources, written, sizes, workgroups, partial(run_rows, plan)))
    pairs = zip(results, plan.outputs, strict=True)
    return [shaped(result, output.axes, order, sizes) for result, output in pairs]


def launch_backward(
    plan: B,
    inputs: Inputs,
    launcher: Launcher,
    run: Callable[[B, Workgroup], None],
    sizes: Sequence[Index],
    lengths: Sequence[Index],
    is_serial: bool = False,
) -> list[Tensor]:
    """The result has `sizes`, and the kernel gets `lengths`."""
    reads = [plan.values, plan.indices] if isinstance(plan, Scatter) else [plan.values]
    sources, written = [flatten(inputs[x]) for x in reads], [(volume(sizes), plan.values.element)]
    workgroups = 1 if is_serial else _workgroups([], written, [])
    rereads = isinstance(plan, Scatter) and plan.adds
    (result,) = launcher(Launch(sources, written, lengths, workgroups, partial(run, plan), rereads))
    return [unflatten(result, sizes)]


def flat(tensor: Tensor, axes: Axes, order: Sequence[int], space: Sequence[Index]) -> Tensor:
    """A tensor that lies along `axes`, with its elements in this order."""
    if follows(axes, order):
        return flatten(tensor)
    return flatten(rearranged(tensor, axes, space, tuple(a for a in order if a in axes)))


def shaped(result: Tensor, axes: Axes, order: Sequence[int], space: Sequence[Index]) -> Tensor:
    """The inverse of `flat`."""
    if follows(axes, order):
        return unflatten(result, sizes_along(axes, space))
    stored = tuple(axis for axis in order if axis in axes)
    return rearranged(unflatten(result, sizes_along(stored, space)), stored, space, axes)


def _workgroups(
    sources: Sequence[Tensor],
    written: Sequence[tuple[Index, Element]],
    steps: Sequence[tuple[Sequence[Term], Index]],
    cost: Index = 0,
) -> Index:
    """Each of `steps` is some terms, and how often they are computed."""
    for length, element in (*written, *((x.sizes[0], x.element) for x in sources)):
        cost = cost + length * (element.bits // 8)
    for terms, count in steps:
        cost = cost + count * _BYTES_PER_POWER if is_costly(terms) else cost
    return workgroups_for(cost)
