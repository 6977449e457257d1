"""Load a case that comes as MLIR, or as a `torch.export` archive that becomes MLIR."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import onnx

from onnx_lower._check import Case, DataSet
from onnx_lower._check.compare import Array
from onnx_lower._check.data_sets import read_data_set
from onnx_lower._check.graphs import Graph, read_graph
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.pytorch import require_pytorch
from onnx_lower.e2e._cases.finding import CasePaths
from onnx_lower.e2e._cases.inputs import choose_shapes, complete_inputs, read_given_inputs
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.diagnosing import shorten

if TYPE_CHECKING:
    from onnx_lower.e2e._cases.exported import Exported


def load_module(
    paths: CasePaths, options: Options, note: Callable[[str], None]
) -> tuple[Case, str | None]:
    """The case, and why it has no goldens if that is so."""
    with blaming(paths.model):
        if options.reference != "builtin" and not paths.data_sets:
            raise InvalidModel(f"--reference {options.reference} runs only ONNX models")
        exported = open_archive(paths.model) if paths.model.suffix.lower() == ".pt2" else None
        if exported and not options.compile_only:
            exported.require_repeatable()
        source = exported.text(note) if exported else paths.model
        graph = _read(source)
    signature = graph.signature
    if paths.data_sets:
        stored = (read_data_set(folder, signature) for folder in paths.data_sets)
        return Case(source, [each.fitted(signature.graph, signature) for each in stored]), None
    with blaming(paths.model):
        inputs = _inputs(signature, exported.examples() if exported else [], options, note)
        if not exported:
            return Case(source, [DataSet(inputs, [])]), f"{paths.model}: MLIR needs a data set"
        goldens = exported.run(inputs)
    return Case(source, [DataSet(inputs, goldens)]), None


def open_archive(path: Path) -> "Exported":
    require_pytorch()
    from onnx_lower.e2e._cases.exported import Exported

    return Exported(path)


def _read(source: Path | str) -> Graph:
    if isinstance(source, Path):
        source.open("rb").close()  # For the system's own word on a file that can't be read.
    try:
        return read_graph(source)
    except InvalidModel as error:
        raise InvalidModel(shorten(str(error))) from error


def _inputs(
    model: onnx.ModelProto, examples: Sequence[Array], options: Options, note: Callable[[str], None]
) -> list[Array]:
    """The examples, unless the user asks for other values. Their shapes are the default then."""
    given = read_given_inputs(model, options)
    named = {value.name: x for value, x in zip(model.graph.input, examples, strict=False)}
    defaults = {name: x.shape for name, x in named.items() if name not in given}
    options = replace(options, shapes=[*(defaults | dict(options.shapes)).items()])
    shapes = choose_shapes(model.graph, given, options, note)
    given = given if options.makes_goldens else named
    return complete_inputs(model.graph, given, shapes, options.seed)
