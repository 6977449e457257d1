"""The shapes of inputs, and which of their axes are dynamic."""

import math
from collections.abc import Callable, Sequence
from random import Random

from onnx_lower._fuzz.drawing.choices import chance

Shape = tuple[int, ...]
Sizes = tuple[int, ...]
"""An axis's size in each data set."""

# By number of spatial axes. With the largest kernels, they make a few million taps.
_LARGEST_OUTER_SIZE = {1: 0, 2: 30, 3: 7, 4: 3}
_NETWORK_ELEMENTS = (50_000, 1_500_000)
_NETWORK_SIZES = {1: (8, 4000), 2: (4, 160), 3: (4, 32)}
# Few enough for the goldens to be quick, and enough for quadratic work to show.
_MOST_MIDDLING_ELEMENTS = 24_000


def draw_width(rng: Random) -> int:
    """A size for the innermost axis, on either side of every vector width."""
    return rng.randint(1, 70 if chance(rng, 0.6) else 9)


def draw_any_shape(rng: Random, rank: int) -> Shape:
    return (*(rng.randint(1, 4) for _ in range(rank - 1)), draw_width(rng))[:rank]


def sometimes_empty(rng: Random, batch: int, channels: int) -> list[int]:
    planes = [batch, channels]
    if chance(rng, 0.01):
        planes[rng.randint(0, 1)] = 0
    return planes


def draw_pooled_shape(rng: Random, rank: int) -> Shape:
    """For a lone pool over `rank` axes."""
    batch, most_channels = rng.randint(1, 3), 19 if rank < 3 and chance(rng, 0.25) else 4
    planes = sometimes_empty(rng, batch, rng.randint(1, most_channels))
    outer = [rng.randint(1, _LARGEST_OUTER_SIZE[rank]) for _ in range(rank - 1)]
    return (*planes, *outer, draw_width(rng))


def draw_small_shape(rng: Random, rank: int) -> list[int]:
    """For a graph around a pool over `rank` axes, with channels on either side of a vector."""
    while True:
        channels = rng.choice([rng.randint(1, 4), rng.randint(1, 40), rng.choice([3, 8, 16, 32])])
        spatial = [rng.randint(1, 12 if rank == 2 else 5) for _ in range(rank - 1)]
        spatial.append(draw_width(rng))
        if chance(rng, 0.15):
            channels = rng.randint(1, 3) if chance(rng, 0.7) else channels
            spatial = [rng.randint(25, 200 if rank == 1 else 80) for _ in spatial]
        if chance(rng, 0.12):  # The same size twice hides an operand on the wrong axis.
            spatial = [channels] * rank
        shape = [rng.choice([1, 1, 2, 3]), channels, *spatial]
        if math.prod(shape) <= 16_000:
            return shape


def draw_middling_shape(rng: Random, rank: int) -> list[int]:
    """Of `rank` axes in all, and large enough for a backend to tile it."""
    while True:
        shape = [rng.choice([1, 1, 2, 3, 8, 31]), rng.choice([2, 3, 4, 8, 16, rng.randint(1, 40)])]
        shape += [rng.choice([rng.randint(3, 70), rng.choice([7, 8, 14, 16, 32, 64])])] * (rank - 2)
        if rank < 3 or chance(rng, 0.4):
            shape = [*shape[: rank - 1], rng.randint(3, 130 if rank > 3 else 300)]
        if math.prod(shape) <= _MOST_MIDDLING_ELEMENTS:
            return shape


def draw_large_plane(rng: Random) -> list[int]:
    """Past the 65,536 elements from which a static sum takes loops."""
    return [1, rng.randint(1, 2), rng.randint(257, 270), rng.randint(257, 270)]


def draw_network_shape(rng: Random, rank: int) -> list[int]:
    """As large as a layer of a network over `rank` spatial axes."""
    plane = [_spread(rng, *_NETWORK_SIZES[rank]) for _ in range(rank)]
    if rng.random() < 0.6:
        plane = plane[:1] * rank
    batch = rng.choice([1, 1, 1, 2, 4, 8])
    channels = min(max(_spread(rng, *_NETWORK_ELEMENTS) // (batch * math.prod(plane)), 3), 4096)
    channels -= channels % 8 if channels > 8 and rng.random() < 0.8 else 0
    return [batch, channels, *plane]


def _spread(rng: Random, least: int, most: int) -> int:
    """Each doubling is as likely as another."""
    return round(math.exp(rng.uniform(math.log(least), math.log(most))))


def draw_shapes(rng: Random, draw: Callable[[], Shape]) -> tuple[list[Shape], list[int]]:
    """A shape for each data set, and the dynamic axes, on which alone they differ."""
    first = draw()
    open_axes: list[int] = []
    if chance(rng, 0.35):
        some = [axis for axis in range(len(first)) if chance(rng, 0.5)]
        open_axes = rng.choice([[0], list(range(len(first))), some, some])
    others = [draw() for _ in range(2 if open_axes else 0)]
    mixed = [tuple(x[a] if a in open_axes else n for a, n in enumerate(first)) for x in others]
    return [first, *mixed], open_axes


def draw_axes(rng: Random, shapes: Sequence[Sequence[int]]) -> list[Sizes]:
    """Those of the first shape. On the dynamic ones, other data sets take the others' sizes."""
    rank = len(shapes[0])
    some = [axis for axis in range(rank) if chance(rng, 0.5)]
    dynamic = rng.choice([[0], [0, *range(2, rank)], range(rank), some or [0]])
    axes = []
    for axis, (first, *others) in enumerate(zip(*shapes, strict=True)):
        varied = [size + (size == first) if axis in dynamic else first for size in others]
        axes.append((first, *varied))
    return axes
