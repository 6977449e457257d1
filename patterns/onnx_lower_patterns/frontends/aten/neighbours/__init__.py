"""PyTorch's ops as neighbours."""

from ....analysis.neighbours import Kind, Neighbours
from ....ir.node import ATEN
from . import elementwise, layout, reductions, wide_scalars

_NAMES = {
    Kind.ELEMENTWISE: (
        *(op.name for op in elementwise.OPS),
        "pow.Tensor_Tensor pow.Tensor_Scalar pow.Scalar remainder.Tensor fmod.Tensor atan2",
        "div.Tensor_mode floor_divide bitwise_and.Tensor bitwise_or.Tensor bitwise_xor.Tensor",
        "ceil cos elu floor gelu log log1p mish round sin softplus threshold_backward",
    ),
    Kind.PER_CHANNEL: ("batch_norm",),
    Kind.CLAMP: ("clamp clamp_min clamp_max hardtanh relu6",),
    Kind.FILL: ("full full_like new_full new_ones ones ones_like",),
    Kind.RESHAPE: ("flatten.using_ints reshape squeeze squeeze.dim unflatten.int unsqueeze view",),
    Kind.TRANSPOSE: ("permute t transpose.int",),
    Kind.SLICE: ("select.int slice.Tensor",),
    Kind.CONCAT: ("cat stack",),
    Kind.COPY: (
        "broadcast_to constant_pad_nd expand gather index_select pad repeat",
        "reflection_pad2d replication_pad2d upsample_nearest2d",
    ),
    Kind.REDUCTION: (
        *(op.name for op in reductions.OPS),
        "amin argmax argmin max.dim min.dim var.correction",
        "_log_softmax _softmax group_norm layer_norm log_softmax.int native_layer_norm softmax.int",
    ),
    Kind.CONTRACTION: ("addmm bmm conv1d conv2d conv3d convolution linear matmul mm",),
    Kind.SIZES: ("numel size size.int",),
}

NEIGHBOURS = Neighbours(
    {name: kind for kind, lines in _NAMES.items() for name in kind.of(" ".join(lines), ATEN)},
    {ATEN + op.name: op for op in (*elementwise.OPS, *layout.OPS)},
    {f"{ATEN}constant_pad_nd": layout.read_padding, f"{ATEN}pad": layout.read_padding},
    {ATEN + op.name: op for op in reductions.OPS},
    {f"{ATEN}mean.dim": f"{ATEN}adaptive_avg_pool2d", f"{ATEN}amax": f"{ATEN}adaptive_max_pool2d"},
    (wide_scalars.fuse,),
)
