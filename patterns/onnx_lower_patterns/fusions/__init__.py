"""How a plan takes in the nodes around it. A front end says what those are."""

from ..analysis.graph import Fusion
from . import formulas, margin

FUSIONS: tuple[Fusion, ...] = (margin.fuse, formulas.fuse)
