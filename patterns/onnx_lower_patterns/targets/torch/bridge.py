"""From a plan's reads to tensors, and from tensors to its outputs."""

from collections.abc import Callable, Sequence

from ...ir.bindings import create, ir
from ...ir.torch_ops import torch_op, without_repeats
from ...ir.types import TensorType
from ...plans.plans import Output, Plan
from ...plans.terms import Read, Term, evaluate, reads_of
from ...window.size import maximum
from .ops import Dim, Int, require
from .shaping import placed
from .tensor import Tensor, is_plain, power, scalar


def as_stored(read: Read) -> Tensor:
    if TensorType.of(read.value.type) is None:
        number = torch_op("prim.NumToTensor.Scalar", TensorType((), read.element).torch(), read)
        return Tensor(number, (), read.element)
    return Tensor(read.value, read.shape, read.element)


def load(read: Read, rank: int) -> Tensor:
    """The tensor that `read` reads, ready to broadcast in a space of this rank."""
    return placed(as_stored(read), read.axes, range(-rank, 0))


def compute(terms: Sequence[Term], rank: int, pooled: Sequence[Tensor] = ()) -> list[Tensor]:
    loaded = [(read, load(read, rank)) for read in reads_of(terms)]
    return evaluate(terms, loaded, pooled, scalar, power)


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
    x, torch_type = placed(x, own, output.axes), output.value.type
    # An input that passes through gets the cast too, so that some op has the node's location.
    if x.value.type == torch_type and isinstance(x.value, ir.OpResult):
        return x.value
    declared = TensorType.of(torch_type)
    for axis, promised in enumerate(declared.shape if declared else ()):
        if promised is not None and isinstance(size := x.size(axis), Int):
            require(size.is_size(promised), f"{plan.name}: axis {axis} is declared as {promised}")
    return create("torch.tensor_static_info_cast", torch_type, x.value)
