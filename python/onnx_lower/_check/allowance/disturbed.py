"""Measure how far rounding alone moves a model's outputs, by disturbing the reference."""

import functools
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array, Tolerance, is_float, operator_tolerance, typical, widen
from onnx_lower._check.goldens.computing import NoGoldens, compute_values
from onnx_lower._check.origins import Ties, computes, quantizes, trace_origins

_LARGEST_MARGIN, _AVERAGE_MARGIN = 2, 1.5
# Over the runs each value goes up once and down once, in turns that its digits choose.
_MOVES = np.array([1, 0, 0, -1, 0, 0], np.int8)
# A sum of 16-bit floats is rounded once. Wider ones are added in their own type, in any order.
_WIDE_ULPS = 8
_CANCELLING = ("Conv", "Gemm", "MatMul", "Einsum", "AveragePool", "ReduceSum", "ReduceMean")


class Rounding:
    """For one model on one data set. The reference runs only when an answer needs it."""

    def __init__(self, model: onnx.ModelProto, inputs: Sequence[Array]) -> None:
        self.model, self.inputs = model, inputs
        self.origins = trace_origins(model.graph)
        self.explained: set[str] = set()
        self._runs: dict[int, dict[str, Array]] = {}

    def objection(self, name: str, got: Array, golden: Array, tolerance: Tolerance) -> str | None:
        """None if rounding explains the difference. Otherwise why not, where that is news."""
        origin = self.origins[name]
        if not origin.ties and (origin.kind != "graph" or not is_float(golden.dtype)):
            return ""
        with np.errstate(all="ignore"):
            allowed = (tolerance.atol + tolerance.rtol * np.abs(widen(golden))) * is_float(
                got.dtype
            )
            unit = np.where(allowed > 0, allowed, 1)
            same = (got == golden) | (np.isnan(got) & np.isnan(golden))
            error = np.where(same, 0, np.abs(widen(got) - widen(golden)) / unit)
            if not np.isfinite(error).all():
                return ""
            try:
                excess = self._excess(name, error, unit, allowed > 0)
            except NoGoldens as reason:
                return f"what rounding explains is unknown, since {reason}"
        if excess is None:
            self.explained.add(name)
        return excess

    def _excess(self, name: str, error: Array, unit: Array, is_tolerance: Array) -> str | None:
        plain, reach, average = self._run(0)[name], np.zeros(error.shape), 0.0
        for number in range(1, len(_MOVES) + 1):
            if not error.shape == plain.shape == (disturbed := self._run(number)[name]).shape:
                return ""
            moved = np.abs(widen(disturbed) - widen(plain)) / unit
            moved = np.where(np.isfinite(moved), moved, 0)
            reach, average = np.maximum(reach, moved), max(average, moved.mean())
            if self.origins[name].ties == Ties.KEPT:
                if not (far := np.count_nonzero(error > reach + is_tolerance)):
                    return None
                excess = f"{far} of them are further off than a quantization tie explains"
                continue
            largest, mean = _LARGEST_MARGIN * reach.max(), _AVERAGE_MARGIN * average
            if error.max() <= largest and error.mean() <= mean:
                return None
            excess = (
                f"the largest and the average error are {error.max():.3g} and {error.mean():.3g} "
                f"{'tolerances' if is_float(plain.dtype) else 'steps'}, "
                f"where rounding explains {largest:.3g} and {mean:.3g}"
            )
        return excess

    def _run(self, number: int) -> dict[str, Array]:
        """Run 0 is undisturbed. The others push ties up and down in turn."""
        if number not in self._runs:
            names = [value.name for value in self.model.graph.output]
            around = functools.partial(self._disturb, number) if number else None
            values = compute_values(self.model, self.inputs, names, around=around)
            self._runs[number] = dict(zip(names, values, strict=True))
        return self._runs[number]

    def _disturb(
        self, turn: int, node: onnx.NodeProto, run: Callable[..., Any], *operands: Any, **more: Any
    ) -> Any:
        origin, changed = self.origins[node.output[0]], list(operands)
        if quantizes(node) and origin.ties:
            types = (origin.precision or np.float32, np.float32)
            push = (-1) ** turn * max(operator_tolerance(each).rtol for each in types)
            if node.op_type.startswith("QLinear"):
                # Its sum is out of reach, but the result's scale isn't.
                scales = [i for i, x in enumerate(operands) if _holds_floats(x)]
                index = scales[0 if node.op_type == "QLinearConcat" else -1]
                changed[index] = np.asarray(operands[index] * (1 - push))
            elif _holds_floats(x := operands[0]):
                changed[0] = np.asarray(x + push * (np.abs(x) + typical(x)), x.dtype)
            return run(*changed, **more)
        if not (origin.varies and computes(node)):
            return run(*operands, **more)
        turn += zlib.crc32(node.output[0].encode())
        if node.op_type.endswith(_CANCELLING) and operands[0].itemsize > 2:
            changed[0] = _jitter(operands[0], turn)
        return tuple(_jitter(result, turn) for result in run(*changed, **more))


def _holds_floats(value: Any) -> bool:
    return isinstance(value, np.ndarray | np.generic) and is_float(value.dtype)


def _jitter(value: Any, turn: int) -> Any:
    """Equal values stay equal, as they do in any implementation, and the scale has no say."""
    if not _holds_floats(value):
        return value
    digits = np.frexp(np.nan_to_num(widen(value)))[0] * (np.pi * 2**40)
    moves = _MOVES[(digits.astype(np.int64) + turn) % len(_MOVES)]
    ulp = np.where(np.isfinite(value) & (value != 0), np.spacing(value), 0)
    return np.asarray(value + ulp * moves * (_WIDE_ULPS if value.itemsize > 2 else 1), value.dtype)
