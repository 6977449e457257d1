"""The list of kernels."""

from typing import Any

from .kernel import Kernel
from .rows.contiguous import ContiguousRows
from .rows.pieces import MergePieces
from .rows.short import ShortRows
from .rows.strided import StridedRows
from .scatter import ScatterInOrder
from .spread import SpreadPhases
from .windows.across import AcrossWindows
from .windows.along import AlongWindow
from .windows.banded import BandedWindows
from .windows.channels import ChannelLanes
from .windows.flat import FlatPlanes
from .windows.planes import PlaneLanes
from .windows.sliding import SlidingLine

KERNELS: dict[str, type[Kernel[Any]]] = {
    "sliding-line": SlidingLine,
    "channel-lanes": ChannelLanes,
    "banded-windows": BandedWindows,
    "flat-planes": FlatPlanes,
    "plane-lanes": PlaneLanes,
    "across-windows": AcrossWindows,
    "along-window": AlongWindow,
    "merge-pieces": MergePieces,
    "short-rows": ShortRows,
    "contiguous-rows": ContiguousRows,
    "strided-rows": StridedRows,
    "scatter-in-order": ScatterInOrder,
    "spread-phases": SpreadPhases,
}
"""By the name that a schedule shows. A stage gets the first that suits it."""
