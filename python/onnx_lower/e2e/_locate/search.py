"""`--locate`: find the node that makes a model fail, and cut it out as a case of its own."""

import bisect
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx

from onnx_lower._compare import Array, Mismatch
from onnx_lower._loading.graphs import describe_type
from onnx_lower.e2e._cases.data_sets import DataSet, write_case
from onnx_lower.e2e._cases.goldens import NoGoldens, compute_values
from onnx_lower.e2e._locate.slicing import Slice, Slicer
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Culprit, Failure, Stage
from onnx_lower.e2e._run.judging import Judge
from onnx_lower.e2e._run.stages import Build


def locate(
    model: onnx.ModelProto,
    data_set: DataSet,
    stage: Stage,
    options: Options,
    reproducer: Path | None,
) -> Culprit:
    """The node that makes `model` fail at `stage`. Its case is written to `reproducer`."""
    search = _Search(model, data_set, options)
    index, finding, piece = search.find_wrong() if stage == "compare" else search.find_broken(stage)
    if index is None:
        return Culprit(None, None, finding, search.compiles)
    if reproducer and piece:
        goldens = [search.slicer.values.get(name) for name in piece.outputs]
        known = [golden for golden in goldens if golden is not None]
        data_sets = [DataSet(piece.inputs, known)] if len(known) == len(goldens) else []
        write_case(reproducer, piece.model, data_sets)
    node = search.slicer.nodes[index]
    description = f"{_describe_node(node, index, search.slicer)}\n{finding}"
    return Culprit(node.name, node.op_type, description, search.compiles)


_Finding = tuple[int | None, str, Slice | None]


class _Search:
    def __init__(self, model: onnx.ModelProto, data_set: DataSet, options: Options) -> None:
        self._model, self._data_set, self._options = model, data_set, options
        self._judge = Judge(model, options)
        self._no_goldens: str | None = None
        self.compiles = 0
        values: dict[str, Any] = {
            value.name: array
            for value, array in zip(model.graph.input, data_set.inputs, strict=True)
        }
        names = [name for node in model.graph.node for name in node.output if name]
        try:
            computed = compute_values(model, data_set.inputs, names, options.reference)
            values.update(zip(names, computed, strict=True))
        except NoGoldens as error:
            self._no_goldens = str(error)
        self.slicer = Slicer(model, values)

    def find_wrong(self) -> _Finding:
        if self._no_goldens:
            return None, f"no right values to compare the nodes with: {self._no_goldens}", None
        try:
            mismatches = self._mismatches(self.slicer.apart())
            alone = "No node is wrong when given right inputs."
        except Failure as failure:
            mismatches = {}
            alone = f"The nodes could not be tried apart ({failure.stage}: {failure.cause})."
        for index, node in enumerate(self.slicer.nodes):
            if found := [str(mismatches[name]) for name in node.output if name in mismatches]:
                finding = "\n".join(["It is the first node that is wrong on right inputs:", *found])
                return index, finding, self.slicer.alone(index)

        if self._goldens_disagree():
            return None, f"{alone} The case's goldens disagree with the reference too.", None
        first = self._first_prefix(self._is_wrong)
        if first is None:
            return None, f"{alone} Nor is any part of the graph.", None
        finding = (
            f"{alone} Here the difference first exceeds the tolerance: it is drift that "
            "accumulated, or the node is wrong only when compiled with earlier ones."
        )
        return first, finding, self.slicer.prefix(first + 1)

    def find_broken(self, stage: Stage) -> _Finding:
        index = self._first_prefix(lambda piece: bool(self._failure(piece, stage)))
        if index is None:
            return None, "No node causes it: the failure depends on the model's outputs.", None
        piece = self.slicer.alone(index)
        if piece is None:
            finding = f"It is the first node with which the {stage} stage fails."
        elif failure := self._failure(piece, stage):
            return index, f"It fails at the {stage} stage on its own: {failure.cause}", piece
        else:
            finding = f"It fails at the {stage} stage only together with earlier nodes."
        return index, finding, self.slicer.prefix(index + 1)

    def _first_prefix(self, fails: Callable[[Slice], bool]) -> int | None:
        """The last node of the shortest prefix that fails, by bisection."""
        nodes = range(len(self.slicer.nodes))
        index = bisect.bisect_left(nodes, True, key=lambda i: fails(self.slicer.prefix(i + 1)))
        return index if index in nodes else None

    def _goldens_disagree(self) -> bool:
        return any(
            self._judge.check(value.name, self.slicer.values[value.name], golden)
            for value, golden in zip(self._model.graph.output, self._data_set.goldens, strict=True)
            if value.name in self.slicer.values
        )

    def _is_wrong(self, piece: Slice) -> bool:
        try:
            return bool(self._mismatches(piece))
        except Failure:
            return False

    def _mismatches(self, piece: Slice) -> dict[str, Mismatch]:
        results = zip(piece.outputs, self._try(piece, run=True), strict=True)
        checks = ((n, self._judge.check(n, got, self.slicer.values[n])) for n, got in results)
        return {name: mismatch for name, mismatch in checks if mismatch}

    def _failure(self, piece: Slice, stage: Stage) -> Failure | None:
        try:
            self._try(piece, run=stage == "run")
        except Failure as failure:
            return failure if failure.stage == stage else None
        return None

    def _try(self, piece: Slice, *, run: bool) -> list[Array]:
        self.compiles += 1
        with tempfile.TemporaryDirectory() as folder:
            build = Build(piece.model, self._options, Path(folder))
            build.compile()
            return build.run(piece.inputs) if run else []


def _describe_node(node: onnx.NodeProto, index: int, slicer: Slicer) -> str:
    def types(names: list[str]) -> str:
        return ", ".join(describe_type(slicer.types.get(n, onnx.TypeProto())) for n in names if n)

    lines = [
        f"{node.op_type} node {node.name!r} ({index + 1} of {len(slicer.nodes)})",
        f"  ({types(list(node.input))}) -> {types(list(node.output))}",
    ]
    if node.attribute:
        lines.append("  " + " ".join(f"{a.name}={_describe_attribute(a)}" for a in node.attribute))
    return "\n".join(lines)


def _describe_attribute(attribute: onnx.AttributeProto) -> str:
    if attribute.HasField("g") or attribute.HasField("t"):
        return "<graph>" if attribute.HasField("g") else "<tensor>"
    value = onnx.helper.get_attribute_value(attribute)
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return text.replace(", ", ",")[:80]
