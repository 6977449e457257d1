"""Run cases through our patterns and IREE, and say how each one went."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from onnx_lower import LoweringError
from onnx_lower._batch import Executable, compile_batch
from onnx_lower._compare import Array, Mismatch, compare, operator_tolerance
from onnx_lower._iree import RunError
from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.quantized import allowed_results


class Verdict(NamedTuple):
    kind: Literal["right", "wrong", "refused", "failed"]
    detail: str = ""


def check_cases(cases: Sequence[NodeCase], target: str, **options: Any) -> Iterator[Verdict]:
    """One verdict for each case. `options` go to `compile_batch`."""
    outcomes = compile_batch([case.model for case in cases], target, **options)
    for case, outcome in zip(cases, outcomes, strict=True):
        if isinstance(outcome, Executable):
            yield _run(case, outcome)
        else:
            yield Verdict(
                "refused" if isinstance(outcome, LoweringError) else "failed", str(outcome)
            )


def _run(case: NodeCase, executable: Executable) -> Verdict:
    for number, (inputs, goldens) in enumerate(case.data_sets):
        shapes = f"input shapes {[each.shape for each in inputs]}"
        try:
            results = executable.run(inputs)
        except RunError as error:
            return Verdict("failed", f"{shapes}: {error}")
        for name, result, golden in zip(case.node.output, results, goldens, strict=True):
            if mismatch := compare_output(case, number, result, golden):
                return Verdict("wrong", f"{shapes}, output {name}: {mismatch}")
    return Verdict("right")


def compare_output(case: NodeCase, data_set: int, result: Array, golden: Array) -> Mismatch | None:
    if case.op_type == "MaxUnpool":
        return compare(result, golden, rtol=0, atol=0)
    if case.op_type.startswith("QLinear") and result.shape == golden.shape:
        least, most = allowed_results(case.op_type, case.node_inputs(data_set), case.attributes)
        golden = np.clip(result, least, most).astype(golden.dtype)
    tolerance = operator_tolerance(golden.dtype, case.op_type)
    return compare(result, golden, rtol=tolerance.rtol, atol=tolerance.atol)
