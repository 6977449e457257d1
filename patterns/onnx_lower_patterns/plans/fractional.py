"""The plan whose windows lie in other places in each plane."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self, cast

from ..window.reducer import Reducer
from ..window.size import S, Size
from .plans import Plan
from .reduce import Given
from .terms import Change, Read, Term, rebuilt


@dataclass(frozen=True, eq=False, kw_only=True)
class FractionalPool(Plan):
    """outputs[plane, i] = reduce(source[plane, start(i, samples[plane]) + tap] for each tap)

    The outputs are the reducer's results. Their terms tell only the types.
    """

    source: Read
    samples: Read
    """[batch, channel, number]. Without a batch axis, the source takes the first item."""
    numbers: tuple[int, ...]
    """For each pooled axis, which of a plane's samples places its windows."""
    kernel: tuple[int, ...]
    counts: tuple[int | Given, ...]
    """The number of windows along each pooled axis."""
    reducer: Reducer

    @property
    def terms(self) -> list[Term]:
        return [self.source, self.samples, *(n.read for n in self.counts if isinstance(n, Given))]

    @property
    def plane_axes(self) -> int:
        """How many axes number the planes: the channels, and perhaps a batch."""
        return len(self.shape) - len(self.kernel)

    def rebuilt(self, change: Change) -> Self:
        reads = iter(cast(list[Read], rebuilt(self.terms, change)))
        source, samples = next(reads), next(reads)
        counts = (replace(n, read=next(reads)) if isinstance(n, Given) else n for n in self.counts)
        return replace(self, source=source, samples=samples, counts=tuple(counts))

    def window_counts(self, lookup: Callable[[Given], Size[S]]) -> list[Size[S]]:
        return [lookup(count) if isinstance(count, Given) else count for count in self.counts]

    def margins(
        self, sizes: Sequence[Size[S]], samples: Sequence[Size[S]], counts: Sequence[Size[S]]
    ) -> Iterator[tuple[Size[S], str]]:
        """What must not be negative, given the two tensors' sizes, and the message if it is."""
        planes = [1, *sizes[: self.plane_axes]][-2:]
        unlike = "the samples don't fit the input's batch, channels and rank"
        yield samples[0] - planes[0], unlike
        for own, wanted in ((samples[1], planes[1]), (samples[2], len(self.kernel))):
            yield from ((own - wanted, unlike), (wanted - own, unlike))
        for size, kernel, count in zip(sizes[self.plane_axes :], self.kernel, counts, strict=True):
            yield count, "the output's size is negative"
            yield (
                size - (kernel - 1) - count,
                "so many windows don't fit the input",
            )
            yield size - kernel, "the kernel doesn't fit the input"
