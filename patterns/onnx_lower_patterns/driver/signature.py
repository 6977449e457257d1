"""Tells which plans would give the same ops, so that those are built once."""

import dataclasses
import numbers
from collections.abc import Hashable
from typing import Any

from ..ir.bindings import ir
from ..ir.node import Node
from ..plans.plans import Plan
from ..plans.terms import Term
from .drafts import inputs_of


def signature(plan: Plan) -> Hashable:
    """Equal only for plans whose drafts are. It holds while the plan is alive."""
    inputs, terms = inputs_of(plan), dict[int, int]()

    def describe(thing: Any) -> Hashable:
        if isinstance(thing, Term):
            if id(thing) in terms:
                return terms[id(thing)]
            terms[id(thing)] = len(terms)
        if isinstance(thing, ir.Value):
            return inputs.index(thing) if thing in inputs else None, str(thing.type)
        if isinstance(thing, Node):
            return None
        if isinstance(thing, tuple | list):
            return tuple(map(describe, thing))
        if dataclasses.is_dataclass(thing) and not isinstance(thing, type):
            return type(thing), *((name, describe(each)) for name, each in _attributes(thing))
        if isinstance(thing, numbers.Number):
            return type(thing), repr(thing)  # To Python, 0.0 is -0.0 and False.
        return thing if isinstance(thing, str | range | None) else id(thing)

    return describe(plan)


def _attributes(thing: Any) -> list[tuple[str, Any]]:
    """A caller's reducer may keep a setting in a slot, or outside its fields."""
    fields = {field.name: getattr(thing, field.name) for field in dataclasses.fields(thing)}
    others = {} if isinstance(thing, Plan) else getattr(thing, "__dict__", {})  # Its caches.
    return list((fields | others).items())
