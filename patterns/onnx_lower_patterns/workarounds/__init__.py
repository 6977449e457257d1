"""The workarounds for IREE's and torch-mlir's faults. docs/iree.md has a row for each."""

from . import (
    aten,
    broadcasting,
    casts,
    clamps,
    folding,
    inside,
    isolation,
    narrowing,
    reciprocals,
    roundings,
    slices,
    truncation,
    vectorization,
    vulkan,
)
from .workaround import Workaround

_BARRIER = "fusion-barrier", "A backend's fusion of our ops with their neighbours may go wrong"
_BROADCAST = (
    "run-time-broadcast",
    "torch-mlir doesn't broadcast a dynamic size that turns out to be 1",
)
_UNALIGNED_PAD = (
    "unaligned-pad",
    "On Vulkan, IREE stores computed rows into a padded tensor as if they began at a vector",
)

WORKAROUNDS = (
    Workaround(*_BARRIER, ["linalg"], on_ops=inside.isolate_inside, around=isolation.around_linalg),
    Workaround(
        *_BARRIER, ["iree-cpu"], on_ops=inside.isolate_inside, around=isolation.around_iree_cpu
    ),
    Workaround(*_BARRIER, ["vector"], on_ops=inside.isolate_inside, around=isolation.around_vector),
    Workaround(*_BARRIER, ["torch"], around=isolation.around_torch),
    Workaround(
        *_BROADCAST, ["linalg", "iree-cpu", "vector"], around=broadcasting.where_sizes_may_differ
    ),
    Workaround(*_BROADCAST, ["torch"], around=broadcasting.where_sizes_do_differ),
    Workaround(
        "clamped-nan",
        "torch-mlir's clamp turns NaN into its lower bound",
        ["linalg", "torch", "iree-cpu", "vector"],
        around=clamps.clamped_nan,
    ),
    Workaround(
        "dynamic-states",
        "On Vulkan, IREE keeps a reduction's second result in shared memory, even of dynamic size",
        ["linalg"],
        on_schedule=vulkan.dynamic_states,
    ),
    Workaround(*_UNALIGNED_PAD, ["linalg"], on_ops=vulkan.unaligned_pad),
    Workaround(*_UNALIGNED_PAD, ["torch"], around=vulkan.unaligned_aten_pad),
    Workaround(
        "widened-taps",
        "On Vulkan, IREE passes widened elements to a pool through shared memory with no barrier",
        ["linalg"],
        on_ops=vulkan.widened_taps,
    ),
    Workaround(
        "dropped-nan",
        "On Vulkan, IREE spreads a maximum over a subgroup, which drops NaN",
        ["linalg"],
        on_plan=vulkan.dropped_nan,
    ),
    Workaround(
        "scalar-squares",
        "IREE takes a sum of squares for a matrix product, and adds one element at a time",
        ["linalg"],
        on_plan=vectorization.scalar_squares,
    ),
    Workaround(
        "odd-width",
        "With AVX2, IREE pools channels-last rows of some odd widths one element at a time",
        ["linalg"],
        on_ops=vectorization.odd_width,
    ),
    Workaround(
        "skipped-cast",
        "IREE computes on bfloat16 in float32, and skips a cast to it that a widening follows",
        ["linalg", "iree-cpu"],
        on_plan=roundings.skipped_cast,
    ),
    Workaround(
        "two-values",
        "IREE skips a value's last rounding for one reader, and not for another",
        ["linalg", "iree-cpu"],
        on_plan=roundings.two_values,
    ),
    Workaround(
        "narrowed-bits",
        "IREE narrows floats by default, and then fails at an op on their bits without saying why",
        ["linalg", "iree-cpu"],
        annotate=narrowing.name_the_flag,
    ),
    Workaround(
        "host-truncation",
        "Once it keeps float64, IREE can't narrow a constant outside a dispatch",
        ["linalg", "torch", "iree-cpu"],
        on_nodes=truncation.ROUNDINGS,
    ),
    Workaround(
        "idle-step",
        "IREE may fail to compile a slice with a step along an axis of size 1",
        ["linalg", "torch", "iree-cpu"],
        on_nodes=slices.IDLE_STEPS,
    ),
    Workaround(
        "missing-op",
        "torch-mlir has no functional BatchNorm, and IREE can't compile the sign in an LPPool",
        ["linalg", "torch", "iree-cpu", "vector"],
        spells_out=[
            "aten._native_batch_norm_legit",
            "aten._native_batch_norm_legit_functional",
            "aten._native_batch_norm_legit_no_training",
            "aten.sign",
        ],
    ),
    Workaround(
        "folded-kernel",
        "IREE moves a kernel on constants out of its function, where it has no stack",
        ["iree-cpu"],
        on_schedule=folding.folded_kernel,
    ),
    Workaround(
        "lone-window",
        "IREE can't compile a pool whose one window leaves the end of its input unread",
        ["torch"],
        on_schedule=aten.lone_window,
    ),
    Workaround(
        "lone-reciprocal",
        "IREE may never finish fusing the assertion in torch-mlir's reciprocal of one element",
        ["torch"],
        on_nodes=reciprocals.AS_QUOTIENTS,
    ),
    Workaround(
        "narrowed-float64",
        "IREE computes float64 in float32 by default, even where the model holds no float64",
        ["torch"],
        on_plan=aten.narrowed_float64,
    ),
    Workaround(
        "dynamic-cast",
        "torch-mlir converts no cast of a tensor with dynamic sizes to TOSA",
        ["torch"],
        on_ops=casts.dynamic_cast,
    ),
)
