"""PyTorch's ops as neighbours."""

from ....analysis.neighbours import Kind, Neighbours
from ....ir.node import ATEN
from ..ops import NORMS
from . import copies, elementwise, extremes, layout, quantize, reductions, sizes, wide_scalars
from .kinds import KINDS

NEIGHBOURS = Neighbours(
    {
        **{op.operator: Kind.ELEMENTWISE for op in elementwise.OPS},
        **{op.operator: Kind.REDUCTION for op in reductions.OPS},
        **dict.fromkeys(NORMS, Kind.REDUCTION),
        **KINDS,
    },
    {op.operator: op for op in (*elementwise.OPS, *layout.OPS, *copies.OPS, *quantize.OPS)},
    {f"{ATEN}constant_pad_nd": layout.read_padding, f"{ATEN}pad": layout.read_padding},
    {op.operator: op for op in (*reductions.OPS, *extremes.OPS)},
    {f"{ATEN}mean.dim": f"{ATEN}adaptive_avg_pool2d", f"{ATEN}amax": f"{ATEN}adaptive_max_pool2d"},
    (wide_scalars.fuse,),
    sizes.RULES,
    reshapes={f"{ATEN}index.Tensor": copies.takes_all_in_order},
    squares=dict.fromkeys(reductions.SUMS, f"{ATEN}linalg_vector_norm"),
)
