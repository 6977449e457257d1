"""Finds the norms that a model spells with no Pow, as in sum(x * x), and their gradients."""

from ..ir.node import Node
from ..plans.plans import Plan
from ..plans.reduce import Reduce
from ..plans.rows import Rows
from ..plans.terms import Term, is_abs, reads_of, symbol_of, walk
from ..window.reducer import Merging
from .graph import Graph


def is_spelled_out_norm(node: Node, graph: Graph) -> bool:
    """Whether a reduction of floats is a norm itself, or sums a tensor's squares or sizes."""
    if (rows := graph.known_rows(node)) is None:
        return False
    (reduction,) = rows.plan.reductions
    producer = graph.producer(node.operands[0])
    formula = graph.known_formula(producer) if producer else None
    terms = walk([reduction.body, *(formula.formulas if formula else ())])
    is_norm = reduction.reducer.nests
    is_of_sizes = _is_float_sum(reduction) and any(map(is_abs, terms))
    return is_norm or is_of_sizes or (reduction.element.is_float and any(map(_is_square, terms)))


def is_gradient_of_norm(plan: Plan) -> bool:
    """Whether two sums of floats are broadcast back into one output. A softmax's has only one."""
    rows = Rows.of(plan)
    whole = [output.term for output in plan.outputs if rows and not rows.is_per_row(output)]
    return any(sum(map(_is_float_sum, walk([term]))) > 1 for term in whole)


def _is_float_sum(term: Term) -> bool:
    is_sum = isinstance(term, Reduce) and term.reducer.merging is Merging.SUM
    return is_sum and term.element.is_float


def _is_square(term: Term) -> bool:
    is_product = symbol_of(term) == "*" and all(reads_of([factor]) for factor in term.operands)
    return is_product and len(reads_of([term])) == 1
