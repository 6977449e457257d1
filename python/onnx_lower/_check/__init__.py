"""A case, and the one judge of its results. docs/harness.md states the rule."""

from onnx_lower._check.case import Case
from onnx_lower._check.data_sets import DataSet
from onnx_lower._check.judge import Judge, Rule

__all__ = ["Case", "DataSet", "Judge", "Rule"]
