"""A model in any format, with its inputs and goldens."""

import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import onnx

from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._check.data_sets import DataSet, write_data_sets, write_model
from onnx_lower._check.graphs import Graph, Source, read_graph
from onnx_lower._check.judge import USUAL, Execute, Judge, Rule


@dataclass(frozen=True, eq=False)
class Case:
    source: Source
    data_sets: Sequence[DataSet] = ()

    @cached_property
    def graph(self) -> Graph:
        return read_graph(self.source)

    def mismatch(
        self,
        data: DataSet,
        results: Sequence[Array],
        rule: Rule = USUAL,
        execute: Execute | None = None,
    ) -> Mismatch | None:
        """None if `results` are right. See `Judge.verdict`."""
        return Judge(self.graph, data, rule).verdict(results, execute)

    def write(self, folder: Path, fed: Collection[str] = ()) -> None:
        """As a case folder. `fed` names the inputs that have a default, but are in the data."""
        folder.mkdir(parents=True)
        self.write_source(folder / "model")
        write_data_sets(folder, self.graph.signature, self.data_sets, fed)

    def write_source(self, stem: Path, *, upgrade_ours: bool = False) -> Path:
        """The model alone, in a file with the suffix of its format."""
        if isinstance(self.source, onnx.ModelProto):
            write_model(path := stem.with_suffix(".onnx"), self.source, upgrade_ours=upgrade_ours)
        elif isinstance(self.source, Path):
            shutil.copyfile(self.source, path := stem.with_suffix(".mlir"))
        else:
            (path := stem.with_suffix(".mlir")).write_text(self.source, encoding="utf-8")
        return path
