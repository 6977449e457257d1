"""The allowance for a network: how far its outputs move when the reference rounds differently.

The reference runs once as it is, and then up to six times with every inexact result nudged, as
another right implementation might have computed it. An error of that size is rounding.
"""

import functools
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from onnx_lower._check.compare import (
    Array,
    Tolerance,
    is_float,
    limits,
    operator_tolerance,
    typical,
    widen,
)
from onnx_lower._check.graphs import Graph, Step
from onnx_lower._check.operators import computes, is_sum, quantizes
from onnx_lower._check.origins import Origins, Ties

_LARGEST_MARGIN, _AVERAGE_MARGIN = 2, 1.5
# The direction of an element's nudge in each run. Its digits choose where in the cycle it starts,
# so each run moves a third of the elements, and each element goes up once and down once.
_DIRECTIONS = np.array([1, 0, 0, -1, 0, 0], np.int8)
# A 16-bit result is computed in float32 and rounded once. A wider one gathers errors of its own.
_NARROW_ULPS, _WIDE_ULPS = 1, 8
# The order of a sum's additions moves it by this many ULPs of the sum of its terms' magnitudes.
_SUM_ULPS = 2


class DisturbedRuns:
    """Of one graph on one set of inputs. Each method may raise `NoGoldens`."""

    def __init__(self, graph: Graph, origins: Origins, inputs: Sequence[Array]) -> None:
        self._graph, self._origins, self._inputs = graph, origins, inputs
        self._runs: dict[int, dict[str, Array]] = {}

    def objection(self, name: str, got: Array, golden: Array, tolerance: Tolerance) -> str | None:
        """None if rounding explains the difference. Otherwise why not, or "" if that is plain."""
        origin, inexact = self._origins[name], is_float(golden.dtype)
        if not origin.ties and (origin.kind != "graph" or not inexact):
            return ""
        allowed = (tolerance.atol + tolerance.rtol * np.abs(widen(golden))) * inexact
        unit = np.where(allowed > 0, allowed, 1)
        same = (got == golden) | (np.isnan(got) & np.isnan(golden))
        error = np.where(same, 0, np.abs(widen(got) - widen(golden)) / unit)
        if not np.isfinite(error).all():
            return ""
        reach, average, excess = np.zeros(error.shape), 0.0, ""
        for moved in self._moves(name, golden.shape, unit):
            reach, average = np.maximum(reach, moved), max(average, moved.mean())
            if origin.ties == Ties.KEPT:
                if not (far := np.count_nonzero(error > reach + (allowed > 0))):
                    return None
                excess = f"{far} of them are further off than a quantization tie explains"
                continue
            largest, mean = _LARGEST_MARGIN * reach.max(), _AVERAGE_MARGIN * average
            if error.max() <= largest and error.mean() <= mean:
                return None
            excess = (
                f"the largest and the average error are {error.max():.3g} and {error.mean():.3g} "
                f"{'tolerances' if inexact else 'steps'}, "
                f"where rounding explains {largest:.3g} and {mean:.3g}"
            )
        return excess

    def is_noise(self, name: str, golden: Array, where: Array) -> bool:
        """Whether rounding moves these elements about as far as they lie from zero."""
        reach = functools.reduce(np.maximum, self._moves(name, golden.shape), np.zeros(where.shape))
        return bool(np.abs(widen(golden))[where].sum() <= _LARGEST_MARGIN * reach[where].sum())

    def _moves(self, name: str, shape: tuple[int, ...], unit: Array | int = 1) -> Iterator[Array]:
        """How far each element moves in each run. A run is made only when it is asked for."""
        plain = self._run(0)[name]
        for number in range(1, len(_DIRECTIONS) + 1):
            if not shape == plain.shape == (disturbed := self._run(number)[name]).shape:
                return
            moved = np.abs(widen(disturbed) - widen(plain)) / unit
            yield np.where(np.isfinite(moved), moved, 0)

    def _run(self, number: int) -> dict[str, Array]:
        """Run 0 is undisturbed."""
        if number not in self._runs:
            around = functools.partial(self._disturb, number) if number else None
            values = self._graph.values(self._inputs, self._graph.outputs, around)
            self._runs[number] = dict(zip(self._graph.outputs, values, strict=True))
        return self._runs[number]

    def _disturb(self, turn: int, step: Step, run: Callable[..., Any], *operands: Any) -> Any:
        origin = self._origins[step.results[0]]
        if quantizes(step) and origin.ties:
            types = (origin.precision or np.float32, np.float32)
            push = (-1) ** turn * max(operator_tolerance(each).rtol for each in types)
            return run(*_pushed_over_ties(step, operands, push))
        results = run(*operands)
        if not (origin.varies and computes(step)):
            return results
        turn += zlib.crc32(step.results[0].encode())  # Each step has a cycle of its own.
        magnitudes = [0] * len(results)
        if is_sum(step):
            magnitudes = run(*(np.abs(x) if _holds_floats(x) else x for x in operands))
        return tuple(_nudged(*each, turn) for each in zip(results, magnitudes, strict=True))


def _pushed_over_ties(step: Step, operands: Sequence[Any], push: float) -> list[Any]:
    """A quantizer's operands, changed so that a value near a tie takes the level on one side."""
    changed = list(operands)
    if step.operator.startswith("QLinear"):
        # Its sum is out of reach, but the result's scale isn't.
        scales = [i for i, x in enumerate(operands) if _holds_floats(x)]
        index = scales[0 if step.operator == "QLinearConcat" else -1]
        changed[index] = np.asarray(operands[index] * (1 - push))
    elif _holds_floats(x := operands[0]):
        changed[0] = np.asarray(x + push * (np.abs(x) + typical(x)), x.dtype)
    return changed


def _nudged(value: Any, magnitude: Any, turn: int) -> Any:
    """Equal values move the same way, as they do in any implementation, whatever their scale."""
    if not _holds_floats(value):
        return value
    digits = np.frexp(np.nan_to_num(widen(value)))[0] * (np.pi * 2**40)
    directions = _DIRECTIONS[(digits.astype(np.int64) + turn) % len(_DIRECTIONS)]
    is_wide = value.itemsize > 2
    ulp = np.abs(widen(np.where(np.isfinite(value) & (value != 0), np.spacing(value), 0)))
    reordering = _SUM_ULPS * float(limits(value.dtype if is_wide else np.float32).eps)
    distance = np.maximum(
        ulp * (_WIDE_ULPS if is_wide else _NARROW_ULPS),
        reordering * np.nan_to_num(np.abs(widen(np.asarray(magnitude))), posinf=0),
    )
    moved = widen(value) + np.copysign(distance, widen(value)) * directions
    return np.where(directions == 0, value, moved.astype(value.dtype))


def _holds_floats(value: Any) -> bool:
    return isinstance(value, np.ndarray | np.generic) and is_float(value.dtype)
