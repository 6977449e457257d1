"""A wide window from narrower ones, in a number of merges that grows with its logarithm.

    level 0:  x[i]
    level 1:  w3[i]  = x[i] + x[i+1] + x[i+2]
    level 2:  w10[i] = w3[i] + w3[i+3] + w3[i+6] + x[i+9]

Nothing is subtracted, so a NaN or an infinity reaches only the windows that hold it. Where an
element may count twice, the last part overlaps the one before it and no single elements are left.
"""

import functools
from dataclasses import dataclass

_MAX_PARTS = 9


@dataclass(frozen=True)
class Level:
    taps: int
    """The taps that each of its windows holds."""
    parts: tuple[int, ...]
    """Where the windows of the level before begin, in taps from this one's start."""
    singles: tuple[int, ...] = ()
    """The same for single elements."""


@functools.cache
def levels(taps: int, idempotent: bool, level_cost: int) -> tuple[Level, ...]:
    """The cheapest way to `taps`, if a level costs as much as `level_cost` parts."""
    choices: list[tuple[Level, ...]] = (
        [(Level(taps, tuple(range(taps))),)] if taps <= _MAX_PARTS else []
    )
    for count in range(2, min(_MAX_PARTS, taps // 2) + 1):
        part = -(-taps // count) if idempotent else taps // count
        starts = tuple(sorted({min(i * part, taps - part) for i in range(count)}))
        last = Level(taps, starts, tuple(range(count * part, taps)))
        choices.append((*levels(part, idempotent, level_cost), last))
    return min(choices, key=lambda way: sum(level_cost + len(x.parts + x.singles) for x in way))
