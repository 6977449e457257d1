"""Cuts a plan into passes, and launches a kernel for each. What none fits goes to `linalg`."""

from collections.abc import Sequence
from dataclasses import replace

from ...ir.types import Element
from ...numerics.value import V
from ...plans.layout import follows, memory_order
from ...plans.plans import Map, Output, Plan, Scatter, WindowReduce
from ...plans.terms import Axes, Number, Read, is_costly, reads_of, walk
from ...window.geometry import Window
from ...window.reducer import Place, Reducer
from ...window.size import is_static, static_or, volume
from ..builtin.bridge import Inputs
from ..builtin.expr import Index
from ..builtin.finishing import windows_over
from ..builtin.generic import rearranged, without_units
from ..builtin.tensors import Tensor, flatten, is_empty, unflatten
from ..linalg import elementwise as linalg_map
from ..linalg import scatter as linalg_scatter
from ..linalg import window_reduce as linalg_windows
from .across import AcrossWindows
from .along import AlongWindow
from .channels import ChannelLanes
from .dispatch import Workgroup, dispatch
from .job import Job
from .kernel import Kernel, Problem
from .machine import vector_bits, workgroups_for
from .passes import Pass, Run
from .scatter import run_scatter
from .sliding import SlidingLine, is_wide

_KERNELS: tuple[type[Kernel], ...] = (SlidingLine, ChannelLanes, AcrossWindows, AlongWindow)
"""A pass gets the first that fits."""
_BYTES_PER_POWER = 24
"""As many bytes can be moved in the time that a general power takes."""
_MIN_MAP_ELEMENTS = 32


class _Nothing(Reducer):
    """Makes a `Map` a `WindowReduce`, whose outputs come from its inputs alone."""

    identity = ()

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        return ()

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return ()

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return ()


def emit_map(plan: Map, inputs: Inputs) -> list[Tensor]:
    """A kernel pays for a general power, or where IREE has nothing to fuse the plan with."""
    is_plain = {term.element.widened for term in walk(plan.after)} <= {Element.FLOAT32}
    has_quick_power = is_costly(plan.after) and _bits(plan) > 128
    is_worth_it = (has_quick_power and (is_plain or len(plan.nodes) > 1)) or (
        plan.is_isolated and is_plain
    )
    is_tiny = (
        is_static(*plan.shape)
        and static_or(volume(n or 0 for n in plan.shape), 0) < _MIN_MAP_ELEMENTS
    )
    if plan.forbidden or not plan.is_aligned or is_tiny or 0 in plan.shape or not is_worth_it:
        return linalg_map.emit_map(plan, inputs)
    return _map_kernel(plan, inputs, inputs.sizes(plan.shape, plan.reads))


def emit_window_reduce(plan: WindowReduce, inputs: Inputs) -> list[Tensor]:
    sizes = inputs.sizes(plan.input_shape, reads_of([plan.before]))
    # A reducer with a power function for every tap would make a kernel huge.
    has_kernel = not is_empty(sizes) and 0 not in plan.shape and not plan.reducer.is_costly
    passes = _passes(plan, sizes) if has_kernel else []
    kernels = [_choose(work, sizes) for work in passes]
    if not kernels or None in kernels:
        return linalg_windows.emit_window_reduce(plan, inputs)
    if is_costly([plan.before]) and not _reads_each_tap_once(passes[0], sizes):
        return emit_window_reduce(_with_stored_taps(plan, inputs, sizes), inputs)
    states: list[Tensor] = []
    for work in passes:
        states = _launch(work, inputs, states, sizes)
    return states


def emit_scatter(plan: Scatter, inputs: Inputs) -> list[Tensor]:
    values, indices = inputs[plan.values], inputs[plan.indices]
    if is_empty(values.sizes) or 0 in plan.shape:
        return linalg_scatter.emit_scatter(plan, inputs)
    sizes = linalg_scatter.scatter_sizes(plan, inputs)
    sources = [flatten(values), flatten(indices)]
    (flat,) = dispatch(sources, volume(sizes), [values.element], [], 1, run_scatter)
    return [unflatten(flat, sizes)]


def _bits(plan: Plan) -> int:
    return vector_bits(plan.nodes[0].options)


def _map_kernel(plan: Map, inputs: Inputs, sizes: Sequence[Index]) -> list[Tensor]:
    windowed = WindowReduce(
        shape=plan.shape,
        outputs=plan.outputs,
        nodes=plan.nodes,
        input_shape=plan.shape,
        before=Number(0, Element.FLOAT32),
        windows=(Window(),) * len(sizes),
        reducer=_Nothing(Element.FLOAT32),
    )
    return _launch(Pass(windowed), inputs, [], sizes)


def _with_stored_taps(plan: WindowReduce, inputs: Inputs, sizes: Sequence[Index]) -> WindowReduce:
    """The plan, after a kernel of its own has computed `before`."""
    output = Output(plan.before, without_units(memory_order(plan), sizes))
    taps = Map(shape=plan.input_shape, outputs=(output,), nodes=plan.nodes)
    (tensor,) = _map_kernel(taps, inputs, sizes)
    read = Read.of(tensor.value, taps.output_type(output), output.axes)
    inputs[read] = tensor
    return replace(plan, before=read)


def _reads_each_tap_once(work: Pass, sizes: Sequence[Index]) -> bool:
    """Whether a kernel can afford a costly formula on each tap."""
    kernel = _choose(work, sizes)
    assert kernel
    is_disjoint = all(w.kernel is None or w.kernel <= w.stride for w in work.plan.windows)
    is_disjoint = is_disjoint or all(
        n == 1 for w, n in zip(work.plan.windows, work.plan.shape, strict=True) if not w.is_unpooled
    )
    return is_disjoint and isinstance(kernel[0], AlongWindow | ChannelLanes)


def _passes(plan: WindowReduce, sizes: Sequence[Index]) -> list[Pass]:
    windows = windows_over(plan, sizes)
    pooled = [axis for axis in memory_order(plan) if not windows[axis].stored.is_unpooled]
    if plan.reducer.has_positions or not any(is_wide(windows[axis].stored) for axis in pooled):
        return [Pass(plan)]
    return [
        Pass(plan, frozenset(pooled[:i]), frozenset(pooled[i + 1 :])) for i in range(len(pooled))
    ]


def _choose(work: Pass, sizes: Sequence[Index]) -> tuple[Kernel, list[Run]] | None:
    """The choice depends on what is known at compile time alone."""
    bits = _bits(work.plan)
    for thin in (Problem(work, [], bits).lanes, 0):
        runs = work.runs(sizes, thin)
        problem = Problem(work, [run.axis for run in runs], bits)
        for kind in _KERNELS:
            if kind.fits(problem):
                return kind(problem), runs
    return None


def _launch(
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
        chosen = _choose(work, group.sizes)
        assert chosen
        chosen[0].run(Job(work, chosen[1], group, has_fma=_bits(plan) > 128))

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
