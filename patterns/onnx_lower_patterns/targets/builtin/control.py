"""Loops, branches and checks on `Expr` values."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...ir.bindings import cf, ir, scf
from ...ir.types import Element
from .expr import Expr, Index, State, as_expr


def loop(
    start: Index, stop: Index, state: State, body: Callable[[Expr, State], State], step: int = 1
) -> State:
    """`for i in range(start, stop, step): state = body(i, state)`, at run time."""
    first, last, stride = (as_expr(bound).value for bound in (start, stop, step))
    op = scf.ForOp(first, last, stride, [x.value for x in state])
    with ir.InsertionPoint(op.body):
        _yield(body(Expr(op.induction_variable, Element.INDEX), _like(state, op.inner_iter_args)))
    return _like(state, op.results)


def for_each(start: Index, stop: Index, body: Callable[[Index], object], step: int = 1) -> None:
    """A `loop` that carries no state."""

    def once(i: Expr, state: State) -> State:
        body(i)
        return state

    if isinstance(start, int) and isinstance(stop, int) and stop - start <= step:
        for only in range(start, stop, step):
            body(only)
    else:
        loop(start, stop, (), once, step)


def when(
    condition: Expr | bool, then: Callable[[], State], otherwise: Callable[[], State] = tuple
) -> State:
    """`then() if condition else otherwise()`, at run time unless the condition is known."""
    if isinstance(condition, bool):
        return then() if condition else otherwise()
    # The op needs its result types first, and they are known only once a branch is built.
    draft = ir.Operation.create("scf.if", [], [condition.value], regions=2)
    branch = draft.regions[0].blocks.append()
    with ir.InsertionPoint(branch):
        results = then()
        _yield(results)
    op = ir.Operation.create("scf.if", _types(results), [condition.value], regions=2)
    branch.append_to(op.regions[0])
    draft.erase()
    with ir.InsertionPoint(op.regions[1].blocks.append()):
        _yield(otherwise())
    return _like(results, op.results)


def all_of(*conditions: Expr | bool) -> Expr | bool:
    """Whether all hold: a bool where that is known."""
    result: Expr | bool = True
    for condition in conditions:
        if condition is False:
            return False
        if isinstance(condition, Expr):
            result = result & condition if isinstance(result, Expr) else condition
    return result


def require(condition: Expr, message: str) -> None:
    """Fails the call at run time unless the condition holds."""
    cf.AssertOp(condition.value, message)


def _yield(state: State) -> None:
    scf.YieldOp([x.value for x in state])


def _types(state: State) -> list[ir.Type]:
    return [x.value.type for x in state]


def _like(state: State, values: Sequence[ir.Value]) -> State:
    return tuple(Expr(value, x.element) for x, value in zip(state, values, strict=True))
