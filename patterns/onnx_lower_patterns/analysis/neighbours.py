"""What a front end tells of the nodes that may lie next to a plan."""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..ir.bindings import ir
from ..ir.node import Node
from ..plans.plans import Plan
from ..plans.terms import Term
from ..window.geometry import Window


class Kind(enum.Enum):
    """What a backend makes of a node."""

    CONSTANT = enum.auto()
    FILL = enum.auto()
    """All its elements are one value."""
    RESHAPE = enum.auto()
    TRANSPOSE = enum.auto()
    SLICE = enum.auto()
    CONCAT = enum.auto()
    COPY = enum.auto()
    """It moves elements in any other way."""
    ELEMENTWISE = enum.auto()
    """Its inputs broadcast as in NumPy."""
    PER_CHANNEL = enum.auto()
    """Elementwise in its first input. The others are parameters along some axis."""
    CLAMP = enum.auto()
    """Elementwise: it keeps its first input between two bounds."""
    REDUCTION = enum.auto()
    CONTRACTION = enum.auto()
    """A convolution or a matrix product, whose inputs a backend reads from memory."""
    SIZES = enum.auto()
    """It reads no element."""
    LIST = enum.auto()
    """It only hands tensors on to its reader."""
    GROUP = enum.auto()
    """It is in a group of ours that does more than a formula for each element."""
    ARGUMENT = enum.auto()
    RETURN = enum.auto()
    UNKNOWN = enum.auto()

    __hash__ = object.__hash__  # An enum's own is slow, and these go into many sets.

    @cached_property
    def is_elementwise(self) -> bool:
        return self in (Kind.ELEMENTWISE, Kind.PER_CHANNEL, Kind.CLAMP)

    @cached_property
    def is_fused(self) -> bool:
        """Whether a backend fuses what comes before it with what comes after."""
        return self.is_elementwise or self in (Kind.RESHAPE, Kind.TRANSPOSE, Kind.LIST)

    @property
    def only_moves_data(self) -> bool:
        """Whether a backend has no loop of arithmetic for it, to which it could add a neighbour."""
        return self.value <= Kind.COPY.value

    def of(self, operators: str, prefix: str = "") -> dict[str, Kind]:
        return {prefix + operator: self for operator in operators.split()}


@dataclass(frozen=True)
class Padding:
    widths: Sequence[tuple[int, int]]
    """Before and after each axis of input 0."""
    value: Term


@dataclass(frozen=True, eq=False)
class Extent:
    """The number of windows along an axis of a tensor, and by default its size."""

    tensor: ir.Value
    dim: int
    window: Window = field(default_factory=Window)
    times: int = 1
    """A factor, as where a view merges a batch with its channels."""


Extents = Sequence[Sequence[Extent]]
"""For each of a tensor's first axes, the sizes that broadcast to it. None means unknown."""
SizeRule = Callable[[Node, int], Extents]
"""Tells those of the node's result of that number."""


@dataclass(frozen=True)
class Neighbours:
    """Each mapping is by operator, and each reader may raise `Declined`."""

    kinds: Mapping[str, Kind]
    formulas: Mapping[str, Callable[[Node], Plan]]
    """Readers that give an elementwise plan."""
    paddings: Mapping[str, Callable[[Node], Padding]]
    reductions: Mapping[str, Callable[[Node], Plan]]
    """Readers that give a plan over rows."""
    pools: Mapping[str, str]
    """For a reduction, the operator of ours that it stands for when it takes whole planes."""
    idioms: tuple[Callable[..., Plan | None], ...] = ()
    """Fusions that come first, on every target, and whatever they cost."""
    sizes: Mapping[str, SizeRule] = field(default_factory=dict)
    reshapes: Mapping[str, Callable[[Node], bool]] = field(default_factory=dict)
    """Whether a node is a reshape, for operators of another kind that may spell one."""
    squares: Mapping[str, str] = field(default_factory=dict)
    """For a reduction, the norm of ours that it stands for when it sums squares."""

    def __or__(self, other: Neighbours) -> Neighbours:
        return Neighbours(
            {**self.kinds, **other.kinds},
            {**self.formulas, **other.formulas},
            {**self.paddings, **other.paddings},
            {**self.reductions, **other.reductions},
            {**self.pools, **other.pools},
            self.idioms + other.idioms,
            {**self.sizes, **other.sizes},
            {**self.reshapes, **other.reshapes},
            {**self.squares, **other.squares},
        )
