"""From a plan's torch values to builtin tensors, and back."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from ...ir.bindings import create, ir
from ...ir.types import Element, Shape, TensorType
from ...plans.plans import Output, Plan
from ...plans.splits import by_dim, uneven_split, unsplit
from ...plans.terms import Axes, Read
from .control import require
from .expr import Expr, Index, as_expr, backend_pow
from .tensors import Tensor, cast, collapse, expand


class Inputs:
    """The tensors that a plan reads. Each is converted once."""

    def __init__(self, reads: Sequence[Read]) -> None:
        self._tensors: dict[ir.Value, Tensor] = {}
        self._views: dict[tuple[ir.Value, Axes], Tensor] = {}
        for read in reads:
            if read.value not in self._tensors:
                self._tensors[read.value] = from_torch(read)
            if read.splits:
                self._views[read.value, read.axes] = _split(self._tensors[read.value], read)

    def __getitem__(self, read: Read) -> Tensor:
        return self._views[read.value, read.axes] if read.splits else self._tensors[read.value]

    def add(self, tensor: Tensor, axes: Axes) -> Read:
        """The read of a tensor that an earlier step has computed."""
        self._tensors[tensor.value] = tensor
        shape = tuple(size if isinstance(size, int) else None for size in tensor.sizes)
        return Read(tensor.value, tensor.element, shape, axes)

    def sizes(self, shape: Shape, reads: Sequence[Read]) -> list[Index]:
        """The sizes of a space. A dynamic one is that of the first read that spans it."""

        def measured(axis: int) -> Index:
            return next(self[r].sizes[r.axes.index(axis)] for r in reads if axis in r.axes)

        return [measured(axis) if n is None else n for axis, n in enumerate(shape, -len(shape))]


def bridged(emit: Callable[..., Sequence[Tensor]]) -> Callable[[Plan], list[ir.Value]]:
    """Makes an emitter of `emit(plan, inputs)`, which gives a tensor for each output."""

    def emitter(plan: Plan) -> list[ir.Value]:
        with backend_pow(plan.options.plain):
            pairs = zip(emit(plan, Inputs(plan.reads)), plan.outputs, strict=True)
        return [_to_torch(plan, tensor, output) for tensor, output in pairs]

    return emitter


def from_torch(read: Read) -> Tensor:
    shape = unsplit(read.shape, read.splits)
    builtin = TensorType(shape, read.element).builtin()
    if TensorType.of(read.value.type) is None:
        kind = read.element.builtin()
        number = create(f"torch_c.to_{kind}", kind, read.value)
        return Tensor(create("tensor.from_elements", builtin, number), read.element, [])
    value = create("torch_c.to_builtin_tensor", builtin, read.value)

    def measured(axis: int) -> Expr:
        size = create("tensor.dim", ir.IndexType.get(), value, as_expr(axis).value)
        return Expr(size, Element.INDEX)

    sizes = [measured(axis) if n is None else n for axis, n in enumerate(shape)]
    return Tensor(value, read.element, sizes)


def _split(tensor: Tensor, read: Read) -> Tensor:
    """The tensor as the plan sees it. Of the parts of one axis, at most one is dynamic."""
    sizes: list[Index] = []
    for size, parts in zip(tensor.sizes, by_dim(read.shape, read.splits), strict=True):
        known = math.prod(part for part in parts if part is not None)
        if None in parts and known > 1:
            require(as_expr(size // known * known) == size, uneven_split(known))
        sizes += [size // known if part is None else part for part in parts]
    return expand(tensor, by_dim(range(len(sizes)), read.splits), sizes)


def output_size(plan: Plan, axis: int, given: Index) -> Expr:
    """A size that the caller gives. The maximum serves a build that strips assertions."""
    size = as_expr(given)
    require(size >= 0, plan.negative_size(axis))
    return size.maximum(0)


def _to_torch(plan: Plan, ours: Tensor, output: Output) -> ir.Value:
    ours = collapse(ours, by_dim(range(len(ours.sizes)), output.splits))
    torch_type = output.value.type
    builtin = ir.UnrankedTensorType.get(ours.element.builtin())
    if declared := TensorType.of(torch_type):
        builtin = declared.builtin()
        for axis, (size, promised) in enumerate(zip(ours.sizes, declared.shape, strict=True)):
            if promised is not None and isinstance(size, Expr):
                require(size == promised, f"{plan.name}: axis {axis} is declared as {promised}")
    return create("torch_c.from_builtin_tensor", torch_type, cast(ours.value, builtin))
