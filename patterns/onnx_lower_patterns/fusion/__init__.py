"""How a plan is fused with the nodes around it. A front end says what those are.

    placing.py   moves a node's plan onto the axes of a group
    fuser.py     joins such plans into one
    rules.py     says what must not be fused, and cost.py what doesn't pay

A pool or a formula is offered one neighbour at a time, through `FUSIONS`. A norm is no chain, so
regions.py finds its nodes all at once, and norms.py joins it to a pool that reads it.
"""

from ..analysis.graph import Fusion
from . import formulas, margin

FUSIONS: tuple[Fusion, ...] = (margin.fuse, formulas.fuse)
