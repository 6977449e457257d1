"""A formula as data: a graph of calls over the elements of tensors and over numbers.

A term stands for one element at each point of a plan's space. Its axes are counted from the end, as
-1, -2 and so on, so that terms of different ranks broadcast as in NumPy.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..ir.bindings import ir
from ..ir.constants import constant_values
from ..ir.node import Declined, Node
from ..ir.types import Element, Shape, TensorType
from ..numerics.elementary import Elementary
from ..numerics.power_methods import Power
from ..numerics.value import COMPARISONS, V, Value
from .splits import Splits, by_dim, splits_of

Axes = tuple[int | None, ...]
"""For each axis of a tensor, the plan's axis that runs along it. None where its size is 1."""


Route = Callable[[int], Sequence[int]]
"""For an axis of one space, those that stand for it in another: one, or several if it is split."""


class Term(Value):
    @property
    def operands(self) -> tuple[Term, ...]:
        """The terms that it is computed from, at the same point."""
        return ()

    @property
    def nested(self) -> tuple[Term, ...]:
        """Those that it holds in a space of their own, as a reduction holds its body."""
        return ()

    def with_parts(self, parts: Sequence[Term]) -> Term:
        """The same term on other operands, or with other nested terms."""
        return self

    def number(self, number: float, element: Element) -> Term:
        # All bits set is how `~` is spelled, on any type.
        fits = element.lowest <= number <= element.highest or number == -1
        if not element.is_float and not (fits and number == int(number)):
            raise Declined(f"its formula combines {element} with {number}, which is no {element}")
        return Number(number, element)

    def to(self, element: Element) -> Term:
        return self if element is self.element else self._call("to", element, element)

    def bitcast(self, element: Element) -> Term:
        return self._call("bitcast", element, element)

    def apply(self, op_name: str) -> Term:
        return self._call("apply", self.element, op_name)

    def rounded(self) -> Term:
        return self._call("rounded", Element.INT32)

    def __pow__(self, exponent: Term | float) -> Term:
        if isinstance(exponent, Number):
            power = Power(self.element, exponent.element, exponent.value)
        elif isinstance(exponent, Term):
            is_known = isinstance(self, Number) and 0 < self.value < math.inf and self.value != 1
            known = self.value if isinstance(self, Number) and is_known else None
            power = Power(self.element, exponent.element, known_base=known)
            return Call(power, (self, exponent), self.element)
        else:
            power = Power.with_number(self.element, exponent)
        return Call(power, (self,), self.element)

    def _combine(self, symbol: str, other: Term) -> Term:
        if other.element is not self.element:
            raise TypeError(f"{symbol} is not defined on {self.element} and {other.element}")
        element = Element.BOOL if symbol in COMPARISONS else self.element
        return Call(_Method("_combine", (symbol,)), (self, other), element)

    def _choose(self, if_true: Term, if_false: Term) -> Term:
        if self.element is not Element.BOOL or if_true.element is not if_false.element:
            raise TypeError(
                "select() takes a bool and two values of one type, "
                f"not {self.element}, {if_true.element} and {if_false.element}"
            )
        return Call(_Method("_choose"), (self, if_true, if_false), if_true.element)

    def _call(self, method: str, result: Element, *settings: object) -> Term:
        return Call(_Method(method, settings), (self,), result)


@dataclass(frozen=True, eq=False)
class Number(Term):
    value: float
    element: Element


@dataclass(frozen=True, eq=False)
class Read(Term):
    """An element of a tensor. A `!torch.int` or `!torch.float` counts as one of rank 0."""

    value: ir.Value
    element: Element
    shape: Shape
    """As the plan sees it, after the splits."""
    axes: Axes
    splits: Splits = ()

    @staticmethod
    def of(value: ir.Value, tensor: TensorType, axes: Iterable[int | None] | None = None) -> Read:
        """By default, the tensor's axes are the plan's last ones."""
        placed = _without_units(range(-tensor.rank, 0) if axes is None else axes, tensor.shape)
        return Read(value, tensor.element, tensor.shape, placed)

    def moved(self, route: Route, sizes: Mapping[int, int | None]) -> Read:
        """The same read in another space. `sizes` has those of the parts of a split axis."""
        shape: list[int | None] = []
        for axis, size in zip(self.axes, self.shape, strict=True):
            parts = () if axis is None else route(axis)
            shape += [sizes[part] for part in parts] if len(parts) > 1 else [size]
        axes, splits = moved_axes(self.axes, self.splits, route)
        return Read(self.value, self.element, tuple(shape), _without_units(axes, shape), splits)

    def is_same(self, other: Read) -> bool:
        return bool(self.value == other.value) and self.axes == other.axes


def moved_axes(axes: Axes, splits: Splits, route: Route) -> tuple[Axes, Splits]:
    """Where a tensor lies in another space."""

    def parts(axis: int | None) -> Sequence[int | None]:
        return [None] if axis is None or not route(axis) else route(axis)

    dims = [[new for axis in dim for new in parts(axis)] for dim in by_dim(axes, splits)]
    return tuple(axis for dim in dims for axis in dim), splits_of(dims)


def _without_units(axes: Iterable[int | None], shape: Sequence[int | None]) -> Axes:
    return tuple(None if size == 1 else axis for axis, size in zip(axes, shape, strict=True))


@dataclass(frozen=True, eq=False)
class Call(Term):
    function: Power | Callable[..., Any]
    """A `Power`, which each target computes in its own way, or a function of `Value`s."""
    arguments: tuple[Term, ...]
    element: Element

    @property
    def operands(self) -> tuple[Term, ...]:
        return self.arguments

    def with_parts(self, parts: Sequence[Term]) -> Call:
        return Call(self.function, tuple(parts), self.element)


@dataclass(frozen=True)
class _Method:
    name: str
    settings: tuple[object, ...] = ()

    def __call__(self, owner: Value, *others: Value) -> Any:
        return getattr(owner, self.name)(*self.settings, *others)

    def rounds(self, result: Element, widest_input: int) -> bool:
        if self.name == "to":
            return result.bits < widest_input or (result.bits == 16 and not widest_input)
        return not {"max", "min", "arith.negf", "math.absf"}.issuperset(self.settings)


@dataclass(frozen=True)
class Rounding:
    """A narrowing that the model asks for, and that no backend may skip."""

    element: Element

    def __call__(self, x: V) -> V:
        return x.to(self.element)


def rounded_to(x: Term, element: Element) -> Term:
    return x if x.element is element else Call(Rounding(element), (x,), element)


def read_input(node: Node, index: int, axes: Sequence[int | None] | None = None) -> Term:
    """An element of one of the node's inputs. `axes` places the input's axes, from the end."""
    tensor = node.operand_type(index)
    if axes is not None:
        placed = [axis for axis in axes if axis is not None]
        is_whole = len(axes) == tensor.rank and all(
            axis is not None or size == 1 for axis, size in zip(axes, tensor.shape, strict=True)
        )
        if not is_whole or len(set(placed)) < len(placed) or any(axis >= 0 for axis in placed):
            raise TypeError(
                f"axes = {list(axes)}: needs a different negative axis for each of {tensor}"
            )
    return Read.of(node.operands[index], tensor, axes)


def read_parameter(node: Node, index: int, axes: Sequence[int | None] | None = None) -> Term:
    """Like `read_input`, but a constant of one element becomes a number."""
    tensor = node.operand_type(index)
    values = constant_values(node.operands[index]) if set(tensor.shape) <= {1} else None
    if values is None or values.size != 1:
        return read_input(node, index, axes)
    return Number(values.item(), tensor.element)


def walk(
    terms: Iterable[Term], stop: Callable[[Term], bool] | None = None, nested: bool = False
) -> list[Term]:
    """Each term once, after those that it is computed from. It looks into none that `stop`s.

    Only with `nested` does it enter the bodies of reductions.
    """
    found: dict[int, Term] = {}
    _visit(terms, stop, nested, found)
    return list(found.values())


def _visit(
    terms: Iterable[Term], stop: Callable[[Term], bool] | None, nested: bool, found: dict[int, Term]
) -> None:
    for term in terms:
        if id(term) not in found:
            parts = term.operands or (nested and term.nested)
            if parts and not (stop and stop(term)):
                _visit(parts, stop, nested, found)
            found[id(term)] = term


def reads_of(terms: Iterable[Term]) -> list[Read]:
    """The different reads in these terms, outside their reductions."""
    found = (term for term in walk(terms) if isinstance(term, Read))
    return list({(read.value, read.axes): read for read in found}.values())


def is_costly(terms: Iterable[Term]) -> bool:
    return any(map(is_long_formula, walk(terms)))


def is_long_formula(term: Term) -> bool:
    """Whether its last step takes longer than a trip through memory."""
    function = term.function if isinstance(term, Call) else None
    return isinstance(function, Elementary) or (isinstance(function, Power) and function.is_costly)


def has_constant_power(terms: Iterable[Term]) -> bool:
    """Whether some part of them is one value whatever it reads, as `x ** 0` and `1 ** x` are."""
    return any(
        isinstance(term, Call)
        and isinstance(term.function, Power)
        and (term.function.constant == 0 or _is_number(term.arguments[0], 1))
        for term in walk(terms)
    )


def _is_number(term: Term, number: float) -> bool:
    return isinstance(term, Number) and term.value == number


def is_exact(term: Term) -> bool:
    """Whether no step of it rounds, so that every copy of its ops gives the same bits."""
    floats = [each for each in walk([term]) if each.element.is_float]
    widest = max((each.element.bits for each in floats if isinstance(each, Read)), default=0)
    return all(
        isinstance(each.function, _Method) and not each.function.rounds(each.element, widest)
        for each in floats
        if isinstance(each, Call)
    )


def is_cast(term: Term) -> bool:
    step = term.function if isinstance(term, Call) else None
    return isinstance(step, Rounding) or (isinstance(step, _Method) and step.name == "to")


def is_abs(term: Term) -> bool:
    return isinstance(term, Call) and term.function == _Method("apply", ("math.absf",))


def is_select(term: Term) -> bool:
    return isinstance(term, Call) and term.function == _Method("_choose")


def is_same(a: Term, b: Term | None) -> bool:
    """Whether they are one term, or two reads of the same elements."""
    return a is b or (isinstance(a, Read) and isinstance(b, Read) and a.is_same(b))


def symbol_of(term: Term) -> object:
    """The binary operator that gives it, if one does."""
    method = term.function if isinstance(term, Call) else None
    return method.settings[0] if isinstance(method, _Method) and method.name == "_combine" else None


Change = Callable[[Term, Term], Term]


def rebuilt(terms: Sequence[Term], change: Change) -> list[Term]:
    """The terms with `change(old, old on its changed parts)` in the place of each.

    What was shared stays shared.
    """
    new: dict[int, Term] = {}
    for old in walk(terms, nested=True):
        parts = [new[id(x)] for x in old.operands or old.nested]
        new[id(old)] = change(old, old.with_parts(parts))
    return [new[id(term)] for term in terms]


def evaluate(
    terms: Sequence[Term],
    loaded: Sequence[tuple[Read, V]],
    known: Mapping[int, V],
    number: Callable[[float, Element], V],
    power: Callable[[Power, V, V | None], V],
    elementary: Callable[[Elementary, V], V] = Elementary.__call__,
) -> list[V]:
    """The terms in a target's values, given those of the reads and, by id, of the reductions."""
    values = dict(known)
    for term in walk(terms, stop=lambda x: id(x) in known):
        if id(term) in known:
            continue
        if isinstance(term, Call):
            first, *rest = (values[id(argument)] for argument in term.arguments)
            if isinstance(term.function, Power):
                values[id(term)] = power(term.function, first, rest[0] if rest else None)
            elif isinstance(term.function, Elementary):
                values[id(term)] = elementary(term.function, first)
            else:
                values[id(term)] = term.function(first, *rest)
        elif isinstance(term, Read):
            values[id(term)] = next(value for read, value in loaded if read.is_same(term))
        elif isinstance(term, Number):
            values[id(term)] = number(term.value, term.element)
    return [values[id(term)] for term in terms]
