"""A kernel first takes a fast path, which is right on finite and normal data and checks for that.

Where it may not run, or its check fails, the exact code does the same work.
"""

from collections.abc import Callable

from ..ir.types import Element
from ..numerics.value import select
from ..targets.builtin.control import for_each, loop, when
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from .vectors import any_lane

Condition = Expr | bool


def try_fast(may_run: Condition, fast: Callable[[], Condition]) -> Condition:
    """Whether the exact code must run: `fast` was not allowed to, or says that it failed."""
    return either(may_run, fast, lambda: True)


def fall_back(failed: Condition, exact: Callable[[], object]) -> None:
    def branch() -> State:
        exact()
        return ()

    when(failed, branch)


def any_fails(
    first: Index, stop: Index, attempt: Callable[[Index], Condition], step: int = 1
) -> Condition:
    """Makes all the attempts, with no branch between them."""

    def once(number: Expr, failed: State) -> State:
        return (failed[0] | as_expr(attempt(number), Element.BOOL),)

    return loop(first, stop, (constant(0, Element.BOOL),), once, step)[0]


def fall_back_around(
    whole: tuple[Index, Index],
    tried: tuple[Index, Index],
    failed: Condition,
    exact: Callable[[Index], None],
) -> None:
    """Runs `exact` on a range but for the part that was tried, unless that failed."""
    (begin, end), (first, stop) = whole, tried
    done = stop - first
    if isinstance(failed, Expr):
        done = select(failed, 0, as_expr(done))
    elif failed:
        done = 0
    for_each(begin, end - done, lambda i: exact(select(as_expr(i) < first, as_expr(i), i + done)))


def fast_or_exact(fast: State, suspect: Expr | None, exact: Callable[[], State]) -> State:
    """The results of the fast path, unless any lane of them is suspect."""
    return fast if suspect is None else when(any_lane(suspect), exact, lambda: fast)


def either(
    condition: Condition, then: Callable[[], Condition], otherwise: Callable[[], Condition]
) -> Condition:
    if isinstance(condition, bool):
        return then() if condition else otherwise()

    def branch(build: Callable[[], Condition]) -> Callable[[], State]:
        return lambda: (as_expr(build(), Element.BOOL),)

    return when(condition, branch(then), branch(otherwise))[0]
