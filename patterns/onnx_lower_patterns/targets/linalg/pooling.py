"""One reduction over windows that lie inside their source: a fill, and then one op."""

from collections.abc import Callable, Sequence

from ...ir.bindings import ir
from ...window.geometry import Axis
from ...window.reducer import Merging, Reducer
from ...window.size import S, is_equal
from ..builtin.expr import Expr, Index, State
from ..builtin.generic import filled, generic, index, loop_dims, structured
from ..builtin.tensors import Tensor, crop, empty

Lift = Callable[[Expr, Callable[[], Sequence[Index]]], State]
"""The state of an element, which may ask for its coordinates in the source."""

_LAYOUTS = {
    "ncw": (0, 1),
    "nchw": (0, 1),
    "nwc": (0, 2),
    "nhwc": (0, 3),
    "ndhwc": (0, 4),
}
"""Those that upstream has pooling ops for, with their batch and channel axes."""


def pool(
    reducer: Reducer,
    sources: Sequence[Tensor],
    axes: Sequence[Axis[Expr]],
    *,
    lift: Lift | None = None,
    totals: Sequence[Tensor] = (),
    drops: Sequence[int] = (),
) -> list[Tensor]:
    """The windows' states, merged into `totals` if given. The whole axes in `drops` go.

    The sources are the parts of the state, or with `lift` the elements.
    """
    # A lone window has no use for what follows it.
    used = [
        a.extent if is_equal(a.outputs, 1) else n
        for a, n in zip(axes, sources[0].sizes, strict=True)
    ]
    sources = [crop(source, [0] * len(axes), used) for source in sources]
    if not totals:
        sizes = [axis.outputs for dim, axis in enumerate(axes) if dim not in drops]
        # A maximum is one of the elements, so it needs no wider type.
        is_max = reducer.merging is Merging.MAX and not lift
        elements = [sources[0].element] if is_max else reducer.state_types
        totals = [filled(sizes, *pair) for pair in zip(reducer.identity, elements, strict=True)]
    named = None if lift or drops else _named(reducer, sources[0], axes, totals[0])
    return named or _generic(reducer, sources, axes, lift, totals, drops)


def _named(
    reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]], total: Tensor
) -> list[Tensor] | None:
    if reducer.merging is None:
        return None
    is_unsigned_max = reducer.merging is Merging.MAX and source.element.is_unsigned
    kind = reducer.merging.name.lower() + "_unsigned" * is_unsigned_max
    if (layout := layout_for(kind, axes)) is None:
        return None
    spatial = [axis for dim, axis in enumerate(axes) if dim not in _LAYOUTS[layout]]
    return structured(
        f"pooling_{layout}_{kind}",
        [source, empty([axis.kernel for axis in spatial], source.element)],
        [total],
        lambda x, _, so_far: _merge(reducer, (so_far,), (x.to(so_far.element),)),
        strides=_integers([axis.stride for axis in spatial]),
        dilations=_integers([axis.dilation for axis in spatial]),
    )


def layout_for(kind: str, axes: Sequence[Axis[S]]) -> str | None:
    """That of upstream's pooling op for these windows, if it has one."""
    for layout, unpooled in _LAYOUTS.items():
        fits = len(layout) == len(axes) and all(axes[dim].is_unpooled for dim in unpooled)
        if fits and ir.Context.current.is_registered_operation(f"linalg.pooling_{layout}_{kind}"):
            return layout
    return None


def _generic(
    reducer: Reducer,
    sources: Sequence[Tensor],
    axes: Sequence[Axis[Expr]],
    lift: Lift | None,
    totals: Sequence[Tensor],
    drops: Sequence[int],
) -> list[Tensor]:
    """The loops are the result's axes, and then the taps along each pooled axis."""
    kept = [dim for dim in range(len(axes)) if dim not in drops]
    pooled = [dim for dim, axis in enumerate(axes) if dim in drops or not axis.is_unpooled]
    dims = loop_dims(len(kept) + len(pooled))

    def coordinates(loop: Callable[[int], Expr]) -> list[Expr]:
        at = {dim: loop(number) for number, dim in enumerate(kept)}
        for number, dim in enumerate(pooled, len(kept)):
            tap = loop(number) * axes[dim].dilation
            at[dim] = tap if dim in drops else at[dim] * axes[dim].stride + tap
        return [at[dim] for dim in range(len(axes))]

    inputs = [(source, coordinates(dims.__getitem__)) for source in sources]
    if len(pooled) > len(drops):  # As in the named ops, it only gives the taps' loops their sizes.
        window = empty([axes[dim].kernel for dim in pooled], sources[0].element)
        inputs.append((window, dims[len(kept) :]))

    def step(*elements: Expr) -> State:
        so_far = elements[len(inputs) :]
        if lift:
            return _merge(reducer, so_far, lift(elements[0], lambda: coordinates(index)))
        pairs = zip(elements, so_far, strict=False)
        return _merge(reducer, so_far, tuple(x.to(total.element) for x, total in pairs))

    return generic(len(dims), inputs, [(total, dims[: len(kept)]) for total in totals], step)


def _merge(reducer: Reducer, a: State, b: State) -> State:
    """A maximum is the one op that backends know it by."""
    return (a[0].maximum(b[0]),) if reducer.merging is Merging.MAX else reducer.merge(a, b)


def _integers(values: Sequence[int]) -> ir.Attribute:
    return ir.Attribute.parse(f"dense<{list(values)}> : vector<{len(values)}xi64>")
