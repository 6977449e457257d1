"""The pools and their gradients over the last `rank` axes. Sums are in float64, rounded once."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference._windows import PADDING, Axis, Windows, list_windows

Array = NDArray[Any]
Sizes = Sequence[int]


def max_pool(rank: int, x: Array, *window: Any) -> tuple[Array, Array]:
    """`window` is the kernel size, stride, padding, dilation and ceil_mode."""
    return _maxima(rank, x, _sliding(_sizes(rank, x), *window))


def adaptive_max_pool(rank: int, x: Array, output_size: Sizes) -> tuple[Array, Array]:
    return _maxima(rank, x, _adaptive(_sizes(rank, x), output_size))


def fractional_max_pool(
    rank: int, x: Array, kernel: Sizes, output_size: Sizes, samples: Array
) -> tuple[Array, Array]:
    """Each plane has windows of its own. In two dimensions its samples are in reverse order."""
    sizes, planes = _sizes(rank, x), x.reshape(-1, *x.shape[-rank:])
    if any(k + m - 1 > n for k, m, n in zip(kernel, output_size, sizes, strict=True)):
        raise ValueError(f"kernel {kernel} and output_size {output_size} don't fit {x.shape}")
    values = np.zeros((len(planes), *output_size), x.dtype)
    indices = np.zeros(values.shape, np.int64)
    for number, (plane, own) in enumerate(zip(planes, samples.reshape(-1, rank), strict=False)):
        settings = zip(own[::-1] if rank == 2 else own, sizes, kernel, output_size, strict=True)
        starts = np.ix_(*(_fractional_starts(*each) for each in settings))
        everywhere = max_pool(rank, plane[None], kernel, [1], [0], [1], False)
        values[number], indices[number] = (each[0][starts] for each in everywhere)
    shape = (*x.shape[:-rank], *output_size)
    return values.reshape(shape), indices.reshape(shape)


def _fractional_starts(sample: Any, size: int, kernel: int, count: int) -> Array:
    """All arithmetic is in the sample's type."""
    number = type(sample)
    step = number(size - kernel) / number(max(count - 1, 1))
    starts = [int((number(i) + sample) * step) - int(sample * step) for i in range(count - 1)]
    return np.array([*starts, size - kernel][:count], np.int64).clip(0, size - kernel)


def avg_pool(rank: int, x: Array, *window: Any) -> Array:
    return _averages(rank, x, *_averaged(_sizes(rank, x), *window))


def adaptive_avg_pool(rank: int, x: Array, output_size: Sizes) -> Array:
    windows = _adaptive(_sizes(rank, x), output_size)
    return _averages(rank, x, windows, windows.within_pads.sum(axis=1))


def avg_backward(rank: int, gradient: Array, x: Array, *window: Any) -> Array:
    return _spread(rank, gradient, x, *_averaged(_sizes(rank, x), *window))


def adaptive_avg_backward(rank: int, gradient: Array, x: Array) -> Array:
    windows = _adaptive(_sizes(rank, x), _sizes(rank, gradient))
    return _spread(rank, gradient, x, windows, windows.within_pads.sum(axis=1))


def max_backward(rank: int, gradient: Array, x: Array, *others: Any) -> Array:
    """Only the indices count, which come last: they may name any element of the plane, or -1."""
    return _add_up(rank, x, _planes(rank, others[-1]), _planes(rank, _wide(gradient)))


def max_unpool(rank: int, x: Array, indices: Array, output_size: Sizes, *unused: Sizes) -> Array:
    """Of the values that share an index, the last one stays."""
    size = math.prod(output_size)
    if len(output_size) != rank or ((indices < 0) | (indices >= size)).any():
        raise ValueError(f"output_size {output_size} doesn't hold the indices")
    planes = np.zeros((math.prod(x.shape[:-rank]), size), x.dtype)
    for (plane, _), index, value in zip(
        np.ndindex(_planes(rank, x).shape), indices.ravel(), x.ravel(), strict=True
    ):
        planes[plane, index] = value
    return planes.reshape((*x.shape[:-rank], *output_size))


def _sizes(rank: int, x: Array) -> Sizes:
    if x.ndim - rank not in (1, 2) or 0 in x.shape[-rank:]:
        raise ValueError(f"can't pool {rank} axes of shape {x.shape}")
    return x.shape[-rank:]


def _planes(rank: int, x: Array) -> Array:
    return x.reshape(math.prod(x.shape[:-rank]), math.prod(x.shape[-rank:]))


def _wide(x: Array) -> Array:
    return x.astype(np.int64 if x.dtype.kind in "iu" else np.float64)


def _sliding(
    sizes: Sizes, kernel: Sizes, stride: Sizes, padding: Sizes, dilation: Sizes, ceil_mode: bool
) -> Windows:
    lists = (kernel, stride or kernel, dilation, padding)
    axes = []
    for number, (k, s, d, p) in enumerate(
        np.stack([np.broadcast_to(each, len(sizes)) for each in lists], axis=1).tolist()
    ):
        if min(k, s, d) < 1 or not 0 <= p <= k // 2:
            raise ValueError(f"kernel {k}, stride {s}, dilation {d} and padding {p} don't fit")
        axes.append(Axis(number, k, s, d, (p, p), "NOTSET", ceil_mode))
    return list_windows(axes, sizes)


def _averaged(
    sizes: Sizes,
    kernel: Sizes,
    stride: Sizes,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None = None,
) -> tuple[Windows, Array]:
    """The windows, and the divisor of each."""
    if divisor_override == 0:
        raise ValueError("divisor_override is 0")
    windows = _sliding(sizes, kernel, stride, padding, [1], ceil_mode)
    counts = (windows.within_pads if count_include_pad else windows.positions != PADDING).sum(1)
    return windows, np.full_like(counts, divisor_override) if divisor_override else counts


def _adaptive(sizes: Sizes, counts: Sizes) -> Windows:
    """Windows shorter than the longest are filled up with taps that count for nothing."""
    positions, inside = np.zeros((1, 1), np.int64), np.ones((1, 1), np.bool_)
    for n, m in zip(sizes, counts, strict=True):
        i = np.arange(m)[:, None]
        start, stop = i * n // m, -(-(i + 1) * n // m)
        coordinates = start + np.arange((stop - start).max(initial=1))
        positions = np.kron(positions * n, np.ones_like(coordinates)) + np.tile(
            coordinates, positions.shape
        )
        inside = np.kron(inside, coordinates < stop).astype(np.bool_)
    return Windows(tuple(counts), np.where(inside, positions, PADDING), inside)


def _taps(rank: int, x: Array, windows: Windows, padding: float) -> Array:
    """[plane, window, tap]"""
    taps = _planes(rank, _wide(x))[:, windows.positions]
    return np.where(windows.positions == PADDING, padding, taps)


def _maxima(rank: int, x: Array, windows: Windows) -> tuple[Array, Array]:
    """The first maximum, or the last NaN. An empty window gets -1, where PyTorch's is invalid."""
    taps = _taps(rank, x, windows, np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf)
    first = np.argmax((taps == taps.max(2, keepdims=True)) & (windows.positions != PADDING), 2)
    last_nan = taps.shape[2] - 1 - np.argmax(np.isnan(taps)[..., ::-1], 2)
    winners = np.where(np.isnan(taps).any(2), last_nan, first)[..., None]
    shape = (*x.shape[:-rank], *windows.shape)
    values, indices = (np.take_along_axis(t, winners, 2) for t in (taps, windows.positions[None]))
    return values.astype(x.dtype).reshape(shape), indices.reshape(shape)


def _divide(values: Array, divisors: Array) -> Any:
    if values.dtype.kind == "f":
        return values / divisors
    return (values - np.fmod(values, divisors)) // divisors


def _averages(rank: int, x: Array, windows: Windows, divisors: Array) -> Array:
    averages: Array = _divide(_taps(rank, x, windows, 0).sum(2), divisors)
    return averages.astype(x.dtype).reshape((*x.shape[:-rank], *windows.shape))


def _spread(rank: int, gradient: Array, x: Array, windows: Windows, divisors: Array) -> Array:
    """Each window's share of an integer gradient is truncated on its own."""
    if gradient.shape != (*x.shape[:-rank], *windows.shape):
        raise ValueError(f"the gradient's shape {gradient.shape} isn't that of the result")
    shares = _divide(_planes(rank, _wide(gradient)), divisors)
    return _add_up(rank, x, *np.broadcast_arrays(windows.positions, shares[..., None]))


def _add_up(rank: int, x: Array, positions: Array, terms: Array) -> Array:
    # PADDING is -1, so its terms go to the extra element.
    sums = np.zeros((len(terms), math.prod(x.shape[-rank:]) + 1), terms.dtype)
    for plane, where, what in zip(sums, positions, terms, strict=True):
        np.add.at(plane, where, what)
    return sums[:, :-1].astype(x.dtype).reshape(x.shape)
