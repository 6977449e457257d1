"""Run cases through our patterns and an executor, and say how each one went."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, Protocol

import onnx

from onnx_lower import LoweringError
from onnx_lower._check.compare import Array
from onnx_lower.executors import RunError
from onnx_lower.executors._batch import Executable, compile_batch


class Checkable(Protocol):
    @property
    def model(self) -> onnx.ModelProto: ...

    @property
    def data_sets(self) -> Sequence[tuple[Sequence[Array], Sequence[Array]]]: ...

    def mismatch(self, data_set: int, results: Sequence[Array]) -> str | None: ...


class Verdict(NamedTuple):
    kind: Literal["right", "wrong", "refused", "failed", "shared"]
    """A fault is "shared" if IREE shows it without any node of ours."""
    detail: str = ""


def check_cases(cases: Sequence[Checkable], target: str, **options: Any) -> Iterator[Verdict]:
    """One verdict for each case. `options` go to `compile_batch`."""
    outcomes = compile_batch([case.model for case in cases], target, **options)
    return map(_run, cases, outcomes)


def _run(case: Checkable, outcome: Executable | Exception) -> Verdict:
    if not isinstance(outcome, Executable):
        return Verdict("refused" if isinstance(outcome, LoweringError) else "failed", str(outcome))
    for number, (inputs, _) in enumerate(case.data_sets):
        shapes = f"input shapes {[each.shape for each in inputs]}"
        try:
            results = outcome.run(inputs)
        except RunError as error:
            return Verdict("failed", f"{shapes}: {error}")
        if mismatch := case.mismatch(number, results):
            return Verdict("wrong", f"{shapes}, {mismatch}")
    return Verdict("right")
