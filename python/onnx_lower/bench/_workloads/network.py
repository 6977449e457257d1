"""A whole model, with the inputs, the goldens and the verdict that the harness gives it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._loading import InvalidModel
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.subject import Subject
from onnx_lower.e2e._options import Options


def network(
    path: Path, shapes: Mapping[str, tuple[int, ...]], note: Callable[[str], None]
) -> Workload:
    options = Options(shapes=[*shapes.items()])
    subject = Subject(CasePaths(path.name, path, path), options, note)
    if subject.no_goldens:
        raise InvalidModel(subject.no_goldens)
    [data] = subject.data_sets

    class Network(Workload):
        def mismatch(self, results: Sequence[Array]) -> Mismatch | None:
            return subject.mismatch(data, results, options)

    return Network(path.name, "the whole model", subject.source, data.inputs, lambda: data.goldens)
