"""A flat tensor, addressed by a kernel's dimensions."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..plans.terms import Axes
from ..schedules.dims import Dim
from ..targets.builtin.expr import Expr, Index
from ..targets.builtin.tensors import Tensor
from ..window.size import flat_index, volume
from .vectors import guarded_load, load


@dataclass(frozen=True, eq=False)
class Layout:
    """Where a flat tensor's elements lie. It is broadcast along the dimensions that it lacks."""

    spans: Sequence[bool]
    sizes: Sequence[Index]

    @staticmethod
    def of(axes: Axes, dims: Sequence[Dim[Expr]], sizes: Sequence[Index]) -> "Layout":
        return Layout([dim.runs_along(axes) for dim in dims], sizes)

    def offset(self, at: Sequence[Index]) -> Index:
        spanned = [i for i, spans in enumerate(self.spans) if spans]
        return flat_index([at[i] for i in spanned], [self.sizes[i] for i in spanned])

    def stride(self, dim: int) -> Index:
        later = [n for n, spans in zip(self.sizes, self.spans, strict=True) if spans]
        return volume(later[sum(self.spans[: dim + 1]) :]) if self.spans[dim] else 0


@dataclass(frozen=True, eq=False)
class Operand:
    tensor: Tensor
    layout: Layout

    def load(self, offset: Index, dim: int, lanes: int, is_safe: bool) -> Expr:
        """A vector along `dim`, or the one element that it has there.

        A load that isn't safe may leave the tensor, and gets a guard.
        """
        if not self.layout.spans[dim]:
            return self.tensor[[offset]]
        return (load if is_safe else guarded_load)(self.tensor, offset, lanes)


def room_after(first: Index, total: Index, width: int) -> Index:
    """How many of `total` lie from `first` on, which is a multiple of `width`."""
    return width if isinstance(total, int) and total % width == 0 else total - first
