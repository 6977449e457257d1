"""The one verdict on a model's results, for every format, the fuzzer and the benchmark."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from onnx_lower._check.allowance.disturbed import DisturbedRuns
from onnx_lower._check.allowance.intervals import Bounds, out_of_bounds
from onnx_lower._check.compare import (
    Array,
    Mismatch,
    Tolerance,
    compare,
    is_float,
    operator_tolerance,
    tells_from_zero,
    tolerance_for,
    widen,
)
from onnx_lower._check.data_sets import DataSet
from onnx_lower._check.error_map import draw_error_map
from onnx_lower._check.goldens.computing import NoGoldens
from onnx_lower._check.graphs import Graph, Piece, Source, read_graph
from onnx_lower._check.operators import REDUCTIONS, is_in, quantizes
from onnx_lower._check.origins import Ties, trace_origins


@dataclass(frozen=True)
class Rule:
    """Changes to the usual rule."""

    rtol: float | None = None
    atol: float | None = None
    """It takes the place of all that is allowed beyond `rtol`, and of the checks on zeros."""
    tight: bool = False
    """Holds a graph to a lone node's tolerance."""


USUAL, TIGHT = Rule(), Rule(tight=True)

Execute = Callable[[Source, Sequence[Array]], Sequence[Array] | str]
"""Runs another model as the judged one ran. It gives the results, or says why there are none."""


class Judge:
    """For one graph on one data set. The reference runs only when an answer needs it."""

    def __init__(self, graph: Graph, data: DataSet, rule: Rule = USUAL) -> None:
        self._graph, self._data, self._rule = graph, data, rule
        self._origins = trace_origins(graph)
        self._runs = DisturbedRuns(graph, self._origins, data.inputs)
        self._tolerances: dict[int, Tolerance] = {}
        self._may_hide_fault = False

    def verdict(self, results: Sequence[Array], execute: Execute | None = None) -> Mismatch | None:
        """None if all outputs are right.

        Rounding errors can grow until they hide a fault. So if they were needed to explain a
        difference, the model runs again in pieces, through `execute`.
        """
        self._may_hide_fault = False
        labels = [value.name for value in self._graph.signature.graph.output]
        if found := [*self.mismatches(results, labels).values()]:
            return Mismatch(found[0].cause, "\n".join(map(str, found)))
        if not (execute and self._may_hide_fault and (piece := self._check_in_pieces(execute))):
            return None
        return Mismatch(piece.cause, f"with the model cut into pieces, {piece}")

    def mismatches(self, results: Sequence[Array], labels: Sequence[str]) -> dict[str, Mismatch]:
        """How each wrong output differs, by its label."""
        outputs = enumerate(zip(labels, results, strict=True))
        return {
            label: Mismatch(found.cause, f"output {label!r}: {found}")
            for number, (label, got) in outputs
            if (found := self.check(number, got))
        }

    @np.errstate(all="ignore")
    def check(self, number: int, got: Array) -> Mismatch | None:
        """One output."""
        name, golden = self._graph.outputs[number], self._data.goldens[number]
        if self._data.bounds and self._rule.rtol is None and self._rule.atol is None:
            return self._by_intervals(name, got, golden, self._data.bounds[number])
        if number not in self._tolerances:
            self._tolerances[number] = self._tolerance(name, golden)
        found = self._by_tolerance(name, got, golden, self._tolerances[number])
        return found or (self._against_zero(name, got, golden) if self._rule.atol is None else None)

    def _by_intervals(self, name: str, got: Array, golden: Array, ends: Bounds) -> Mismatch | None:
        # Only in 16 bits does a sum's interval reach far beyond what rounding does.
        origin = self._origins[name]
        is_slack = origin.cancels and origin.precision and _is_narrow(origin.precision)
        found = out_of_bounds(got, golden, ends)
        return found or (self._against_zero(name, got, golden) if is_slack else None)

    def _by_tolerance(
        self, name: str, got: Array, golden: Array, tolerance: Tolerance
    ) -> Mismatch | None:
        mismatch = compare(got, golden, **vars(tolerance))
        if mismatch is None or mismatch.wrong is None:
            return mismatch
        lines = [str(mismatch)]
        if self._rule.atol is None:
            try:
                objection = self._runs.objection(name, got, golden, tolerance)
            except NoGoldens as reason:
                objection = f"what rounding explains is unknown, since {reason}"
            if objection is None:
                self._may_hide_fault |= self._origins[name].ties != Ties.KEPT
                return None
            lines.append(objection)
        if any("pool" in step.operator.lower() for step in self._graph.steps):
            lines += draw_error_map(mismatch.wrong)
        return Mismatch(mismatch.cause, "\n".join(filter(None, lines)))

    def _against_zero(self, name: str, got: Array, golden: Array) -> Mismatch | None:
        """What a sum is allowed follows its terms, and can be more than the whole sum."""
        if not is_float(golden.dtype):
            return None
        if not (where := tells_from_zero(golden) & np.isfinite(got)).any():
            return None
        right = widen(golden[where])
        if (error := np.abs(widen(got[where]) - right).mean()) < (size := np.abs(right).mean()):
            return None
        try:
            if self._runs.is_noise(name, golden, where):
                return None
            noise = "rounding doesn't move the golden that far"
        except NoGoldens as reason:
            noise = f"whether the golden is rounding noise is unknown, since {reason}"
        figures = f"the average error is {error:.3g}, and the golden's average size {size:.3g}"
        return Mismatch("wrong values", f"no nearer to the golden than zero is: {figures}\n{noise}")

    def _tolerance(self, name: str, golden: Array) -> Tolerance:
        origin, rule = self._origins[name], self._rule
        if origin.kind == "sum" and is_float(golden.dtype):
            tolerance = self._tolerance_of_sum(name, golden)
        elif origin.kind != "graph" or not rule.tight:
            tolerance = tolerance_for(origin.kind, golden, precision=origin.precision)
        elif origin.cancels:
            tolerance = tolerance_for("sum", golden, self._data.inputs)
        else:
            tolerance = operator_tolerance(golden.dtype) if origin.precision else Tolerance()
        if rule.rtol is not None:
            tolerance = replace(tolerance, rtol=rule.rtol)
        return tolerance if rule.atol is None else Tolerance(tolerance.rtol, rule.atol)

    def _tolerance_of_sum(self, name: str, golden: Array) -> Tolerance:
        """Each element has its own terms. Their magnitude is the same sum, of magnitudes."""
        graph, inputs, alone = self._graph, self._data.inputs, operator_tolerance(golden.dtype)
        [step] = (each for each in graph.steps if name in each.results)
        try:
            [x] = graph.values(inputs, step.operands[:1])
            shares = alone.rtol * np.nan_to_num(np.abs(widen(x)), posinf=0)
            allowed = np.nan_to_num(np.abs(graph.sum_of(step, shares, inputs)))
        except NoGoldens:
            return tolerance_for("sum", golden)
        if allowed.shape != golden.shape:
            return tolerance_for("sum", golden)
        return Tolerance(alone.rtol, np.asarray(alone.atol + allowed))

    def _check_in_pieces(self, execute: Execute) -> Mismatch | None:
        """Cuts after each quantizer or, if there is none, after each node of ours."""
        graph, origins, inputs = self._graph, self._origins, self._data.inputs
        varying = [step for step in graph.steps if step.results and origins[step.results[0]].varies]
        steps = [step for step in varying if quantizes(step) and origins[step.results[0]].ties]
        steps = steps or [step for step in varying if step.is_ours]
        if not steps:
            return None
        # Fused, such a sum is added in float32. The cut leaves it to the backend, which may not.
        narrow = (x for x in varying if is_in(x, REDUCTIONS) and any(map(_is_narrow, x.floats)))
        unjudged = [name for step in narrow for name in step.results]
        cuts = [*(name for step in steps for name in step.results), *unjudged]
        wanted = [*graph.outputs, *cuts]
        values = zip(
            [*graph.inputs, *wanted], [*inputs, *graph.values(inputs, wanted)], strict=True
        )
        right = {name: np.asarray(x) for name, x in values if x is not None}
        piece = graph.cut([name for name in cuts if name in right], right)
        results = execute(piece.source, [right[name] for name in piece.inputs])
        if isinstance(results, str):
            return Mismatch("pieces unchecked", results)
        wrong = check_piece(piece, results, right, self._rule)
        return next((found for name, found in wrong.items() if name not in unjudged), None)


def check_piece(
    piece: Piece, results: Sequence[Array], right: Mapping[str, Array], rule: Rule
) -> dict[str, Mismatch]:
    """The wrong results of a piece that was fed from `right`, by their names in the whole."""
    data = DataSet([right[name] for name in piece.inputs], [right[name] for name in piece.outputs])
    return Judge(read_graph(piece.source), data, rule).mismatches(results, piece.outputs)


def _is_narrow(dtype: np.dtype[Any]) -> bool:
    return dtype.itemsize <= 2
