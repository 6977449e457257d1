"""What a backend makes of each op that exporters write. Any other costs a fusion barrier."""

from ....analysis.neighbours import Kind
from ..arguments import full_name

_NAMES = {
    Kind.ELEMENTWISE: """
        pow.Tensor_Tensor pow.Tensor_Scalar pow.Scalar square atan2 lerp.Tensor lerp.Scalar
        addcdiv addcmul div.Tensor_mode div.Scalar_mode floor_divide fmod.Tensor fmod.Scalar
        remainder.Tensor remainder.Scalar bitwise_and.Tensor bitwise_and.Scalar bitwise_not
        bitwise_or.Tensor bitwise_xor.Tensor logical_xor isinf isnan isfinite
        ceil floor frac round trunc sgn exp2 log10 log2 logit
        acos acosh asin asinh atan atanh cos cosh sin sinh tan
        celu hardshrink log_sigmoid selu softshrink threshold
        masked_fill.Scalar masked_fill.Tensor where.Scalar where.ScalarOther where.ScalarSelf
        elu_backward gelu_backward hardtanh_backward leaky_relu_backward sigmoid_backward
        tanh_backward threshold_backward
        lift_fresh_copy to.dtype_layout to.device
    """,
    Kind.PER_CHANNEL: """
        batch_norm native_batch_norm _native_batch_norm_legit _native_batch_norm_legit_functional
        _native_batch_norm_legit_no_training prelu tril triu type_as
        quantized_decomposed.dequantize_per_channel quantized_decomposed.dequantize_per_tensor
        quantized_decomposed.quantize_per_channel quantized_decomposed.quantize_per_tensor
    """,
    Kind.CLAMP: "clamp clamp_min clamp_max hardtanh relu6",
    Kind.FILL: """
        empty.memory_format empty_like empty_strided fill.Scalar full full_like new_empty new_full
        new_ones new_zeros ones ones_like scalar_tensor zeros zeros_like
    """,
    Kind.RESHAPE: """
        flatten.using_ints reshape squeeze squeeze.dim squeeze.dims unflatten.int unsqueeze view
        _unsafe_view prims.collapse prims.split_dim prims.squeeze prims.view_of
    """,
    Kind.TRANSPOSE: "movedim.int numpy_T permute t transpose.int",
    Kind.SLICE: "chunk narrow select.int slice.Tensor split.Tensor split_with_sizes unbind.int",
    Kind.CONCAT: "cat stack",
    Kind.COPY: """
        arange arange.start arange.start_step
        as_strided broadcast_to constant_pad_nd copy embedding expand expand_as flip gather
        index.Tensor index.Tensor_hacked_twin _unsafe_index.Tensor index_select pad pixel_shuffle
        pixel_unshuffle reflection_pad1d reflection_pad2d repeat replication_pad1d
        replication_pad2d roll upsample_nearest1d.vec upsample_nearest2d upsample_nearest2d.vec
    """,
    Kind.REDUCTION: """
        all all.dim amin any any.dim argmax argmin logsumexp max max.dim min min.dim prod
        prod.dim_int prims.sum prims.var
        _log_softmax _safe_softmax _softmax log_softmax.int softmax.int
    """,
    Kind.CONTRACTION: """
        addmm baddbmm bmm conv1d conv2d conv3d conv_transpose1d conv_transpose2d.input
        conv_transpose3d.input convolution _convolution einsum linear matmul mm
        scaled_dot_product_attention
    """,
    Kind.SIZES: "_assert_tensor_metadata dim numel size size.int sym_numel sym_size.int",
}

KINDS = {full_name(name): kind for kind, names in _NAMES.items() for name in names.split()}
