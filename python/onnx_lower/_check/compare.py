"""Compare a result with its golden tensor: shape, then element type, then values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
Kind = Literal["exact", "power", "sum", "graph"]
"""What made a value: moves and choices, one node that can't cancel, one that can, or more."""

# The rtol of one node, that of a graph, and a graph's atol as a share of a typical element.
_TOLERANCES = {
    "float64": (1e-12, 1e-9, 1e-10),
    "float32": (1e-5, 1e-3, 1e-4),
    "float16": (2e-3, 5e-3, 4e-3),
    "bfloat16": (1.6e-2, 3.2e-2, 3.2e-2),
}
_WORST_SHOWN = 5


@dataclass(frozen=True)
class Tolerance:
    """A finite float passes if `|got - expected| <= atol + rtol * |expected|`."""

    rtol: float = 0.0
    atol: float | Array = 0.0
    signed_zeros: bool = False


@dataclass(frozen=True)
class Mismatch:
    """How a result differs. `wrong` marks the elements, if shape and type were right."""

    cause: str
    description: str
    wrong: NDArray[np.bool_] | None = None

    def __str__(self) -> str:
        return self.description


def is_float(dtype: DTypeLike) -> bool:
    return "float" in np.dtype(dtype).name


def widen(array: Array) -> Array:
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def limits(dtype: DTypeLike) -> Any:
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def typical(array: Array) -> float:
    """The median magnitude, zeros aside: a few huge elements can't hide errors in the rest."""
    magnitudes = np.abs(widen(array[np.isfinite(array) & (array != 0)]))
    return float(np.median(magnitudes)) if magnitudes.size else 0.0


def operator_kind(operator: str) -> Kind:
    """The kind of one node of ours, such as "MaxPool" or "aten.avg_pool2d"."""
    if any(word in operator.lower() for word in ("norm", "aten.var", "aten.std")):
        return "graph"  # It stands for several sums and formulas.
    if any(word in operator for word in ("Average", "avg", "backward")):
        return "sum"
    return "exact" if "max" in operator.lower() else "power"


def tells_from_zero(array: Array) -> Array:
    """The finite elements that neither a flush nor one rounding step turns into zero."""
    least = max(_flushable(array.dtype), 2 * float(limits(array.dtype).smallest_subnormal))
    return np.asarray(np.isfinite(array) & (np.abs(widen(array)) >= least))


def operator_tolerance(dtype: DTypeLike) -> Tolerance:
    """What one node must hold, unless it cancels."""
    if (name := np.dtype(dtype).name) not in _TOLERANCES:
        return Tolerance()
    # Among subnormal numbers, one rounding step is more than any relative tolerance.
    return Tolerance(_TOLERANCES[name][0], float(limits(dtype).smallest_subnormal))


def tolerance_for(
    kind: Kind, golden: Array, inputs: Sequence[Array] = (), precision: DTypeLike | None = None
) -> Tolerance:
    """The tolerance that docs/harness.md states, from arrays alone.

    A sum takes its terms from `inputs`. A graph's coarsest arithmetic is of type `precision`.
    """
    alone = operator_tolerance(golden.dtype)
    if kind == "exact" or not alone.rtol:
        return Tolerance()
    if kind == "power":
        return Tolerance(alone.rtol, alone.atol, signed_zeros=True)
    if kind == "sum":
        terms = max(typical(each) for each in (golden, *inputs) if is_float(each.dtype))
        return Tolerance(alone.rtol, alone.atol + alone.rtol * terms)
    names = {np.dtype(precision or golden.dtype).name, golden.dtype.name} & _TOLERANCES.keys()
    _, rtol, share = max(_TOLERANCES[name] for name in names)
    return Tolerance(rtol, alone.atol + share * typical(golden))


def compare(
    got: Array,
    expected: Array,
    *,
    rtol: float | None = None,
    atol: float | Array | None = None,
    signed_zeros: bool = False,
) -> Mismatch | None:
    """None if `got` is right. A tolerance left out is that of `operator_tolerance`.

    Integers are exact, NaN matches only NaN and an infinity only itself.
    """
    if got.shape != expected.shape:
        return Mismatch("wrong shape", f"shape is {got.shape}, expected {expected.shape}")
    if got.dtype != expected.dtype:
        return Mismatch("wrong type", f"type is {got.dtype}, expected {expected.dtype}")
    default = operator_tolerance(expected.dtype)
    tolerance = Tolerance(
        default.rtol if rtol is None else rtol, default.atol if atol is None else atol, signed_zeros
    )
    with np.errstate(all="ignore"):
        wrong = np.asarray(_wrong_elements(got, expected, tolerance))
        if not wrong.any():
            return None
        return Mismatch("wrong values", _describe(got, expected, wrong, tolerance), wrong)


def largest_errors(got: Array, expected: Array) -> tuple[float, float]:
    """The largest absolute and relative error, over the elements that are finite on both sides."""
    with np.errstate(all="ignore"):
        error = np.abs(widen(got) - widen(expected))
        absolute, relative = (
            float(np.max(each, where=np.isfinite(each), initial=0))
            for each in (error, error / np.abs(widen(expected)))
        )
    return absolute, relative


def assert_matches(got: Array, expected: Array, **tolerance: Any) -> None:
    """`compare` for tests."""
    if mismatch := compare(got, expected, **tolerance):
        raise AssertionError(mismatch.description)


def _flushable(dtype: DTypeLike) -> float:
    """Runtimes flush the subnormals of float32 and float64.

    Those of bfloat16 are among them, while those of float16 are normal numbers in float32.
    """
    return min(float(limits(each).smallest_normal) for each in (dtype, np.float32))


def _wrong_elements(got: Array, expected: Array, tolerance: Tolerance) -> Any:
    if not is_float(expected.dtype) and expected.dtype.kind != "c":
        return got != expected
    flushable = _flushable(expected.dtype)
    got, expected = widen(got), widen(expected)
    close = np.isclose(got, expected, tolerance.rtol, tolerance.atol, equal_nan=True)
    wrong = ~close & ~((got == 0) & (np.abs(expected) < flushable))
    if tolerance.signed_zeros:
        wrong |= (got == 0) & (expected == 0) & (np.signbit(got) != np.signbit(expected))
    return wrong


def _describe(got: Array, expected: Array, wrong: Array, tolerance: Tolerance) -> str:
    positions = np.flatnonzero(wrong)
    got, expected = got.ravel()[positions], expected.ravel()[positions]
    error = np.abs(widen(got) - widen(expected))
    magnitude = np.abs(widen(expected))
    inexact = is_float(expected.dtype) or expected.dtype.kind == "c"
    atol = np.broadcast_to(tolerance.atol, wrong.shape)[wrong]

    allowed = f"rtol {tolerance.rtol:.3g}, atol {atol.max():.3g}" if inexact else "exact"
    lines = [f"{positions.size} of {wrong.size} elements differ ({allowed})"]
    for worst in np.argsort(-np.where(np.isnan(error), np.inf, error), kind="stable")[
        :_WORST_SHOWN
    ]:
        index = [int(axis) for axis in np.unravel_index(positions[worst], wrong.shape)]
        lines.append(f"  at {index}: got {got[worst]!s}, expected {expected[worst]!s}")
    if not inexact:
        return "\n".join(lines)
    if not np.isfinite(error).all():
        return "\n".join([*lines, "no tolerance would pass: a NaN or an infinity differs"])
    if not error.any():
        return "\n".join([*lines, "only the sign of zero differs, which any atol would pass"])
    passing = [f"atol {_round_up((error - tolerance.rtol * magnitude).max())}"]
    rtol = ((error - atol) / magnitude).max()
    if np.isfinite(rtol):
        passing.insert(0, f"rtol {_round_up(rtol)}")
    return "\n".join([*lines, f"would pass with {' or with '.join(passing)}"])


def _round_up(value: float) -> str:
    """Three digits, and never below `value`, so that the printed figure does pass."""
    return f"{value * 1.006:.3g}"
