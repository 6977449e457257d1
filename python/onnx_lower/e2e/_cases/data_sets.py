"""A case's inputs and goldens: read them, check that they fit the model, write them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError  # type: ignore[import-untyped]

from onnx_lower._compare import Array
from onnx_lower._loading import operators, weights
from onnx_lower._loading.errors import InvalidModel, blaming
from onnx_lower._loading.graphs import all_tensors, describe_type, dims_agree, dims_of
from onnx_lower._loading.reading import read_content
from onnx_lower.e2e._cases.finding import numbered

# Past this, a saved model keeps its weights in a second file: protobuf stops at 2 GiB.
_INLINE_BYTES = 2**28


@dataclass(frozen=True)
class DataSet:
    inputs: Sequence[Array]
    goldens: Sequence[Array]
    name: str = "test_data_set_0"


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


def read_data_set(folder: Path, graph: onnx.GraphProto) -> DataSet:
    return DataSet(
        _read_tensors(folder, "input", graph.input),
        _read_tensors(folder, "output", graph.output),
        folder.name,
    )


def _read_tensors(folder: Path, role: str, values: Sequence[onnx.ValueInfoProto]) -> list[Array]:
    with blaming(folder):
        files = numbered(folder, f"{role}_", ".pb")
        if list(files) != list(range(len(values))):
            found = ", ".join(file.name for file in files.values()) or "none"
            raise InvalidModel(f"the model has {len(values)} {role}(s), but the files are: {found}")
    tensors = [(*read_tensor(file), file) for file in files.values()]
    names = [value.name for value in values]
    # Some tools number the files in another order, but name the tensors.
    if sorted(name for name, _, _ in tensors) == sorted(names):
        tensors.sort(key=lambda tensor: names.index(tensor[0]))
    for value, (_, array, file) in zip(values, tensors, strict=True):
        with blaming(file):
            check_fit(array, value, role)
    return [array for _, array, _ in tensors]


def write_case(folder: Path, model: onnx.ModelProto, data_sets: Sequence[DataSet]) -> None:
    folder.mkdir(parents=True)
    write_model(folder / "model.onnx", model)
    initialized = {tensor.name for tensor in model.graph.initializer}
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
