"""Builds each contestant for a workload, checks it, and times them all in turns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from onnx_lower import LoweringError
from onnx_lower._iree import CompileError, RunError
from onnx_lower._loading import InvalidModel
from onnx_lower.bench._contestants import on_iree, peers
from onnx_lower.bench._contestants.contestant import NotApplicable, Setup
from onnx_lower.bench._results import COPY, OURS, Row
from onnx_lower.bench._timing import time_interleaved
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.e2e._cases.goldens import NoGoldens

_OUR_FAILURES = (
    on_iree.WrongResult,
    CompileError,
    RunError,
    LoweringError,
    InvalidModel,
    NoGoldens,
)

Calls = dict[str, Callable[[], object]]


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
        calls = {
            (number, title): call
            for number, workload in enumerate(workloads)
            for title, call in self._calls(workload, rows[number]).items()
        }
        for (number, title), microseconds in time_interleaved(calls).items():
            rows[number].microseconds[title] = microseconds
        return rows

    def _calls(self, workload: Workload, row: Row) -> Calls:
        self.note(f"{workload.name}: {workload.description}")
        calls = self._our_calls(workload, row)
        if OURS not in calls:
            return {}
        return calls | self._peer_calls(workload, row) | {COPY: peers.copy(workload)}

    def _our_calls(self, workload: Workload, row: Row) -> Calls:
        calls = {}
        for title, target in self.targets.items():
            try:
                runner = on_iree.ours(workload, self.setup, target, self.note, **self.settings)
                calls[title] = runner.call
            except _OUR_FAILURES as error:
                row.errors[title] = str(error)
                self.note(f"error: {target} fails on {workload.name}: {error}")
        return calls

    def _peer_calls(self, workload: Workload, row: Row) -> Calls:
        calls = {}
        for peer in self.peers:
            try:
                calls[peer.title], results = peer.runner(workload, self.setup)
            except NotApplicable:
                continue
            except Exception as error:  # Each has errors of its own, and its failure is a result.
                row.errors[peer.title] = _first_line(error)
                self.note(f"  {peer.title} fails: {row.errors[peer.title]}")
                continue
            if mismatch := workload.mismatch(results):
                row.differing.append(peer.title)
                self.note(f"  {peer.title} is timed, though it differs: {_first_line(mismatch)}")
        return calls


def _first_line(cause: object) -> str:
    return str(cause).strip().partition("\n")[0][:150]
