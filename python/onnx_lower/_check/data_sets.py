"""A case's inputs and goldens: read them, check that they fit the model, write them."""

import itertools
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError  # type: ignore[import-untyped]

from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array
from onnx_lower._check.stored_data import tensor_files
from onnx_lower._loading import operators, read_content, weights
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.graphs import (
    all_tensors,
    default_inputs,
    describe_type,
    dims_agree,
    dims_of,
    fed_inputs,
    runtime_inputs,
)

# Past this, a saved model keeps its weights in a second file: protobuf stops at 2 GiB.
_INLINE_BYTES = 2**28
_BOUNDS, _ENDS = "bounds.npz", ("low", "high", "nan")


@dataclass(frozen=True)
class DataSet:
    inputs: Sequence[Array]
    goldens: Sequence[Array]
    name: str = "test_data_set_0"
    bounds: Sequence[Bounds] = ()
    """For each output of a random graph, all that is right. They take the place of tolerances."""


def dtype_of(value: onnx.ValueInfoProto) -> np.dtype[Any]:
    element = value.type.tensor_type.elem_type
    if element in (onnx.TensorProto.UNDEFINED, onnx.TensorProto.STRING):
        raise InvalidModel(
            f"{value.name!r} is {describe_type(value.type)}: "
            "the harness takes only numeric tensors as inputs and outputs"
        )
    return onnx.helper.tensor_dtype_to_np_dtype(element)


def check_fit(array: Array, value: onnx.ValueInfoProto, role: str) -> None:
    if array.dtype != dtype_of(value) or not dims_agree(array.shape, dims_of(value.type)):
        raise InvalidModel(
            f"holds {array.dtype}[{','.join(map(str, array.shape))}], "
            f"but {role} {value.name!r} is {describe_type(value.type)}"
        )


def read_tensor(path: Path) -> tuple[str, Array]:
    """The name and the value of the TensorProto in a .pb file."""
    with blaming(path):
        try:
            tensor = onnx.TensorProto.FromString(read_content(path))
        except DecodeError as error:
            raise InvalidModel("the file is truncated or not an ONNX tensor") from error
        if weights.is_external(tensor):
            raise InvalidModel("the tensor's data must be in the file itself")
        weights.check_data_size(tensor)
        return tensor.name, weights.tensor_array(tensor)


@dataclass(frozen=True)
class StoredSet:
    """A data set as its folder has it, by the names of the model's inputs and outputs."""

    folder: Path
    inputs: dict[str, tuple[Path, Array]]
    outputs: list[tuple[Path, Array]]

    def fitted(self, graph: onnx.GraphProto, original: onnx.ModelProto) -> DataSet:
        """For the prepared `graph`. An input that only other data sets feed takes its default."""
        defaults = {tensor.name: tensor for tensor in original.graph.initializer}
        inputs = [
            self.inputs.get(value.name) or (self.folder, weights.tensor_array(defaults[value.name]))
            for value in graph.input
        ]
        for role, values, tensors in (
            ("input", graph.input, inputs),
            ("output", graph.output, self.outputs),
        ):
            for value, (file, array) in zip(values, tensors, strict=True):
                with blaming(file):
                    check_fit(array, value, role)
        goldens = [array for _, array in self.outputs]
        bounds = _read_bounds(self.folder / _BOUNDS, goldens)
        return DataSet([array for _, array in inputs], goldens, self.folder.name, bounds)


def _read_bounds(path: Path, goldens: Sequence[Array]) -> list[Bounds]:
    if not path.exists():
        return []
    with blaming(path):
        arrays = read_arrays(path)
        for number, golden in enumerate(goldens):
            names = [f"{end}_{number}" for end in _ENDS]
            if not all(name in arrays and arrays[name].shape == golden.shape for name in names):
                raise InvalidModel(f"{', '.join(names)} must be arrays of shape {golden.shape}")
    return [Bounds(*(arrays[f"{end}_{n}"] for end in _ENDS)) for n in range(len(goldens))]


def read_arrays(path: Path) -> dict[str, Array]:
    """Those of an .npz file, or that of an .npy file as `arr_0`."""
    try:
        with path.open("rb") as file:
            content = np.load(file, allow_pickle=False)
            arrays = {"arr_0": content} if isinstance(content, np.ndarray) else dict(content)
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise InvalidModel("not a whole .npy, .npz or .pb file of numbers") from error
    if not all(isinstance(array, np.ndarray) for array in arrays.values()):
        raise InvalidModel("the archive holds more than arrays")
    return {name: x.astype(x.dtype.newbyteorder("=")) for name, x in arrays.items()}


def read_data_set(folder: Path, model: onnx.ModelProto) -> StoredSet:
    """`model` is the file as it came, whose inputs may have defaults."""
    required = [value.name for value in runtime_inputs(model.graph)]
    optional = [value.name for value in default_inputs(model)]
    names, inputs = _read_tensors(folder, "input", len(required), len(optional))
    # Some tools number the files in another order, but name the tensors.
    if len(set(names)) < len(names) or not {*required} <= {*names} <= {*required, *optional}:
        names = [value.name for value in fed_inputs(model, len(inputs))]
    by_name = dict(zip(names, inputs, strict=True))

    declared = [value.name for value in model.graph.output]
    names, outputs = _read_tensors(folder, "output", len(declared))
    if sorted(names) == sorted(declared) and names != declared:
        outputs = [outputs[names.index(name)] for name in declared]
    return StoredSet(folder, by_name, outputs)


def _read_tensors(
    folder: Path, role: str, required: int, optional: int = 0
) -> tuple[list[str], list[tuple[Path, Array]]]:
    with blaming(folder):
        files = tensor_files(folder, role)
        if list(files) != list(range(len(files))) or not 0 <= len(files) - required <= optional:
            found = ", ".join(file.name for file in files.values()) or "none"
            more = f" and {optional} with a default" if optional else ""
            raise InvalidModel(
                f"the model has {required} {role}(s){more}, but the files are: {found}"
            )
    tensors = [(file, *read_tensor(file)) for file in files.values()]
    return [name for _, name, _ in tensors], [(file, array) for file, _, array in tensors]


def write_data_sets(
    folder: Path, model: onnx.ModelProto, data_sets: Sequence[DataSet], fed: Collection[str] = ()
) -> None:
    initialized = {tensor.name for tensor in model.graph.initializer} - set(fed)
    inputs = [value for value in model.graph.input if value.name not in initialized]
    for number, data_set in enumerate(data_sets):
        target = folder / f"test_data_set_{number}"
        target.mkdir()
        for role, values, arrays in (
            ("input", inputs, data_set.inputs),
            ("output", list(model.graph.output), data_set.goldens),
        ):
            for index, (value, array) in enumerate(zip(values, arrays, strict=True)):
                tensor = onnx.numpy_helper.from_array(array, value.name)
                onnx.save_tensor(tensor, target / f"{role}_{index}.pb")
        each_end = itertools.product(enumerate(data_set.bounds), _ENDS)
        if ends := {f"{end}_{n}": getattr(bounds, end) for (n, bounds), end in each_end}:
            np.savez(target / _BOUNDS, **ends)


def write_model(path: Path, model: onnx.ModelProto, *, upgrade_ours: bool = False) -> None:
    """Write a copy that needs no file but itself and, if it is large, `<path>.data`."""
    skeleton, large = weights.make_skeleton(model)
    if upgrade_ours:
        operators.upgrade(skeleton)
    inline = sum(map(weights.byte_size, large)) <= _INLINE_BYTES
    data_path = path.with_name(f"{path.name}.data")
    for tensor in all_tensors(skeleton):
        if (weight := weights.resolve(tensor, large)) is tensor:
            continue
        if inline:
            weights.embed(tensor, weight)
            continue
        with data_path.open("ab") as file:
            offset, length = file.tell(), file.write(weights.tensor_bytes(weight).data)
        weights.point_at(tensor, location=data_path.name, offset=str(offset), length=str(length))
    path.write_bytes(skeleton.SerializeToString())
