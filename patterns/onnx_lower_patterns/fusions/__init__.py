"""The lists of fusions, and of the neighbours that they can read as formulas."""

from . import elementwise, pad, plane_indices, quantize, transpose, unit_axes
from .graph import Fusion

FORMULAS = elementwise.FORMULAS | transpose.FORMULAS | unit_axes.FORMULAS | quantize.FORMULAS
"""By operator, a pattern that reads a node of it into a `Map`."""

IDIOMS: tuple[Fusion, ...] = (plane_indices.fuse,)
"""They come first, on every target, and whatever they cost."""
FUSIONS: tuple[Fusion, ...] = (quantize.fuse, pad.fuse, elementwise.fuse)
