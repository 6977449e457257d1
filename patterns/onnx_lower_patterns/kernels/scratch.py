"""A workgroup's own memory, for states that it comes back to."""

from collections.abc import Sequence

from ..ir.bindings import create, ir
from ..ir.types import Element
from ..targets.builtin.expr import Expr, Index, State, as_expr, type_of
from .launcher import Workgroup


class Scratch:
    """`length` states, as an array for each of their parts."""

    def __init__(self, group: Workgroup, elements: Sequence[Element], length: int) -> None:
        self._arrays = [(*group.allocate(length, element), element) for element in elements]

    def load(self, offset: Index, lanes: int | None) -> State:
        name = "memref.load" if lanes is None else "vector.load"
        return tuple(
            Expr(create(name, type_of(e, lanes), memref, as_expr(start + offset).value), e)
            for memref, start, e in self._arrays
        )

    def store(self, offset: Index, state: State) -> None:
        for x, (memref, start, _) in zip(state, self._arrays, strict=True):
            operands = [x.value, memref, as_expr(start + offset).value]
            ir.Operation.create("vector.store", [], operands)
