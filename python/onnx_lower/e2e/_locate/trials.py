"""Compile and run slices of a model, and see whether they fail as it did."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import onnx

from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._check.cutting import Part, Slice, Slicer
from onnx_lower._check.graphs import Graph, Piece
from onnx_lower._check.judge import check_piece
from onnx_lower._loading import InvalidModel, prepare_model
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._results import Failure
from onnx_lower.e2e._run.stages import Build

RUNNING_STAGES = ("run", "compare")


@dataclass(frozen=True)
class Outcome:
    failure: Failure | None = None
    """What kept the slice from giving results."""
    mismatches: dict[str, Mismatch] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not self.failure and not self.mismatches


class Trials:
    """`sought` is how the whole model failed. `starting` is called ahead of each compile."""

    def __init__(
        self,
        graph: Graph,
        slicer: Slicer,
        options: Options,
        sought: Failure,
        starting: Callable[[], None],
    ) -> None:
        self._graph, self._slicer, self._sought, self._starting = graph, slicer, sought, starting
        self._options = replace(options, artifacts=None)
        self._outcomes: dict[Part, Outcome] = {}
        self.compiles = 0

    def fails_alike(self, part: Part) -> bool:
        """A cut may bring out another fault, which must not lead the search astray."""
        if not part.nodes:
            return False
        outcome, sought = self.outcome(part), self._sought
        if sought.stage == "compare":
            return bool(outcome.mismatches)
        found = outcome.failure
        return found is not None and (found.stage, found.cause) == (sought.stage, sought.cause)

    def outcome(self, part: Part) -> Outcome:
        if part not in self._outcomes:
            self._outcomes[part] = self._try(self._slicer.cut(part), self._options)
        return self._outcomes[part]

    def apart(self) -> Outcome:
        return self._try(self._slicer.apart(), self._options)

    def unfused(self, part: Part) -> Outcome:
        return self._try(self._slicer.cut(part), replace(self._options, fuse=False))

    def _try(self, part: Slice, options: Options) -> Outcome:
        self._starting()
        self.compiles += 1
        piece = self._graph.piece(part)
        try:
            results = self._results(piece, options)
        except Failure as failure:
            return Outcome(failure)
        if self._sought.stage != "compare":
            return Outcome()
        right = self._slicer.values
        return Outcome(mismatches=check_piece(piece, results, right, options.rule))

    def _results(self, piece: Piece, options: Options) -> list[Array]:
        source = piece.source
        try:
            # A reproducer will pass the loader too, and must fail after it.
            source = prepare_model(source) if isinstance(source, onnx.ModelProto) else source
        except InvalidModel as error:
            raise Failure("load", "refused by the loader", str(error)) from error
        with tempfile.TemporaryDirectory() as folder:
            build = Build(source, options, Path(folder))
            if self._sought.stage in ("import", "lower"):
                build.lower()
                return []
            build.compile()
            if self._sought.stage not in RUNNING_STAGES:
                return []
            return build.run([self._slicer.values[name] for name in piece.inputs])
