"""What a kernel needs of the target that runs it: workgroups, and flat results to write to."""

import abc
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..ir.bindings import ir
from ..ir.types import Element
from ..targets.builtin.control import when
from ..targets.builtin.expr import Expr, Index, State
from ..targets.builtin.tensors import Tensor
from ..window.size import ceil_div, maximum, static_or


@dataclass(frozen=True, eq=False)
class Buffer(abc.ABC):
    """A flat result, as the workgroups see it."""

    length: Index
    element: Element

    @abc.abstractmethod
    def load(self, offset: Index) -> Expr:
        """What this workgroup has stored there. The launch must have `reads_results`."""

    @abc.abstractmethod
    def write(self, offset: Index, x: Expr, count: Index) -> None:
        """Writes the first `count` lanes of x, which all lie inside the buffer."""

    def store(self, offset: Index, x: Expr, room: Index, used: int | None = None) -> None:
        """Writes the lanes of x, or the `used` first ones, but no more than `room`."""

        def write(count: Index) -> State:
            self.write(offset, x, count)
            return ()

        # A verifier may refuse a store that is longer than the buffer, even if it never runs.
        used = used or x.lanes or 1
        lanes = min(used, static_or(self.length, used))
        if isinstance(room, int):
            write(min(room, lanes))
        else:
            when(room >= lanes, lambda: write(lanes), lambda: when(room > 0, lambda: write(room)))


@dataclass(frozen=True, eq=False)
class Workgroup:
    """One of `count` runs of a kernel, which may run in any order or at once."""

    sources: Sequence[Tensor]
    outputs: Sequence[Buffer]
    sizes: Sequence[Index]
    number: Index
    count: Index
    allocate: Callable[[int, Element], tuple[ir.Value, Index]]
    """Gives a memref for so many elements, and where they start, which is on a cache line."""

    def share(self, total: Index) -> tuple[Index, Index]:
        """This workgroup's half-open range of `total` pieces of work."""
        return total * self.number // self.count, total * (self.number + 1) // self.count


@dataclass(frozen=True, eq=False)
class Launch:
    """A kernel with its operands, which are flat."""

    sources: Sequence[Tensor]
    results: Sequence[tuple[Index, Element]]
    """The length and the type of each."""
    sizes: Sequence[Index]
    workgroups: Index
    body: Callable[[Workgroup], None]
    """Builds the kernel. It takes all values from its workgroup, and none from outside."""
    reads_results: bool = False
    name: str = "kernel"


def last_first(turn: Index, count: Index) -> Index:
    """The workgroup for a turn. What the op before wrote last is still in the cache.

    Only eighths go backward, since each jump restarts the processor's prefetching.
    """
    eighth = ceil_div(count, 8)
    begun = turn // eighth * eighth
    return maximum(count - begun - eighth, 0) + (turn - begun)


Launcher = Callable[[Launch], list[Tensor]]
"""Builds the ops that run a kernel's body once for each workgroup, and gives the results."""
