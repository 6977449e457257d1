"""Compare a result with its golden tensor: shape, then element type, then values."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]

_OPERATOR_RTOL = {"float64": 1e-12, "float32": 1e-5, "float16": 2e-3, "bfloat16": 1.6e-2}
# The relative tolerance, and the absolute one as a share of the golden's median magnitude.
_NETWORK_TOLERANCE = {
    "float64": (1e-9, 1e-10),
    "float32": (1e-3, 1e-4),
    "float16": (5e-3, 4e-3),
    "bfloat16": (3.2e-2, 3.2e-2),
}
# An average of two ties in half of its elements, and half of those may round the other way.
# A wrong zero point moves every element, and rounding down moves every second one.
_CHANCE_STEPS = 1 / 3
# A step spreads through later layers. In convolutional networks of up to 17 roundings, two right
# implementations were at most 0.7 steps a rounding apart, and 0.12 on average.
_AVERAGE_STEPS_A_ROUNDING = 1 / 8
_MOST_ROUNDINGS = 16
_WORST_SHOWN = 5


@dataclass(frozen=True)
class Tolerance:
    """A finite float passes if `|got - expected| <= atol + rtol * |expected|`."""

    rtol: float = 0.0
    atol: float = 0.0


@dataclass(frozen=True)
class Step:
    """The distance between a quantized value's levels, and the inexact roundings before it."""

    size: float
    roundings: int = 1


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


def operator_tolerance(dtype: DTypeLike, op_type: str = "") -> Tolerance:
    """What one node of ours must hold. Only an average cancels, and gets an absolute part."""
    rtol = _OPERATOR_RTOL.get(np.dtype(dtype).name)
    if rtol is None or op_type.endswith(("MaxPool", "MaxUnpool")):
        return Tolerance()
    if op_type.endswith("AveragePool"):
        return Tolerance(rtol, rtol)
    # Among subnormal numbers, one rounding step is more than any relative tolerance.
    return Tolerance(rtol, float(_limits(dtype).smallest_subnormal))


def network_tolerance(expected: Array, precision: DTypeLike | None = None) -> Tolerance:
    """What a whole graph must hold, if its coarsest arithmetic is of type `precision`.

    Sums cancel, so an element near zero carries the rounding error of a typical one. The median
    says what is typical: a few huge elements can't hide errors in the rest.
    """
    name = np.dtype(expected.dtype if precision is None else precision).name
    if not is_float(expected.dtype) or name not in _NETWORK_TOLERANCE:
        return Tolerance()
    rtol, share = _NETWORK_TOLERANCE[name]
    magnitudes = np.abs(expected[np.isfinite(expected) & (expected != 0)].astype(np.float64))
    return Tolerance(rtol, share * float(np.median(magnitudes)) if magnitudes.size else 0.0)


def compare(
    got: Array,
    expected: Array,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    step: Step | None = None,
) -> Mismatch | None:
    """None if `got` is right. A tolerance left out is that of `operator_tolerance`.

    Integers are exact, NaN matches only NaN and an infinity only itself. Zero matches a
    subnormal number, since a runtime may flush those.

    With a `step` from `quantization_steps`, a result also passes if it is as close as ties that
    were rounded the other way can leave it. docs/harness.md states the rule.
    """
    if got.shape != expected.shape:
        return Mismatch("wrong shape", f"shape is {got.shape}, expected {expected.shape}")
    if got.dtype != expected.dtype:
        return Mismatch("wrong type", f"type is {got.dtype}, expected {expected.dtype}")
    default = operator_tolerance(expected.dtype)
    tolerance = Tolerance(
        default.rtol if rtol is None else rtol, default.atol if atol is None else atol
    )
    with np.errstate(all="ignore"):
        wrong = np.asarray(_wrong_elements(got, expected, tolerance))
        if not wrong.any():
            return None
        lines = [_describe(got, expected, wrong, tolerance)]
        if step and step.size:
            if (excess := _excess_in_steps(got, expected, wrong, step)) is None:
                return None
            lines.append(f"in quantization steps of {step.size:.3g}: {excess}")
        return Mismatch("wrong values", "\n".join(lines), wrong)


def largest_errors(got: Array, expected: Array) -> tuple[float, float]:
    """The largest absolute and relative error, over the elements that are finite on both sides."""
    with np.errstate(all="ignore"):
        error = np.abs(_widen(got) - _widen(expected))
        absolute, relative = (
            float(np.max(each, where=np.isfinite(each), initial=0))
            for each in (error, error / np.abs(_widen(expected)))
        )
    return absolute, relative


def assert_matches(
    got: Array, expected: Array, *, rtol: float | None = None, atol: float | None = None
) -> None:
    """`compare` for tests."""
    if mismatch := compare(got, expected, rtol=rtol, atol=atol):
        raise AssertionError(mismatch.description)


def _limits(dtype: DTypeLike) -> Any:
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


def _widen(array: Array) -> Array:
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def _wrong_elements(got: Array, expected: Array, tolerance: Tolerance) -> Any:
    if not is_float(expected.dtype) and expected.dtype.kind != "c":
        return got != expected
    smallest_normal = float(_limits(expected.dtype).smallest_normal)
    got, expected = _widen(got), _widen(expected)
    close = np.isclose(got, expected, tolerance.rtol, tolerance.atol, equal_nan=True)
    flushed = (got == 0) & (np.abs(expected) < smallest_normal)
    return ~(close | flushed)


def _excess_in_steps(got: Array, expected: Array, wrong: Array, step: Step) -> str | None:
    got_wide, expected_wide = _widen(got[wrong]), _widen(expected[wrong])
    # Dequantizing has rounded both sides.
    rounding = float(_limits(expected.dtype).eps) if is_float(expected.dtype) else 0.0
    slack = rounding * (np.abs(got_wide) + np.abs(expected_wide))
    difference = got_wide - expected_wide
    steps = np.sign(difference) * (np.abs(difference) - slack) / step.size
    # After a Relu most elements are saturated, and would hide a wrong zero point in the others.
    saturated = ~wrong & ((expected == expected.min()) | (expected == expected.max()))
    count = np.count_nonzero(~saturated)
    roundings = min(step.roundings, _MOST_ROUNDINGS)
    spread = max(_CHANCE_STEPS, roundings * _AVERAGE_STEPS_A_ROUNDING)
    for measure, value, limit in (
        ("the largest error", np.abs(steps).max(), roundings),
        ("the average error", np.abs(steps).sum() / count, spread),
        ("the bias", abs(steps.sum()) / count, _CHANCE_STEPS),
    ):
        if not value <= limit:
            return f"{measure} is {value:.3g}, where {limit:.3g} is allowed"
    return None


def _describe(got: Array, expected: Array, wrong: Array, tolerance: Tolerance) -> str:
    positions = np.flatnonzero(wrong)
    got, expected = got.ravel()[positions], expected.ravel()[positions]
    error = np.abs(_widen(got) - _widen(expected))
    magnitude = np.abs(_widen(expected))
    inexact = is_float(expected.dtype) or expected.dtype.kind == "c"

    limits = f"rtol {tolerance.rtol:.3g}, atol {tolerance.atol:.3g}" if inexact else "exact"
    lines = [f"{positions.size} of {wrong.size} elements differ ({limits})"]
    for worst in np.argsort(-np.where(np.isnan(error), np.inf, error), kind="stable")[
        :_WORST_SHOWN
    ]:
        index = [int(axis) for axis in np.unravel_index(positions[worst], wrong.shape)]
        lines.append(f"  at {index}: got {got[worst]!s}, expected {expected[worst]!s}")
    if not inexact:
        return "\n".join(lines)
    if not np.isfinite(error).all():
        return "\n".join([*lines, "no tolerance would pass: a NaN or an infinity differs"])
    passing = [f"atol {_round_up((error - tolerance.rtol * magnitude).max())}"]
    rtol = ((error - tolerance.atol) / magnitude).max()
    if np.isfinite(rtol):
        passing.insert(0, f"rtol {_round_up(rtol)}")
    return "\n".join([*lines, f"would pass with {' or with '.join(passing)}"])


def _round_up(value: float) -> str:
    """Three digits, and never below `value`, so that the printed figure does pass."""
    return f"{value * 1.006:.3g}"
