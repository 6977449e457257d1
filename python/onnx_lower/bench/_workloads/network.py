"""A whole model, with the inputs, the goldens and the verdict that the harness gives it."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from onnx_lower._check import Case
from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.computing import NoGoldens
from onnx_lower._check.stored_data import is_model
from onnx_lower._loading import InvalidModel
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.e2e._cases.finding import CasePaths, is_module
from onnx_lower.e2e._cases.loaded import load_case
from onnx_lower.e2e._cases.modules import open_archive
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.stages import execute


def models_in(paths: Sequence[Path]) -> dict[str, Path]:
    """These files and those in these folders, by name, or by path where names repeat."""
    files: list[Path] = []
    for path in paths:
        found = [path]
        if path.is_dir():
            found = sorted(each for each in path.iterdir() if is_model(each) or is_module(each))
        if not found:
            raise InvalidModel(f"{path}: there is no model in this folder")
        files += found
    are_distinct = len({file.name for file in files}) == len(set(files))
    return {file.name if are_distinct else str(file): file for file in files}


def network(
    path: Path, shapes: Mapping[str, tuple[int, ...]], note: Callable[[str], None]
) -> Workload:
    options = Options(shapes=[*shapes.items()], makes_goldens=bool(shapes))
    paths = CasePaths(path.name, path, path)
    case, no_goldens = load_case(paths, options, note)
    if no_goldens and not paths.is_module:
        raise InvalidModel(no_goldens)
    [data] = case.data_sets
    goldens = _by_the_reference(case, path) if no_goldens else data.goldens
    # PyTorch's peers run an archive as it was exported, without the decompositions.
    archive = functools.cache(functools.partial(open_archive, path))
    return Workload(
        path.name,
        "the whole model",
        case.source,
        data.inputs,
        lambda: goldens,
        (lambda torch, *x: archive().call(*x)) if path.suffix.lower() == ".pt2" else None,
        rule=options.rule,
        execute=functools.partial(execute, options),
    )


def _by_the_reference(case: Case, path: Path) -> Sequence[Array]:
    try:
        return case.graph.values(case.data_sets[0].inputs, case.graph.outputs)
    except NoGoldens as error:
        raise InvalidModel(f"{path}: {error}") from error
