"""A wide window from narrower ones, in a number of merges that grows with its logarithm.

    level 0:  x[i]
    level 1:  w3[i]  = x[i] + x[i+1] + x[i+2]
    level 2:  w10[i] = w3[i] + w3[i+3] + w3[i+6] + x[i+9]

Nothing is subtracted, so a NaN or an infinity reaches only the windows that hold it. Where an
element may count twice, the parts overlap and no single elements are left.
"""

import functools
from dataclasses import dataclass

_MAX_PARTS = 9


@dataclass(frozen=True)
class Level:
    taps: int
    """The taps that each of its windows holds."""
    parts: range
    """Where the windows of the level before begin, in taps from this one's start."""
    singles: range = range(0)
    """The same for single elements."""


def halvings(taps: int) -> tuple[Level, ...]:
    """Pairs of pairs for as long as `taps` is even. Under an even stride each level thins out."""
    if taps % 2 or taps == 2:
        return (Level(taps, range(taps)),)
    pairs = taps & -taps
    way = [Level(2 << i, range(0, 2 << i, 1 << i)) for i in range(pairs.bit_length() - 1)]
    return (*way, Level(taps, range(0, taps, pairs))) if pairs < taps else tuple(way)


@functools.cache
def levels(taps: int, idempotent: bool, level_cost: int) -> tuple[Level, ...]:
    """The cheapest way to `taps`, if a level costs as much as `level_cost` parts."""
    choices: list[tuple[Level, ...]] = [(Level(taps, range(taps)),)] if taps <= _MAX_PARTS else []
    for count in range(2, min(_MAX_PARTS, taps // 2) + 1):
        step, rest = divmod(taps, count)
        part, singles = (step + rest, range(0)) if idempotent else (step, range(taps - rest, taps))
        last = Level(taps, range(0, count * step, step), singles)
        choices.append((*levels(part, idempotent, level_cost), last))
    return min(
        choices, key=lambda way: sum(level_cost + len(x.parts) + len(x.singles) for x in way)
    )
