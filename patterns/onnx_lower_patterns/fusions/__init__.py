"""How a plan takes in the nodes around it. A front end says what those are."""

from . import formulas, margin
from .graph import Fusion

FUSIONS: tuple[Fusion, ...] = (margin.fuse, formulas.fuse)
