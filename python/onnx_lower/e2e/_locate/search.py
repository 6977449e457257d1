"""`--locate`: find the node that makes a model fail, and cut it out as a case of its own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import onnx

import onnx_lower
from onnx_lower._check import Case, Judge
from onnx_lower._check.compare import is_float
from onnx_lower._check.cutting import Part, Slicer
from onnx_lower._check.data_sets import DataSet
from onnx_lower._check.goldens.computing import NoGoldens, compute_values
from onnx_lower._check.graphs import Graph
from onnx_lower._check.shrinking import shrink
from onnx_lower.e2e._locate.describing import describe_node, describe_range, list_nodes
from onnx_lower.e2e._locate.trials import RUNNING_STAGES, Trials
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Culprit, Failure


class _Finding(NamedTuple):
    node: int
    part: Part
    """The fewest nodes that were seen to fail."""
    text: str


class _NotFound(Exception):
    """No node is to blame. The message says why."""


def locate(
    case: Case,
    data_set: DataSet,
    failure: Failure,
    options: Options,
    reproducer: Path | None,
    progress: Callable[[Culprit], None],
) -> Culprit:
    """The node that causes `failure` of `case`. Its own case is written to `reproducer`.

    Ahead of each compile, `progress` gets what is known so far.
    """
    search = _Search(case, data_set, failure, options, progress)
    slicer, trials = search.slicer, search.trials
    try:
        finding = search.find_wrong() if failure.stage == "compare" else search.find_broken()
    except _NotFound as reason:
        return Culprit(None, None, str(reason), trials.compiles)
    if reproducer:
        _write_reproducer(reproducer, finding.part, case.graph, slicer)
    node = slicer.nodes[finding.node]
    description = f"{describe_node(finding.node, slicer)}\n{finding.text}"
    return Culprit(node.name, node.op_type, description, trials.compiles)


def smallest_failing(
    slicer: Slicer,
    fails: Callable[[Part], bool],
    narrowed: Callable[[Sequence[int]], None] = lambda nodes: None,
) -> Part | None:
    """Bisects for the last node that it takes, and then shrinks. None if the whole passes.

    `narrowed` is told, time and again, among which nodes the one to blame is.
    """
    nodes = range(len(slicer.nodes))
    first, last = 0, len(nodes)
    while first < last:
        narrowed(nodes[first : last + 1])
        middle = (first + last) // 2
        first, last = (first, middle) if fails(slicer.prefix(middle + 1)) else (middle + 1, last)
    if last not in nodes:
        return None
    narrowed([last])
    starts = slicer.ending_at(last), slicer.ending_at(last, nodes[:last])
    part = next(filter(fails, starts), slicer.prefix(last + 1))
    return [part, *shrink(part, slicer.smaller, fails)][-1]


def _write_reproducer(folder: Path, part: Part, graph: Graph, slicer: Slicer) -> None:
    (source, inputs, _), values, data_sets = graph.piece(slicer.cut(part)), slicer.values, []
    if values.keys() >= {*inputs, *part.outputs}:
        data_sets.append(DataSet([values[n] for n in inputs], [values[n] for n in part.outputs]))
    Case(source, data_sets).write(folder)


class _Search:
    def __init__(
        self,
        case: Case,
        data_set: DataSet,
        failure: Failure,
        options: Options,
        progress: Callable[[Culprit], None],
    ) -> None:
        self._graph = graph = case.graph
        self._data_set, self._failure, self._options = data_set, failure, options
        self._progress = progress
        self._no_goldens: str | None = None
        values: dict[str, Any] = dict(zip(graph.inputs, data_set.inputs, strict=True))
        names = [name for node in graph.outline.graph.node for name in node.output if name]
        try:
            if isinstance(case.source, onnx.ModelProto):
                computed = compute_values(case.source, data_set.inputs, names, options.reference)
            else:
                computed = graph.values(data_set.inputs, names)
            values.update(zip(names, computed, strict=True))
        except NoGoldens as error:
            self._no_goldens = str(error)
        self.slicer = Slicer(graph.outline, values, must_run=failure.stage in RUNNING_STAGES)
        self.trials = Trials(graph, self.slicer, options, failure, self._tell_progress)
        self._suspects: Sequence[int] = range(len(self.slicer.nodes))

    def find_wrong(self) -> _Finding:
        if self._no_goldens:
            raise _NotFound(f"no right values to compare the nodes with: {self._no_goldens}")
        apart = self.trials.apart()
        wrong = apart.mismatches.keys()
        suspects = [i for i, node in enumerate(self.slicer.nodes) if wrong & set(node.output)]
        for tried, index in enumerate(suspects):
            self._narrow(suspects[tried:])
            if self.trials.fails_alike(alone := self.slicer.ending_at(index)):
                return self._finding(alone, "It is the first node that is wrong on right inputs:")

        cleared = "" if apart.failure else "No node is wrong when given right inputs. "
        if self._goldens_disagree():
            raise _NotFound(
                f"{cleared}The case's goldens disagree with the reference too: "
                "they are wrong, or the loader changed the model's meaning."
            )
        part = self._smallest_failing()
        if part is None:
            raise _NotFound(f"{cleared}No part of the graph was seen to be wrong.")
        if len(part.nodes) == 1:
            return self._finding(part, "It is wrong by itself, on right inputs:")
        if group := self._fused_group(part):
            return group
        verdict = f"{cleared}These {len(part.nodes)} are wrong together. {self._explain(part)}"
        return self._finding(part, verdict)

    def find_broken(self) -> _Finding:
        stage, part = self._failure.stage, self._smallest_failing()
        if part is None:
            raise _NotFound("No node causes it: the failure depends on the model's outputs.")
        if len(part.nodes) == 1:
            cause = self._failure.cause
            return self._finding(part, f"It fails at the {stage} stage on its own: {cause}")
        together = f"These {len(part.nodes)} nodes fail at the {stage} stage together:"
        if (untyped := self._first_untyped(part)) is not None:
            # The compiler's error is then at whichever node reads that result.
            finding = self._finding(part, f"Its result has no known type. {together}")
            return finding._replace(node=untyped)
        return self._fused_group(part) or self._finding(part, together)

    def _smallest_failing(self) -> Part | None:
        return smallest_failing(self.slicer, self.trials.fails_alike, self._narrow)

    def _narrow(self, suspects: Sequence[int]) -> None:
        self._suspects = suspects

    def _tell_progress(self) -> None:
        so_far = describe_range(self._suspects, self.slicer)
        self._progress(Culprit(None, None, f"so far, {so_far}", self.trials.compiles))

    def _fused_group(self, part: Part) -> _Finding | None:
        """Blames our node, if `part` passes once that takes in no neighbour."""
        ours = [i for i in part.nodes if self.slicer.nodes[i].op_type in onnx_lower.OPERATORS]
        may_fuse = ours and self._options.fuse and self._options.target != STOCK
        if not may_fuse or not self.trials.unfused(part).passed:
            return None
        text = f"Only its fused group fails: these {len(part.nodes)} nodes pass with --no-fuse."
        return self._finding(part, text)._replace(node=ours[-1])

    def _finding(self, part: Part, verdict: str) -> _Finding:
        nodes = [list_nodes(part, self.slicer)] if len(part.nodes) > 1 else []
        mismatches = map(str, self.trials.outcome(part).mismatches.values())
        return _Finding(part.nodes[-1], part, "\n".join([verdict, *nodes, *mismatches]))

    def _first_untyped(self, part: Part) -> int | None:
        nodes, types = self.slicer.nodes, self.slicer.types
        return next((i for i in part.nodes if not types.keys() & set(nodes[i].output)), None)

    def _explain(self, part: Part) -> str:
        """Why the nodes of `part` may be wrong only together."""
        alone = self.trials.outcome(self.slicer.ending_at(part.nodes[-1])).failure
        if alone and alone.stage == "run":
            return f"Alone on right inputs, the last fails with {alone.cause}."
        values = self.slicer.values
        results = (name for index in part.nodes for name in self.slicer.nodes[index].output)
        rounds = any(is_float(values[name].dtype) for name in results if name in values)
        causes = {each.cause for each in self.trials.outcome(part).mismatches.values()}
        if rounds and causes == {"wrong values"}:
            return "It is drift that accumulated, or a fault that needs them all."
        return "It is a fault that needs them all."

    def _goldens_disagree(self) -> bool:
        graph, values = self._graph, self.slicer.values
        judge = Judge(graph, self._data_set, self._options.rule)
        return any(judge.check(n, values[x]) for n, x in enumerate(graph.outputs) if x in values)
