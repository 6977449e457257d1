"""Builds each contestant for a workload, checks it, and times them all in turns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from onnx_lower import LoweringError
from onnx_lower._check.goldens.computing import NoGoldens
from onnx_lower._loading import InvalidModel
from onnx_lower.bench._contestants import on_iree, on_mlir, peers
from onnx_lower.bench._contestants.contestant import NotApplicable, Runner, Setup
from onnx_lower.bench._results import COPY, OURS, Row
from onnx_lower.bench._timing import time_interleaved
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.executors._batch import NotLowered
from onnx_lower.executors.iree import CompileError, RunError

_OUR_FAILURES = (NotLowered, CompileError, RunError, LoweringError, InvalidModel, NoGoldens)


@dataclass(frozen=True)
class Contest:
    targets: Mapping[str, str]
    """Our targets, by the title of their column."""
    settings: Mapping[str, Any]
    """For `lower`."""
    peers: Sequence[peers.Peer]
    setup: Setup
    note: Callable[[str], None]

    def run(self, workloads: Sequence[Workload]) -> list[Row]:
        """All of `workloads` take turns too, so that their rows can be compared."""
        rows = [Row(workload.name, workload.description) for workload in workloads]
        calls: dict[tuple[int, str], Callable[[], object]] = {}
        for number, (workload, row) in enumerate(zip(workloads, rows, strict=True)):
            self.note(f"{workload.name}: {workload.description}")
            if OURS in (runners := dict(self._ours(workload, row))):
                runners.update(self._peers(workload, row))
                runners[COPY] = Runner(peers.copy(workload), [])
                calls |= {(number, title): each.call for title, each in runners.items()}
                row.seconds.update((title, x.seconds) for title, x in runners.items() if x.seconds)
        for (number, title), microseconds in time_interleaved(calls).items():
            rows[number].microseconds[title] = microseconds
        return rows

    def _ours(self, workload: Workload, row: Row) -> Iterator[tuple[str, Runner]]:
        """The time of a wrong result means nothing."""
        for title, target in self.targets.items():
            try:
                build = on_mlir.runner if target == "vector" else on_iree.runner
                runner = build(workload, self.setup, target, self.note, **self.settings)
                fault: object = workload.mismatch(runner.results)
            except _OUR_FAILURES as error:
                fault = error
            if fault:
                row.errors[title] = str(fault)
                self.note(f"error: {target} fails on {workload.name}: {fault}")
            else:
                yield title, runner

    def _peers(self, workload: Workload, row: Row) -> Iterator[tuple[str, Runner]]:
        for peer in (each for each in self.peers if workload.is_onnx or each.takes_aten):
            try:
                runner = peer.runner(workload, self.setup)
            except NotApplicable:
                continue
            except Exception as error:  # Each has errors of its own, and its failure is a result.
                row.errors[peer.title] = _first_line(error)
                self.note(f"  {peer.title} fails: {row.errors[peer.title]}")
                continue
            if mismatch := workload.mismatch(runner.results):
                row.differing.append(peer.title)
                self.note(f"  {peer.title} is timed, though it differs: {_first_line(mismatch)}")
            yield peer.title, runner


def _first_line(cause: object) -> str:
    return str(cause).strip().partition("\n")[0][:150]
