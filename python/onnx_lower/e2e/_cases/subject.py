"""All that running a case needs of its format. `ModuleSubject` is the same for MLIR."""

from collections.abc import Callable, Sequence
from pathlib import Path

from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._check.data_sets import DataSet, write_case, write_model
from onnx_lower._loading import read_model
from onnx_lower._random_graphs.graph import out_of_bounds
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.loaded import load_case
from onnx_lower.e2e._locate.search import locate
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._results import Culprit, Failure
from onnx_lower.e2e._run.judging import Judge


class Subject:
    """An ONNX model with its data."""

    def __init__(self, case: CasePaths, options: Options, note: Callable[[str], None]) -> None:
        loaded = load_case(case, options, note)
        self._case, self._options = case, options
        self.source, self.data_sets = loaded.model, loaded.data_sets
        self.no_goldens = loaded.no_goldens
        self.outputs = [value.name for value in self.source.graph.output]

    def mismatch(self, data: DataSet, results: Sequence[Array], ran: Options) -> Mismatch | None:
        if data.bounds and ran.rtol is None and ran.atol is None:
            return out_of_bounds(self.outputs, results, data.goldens, data.bounds)
        return Judge(self.source, ran).check_all(data.inputs, results, data.goldens)

    def save(self, folder: Path) -> None:
        """As a case, with the model as it came and not as it was prepared."""
        fed = [value.name for value in self.source.graph.input]
        write_case(folder, read_model(self._case.model), self.data_sets, fed)

    def write_source(self, folder: Path) -> str:
        """A file for `onnx-lower-opt`, whose name is returned."""
        path = folder / "prepared.onnx"
        write_model(path, self.source, upgrade_ours=self._options.target == STOCK)
        return path.name

    def locate(self, data: DataSet, failure: Failure, reproducer: Path | None) -> Culprit:
        return locate(self.source, data, failure, self._options, reproducer)
