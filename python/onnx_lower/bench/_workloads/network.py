"""A whole model, with the inputs, the goldens and the verdict that the harness gives it."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

import onnx

from onnx_lower._loading import InvalidModel
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.loaded import load_case
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.stages import execute


def network(
    path: Path, shapes: Mapping[str, tuple[int, ...]], note: Callable[[str], None]
) -> Workload:
    options = Options(shapes=[*shapes.items()])
    case, no_goldens = load_case(CasePaths(path.name, path, path), options, note)
    if no_goldens:
        raise InvalidModel(no_goldens)
    if not isinstance(case.source, onnx.ModelProto):
        raise InvalidModel(f"{path}: only an ONNX model can be timed")
    [data] = case.data_sets
    return Workload(
        path.name,
        "the whole model",
        case.source,
        data.inputs,
        lambda: data.goldens,
        rule=options.rule,
        execute=functools.partial(execute, options),
    )
