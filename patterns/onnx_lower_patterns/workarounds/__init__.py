"""The workarounds for IREE's and torch-mlir's faults. docs/iree.md has a row for each."""

from . import fills, folding, producers, readers, roundings, states, subgroups, widths
from .aten import ATEN_GUARDS
from .guard import Guard

_ALL = ("linalg", "torch", "iree-cpu")
_FUSING = ("linalg", "iree-cpu")

GUARDS = (
    Guard(
        "read-two-ways",
        "IREE gives wrong values where one op reads a reduction's result in two layouts",
        _ALL,
        readers.read_two_ways,
    ),
    Guard(
        "clamped-nan",
        "torch-mlir's clamp turns NaN into its lower bound",
        _ALL,
        readers.clamped_nan,
    ),
    Guard(
        "two-results",
        "IREE breaks an op with two results when it moves a transposing into it",
        _FUSING,
        readers.two_results,
    ),
    Guard(
        "concatenated-reduction",
        "IREE moves a Concat's transposing into a dynamic reduction, which writes out of bounds",
        _ALL,
        readers.concatenated_reduction,
    ),
    Guard(
        "constant-result",
        "IREE folds a power of 0 to a fill, which it can't edge-pad, and sums wrongly",
        _ALL,
        fills.constant_result,
    ),
    Guard(
        "filled-taps",
        "IREE sums a window of a filled tensor as if it had one tap",
        _ALL,
        fills.filled_taps,
    ),
    # Those that follow must see the loops that this one asks for.
    Guard(
        "dynamic-states",
        "On Vulkan, IREE keeps a reduction's second result in shared memory, even of dynamic size",
        ("linalg",),
        states.dynamic_states,
    ),
    Guard(
        "loops-before-reduction",
        "IREE fuses loops into a reduction that follows, and puts whole rows on the stack",
        _FUSING,
        readers.loops_before_reduction,
    ),
    Guard(
        "skipped-elements",
        "IREE takes strided windows of one tap for elementwise, and skips part of their input",
        _ALL,
        producers.skipped_elements,
    ),
    Guard(
        "sliced-input",
        "IREE pulls a slice into its reader, and puts the tensor that is sliced on the stack",
        _FUSING,
        producers.sliced_input,
    ),
    Guard(
        "read-by-index",
        "IREE pulls what computes a tensor into the op that reads it by index, onto the stack",
        _FUSING,
        producers.read_by_index,
    ),
    Guard(
        "padded-twice",
        "IREE can't compile a computed tensor that is padded and then padded again",
        _ALL,
        producers.padded_twice,
    ),
    Guard(
        "unaligned-pad",
        "On Vulkan, IREE stores computed rows into a padded tensor as if they began at a vector",
        ("linalg",),
        producers.unaligned_pad,
    ),
    Guard(
        "unaligned-aten-pad",
        "On Vulkan, IREE stores computed rows at the wrong place in the pad of aten's pools too",
        ("torch",),
        producers.unaligned_aten_pad,
    ),
    Guard(
        "widened-taps",
        "On Vulkan, IREE passes widened elements to a pool through shared memory with no barrier",
        ("linalg",),
        producers.widened_taps,
    ),
    Guard(
        "dropped-nan",
        "On Vulkan, IREE spreads a maximum over a subgroup, which drops NaN",
        ("linalg",),
        subgroups.dropped_nan,
    ),
    Guard(
        "scalar-squares",
        "IREE takes a sum of squares for a matrix product, and adds one element at a time",
        ("linalg",),
        readers.scalar_squares,
    ),
    Guard(
        "odd-width",
        "With AVX2, IREE pools channels-last rows of some odd widths one element at a time",
        ("linalg",),
        widths.odd_width,
    ),
    Guard(
        "skipped-cast",
        "IREE computes on bfloat16 in float32, and skips a cast to it that a widening follows",
        _FUSING,
        roundings.skipped_cast,
    ),
    Guard(
        "two-values",
        "IREE skips a value's last rounding for one reader, and not for another",
        _FUSING,
        roundings.two_values,
    ),
    Guard(
        "folded-kernel",
        "IREE moves a kernel on constants out of its function, where it has no stack",
        ("iree-cpu",),
        folding.folded_kernel,
    ),
    *ATEN_GUARDS,
)
