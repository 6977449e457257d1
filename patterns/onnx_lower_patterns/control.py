"""Loops, branches and checks on `Expr` values."""

from collections.abc import Callable, Sequence

from torch_mlir import ir
from torch_mlir.dialects import cf, scf

from .expr import Expr, as_expr
from .meaning.geometry import Size
from .types import Element

State = tuple[Expr, ...]


def loop(
    start: Size, stop: Size, state: State, body: Callable[[Expr, State], State], step: int = 1
) -> State:
    """`for i in range(start, stop, step): state = body(i, state)`, at run time."""
    bounds = [as_expr(bound).value for bound in (start, stop, step)]
    op = scf.ForOp(*bounds, _values(state))
    with ir.InsertionPoint(op.body):
        counter = Expr(op.induction_variable, Element.INDEX)
        scf.YieldOp(_values(body(counter, _like(state, op.inner_iter_args))))
    return _like(state, op.results)


def for_each(start: Size, stop: Size, body: Callable[[Expr], None]) -> None:
    """A `loop` that carries no state."""

    def step(i: Expr, state: State) -> State:
        body(i)
        return state

    loop(start, stop, (), step)


def when(condition: Expr, then: Callable[[], State], otherwise: Callable[[], State]) -> State:
    """`then() if condition else otherwise()`, at run time."""
    # The op needs its result types first, and they are known only once a branch is built.
    draft = scf.IfOp(condition.value)
    with ir.InsertionPoint(draft.then_block):
        results = then()
    op = scf.IfOp(condition.value, [x.value.type for x in results], has_else=True)
    for created in list(draft.then_block.operations):
        op.then_block.append(created)
    draft.erase()
    with ir.InsertionPoint(op.then_block):
        scf.YieldOp(_values(results))
    with ir.InsertionPoint(op.else_block):
        scf.YieldOp(_values(otherwise()))
    return _like(results, op.results)


def require(condition: Expr, message: str) -> None:
    """Fails the call at run time unless the condition holds."""
    cf.AssertOp(condition.value, message)


def _values(state: State) -> list[ir.Value]:
    return [x.value for x in state]


def _like(state: State, values: Sequence[ir.Value]) -> State:
    return tuple(Expr(value, x.element) for x, value in zip(state, values, strict=True))
