"""Tells which plans would give the same ops, so that those are built once."""

import dataclasses
import functools
import numbers
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import Element, spelling
from ..plans.plans import Plan
from ..plans.terms import Term
from .drafts import inputs_of


def signature(plan: Plan) -> Hashable:
    """Equal only for plans whose drafts are. It holds while the plan is alive."""
    return _Describer(plan).describe(plan)


class _Describer:
    def __init__(self, plan: Plan) -> None:
        self._inputs = {value: number for number, value in enumerate(inputs_of(plan))}
        self._terms: dict[int, int] = {}

    def describe(self, thing: Any) -> Hashable:
        kind: Any = type(thing)
        return _method_for(kind)(self, thing)

    def term(self, term: Term) -> Hashable:
        if id(term) in self._terms:
            return Term, self._terms[id(term)]
        self._terms[id(term)] = len(self._terms)
        return self.record(term)

    def value(self, value: ir.Value) -> Hashable:
        return self._inputs.get(value), spelling(value.type)

    def items(self, items: Iterable[Any]) -> Hashable:
        return tuple([x if type(x) in _PLAIN else self.describe(x) for x in items])

    def record(self, record: Any) -> Hashable:
        """A caller's reducer may keep a setting in a slot, or outside its fields."""
        kind: Any = type(record)
        attributes = {name: getattr(record, name) for name in _fields(kind)}
        if not isinstance(record, Plan):  # The rest of a plan is caches.
            attributes |= getattr(record, "__dict__", {})
        return kind, *attributes, self.items(attributes.values())


_PLAIN = {str, int, range, type(None), Element}


@functools.cache
def _fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind)]


@functools.cache
def _method_for(kind: type) -> Callable[[_Describer, Any], Hashable]:
    if issubclass(kind, Term):
        return _Describer.term
    if issubclass(kind, ir.Value):
        return _Describer.value
    if issubclass(kind, Node):
        return lambda _, node: None
    if issubclass(kind, tuple | list):
        return _Describer.items
    if dataclasses.is_dataclass(kind):
        return _Describer.record
    if issubclass(kind, numbers.Number):
        return lambda _, number: (kind, repr(number))  # To Python, 0.0 is -0.0 and False.
    return lambda _, other: other if isinstance(other, str) else (id, id(other))
