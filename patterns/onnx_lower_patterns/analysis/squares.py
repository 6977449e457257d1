"""Finds the norms that a model spells with no Pow, as in sum(x * x)."""

from ..ir.node import Node
from ..plans.terms import Term, reads_of, symbol_of, walk
from .graph import Graph


def sums_squares(node: Node, graph: Graph) -> bool:
    """Whether a reduction of floats is a norm itself, or takes a tensor's product with itself."""
    if (rows := graph.known_rows(node)) is None:
        return False
    (reduction,) = rows.plan.reductions
    producer = graph.producer(node.operands[0])
    formula = graph.known_formula(producer) if producer else None
    terms = walk([reduction.body, *(formula.formulas if formula else ())])
    is_norm = reduction.reducer.nests
    return is_norm or (reduction.element.is_float and any(map(_is_square, terms)))


def _is_square(term: Term) -> bool:
    is_product = symbol_of(term) == "*" and all(reads_of([factor]) for factor in term.operands)
    return is_product and len(reads_of([term])) == 1
