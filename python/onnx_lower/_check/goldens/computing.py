"""Compute right values for a model, without IREE."""

import os
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array
from onnx_lower._check.data_sets import write_model
from onnx_lower._loading import checking, graphs, weights


class NoGoldens(Exception):
    """The reference can't run this model."""


def compute_goldens(
    path: Path, original: onnx.ModelProto, feeds: Mapping[str, Array], source: str
) -> list[Any]:
    """The outputs of `original`, which is the file at `path` as it came.

    A mistake of the loader would cancel out if the reference ran the prepared model.
    """
    names = [value.name for value in original.graph.output]
    if source == "builtin":
        return _run_builtin(*weights.make_skeleton(original), feeds, names)
    is_text = path.suffix.lower() == ".onnxtxt"
    return run_onnxruntime(original.SerializeToString() if is_text else path, feeds, names)


def compute_values(
    model: onnx.ModelProto,
    inputs: Sequence[Array],
    names: Sequence[str],
    source: str = "builtin",
    around: Callable[..., Any] | None = None,
) -> list[Any]:
    """The values called `names` in a prepared model, from the reference called `source`."""
    feeds = {value.name: array for value, array in zip(model.graph.input, inputs, strict=True)}
    skeleton, large = weights.make_skeleton(model)
    if source == "builtin":
        return _run_builtin(skeleton, large, feeds, names, around)
    outputs = {value.name for value in skeleton.graph.output}
    skeleton.graph.output.extend(onnx.ValueInfoProto(name=n) for n in names if n not in outputs)
    weights.restore_weights(skeleton, large)
    with tempfile.TemporaryDirectory() as folder:
        write_model(Path(folder, "model.onnx"), skeleton, upgrade_ours=True)
        return run_onnxruntime(Path(folder, "model.onnx"), feeds, names)


def run_onnxruntime(
    model: Path | bytes, feeds: Mapping[str, Array], names: Sequence[str]
) -> list[Any]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ImportError as error:
        raise NoGoldens("--reference onnxruntime needs the package onnxruntime") from error
    settings = onnxruntime.SessionOptions()
    settings.log_severity_level = 4
    # Each node is to mean what it says, not what a fusion makes of it.
    settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        session = onnxruntime.InferenceSession(model, settings, ["CPUExecutionProvider"])
        return list(session.run(list(names), dict(feeds)))
    except Exception as error:  # Its exceptions have no base class of their own.
        raise NoGoldens(f"ONNX Runtime can't run it: {checking.one_line(error)}") from error


def _run_builtin(
    skeleton: onnx.ModelProto,
    large: Sequence[onnx.TensorProto],
    feeds: Mapping[str, Array],
    names: Sequence[str],
    around: Callable[..., Any] | None = None,
) -> list[Any]:
    # It takes most of a second to import, and a case with goldens never needs it.
    from onnx_lower._check.goldens.evaluator import evaluate_model

    # Fed as inputs, the weights are in memory once and not twice.
    initializers = {
        tensor.name: weights.tensor_array(weights.resolve(tensor, large))
        for tensor in skeleton.graph.initializer
    }
    skeleton.graph.ClearField("initializer")
    for tensor in graphs.all_tensors(skeleton):
        if (weight := weights.resolve(tensor, large)) is not tensor:
            weights.embed(tensor, weight)
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            values = evaluate_model(skeleton, initializers | dict(feeds), names, around)
    except MemoryError:
        raise
    except Exception as error:  # Its operators raise whatever NumPy does.
        cause = checking.one_line(error.__cause__ or error)[:400]
        raise NoGoldens(
            f"the built-in reference can't run it (try --reference onnxruntime): {cause}"
        ) from error
    types = graphs.value_types(skeleton.graph)
    return [_as_declared(value, types.get(name)) for name, value in zip(names, values, strict=True)]


def _as_declared(value: Any, declared: onnx.TypeProto | None) -> Any:
    """Some of the evaluator's operators return a scalar, or a type that NumPy widened."""
    element = declared.tensor_type.elem_type if declared else 0
    if not element or not isinstance(value, np.ndarray | np.generic):
        return value
    return np.asarray(value, onnx.helper.tensor_dtype_to_np_dtype(element))
