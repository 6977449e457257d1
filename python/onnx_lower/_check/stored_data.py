"""Find the data sets that lie beside a model, and whatever else there looks like golden data."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from onnx_lower._loading.errors import InvalidModel

MODEL_NAMES = ("model.onnx", "model.onnxtxt", "model.mlir")
_DATA_SET = re.compile(r"test[-_ ]?data[-_ ]?set.*", re.IGNORECASE)
_TENSOR = re.compile(r"(input|output)[-_ ]?([0-9]+)\.pb", re.IGNORECASE)
_LOOK_ALIKE = re.compile(
    r"(test[-_ ]?data[-_ ]?(set|[0-9]).*)|(input.*\.pb)|((output|expected|golden).*\.(pb|np[yz]))",
    re.IGNORECASE,
)
_DEEPEST_SEARCH = 3


def data_set_folders(folder: Path) -> list[Path]:
    """`test_data_set_0` and on, however they are spelled, in numeric order."""
    found = (each for each in folder.iterdir() if _DATA_SET.fullmatch(each.name) and each.is_dir())
    return sorted(found, key=lambda each: ([*map(int, re.findall("[0-9]+", each.name))], each))


def tensor_files(data_set: Path, role: str) -> dict[int, Path]:
    """The data set's files of inputs or of outputs, by their number."""
    files: dict[int, Path] = {}
    for entry in sorted(data_set.iterdir()):
        match = _TENSOR.fullmatch(entry.name)
        if match and match[1].lower() == role and files.setdefault(int(match[2]), entry) != entry:
            raise InvalidModel(f"{files[int(match[2])].name} and {entry.name} have the same number")
    return dict(sorted(files.items()))


def unread_data(folder: Path, *, nested: bool) -> list[Path]:
    """What looks like test data and is no part of a data set; if `nested`, in other folders too."""
    data_sets = data_set_folders(folder)
    found = [
        each
        for data_set in data_sets
        for each in _look_alikes(data_set, _DEEPEST_SEARCH)
        if each.parent != data_set or not _TENSOR.fullmatch(each.name)
    ]
    others = _look_alikes(folder, _DEEPEST_SEARCH if nested else 1)
    return [*found, *(each for each in others if each not in data_sets)]


def is_model(path: Path) -> bool:
    return path.suffix.lower() in (".onnx", ".onnxtxt") and not path.name.startswith(".")


def model_in(folder: Path) -> Path | None:
    return next((folder / name for name in MODEL_NAMES if os.path.lexists(folder / name)), None)


def _look_alikes(folder: Path, depth: int) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith(".") or is_model(entry):
            continue
        if _LOOK_ALIKE.fullmatch(entry.name):
            yield entry
        # A folder with a model of its own is another case.
        elif depth > 1 and entry.is_dir() and not model_in(entry):
            yield from _look_alikes(entry, depth - 1)
