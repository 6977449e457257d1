"""Single nodes with their expected outputs written out, which every target must reproduce."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np

from onnx_lower._check.compare import assert_matches, operator_kind, tolerance_for
from onnx_lower._fuzz.node import NodeCase

inf, nan = np.inf, np.nan


def _arrays_of(dtype):
    return lambda values: np.array(values, dtype)


f16, bf16, f32, f64 = map(_arrays_of, [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
i8, i32, i64, u8, u64 = map(_arrays_of, [np.int8, np.int32, np.int64, np.uint8, np.uint64])


@dataclass(frozen=True)
class Example:
    case: NodeCase
    expected: list

    def check_reference(self):
        self._check(self.case.data_sets[0][1])

    def check_compiled(self, outcome):
        if isinstance(outcome, Exception):
            raise outcome
        self._check(outcome.run(self.case.data_sets[0][0]))

    def _check(self, results):
        for result, expected in zip(results, self.expected, strict=True):
            kind = operator_kind(self.case.op_type)
            assert_matches(result, expected, **vars(tolerance_for(kind, expected)))


def pool(op_type, x, y, *, indices=None, opset=22, dynamic=(), **attributes):
    """A pool of `x`, a float32 array unless it has a type, that gives `y`."""
    x = x if isinstance(x, np.ndarray) else f32(x)
    open_axes = frozenset((0, axis) for axis in dynamic)
    case = NodeCase(op_type, opset, [[x]], attributes, open_axes, indices=indices is not None)
    return Example(case, [np.array(y, x.dtype), *([i64(indices)] if case.indices else [])])


def power(base, exponent, y, *, form="input", opset=15, dynamic=(), **attributes):
    """`base ** exponent` gives `y`. `form` says how the exponent reaches the node."""
    case = NodeCase("Pow", opset, [[base, exponent]], attributes, frozenset(dynamic), form)
    return Example(case, [np.array(y, base.dtype)])
