"""Checks the plans of a caller's patterns and fusions, so that a mistake is told in its terms."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..analysis.graph import Fusion, Graph
from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import Element, Shape, format_shape
from ..plans.layout import spanned
from ..plans.plans import Plan
from ..plans.reduce import known_results
from ..plans.terms import Read, Term, evaluate, reads_of
from ..targets.builtin.expr import Expr, constant, exact_power
from ..window.reducer import Place, Reducer
from ..window.reducers import Max, Sum
from .drafts import DetachedOps


def check_plan(plan: Plan, author: str) -> None:
    """Raises `TypeError` unless the plan's shapes fit and its formulas give valid ops."""
    draft = DetachedOps()
    try:
        draft.build(lambda: _try_on_scalars(plan))
        for op in draft.block.operations:
            op.verify()
    except ir.MLIRError as error:
        reason = error.error_diagnostics[0].message
        raise TypeError(f"{author} has a formula that is not valid: {reason}") from None
    finally:
        draft.discard()


def checked_fusion(fusion: Fusion) -> Fusion:
    author = f"the fusion {getattr(fusion, '__name__', fusion)}"

    def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
        grown, nodes = fusion(plan, neighbour, graph), (*plan.nodes, neighbour)
        if grown is None:
            return None
        if not isinstance(grown, Plan) or grown.nodes[: len(nodes)] != nodes:
            raise TypeError(f"{author} must give None, or what take_in gives for its neighbour")
        check_plan(grown, author)
        return grown

    return fuse


def _try_on_scalars(plan: Plan) -> None:
    if plan.is_backward:
        return
    if plan.pool is not None:
        _check_reads(reads_of(plan.formulas), plan.shape, must_span=False)
    else:
        _check_reads(plan.reads, plan.input_shape, must_span=True)
    known: dict[int, Expr] = {}
    for each in plan.reductions:
        results = _try_reducer(each.reducer, _compute([each.body], known)[0], len(plan.shape))
        known |= known_results(plan.formulas if each is plan.pool else [each], results)
    _compute(plan.formulas, known)


def _compute(terms: Sequence[Term], known: dict[int, Expr]) -> list[Expr]:
    loaded = [(read, _unknown(read.element)) for read in reads_of(terms)]
    return evaluate(terms, loaded, known, constant, exact_power)


def _unknown(element: Element) -> Expr:
    """Folding would hide an op that is not valid."""
    return Expr(constant(0, element).value, element)


def _check_reads(reads: Sequence[Read], shape: Shape, must_span: bool) -> None:
    """With `must_span`, only a read can tell a dynamic size."""
    unknown = {axis for axis, size in enumerate(shape, -len(shape)) if size is None}
    for read in reads:
        unknown -= set(spanned(read.axes))
        for axis, size in zip(read.axes, read.shape, strict=True):
            if axis is not None and (axis < -len(shape) or len({size, shape[axis]} - {None}) > 1):
                raise TypeError(
                    f"an input of {format_shape(read.shape)}, read along the axes {read.axes}, "
                    f"doesn't broadcast to the output's {format_shape(shape)}"
                )
    if unknown and must_span:
        raise TypeError(f"no input gives the size of axis {min(unknown)} of {format_shape(shape)}")


def _try_reducer(reducer: Reducer, x: Expr, rank: int) -> tuple[Expr, ...]:
    name, identity = type(reducer).__name__, reducer.identity
    # The targets have ways of their own for these two, which would pass over a subclass's.
    is_other_sum = isinstance(reducer, Sum) and (type(reducer).merge, identity) != (Sum.merge, (0,))
    if is_other_sum or (isinstance(reducer, Max) and type(reducer) is not Max):
        raise TypeError(
            f"{name} must subclass Reducer, unless it is a Sum with its own lift or finish"
        )
    if not isinstance(identity, tuple) or len(identity) != len(reducer.state_types):
        raise TypeError(f"{name}.identity must be a tuple, with a number for each of state_types")
    for number, element in zip(identity, reducer.state_types, strict=True):
        if not element.is_float and not (math.isfinite(number) and number == int(number)):
            raise TypeError(f"{name}.identity has {number}, which is no {element}")

    def checked(method: str, got: object, expected: Sequence[Element]) -> tuple[Expr, ...]:
        if not isinstance(got, tuple) or not all(isinstance(part, Expr) for part in got):
            raise TypeError(f"{name}.{method} must give a tuple of values, not {_kind(got)}")
        if [part.element for part in got] != list(expected):
            raise TypeError(
                f"{name}.{method} gives {_kind(got)}, not ({', '.join(map(str, expected))})"
            )
        return got

    position = _unknown(reducer.state_types[-1]) if reducer.has_positions else None
    state = checked("lift", reducer.lift(x, position), reducer.state_types)
    state = checked("merge", reducer.merge(state, state), reducer.state_types)
    place = Place[Expr](lambda _: [1] * rank, lambda: [0] * rank, lambda: [1] * rank)
    return checked("finish", reducer.finish(state, place), reducer.result_types)


def _kind(thing: object) -> str:
    if isinstance(thing, tuple):
        return f"({', '.join(map(_kind, thing))})"
    return str(thing.element) if isinstance(thing, Expr) else f"a Python {type(thing).__name__}"
