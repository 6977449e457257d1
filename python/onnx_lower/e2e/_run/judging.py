"""Hold a model's outputs to the rule of docs/verdicts.md."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._check.allowance.disturbed import Rounding
from onnx_lower._check.compare import Array, Mismatch, Tolerance, compare, tolerance_for, widen
from onnx_lower._check.cutting import Slice, Slicer
from onnx_lower._check.error_map import draw_error_map
from onnx_lower._check.goldens.computing import compute_values
from onnx_lower._check.origins import Ties, quantizes, trace_origins
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Failure
from onnx_lower.e2e._run.stages import Build
from onnx_lower.reference._schema import implements


class Judge:
    """A verdict rests on the model, the inputs and the goldens, wherever those came from."""

    def __init__(self, model: onnx.ModelProto, options: Options) -> None:
        self._model, self._options = model, options
        self._origins = trace_origins(model.graph)
        self._has_pool = any("Pool" in node.op_type for node in model.graph.node)

    def check(
        self, name: str, got: Array, expected: Array, rounding: Rounding, alias: str = ""
    ) -> Mismatch | None:
        """`rounding` is that of the model that ran. In a slice, the value is called `alias`."""
        tolerance = self._tolerance(name, expected, rounding, alias or name)
        if (mismatch := compare(got, expected, **vars(tolerance))) is None:
            return None
        lines = [f"output {name!r}: {mismatch}"]
        # What rounding explains is an absolute allowance, so the user's own takes its place.
        if mismatch.wrong is not None and self._options.atol is None:
            if (objection := rounding.objection(alias or name, got, expected, tolerance)) is None:
                return None
            lines.append(objection)
        if mismatch.wrong is not None and self._has_pool:
            lines += draw_error_map(mismatch.wrong)
        return Mismatch(mismatch.cause, "\n".join(filter(None, lines)))

    def check_all(
        self, inputs: Sequence[Array], results: Sequence[Array], goldens: Sequence[Array]
    ) -> Mismatch | None:
        rounding = Rounding(self._model, inputs)
        names = (value.name for value in self._model.graph.output)
        outputs = zip(names, results, goldens, strict=True)
        if mismatches := [found for each in outputs if (found := self.check(*each, rounding))]:
            return Mismatch(mismatches[0].cause, "\n".join(map(str, mismatches)))
        if all(self._origins[name].ties == Ties.KEPT for name in rounding.explained):
            return None
        try:
            found = self._check_in_pieces(inputs)
        except Failure as failure:
            found = Mismatch("pieces unchecked", f"{failure.stage} fails: {failure.detail}")
        return found and Mismatch(found.cause, f"with the model cut into pieces, {found}")

    def check_slice(
        self, piece: Slice, results: Sequence[Array], right: Mapping[str, Array]
    ) -> dict[str, Mismatch]:
        """The wrong results of a slice, among those whose `right` value is known."""
        graph = piece.model.graph
        rounding = Rounding(piece.model, [right[each.name] for each in graph.input])
        return {
            name: found
            for name, got, output in zip(piece.outputs, results, graph.output, strict=True)
            if name in right
            and (found := self.check(name, got, right[name], rounding, output.name))
        }

    def _tolerance(self, name: str, golden: Array, rounding: Rounding, alias: str) -> Tolerance:
        origin, options = self._origins[name], self._options
        tolerance = tolerance_for(origin.kind, golden, precision=origin.precision)
        if origin.kind == "sum" and tolerance.rtol:
            atol = _atol_of_average(rounding, alias, golden)
            tolerance = replace(tolerance, atol=atol) if atol.shape == golden.shape else tolerance
        if options.rtol is not None:
            tolerance = replace(tolerance, rtol=options.rtol)
        return tolerance if options.atol is None else Tolerance(tolerance.rtol, options.atol)

    def _check_in_pieces(self, inputs: Sequence[Array]) -> Mismatch | None:
        """Rounding errors can grow until they hide a fault, so the model runs again with cuts.

        The value at a cut becomes an output, and its readers get the reference's in its place.
        """
        graph = self._model.graph
        varying = [node for node in graph.node if self._origins[node.output[0]].varies]
        nodes = [node for node in varying if quantizes(node) and self._origins[node.output[0]].ties]
        nodes = nodes or [node for node in varying if implements(node)]
        if not (cuts := [name for node in nodes for name in node.output if name]):
            return None
        names = [*(value.name for value in graph.output), *cuts]
        right = {value.name: x for value, x in zip(graph.input, inputs, strict=True)}
        right |= zip(
            names, map(np.asarray, compute_values(self._model, inputs, names)), strict=True
        )
        piece = Slicer(self._model, right, must_run=True).apart(cuts)
        with tempfile.TemporaryDirectory() as folder:
            build = Build(piece.model, self._options, Path(folder))
            build.compile()
            results = build.run([right[each.name] for each in piece.model.graph.input])
        return next(iter(self.check_slice(piece, results, right).values()), None)


def _atol_of_average(rounding: Rounding, name: str, golden: Array) -> Array:
    """Each element has its own terms. Their magnitude is the same average, of magnitudes."""
    graph, alone = rounding.model.graph, tolerance_for("power", golden)
    [node] = (each for each in graph.node if name in each.output)
    given = dict(zip((value.name for value in graph.input), rounding.inputs, strict=True))
    if (x := given.get(node.input[0])) is None:
        [x] = compute_values(rounding.model, rounding.inputs, node.input[:1])
    shares = alone.rtol * np.nan_to_num(np.abs(widen(x)), posinf=0)
    [average] = reference.evaluate(node, [shares], onnx.defs.onnx_opset_version())
    return np.asarray(np.nan_to_num(average) + alone.atol)
