"""One pass over memory, and the axes that its kernel sees.

A plan is usually one pass. Wide windows take a pass for each axis, with states in between.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..plans.layout import memory_order
from ..plans.plans import WindowReduce
from ..plans.terms import Read, Term, reads_of
from ..targets.builtin.expr import Expr, Index
from ..targets.builtin.finishing import Windows, windows_over
from ..window.geometry import Axis
from ..window.size import is_at_most, is_equal, static_or


@dataclass(frozen=True, eq=False)
class Run:
    """Some of the plan's axes that lie next to each other, as one axis of a kernel."""

    members: tuple[int, ...]
    axis: Axis[Expr]
    """What this pass reduces along it."""
    windows: Windows
    """What the results are finished for."""

    @property
    def is_unpooled(self) -> bool:
        return all(axis.is_unpooled for axis in self._axes)

    @property
    def is_whole(self) -> bool:
        """False once an earlier pass has reduced it, since its taps must still be counted."""
        return self.axis is self.windows.stored and all(axis.is_whole for axis in self._axes)

    @property
    def _axes(self) -> list[Axis[Expr]]:
        return [self.axis, self.windows.stored, self.windows.widened]


@dataclass(frozen=True, eq=False)
class Pass:
    plan: WindowReduce
    done: frozenset[int] = frozenset()
    """The axes that earlier passes have reduced."""
    left: frozenset[int] = frozenset()
    """Those that later passes will."""

    @property
    def before(self) -> list[Read]:
        return [] if self.done else reads_of([self.plan.before])

    @property
    def last_terms(self) -> list[Term]:
        """The margin's fill, if there is one, and then the outputs."""
        fills = [self.plan.margin.fill] if self.plan.margin else []
        return [] if self.left else [*fills, *self.plan.after]

    @property
    def after(self) -> list[Read]:
        return reads_of(self.last_terms)

    def runs(self, sizes: Sequence[Index], thin: int = 0) -> list[Run]:
        """As few axes as will do, outermost first.

        A last unpooled axis of less than `thin` elements is interleaved with the one before it.
        """
        windows = windows_over(self.plan, sizes)
        runs: list[Run] = []
        for axis in memory_order(self.plan):
            run = self._run(axis, windows[axis])
            if run.is_unpooled and is_equal(run.axis.size, 1):
                continue
            merged = _merged(runs[-1], run) if runs and self._may_join(runs[-1], run) else None
            runs = [*runs[:-1], merged] if merged else [*runs, run]
        if len(runs) > 1 and self._may_join(*runs[-2:]) and _is_thin(runs[-2], runs[-1], thin):
            runs[-2:] = [_interleaved(*runs[-2:])]
        return runs or [unpooled((), 1)]

    def _run(self, axis: int, windows: Windows) -> Run:
        if axis in self.left:
            return unpooled((axis,), windows.stored.size)
        run = Run((axis,), windows.stored, windows)
        if axis in self.done:
            run = replace(unpooled((axis,), windows.stored.outputs), windows=windows)
        return replace(run, windows=Windows(run.axis, run.axis)) if self.left else run

    def _may_join(self, a: Run, b: Run) -> bool:
        reads = [*self.before, *self.after]
        is_alike = all((a.members[0] in r.axes) == (b.members[0] in r.axes) for r in reads)
        return is_alike and not self.plan.reducer.has_positions


def unpooled(members: tuple[int, ...], size: Index) -> Run:
    return _plain(members, Axis(size, size))


def _plain(members: tuple[int, ...], axis: Axis[Expr]) -> Run:
    return Run(members, axis, Windows(axis, axis))


def _merged(a: Run, b: Run) -> Run | None:
    if a.is_unpooled and b.is_unpooled:
        return unpooled(a.members + b.members, a.axis.size * b.axis.size)
    if a.is_whole and b.is_whole:
        size = a.axis.size * b.axis.size
        return _plain(a.members + b.members, Axis(size, 1, kernel=size))
    return None


def _is_thin(a: Run, b: Run, thin: int) -> bool:
    slides = not a.axis.is_unpooled and a.axis.stride == 1 and not is_equal(a.axis.outputs, 1)
    return slides and a.axis.is_regular and b.is_unpooled and is_at_most(b.axis.size, thin - 1)


def _interleaved(a: Run, b: Run) -> Run:
    depth = static_or(b.axis.size, 1)
    stored, widened = (axis.interleaved(depth) for axis in (a.windows.stored, a.windows.widened))
    if a.windows.stored is a.windows.widened:
        widened = stored
    return Run(a.members + b.members, stored, Windows(stored, widened))
