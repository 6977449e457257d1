"""Run cases through our patterns and an executor, and say how each one went."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from iree import _runtime_libs

from onnx_lower import LoweringError
from onnx_lower._check import Case
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.node import NodeCase
from onnx_lower.executors import RunError
from onnx_lower.executors._batch import Executable, compile_batch

ON_VULKAN = {
    "device": "vulkan",
    # Two threads spin in a process that has opened lavapipe, and would slow all later tests.
    "runner": [str(Path(_runtime_libs.__file__).with_name("iree-run-module"))],
}
"""For `compile_batch` and `choose_executor`."""


class Verdict(NamedTuple):
    kind: Literal["right", "wrong", "refused", "failed", "shared"]
    """A fault is "shared" if IREE shows it without any node of ours."""
    detail: str = ""


def check_cases(
    cases: Sequence[NodeCase | GraphCase], target: str, **options: Any
) -> Iterator[Verdict]:
    """One verdict for each case. `options` go to `compile_batch`."""
    outcomes = compile_batch([case.model for case in cases], target, **options)
    return map(_run, (each.case for each in cases), outcomes)


def _run(case: Case, outcome: Executable | Exception) -> Verdict:
    if not isinstance(outcome, Executable):
        return Verdict("refused" if isinstance(outcome, LoweringError) else "failed", str(outcome))
    for data in case.data_sets:
        shapes = f"input shapes {[each.shape for each in data.inputs]}"
        try:
            results = outcome.run(data.inputs)
        except RunError as error:
            return Verdict("failed", f"{shapes}: {error}")
        if mismatch := case.mismatch(data, results):
            return Verdict("wrong", f"{shapes}, {mismatch}")
    return Verdict("right")


def mismatch(drawn: NodeCase | GraphCase, data_set: int, results: Sequence[Any]) -> Any:
    """The judge's verdict on results that were computed elsewhere."""
    return drawn.case.mismatch(drawn.case.data_sets[data_set], results)
