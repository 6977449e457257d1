"""A case, and the one judge of its results. docs/harness.md states the rule."""

from typing import TYPE_CHECKING

from onnx_lower._lazy import imported_on_use

if TYPE_CHECKING:
    from onnx_lower._check.case import Case
    from onnx_lower._check.data_sets import DataSet
    from onnx_lower._check.judge import Judge, Rule
else:
    __getattr__ = imported_on_use(
        __name__, {"Case": "case", "DataSet": "data_sets", "Judge": "judge", "Rule": "judge"}
    )

__all__ = ["Case", "DataSet", "Judge", "Rule"]
