"""Show where in a pool's output plane the wrong elements lie."""

import numpy as np
from numpy.typing import NDArray

_MOST_ROWS, _MOST_COLUMNS = 16, 48


def draw_error_map(wrong: NDArray[np.bool_]) -> list[str]:
    """The last two spatial axes, with all other axes laid on top of each other."""
    if wrong.ndim < 3 or np.prod(wrong.shape[2:]) < 2:
        return []
    rows = wrong.shape[-2] if wrong.ndim > 3 else 1
    plane = np.asarray(wrong.reshape(-1, rows, wrong.shape[-1]).any(axis=0))
    cells = plane
    for axis, most in enumerate((_MOST_ROWS, _MOST_COLUMNS)):
        size = plane.shape[axis]
        starts = np.linspace(0, size, min(size, most), endpoint=False).astype(int)
        cells = np.logical_or.reduceat(cells, starts, axis=axis)
    scale = "" if cells.shape == plane.shape else ", scaled down"
    title = f"wrong (#) in the {rows}x{plane.shape[1]} plane{scale}: {_describe(plane)}"
    return [title, *("  " + "".join("#" if cell else "." for cell in row) for row in cells)]


def _describe(plane: NDArray[np.bool_]) -> str:
    if plane.all():
        return "everywhere"
    row, column = np.arange(plane.shape[0])[:, None], np.arange(plane.shape[1])
    last_row, last_column = row == plane.shape[0] - 1, column == plane.shape[1] - 1
    regions = {
        "only in the last column": last_column,
        "only in the last row": last_row,
        "only in the first column": column == 0,
        "only in the first row": row == 0,
        "only in the last row and column": last_row | last_column,
        "only in the first row and column": (row == 0) | (column == 0),
        "only on the border": (row == 0) | (column == 0) | last_row | last_column,
    }
    for description, region in regions.items():
        if not region.all() and not (plane & ~region).any():
            return description
    return f"{plane.sum()} of {plane.size} positions"
