"""From a plan's reads to tensors, and from tensors to its outputs."""

import math
from collections.abc import Callable, Sequence

from ...ir.bindings import create, ir
from ...ir.torch_ops import torch_op, without_repeats
from ...ir.types import TensorType
from ...plans.plans import Output, Plan
from ...plans.reduce import known_results
from ...plans.splits import by_dim, product, uneven_split, unsplit
from ...plans.terms import Read, Term, evaluate, reads_of
from ...window.size import maximum
from ..aten.ops import Dim, Int, require
from ..aten.shaping import placed, split_axis
from ..aten.tensor import Tensor, is_plain, power, scalar


def as_stored(read: Read) -> Tensor:
    if TensorType.of(read.value.type) is None:
        number = torch_op("prim.NumToTensor.Scalar", TensorType((), read.element).torch(), read)
        return Tensor(number, (), read.element)
    x = Tensor(read.value, unsplit(read.shape, read.splits), read.element)
    for dim, parts in reversed(list(enumerate(by_dim(read.shape, read.splits)))):
        x = _split(x, dim, parts) if len(parts) > 1 else x
    return x


def _split(x: Tensor, dim: int, parts: Sequence[int | None]) -> Tensor:
    """At most one of the parts is dynamic."""
    size, known = x.size(dim), math.prod(part for part in parts if part is not None)
    if isinstance(size, Int):
        require(size.compare("eq", size // known * known), uneven_split(known))
    return split_axis(x, dim, [size // known if part is None else part for part in parts])


def _merged(x: Tensor, output: Output) -> Tensor:
    """The inverse of the splits."""
    for dims in reversed(by_dim(range(len(x.shape)), output.splits)):
        if len(dims) > 1:
            first, stop = dims[0], dims[-1] + 1
            shape = (*x.shape[:first], product(x.shape[first:stop]), *x.shape[stop:])
            x = Tensor.of("flatten.using_ints", shape, x.element, x, first, stop - 1)
    return x


def load(read: Read, rank: int) -> Tensor:
    """The tensor that `read` reads, ready to broadcast in a space of this rank."""
    return placed(as_stored(read), read.axes, range(-rank, 0))


def compute(terms: Sequence[Term], rank: int, pooled: Sequence[Tensor] = ()) -> list[Tensor]:
    loaded = [(read, load(read, rank)) for read in reads_of(terms)]
    return evaluate(terms, loaded, known_results(terms, pooled), scalar, power)


def spread(x: Tensor, sizes: Sequence[Dim]) -> Tensor:
    """`x` broadcast to these sizes, unless it has them."""
    shape = tuple(size if isinstance(size, int) else None for size in sizes)
    return x if x.shape == shape else Tensor.of("broadcast_to", sizes, x.element, x, list(sizes))


def output_size(plan: Plan, axis: int, size: Dim) -> Dim:
    """A size that the caller gives. The maximum serves a build that strips assertions."""
    if isinstance(size, Int):
        require(size.compare("ge", 0), plan.negative_size(axis))
    return maximum(size, 0)


def bridged(emit: Callable[..., Sequence[Tensor]]) -> Callable[[Plan], list[ir.Value]]:
    """Makes an emitter of `emit(plan)`, which gives each output in the plan's shape."""

    def build(plan: Plan) -> list[ir.Value]:
        is_plain.set(plan.options.plain)  # It ends with the context of `without_repeats`.
        return [_as_declared(plan, *pair) for pair in zip(emit(plan), plan.outputs, strict=True)]

    return lambda plan: without_repeats(lambda: build(plan))


def _as_declared(plan: Plan, x: Tensor, output: Output) -> ir.Value:
    own = tuple(None if size == 1 else axis for axis, size in enumerate(x.shape, -len(x.shape)))
    x, torch_type = _merged(placed(x, own, output.axes), output), output.value.type
    # An input that passes through gets the cast too, so that some op has the node's location.
    if x.value.type == torch_type and isinstance(x.value, ir.OpResult):
        return x.value
    declared = TensorType.of(torch_type)
    for axis, promised in enumerate(declared.shape if declared else ()):
        if promised is not None and isinstance(size := x.size(axis), Int):
            require(size.is_size(promised), f"{plan.name}: axis {axis} is declared as {promised}")
    return create("torch.tensor_static_info_cast", torch_type, x.value)
