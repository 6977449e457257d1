"""Find the cases that the command line asks for."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_lower._check.stored_data import (
    MODEL_NAMES,
    data_set_folders,
    is_model,
    model_in,
    unread_data,
)
from onnx_lower.e2e._options import Options, UsageError


@dataclass(frozen=True)
class CasePaths:
    name: str
    """A relative path, unique in the run."""
    path: Path
    """The case folder or the model file."""
    model: Path
    data_sets: Sequence[Path] = ()
    fuzz_index: int | None = None
    unread: Sequence[Path] = ()
    """What lies beside the model and looks like its test data, but isn't among `data_sets`."""

    @property
    def is_module(self) -> bool:
        return is_module(self.model)


def is_module(model: Path) -> bool:
    """Whether the model comes as MLIR, or becomes that without passing through ONNX."""
    return model.suffix.lower() in (".mlir", ".pt2")


def find_cases(options: Options) -> list[CasePaths]:
    """Every case under the given paths, sorted by name; or the random ones."""
    if options.fuzz:
        names = (f"seed{options.seed}-{index:04}" for index in range(options.fuzz))
        return [
            CasePaths(name, Path(name), Path(name), fuzz_index=index)
            for index, name in enumerate(names)
        ]
    # A name starts with its PATH's last part, or further up if those parts aren't all different.
    paths = {_absolute(path) for path in options.paths}
    common = os.path.commonpath([path.parent for path in paths])
    are_distinct = len({path.name for path in paths}) == len(paths)
    cases = {}
    for path in options.paths:
        if not path.exists():
            raise UsageError(f"{path}: no such file or folder")
        found = list(_models_below(path, set())) if path.is_dir() else [(path, path)]
        if not found:
            raise UsageError(
                f"{path}: no case here; a case is a folder that holds model.onnx or .mlir"
            )
        root = _absolute(path).parent if are_distinct else common
        for place, model in found:
            name = _absolute(place).relative_to(root).as_posix()
            data_sets, unread = _stored_data(place, options)
            cases[_absolute(place)] = CasePaths(
                name, _absolute(place), model, data_sets, unread=unread
            )
    return sorted(cases.values(), key=lambda case: case.name)


def case_in(folder: Path) -> CasePaths:
    [(_, model)] = _models_below(folder, set())
    return CasePaths(folder.name, folder, model, data_set_folders(folder))


def select_cases(cases: Sequence[CasePaths], options: Options) -> Sequence[CasePaths]:
    if options.keywords:
        cases = [case for case in cases if any(text in case.name for text in options.keywords)]
        if not cases:
            raise UsageError(f"-k: no case's name holds {' or '.join(map(repr, options.keywords))}")
    if (options.shapes or options.dims or options.inputs) and (
        options.fuzz or all(case.data_sets for case in cases)
    ):
        raise UsageError("--shape, --dim and --input are for a model without data sets")
    index, count = options.shard
    return cases[index - 1 :: count]


def _stored_data(place: Path, options: Options) -> tuple[list[Path], list[Path]]:
    """The data sets of a case folder or a model file, and what only looks like one."""
    if place.is_dir():
        return data_set_folders(place), unread_data(place, nested=True)
    folder = place.parent
    if not _owns_folder(place):
        return [], []
    data_sets, unread = data_set_folders(folder), unread_data(folder, nested=False)
    return ([], [*data_sets, *unread]) if options.makes_goldens else (data_sets, unread)


def _owns_folder(model: Path) -> bool:
    """Whether test data beside this model can only be its own."""
    if not model.is_file() or not os.access(model.parent, os.R_OK):
        return False
    models = {each for each in model.parent.iterdir() if is_model(each)}
    return model.name in MODEL_NAMES or models <= {model}


def _absolute(path: Path) -> Path:
    # Not resolve(): a link keeps the name that the user gave it.
    return Path(os.path.normpath(path.absolute()))


def _models_below(folder: Path, visited: set[Path]) -> Iterator[tuple[Path, Path]]:
    if folder.resolve() in visited:
        return
    visited.add(folder.resolve())
    model = model_in(folder)
    # A case that lost its model is reported, not passed over.
    if model or data_set_folders(folder):
        yield folder, model or folder / MODEL_NAMES[0]
        return
    for entry in sorted(folder.iterdir()):
        if entry.is_dir() and not entry.name.startswith("."):
            yield from _models_below(entry, visited)
