"""Large tensors, kept out of every step that serializes a model.

ONNX's checker and onnx-ir copy the model several times, and the checker stops at 2 GB. They work on
a skeleton, whose large tensors are only references. External data stays in its file until someone
needs the bytes.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import all_tensors

# Shape inference reads the values of shapes, axes and pads. None of those is this long.
SMALL_ELEMENTS = 1024
# ONNX's checker takes a location that starts with "#" for data in memory.
_REFERENCE = "#weight"


def is_large(tensor: onnx.TensorProto) -> bool:
    return math.prod(tensor.dims) > SMALL_ELEMENTS


def is_external(tensor: onnx.TensorProto) -> bool:
    return bool(tensor.data_location == onnx.TensorProto.EXTERNAL)


def make_skeleton(model: onnx.ModelProto) -> tuple[onnx.ModelProto, list[onnx.TensorProto]]:
    """A small copy of `model`, and the large tensors of `model` that the copy refers to."""
    skeleton = onnx.ModelProto()
    skeleton.CopyFrom(model)
    weights: list[onnx.TensorProto] = []
    for original, tensor in zip(all_tensors(model), all_tensors(skeleton), strict=True):
        if is_large(original):
            reference = onnx.TensorProto(
                name=original.name, dims=original.dims, data_type=original.data_type
            )
            point_at(reference, location=f"{_REFERENCE}{len(weights)}")
            tensor.CopyFrom(reference)
            weights.append(original)
    # A message frees cleared fields only when it dies.
    return onnx.ModelProto.FromString(skeleton.SerializeToString()), weights


def resolve(tensor: onnx.TensorProto, weights: Sequence[onnx.TensorProto]) -> onnx.TensorProto:
    """The tensor that a skeleton's `tensor` stands for."""
    location = _external_fields(tensor).get("location", "")
    if not location.startswith(_REFERENCE):
        return tensor
    return weights[int(location.removeprefix(_REFERENCE))]


def restore_weights(skeleton: onnx.ModelProto, weights: Sequence[onnx.TensorProto]) -> None:
    for tensor in all_tensors(skeleton):
        if (weight := resolve(tensor, weights)) is not tensor:
            name = tensor.name
            tensor.CopyFrom(weight)
            tensor.name = name


def point_at(tensor: onnx.TensorProto, **fields: str) -> None:
    """Make `tensor` external, with exactly these fields."""
    tensor.data_location = onnx.TensorProto.EXTERNAL
    del tensor.external_data[:]
    for key, value in fields.items():
        tensor.external_data.add(key=key, value=value)


def anchor_external_data(model: onnx.ModelProto, path: Path) -> None:
    """Check the data files of the model at `path`; read small tensors, note where the rest lie."""
    # In a Hugging Face cache, the model and its data are links into one other folder.
    folders = (path.parent.resolve(), path.resolve().parent)
    for tensor in filter(is_external, all_tensors(model)):
        fields = _external_fields(tensor)
        location = fields.get("location", "")
        subject = f"external data {location!r} of tensor {tensor.name!r}"
        try:
            file = (path.parent / location).resolve()
            offset = int(fields.get("offset", 0))
            size = byte_size(tensor)
            length = int(fields.get("length", size))
        except ValueError as error:
            raise InvalidModel(f"{subject}: {error}") from error
        if Path(location).is_absolute() or not any(map(file.is_relative_to, folders)):
            raise InvalidModel(f"{subject} lies outside the model's folder")
        if not file.is_file():
            raise InvalidModel(f"{subject} is missing")
        if offset < 0 or length != size:
            raise InvalidModel(f"{subject} has {length} bytes at {offset}; its type needs {size}")
        if offset + size > file.stat().st_size:
            raise InvalidModel(
                f"{subject} is truncated or a Git LFS pointer: "
                f"the file has {file.stat().st_size} bytes and needs {offset + size}"
            )
        point_at(tensor, location=file.name, offset=str(offset), basepath=str(file.parent))
        if not is_large(tensor):
            embed(tensor, tensor)


def embed(tensor: onnx.TensorProto, source: onnx.TensorProto) -> None:
    """Store the data of `source` in the external `tensor` itself."""
    tensor.raw_data = tensor_bytes(source).tobytes()
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")


def check_data_size(tensor: onnx.TensorProto) -> None:
    """Refuse a tensor whose data is not as long as its shape says."""
    size = byte_size(tensor)
    if is_external(tensor):
        if "basepath" not in _external_fields(tensor):
            raise InvalidModel(f"tensor {tensor.name!r} has external data: load the model by path")
        return
    try:
        if not tensor.HasField("raw_data"):
            onnx.numpy_helper.to_array(tensor)
        elif len(tensor.raw_data) != size:
            raise ValueError(f"it has {len(tensor.raw_data)} bytes and needs {size}")
    except (ValueError, TypeError) as error:
        raise InvalidModel(f"the data of tensor {tensor.name!r} doesn't fit: {error}") from error


def tensor_bytes(tensor: onnx.TensorProto) -> NDArray[np.uint8]:
    """The tensor's data, laid out as in `raw_data`, wherever it is stored."""
    if is_external(tensor):
        fields = _external_fields(tensor)
        file = Path(fields["basepath"], fields["location"])
        return np.fromfile(file, np.uint8, byte_size(tensor), offset=int(fields["offset"]))
    if not tensor.HasField("raw_data"):
        tensor = onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor))
    return np.frombuffer(tensor.raw_data, np.uint8)


def tensor_array(tensor: onnx.TensorProto) -> NDArray[Any]:
    if not is_external(tensor):
        return onnx.numpy_helper.to_array(tensor)
    dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
    data = tensor_bytes(tensor)
    if _bits(tensor) >= 8:
        return data.view(dtype).reshape(tensor.dims)
    packed = onnx.TensorProto(dims=tensor.dims, data_type=tensor.data_type, raw_data=bytes(data))
    return onnx.numpy_helper.to_array(packed)


def _external_fields(tensor: onnx.TensorProto) -> dict[str, str]:
    return {entry.key: entry.value for entry in tensor.external_data}


def _bits(tensor: onnx.TensorProto) -> int:
    if tensor.data_type not in onnx.helper.get_all_tensor_dtypes():
        raise InvalidModel(f"tensor {tensor.name!r} has unknown element type {tensor.data_type}")
    dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
    packed = {"int2": 2, "uint2": 2, "int4": 4, "uint4": 4, "float4_e2m1fn": 4}
    return packed.get(dtype.name, dtype.itemsize * 8)


def byte_size(tensor: onnx.TensorProto) -> int:
    if min(tensor.dims, default=0) < 0:
        raise InvalidModel(f"tensor {tensor.name!r} has a negative size: {list(tensor.dims)}")
    return (int(math.prod(tensor.dims)) * _bits(tensor) + 7) // 8
